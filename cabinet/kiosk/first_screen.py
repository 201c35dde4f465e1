"""A new cabinet opens on its first screen at every start, until somebody has begun it or begun a game."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.acts.service import Service
from cabinet.arcade.scene import Scene, Tick

if TYPE_CHECKING:
    from cabinet.arcade.arcade import Arcade

MARK = "new-cabinet"
"""An empty file in the data folder, which the installer leaves."""


def is_idle(scene: Scene) -> bool:
    """Whether nobody has pressed anything yet."""
    showing = scene.showing
    return isinstance(showing, Attract) or (isinstance(showing, Service) and showing.page == "welcome")


class FirstScreen:
    notices: tuple[str, ...] = ()

    def __init__(self, arcade: "Arcade", data_dir: Path, now_ns: int) -> None:
        self._mark = data_dir / MARK
        self._due = self._mark.exists()
        if self._due:
            arcade.welcome(now_ns)

    def on_tick(self, tick: Tick) -> None:
        if self._due and not is_idle(tick.scene):
            self._due = False
            with suppress(OSError):  # The first screen then comes back at the next start.
                self._mark.unlink()
