"""What the command line asks of a run."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from cabinet.config.pads import PadsName
from cabinet.games.setup import Setup
from cabinet.support.structs import Struct


class Launch(Struct, frozen=True):
    pads: Sequence[PadsName]
    config_path: Path | None
    data_dir: Path | None
    """With none, nothing is stored, and the config is never written."""
    seed: int
    headless: bool = False
    kiosk: bool = False
    as_json: bool = False
    only_game: tuple[Setup, Mapping[int, str]] | None = None
    """A set-up and its bots. The cabinet then deals that game at once, and is no host."""
    records: bool = True
    """Whether it keeps high scores and watches the pads' health."""
    handicaps: Mapping[int, int] | None = None
    """In nanoseconds, in place of the config's."""
