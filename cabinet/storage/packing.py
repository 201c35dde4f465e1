"""A game, a Cup or what the cabinet remembers, as the JSON in the columns that hold it."""

import json
import zlib
from typing import Annotated

import msgspec

from cabinet.arcade.bots.crowd import BOT_KINDS
from cabinet.arcade.modes.cup.state import Cup
from cabinet.arcade.scores.remembered import Remembered
from cabinet.arcade.seats.characters import CHARACTERS
from cabinet.arcade.table.saved_game import SavedGame
from cabinet.games.journal import Journal
from cabinet.support.errors import CabinetError
from cabinet.timing.edges import SEATS

MOST_UNPACKED_BYTES = 32_000_000

Character = Annotated[int, msgspec.Meta(ge=0, lt=len(CHARACTERS))]
_Seat = Annotated[int, msgspec.Meta(ge=min(SEATS), le=max(SEATS))]


def unpacked(blob: bytes) -> bytes:
    try:
        text = (stream := zlib.decompressobj()).decompress(blob, MOST_UNPACKED_BYTES)
        if stream.eof:
            return text
    except (zlib.error, TypeError):
        pass
    raise CabinetError("That game's journal is damaged. Choose another game.")


def pack_journal(journal: Journal) -> bytes:
    return zlib.compress(journal.to_json().encode())


def pack_game(game: SavedGame) -> tuple[str, bytes, str]:
    return json.dumps(dict(game.bots)), pack_journal(game.journal), json.dumps(dict(game.characters))


def unpack_seats(bots: str, characters: str = "{}") -> tuple[dict[int, str], dict[int, int]]:
    try:
        kinds = msgspec.json.decode(bots, type=dict[_Seat, str])
        if set(kinds.values()) <= set(BOT_KINDS):
            return kinds, msgspec.json.decode(characters, type=dict[_Seat, Character])
    except msgspec.DecodeError:
        pass
    raise CabinetError("That game's list of players is damaged. Choose another game.")


def unpack_game(bots: str, journal: bytes, characters: str = "{}") -> SavedGame:
    game = SavedGame(Journal.from_json(unpacked(journal).decode(errors="replace")), *unpack_seats(bots, characters))
    if not game.bots.keys() <= set(game.journal.setup.seats):
        raise CabinetError("That game has a bot at a seat that is not in it. Choose another game.")
    return game


def pack_cup(cup: Cup) -> bytes:
    return zlib.compress(msgspec.json.encode(cup))


def unpack_cup(state: bytes) -> Cup:
    try:
        return msgspec.json.decode(unpacked(state), type=Cup)
    except msgspec.DecodeError as error:
        raise CabinetError(f"That Cup cannot be read: {error}. Choose another.") from None


def pack_remembered(remembered: Remembered) -> bytes:
    """It is not compressed, so that a name in it can be found and erased even in a damaged file."""
    return msgspec.json.encode(remembered)


def unpack_remembered(state: bytes) -> Remembered:
    remembered = msgspec.json.decode(state, type=Remembered)
    if remembered.champion:
        msgspec.convert(remembered.champion.character, Character)
    return remembered
