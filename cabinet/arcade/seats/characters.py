"""The pigs that people play as. Each is a number: its name is in the words, and its face is in the assets."""

from collections.abc import Collection, Iterable, Mapping

CHARACTERS = range(24)
"""All that stored scores can name. The first eleven are the pigs on the cards."""
PLAYERS = (12, 23, 11, 16, 17, 13, 18, 15, 14, 20, 21, 22)
"""Those that players are given, of which none is in the deck. The first eight suit the colours of the seats."""


def usual_character(seat: int) -> int:
    return PLAYERS[seat - 1]


def next_free(first: int, taken: Collection[int]) -> int:
    """That character, or the next player's pig that nobody has. Only a crowd of over twelve needs the others."""
    start = PLAYERS.index(first) if first in PLAYERS else 0
    in_turn = (*PLAYERS[start:], *PLAYERS[:start], *CHARACTERS)
    return next((character for character in in_turn if character not in taken), first)


def with_characters(characters: Mapping[int, int], seats: Iterable[int]) -> Mapping[int, int]:
    """With a pig for each of those seats that has none. A pad's first pig is always the same, if it is free."""
    for seat in seats:
        if seat not in characters:
            characters = {**characters, seat: next_free(usual_character(seat), characters.values())}
    return characters


def changed(characters: Mapping[int, int], seat: int) -> Mapping[int, int]:
    return {**characters, seat: next_free(characters[seat], characters.values())}
