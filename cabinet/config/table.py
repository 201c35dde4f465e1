"""The config's [table]."""

from typing import Annotated

from msgspec import Meta

from cabinet.arcade.bots.skills import Level
from cabinet.arcade.settings.owner import MODES
from cabinet.config.pads import PadsName
from cabinet.games.catalogue import failed_games, listed_games
from cabinet.games.options import VARIANTS, Options
from cabinet.games.setup import check_game
from cabinet.support.errors import CabinetError, suggest
from cabinet.support.structs import Struct, field
from cabinet.timing.edges import SEATS


class TableSection(Struct, frozen=True):
    pads: tuple[PadsName, ...] = ()
    fill_to: Annotated[int, Meta(ge=2, le=8)] = 4
    game: str = "pigasus"
    games: tuple[str, ...] = field(default_factory=lambda: tuple(listed_games()))
    bots: Level = "auto"
    ways: tuple[str, ...] = tuple(MODES)

    @property
    def mode(self) -> str:
        return self.game if self.game == "cup" else ""

    def usual_game(self, options: Options) -> str:
        """Where the Cup is the usual choice, the single game that is next in line."""
        twisted = [game for variant, game in VARIANTS.items() if getattr(options, variant)]
        fitting = [
            game
            for game in self.games
            if game in listed_games() and listed_games()[game].fewest_players <= self.fill_to
        ]
        return next(iter((*twisted, *fitting, *self.games, *listed_games()))) if self.mode else self.game


def check_table(table: TableSection, options: Options) -> None:
    if table.game not in listed_games() and not table.mode:
        raise CabinetError(f'There is no game "{table.game}". {suggest(table.game, (*listed_games(), "cup"))}')
    check_game(game := table.usual_game(options), options, table.fill_to)
    for offered in table.games:
        if offered not in failed_games():
            check_game(offered, Options(), len(SEATS))
    for mode in table.ways:
        if mode not in MODES:
            raise CabinetError(f'[table] ways cannot hold "{mode}". {suggest(mode, MODES)}')
    if game not in table.games:
        raise CabinetError(f'[table] game is "{game}", which is not in games. Add it, or choose another.')
    if table.mode and table.mode not in table.ways:
        raise CabinetError(f'[table] game is "{table.mode}", which is not in ways. Add it, or choose another.')
