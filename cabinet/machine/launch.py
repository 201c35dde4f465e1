"""What the command line asks of a run."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

from cabinet.config.pads import PadsName
from cabinet.games.setup import Setup
from cabinet.support.structs import Struct

Ending = Literal["restart", "shut_down"]
"""What is to follow a run that the cabinet ends itself."""


class Launch(Struct, frozen=True, kw_only=True):
    seed: int
    pads: Sequence[PadsName] = ()
    """The sources named on the command line."""
    config_path: Path | None = None
    data_dir: Path | None = None
    """Without one, nothing is stored and the config is never written."""
    headless: bool = False
    kiosk: bool = False
    bots_only: bool = False
    """True when nobody can press a pad, so that the bots play each other."""
    plugins: bool = False
    """True when the installed listeners, such as lights and MQTT, should run."""
    only_game: tuple[Setup, Mapping[int, str]] | None = None
    """A game and its bots, to be dealt at once with no lobby."""
    records: bool = True
    """True when it keeps high scores and watches the pads' health."""
    handicaps: Mapping[int, int] | None = None
    """Handicaps in nanoseconds, which replace the config's."""
