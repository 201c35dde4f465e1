"""The real cabinet, set up to be measured, on SDL's drivers that need no screen or speaker."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import pygame

from cabinet.arcade.acts.lesson import Lesson
from cabinet.arcade.scene import Scene
from cabinet.arcade.settings.owner import Party
from cabinet.arcade.settings.sections import ScreenSection, SoundSection, TableSection
from cabinet.commands.bench.painters import Unfilled
from cabinet.commands.bench.room import light_and_broker
from cabinet.config.schema import Config
from cabinet.machine.assembly import Cabinet
from cabinet.machine.devices import Devices
from cabinet.machine.heap import starting_up
from cabinet.machine.launch import Launch
from cabinet.screen.draw.window import Window
from cabinet.support.structs import replace
from cabinet.timing.units import NEVER

SIZE = (1920, 1080)
NO_DEVICES = {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "SDL_RENDER_VSYNC": "0",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
}
_LESSON_FRAMES = 150
_PACK = "shapes"

Figures = dict[str, float]
Made = TypeVar("Made", bound=Cabinet)


def config_for(table: TableSection) -> Config:
    """Attract mode has its sound on, so that music plays throughout."""
    return Config(table=table, screen=ScreenSection(size=SIZE), sound=SoundSection(attract=True))


@contextmanager
def started(make: Callable[[Launch, Config, Devices], Made], devices: Devices) -> Iterator[Made]:
    """As `play` starts it, with a window, sound and storage. Its pixels are left to a GPU that is not there."""
    os.environ.update(NO_DEVICES)
    with TemporaryDirectory() as folder, devices:
        (config_path := Path(folder, "config.toml")).touch()
        with starting_up():
            cabinet = make(
                Launch(
                    pads=devices.names,
                    config_path=config_path,
                    data_dir=Path(folder),
                    seed=1,
                    plugins=True,
                    bots_only=devices.names == ("sim",),
                ),
                devices.config,
                devices,
            )
            unfill(devices.window)
        cabinet.start_workers().join()
        if cabinet.mixer:
            cabinet.mixer.ready.wait(20)
        yield cabinet


@contextmanager
def staged(seats: int) -> Iterator[tuple[Cabinet, Window]]:
    """Bots play, beside simulated pins."""
    devices = Devices(("sim",), config_for(TableSection(fill_to=seats)))
    with started(Cabinet, devices) as cabinet:
        yield cabinet, devices.window


@contextmanager
def staged_with_extras(seats: int) -> Iterator[tuple[Cabinet, Window]]:
    """The same, with a pack, lights and MQTT."""
    with light_and_broker() as (lights, mqtt):
        config = replace(config_for(TableSection(fill_to=seats, pack=_PACK)), lights=lights, mqtt=mqtt)
        with started(Cabinet, devices := Devices(("sim",), config)) as cabinet:
            assert cabinet.packs
            cabinet.packs.wait()
            cabinet.arcade.rest(now_ns := time.monotonic_ns())  # A pack is taken up only between rounds.
            cabinet.loop.tick(now_ns)
            assert cabinet.hud.faces, "The pack is in use."
            yield cabinet, devices.window


def teach(cabinet: Cabinet) -> None:
    """A lesson comes before any real game, and that is when the cards' textures are made."""
    now_ns = time.monotonic_ns()
    for _ in range(_LESSON_FRAMES if cabinet.window else 0):
        assert cabinet.window
        cabinet.window.draw(
            Scene(now_ns, Lesson(Party.at(cabinet.arcade.owner_settings), now_ns, NEVER), {}), cabinet.hud
        )
        cabinet.window.present()


def unfill(window: Window) -> None:
    """From now on it draws as it would with a GPU, but each command fills one pixel."""
    window.paint_with(Unfilled)


def fill(window: Window) -> None:
    """From now on it draws as it usually does, which with no screen is in software."""
    window.paint_with(None)


def music_is_playing() -> bool:
    return bool(pygame.mixer.get_init() and pygame.mixer.music.get_busy())


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]
