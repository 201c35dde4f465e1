"""The real cabinet, set up to be measured: simulated pins, and SDL's drivers that need no screen or speaker."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from cabinet.arcade.acts.lesson import Lesson
from cabinet.arcade.house import Party
from cabinet.arcade.scene import Scene
from cabinet.config.screen import ScreenSection
from cabinet.config.table import TableSection
from cabinet.config.whole import Config
from cabinet.machine.assembly import Cabinet
from cabinet.machine.devices import Devices
from cabinet.machine.launch import Launch
from cabinet.timing.units import NEVER

if TYPE_CHECKING:
    from cabinet.screen.draw.window import Window

SIZE = (1920, 1080)
NO_DEVICES = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
_LESSON_FRAMES = 150

Figures = dict[str, float]


@contextmanager
def staged(seats: int) -> Iterator[tuple[Cabinet, "Window"]]:
    """Bots play. Every command reaches the renderer, but until `fill` is called it is clipped to one pixel."""
    os.environ.update(NO_DEVICES)
    config = Config(table=TableSection(fill_to=seats), screen=ScreenSection(size=SIZE))
    with TemporaryDirectory() as folder, Devices(("sim",), config) as rig:
        (config_path := Path(folder, "config.toml")).touch()
        cabinet = Cabinet(Launch(("sim",), config_path, Path(folder), seed=1), config, rig)
        if cabinet.mixer:
            cabinet.mixer.start()
            cabinet.mixer.ready.wait(20)
        rig.window.renderer.set_viewport((0, 0, 1, 1))
        yield cabinet, rig.window


def teach(cabinet: Cabinet) -> None:
    """A lesson comes before any real game, and that is when the cards' textures are made."""
    now_ns = time.monotonic_ns()
    for _ in range(_LESSON_FRAMES):
        cabinet.show(Scene(now_ns, Lesson(Party.at(cabinet.arcade.house), now_ns, NEVER), {}))


def fill(window: "Window") -> None:
    window.renderer.set_viewport(None)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]
