"""The checks on a config that no single key's type can make."""

from ipaddress import IPv4Address

from cabinet.arcade.settings.owner import CUP, MODES
from cabinet.arcade.settings.sections import HOTSPOT_ADDRESS, PhonesSection, TableSection
from cabinet.arcade.settings.settings import usual_game
from cabinet.games.catalogue import failed_games, listed_games
from cabinet.games.options import Options
from cabinet.games.setup import check_game
from cabinet.phones.address import AUTO
from cabinet.support.errors import CabinetError, suggest
from cabinet.support.phrases import phrase

_WIFI_NAME_BYTES = 32


def check_table(table: TableSection, options: Options) -> None:
    """A game that is not installed is no error, because it may be a plugin that has gone: see `missing_games`."""
    if table.game in listed_games():
        check_game(table.game, options, table.fill_to)
    if not table.games:
        raise CabinetError("[table] games is empty. Name at least one, or leave the key out to offer them all.")
    for mode in table.ways:
        if mode not in MODES:
            raise CabinetError(f'[table] ways cannot hold "{mode:.80}". {suggest(mode[:80], MODES)}')


def check_usual_game(table: TableSection, options: Options) -> None:
    """For a simulation, which must play the game that it was asked for and no other."""
    if table.game not in (known := (*listed_games(), CUP)):
        raise CabinetError(f'There is no game "{table.game}". {suggest(table.game, known)}')
    if table.game not in (*table.games, *table.ways):
        raise CabinetError(f'"{table.game}" is not on offer. Add it to games or ways under [table].')
    check_game(usual_game(table, options), options, table.fill_to)


def missing_games(table: TableSection) -> list[str]:
    """A notice for each game in the config that is not installed. One that failed to load has its own."""
    named = dict.fromkeys(table.games if table.game == CUP else (table.game, *table.games))
    return [
        phrase(
            'The config names the game "{game}", which is not installed. These are: {games}.',
            game=game[:40],
            games=", ".join(listed_games()),
        )
        for game in named
        if game not in listed_games() and game not in failed_games()
    ]


def check_phones(phones: PhonesSection) -> None:
    _check_address(phones.host)
    for key, name in (("wifi_name", phones.wifi_name), ("cafe_wifi_name", phones.cafe_wifi_name)):
        if not is_wifi_name(name) and (name or key == "wifi_name"):
            raise CabinetError(f"[phones] {key} must be one line of 1 to 32 bytes, as Wi-Fi requires.")
    if phones.hotspot and not phones.wifi_password:
        raise CabinetError("[phones] wifi_password must be 8 to 63 characters, because hotspot is on.")
    if phones.hotspot and not ((address := IPv4Address(phones.host)).is_private and not address.is_loopback):
        raise CabinetError(f'[phones] a hotspot cannot have the address "{address}". Use "{HOTSPOT_ADDRESS}".')


def is_wifi_name(name: str) -> bool:
    return name.isprintable() and 1 <= len(name.encode()) <= _WIFI_NAME_BYTES


def _check_address(address: str) -> None:
    try:
        usable = address == AUTO or not IPv4Address(address).is_unspecified
    except ValueError:
        usable = False
    if not usable:
        raise CabinetError(
            f'[phones] address cannot be "{address:.80}". Give "{AUTO}", or the one IPv4 address at which phones '
            f'reach the cabinet, such as "{HOTSPOT_ADDRESS}".'
        )
