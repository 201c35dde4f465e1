"""The config's [table]."""

from typing import Annotated

from msgspec import Meta

from cabinet.arcade.bots.skills import Level
from cabinet.arcade.house import WAYS
from cabinet.config.pads import PadsName
from cabinet.games.options import VARIANTS, Options
from cabinet.games.setup import BOXES, check_game
from cabinet.support.errors import CabinetError, suggest
from cabinet.support.structs import Struct
from cabinet.timing.edges import SEATS


class TableSection(Struct, frozen=True):
    pads: tuple[PadsName, ...] = ()
    fill_to: Annotated[int, Meta(ge=2, le=8)] = 4
    game: str = "pigasus"
    games: tuple[str, ...] = tuple(BOXES)
    bots: Level = "auto"
    ways: tuple[str, ...] = tuple(WAYS)

    @property
    def way(self) -> str:
        return self.game if self.game == "cup" else ""

    def usual_game(self, options: Options) -> str:
        """Where the Cup is the usual choice, the single game that is next in line."""
        twisted = [game for variant, game in VARIANTS.items() if getattr(options, variant)]
        fitting = [game for game in self.games if game in BOXES and BOXES[game].fewest_players <= self.fill_to]
        return next(iter((*twisted, *fitting, *self.games, *BOXES))) if self.way else self.game


def check_table(table: TableSection, options: Options) -> None:
    if table.game not in BOXES and not table.way:
        raise CabinetError(f'There is no game "{table.game}". {suggest(table.game, (*BOXES, "cup"))}')
    check_game(game := table.usual_game(options), options, table.fill_to)
    for offered in table.games:
        check_game(offered, Options(), len(SEATS))
    for way in table.ways:
        if way not in WAYS:
            raise CabinetError(f'[table] ways cannot hold "{way}". {suggest(way, WAYS)}')
    if game not in table.games:
        raise CabinetError(f'[table] game is "{game}", which is not in games. Add it, or choose another.')
    if table.way and table.way not in table.ways:
        raise CabinetError(f'[table] game is "{table.way}", which is not in ways. Add it, or choose another.')
