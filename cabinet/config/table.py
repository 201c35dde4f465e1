"""The config's [table]."""

from typing import Annotated

from msgspec import Meta

from cabinet.arcade.bots.skills import Level
from cabinet.config.pads import PadsName
from cabinet.games.setup import BOXES
from cabinet.support.structs import Struct


class TableSection(Struct, frozen=True):
    pads: tuple[PadsName, ...] = ()
    fill_to: Annotated[int, Meta(ge=2, le=8)] = 4
    game: str = "pigasus"
    games: tuple[str, ...] = tuple(BOXES)
    bots: Level = "medium"
