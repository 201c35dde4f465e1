"""The processor time of the frames of a game and of a Cup, each for eight, beside a plain software redraw."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from statistics import median
from typing import Any, NamedTuple

from cabinet.arcade.scene import Scene
from cabinet.arcade.settings.sections import TableSection
from cabinet.arcade.table.play import Play
from cabinet.commands.bench.painters import PlainRedraw, Unfilled, overdraw
from cabinet.commands.bench.stage import (
    SIZE,
    Figures,
    config_for,
    fill,
    music_is_playing,
    percentile,
    started,
    teach,
)
from cabinet.machine.devices import Devices
from cabinet.machine.virtual import GivenDevices, VirtualCabinet
from cabinet.people.room import Room
from cabinet.people.visits import party_of
from cabinet.timing.edges import SEATS
from cabinet.timing.pacing import FRAME_NS
from cabinet.timing.units import MS, NEVER, SECOND

_MOST_WORK_S = 120
"""A part is cut short after this much processor time, which only a slow machine needs."""
_GUESTS = ("easy", "medium", "hard", "medium") * 2
_CEREMONY_NS = 10 * SECOND
_BASELINE_EVERY, _BASELINE_FRAMES = 1200, 10
_COUNT_TEXTURES_EVERY = 30
_BYTES_A_PIXEL = 4


class _Cost(NamedTuple):
    ns: int
    shown: bool
    uploads: int


class _FrameByFrame(VirtualCabinet):
    """Its clock moves a frame at a time, and it does for each what `play` does."""

    cost = _Cost(0, True, 0)

    def tick(self, now_ns: int) -> list[Any]:
        assert self.window
        self.now_ns += FRAME_NS
        images, shown_ns = self.window.canvas.images, NEVER

        def show(scene: Scene) -> int:
            nonlocal shown_ns
            return (shown_ns := self.show(scene))

        made, began_s, spent_ns = images.made, time.monotonic(), time.thread_time_ns()
        events = self.loop.tick(self.now_ns)
        self.loop.present(self.now_ns, show)
        self.cost = _Cost(time.thread_time_ns() - spent_ns, shown_ns != NEVER, images.made - made)
        if images.busy:  # The other core gets the time that it would have had.
            time.sleep(max(0, began_s + FRAME_NS / SECOND - time.monotonic()))
        return events


class _Log:
    """What each frame cost. It keeps lists of plain numbers, which give the garbage collector nothing to do."""

    def __init__(self) -> None:
        self._redraw, self._baseline_ns = PlainRedraw(SIZE), list[int]()
        self._costs_ns, self._uploads, self._shown = list[int](), list[int](), list[bool]()
        self._with_music = 0
        self._stop_s = time.thread_time() + _MOST_WORK_S

    @property
    def out_of_time(self) -> bool:
        return time.thread_time() > self._stop_s

    def add(self, cost: _Cost) -> None:
        if len(self._costs_ns) % _BASELINE_EVERY == 0:
            self._baseline_ns += [self._redraw.cost_ns() for _ in range(_BASELINE_FRAMES)]
        self._costs_ns.append(cost.ns)
        self._uploads.append(cost.uploads)
        self._shown.append(cost.shown)
        self._with_music += music_is_playing()

    def figures(self) -> Figures:
        costs_ns, frames = self._costs_ns, len(self._costs_ns)
        holds = [len(list(run)) for whole, run in groupby(self._shown) if not whole] or [0]
        return {
            "frames": frames,
            "seconds": frames * FRAME_NS / SECOND,
            "frames_with_music_share": self._with_music / frames,
            "frame_cpu_median_ms": median(costs_ns) / MS,
            "frame_cpu_p99_ms": percentile(costs_ns, 0.99) / MS,
            "frame_cpu_p999_ms": percentile(costs_ns, 0.999) / MS,
            "frame_cpu_most_ms": max(costs_ns) / MS,
            "plain_redraw_ms": median(self._baseline_ns) / MS,
            "frames_late_share": sum(cost_ns > FRAME_NS for cost_ns in costs_ns) / frames,
            "frames_with_uploads_share": sum(map(bool, self._uploads)) / frames,
            "frames_held_share": sum(holds) / frames,
            "frames_held_most": max(holds),
        }


class _Cup:
    """Modelled guests walk up to a new cabinet and play, until the champion's ceremony has been seen."""

    def __init__(self, room: Room, cabinet: _FrameByFrame) -> None:
        room.cabinet = cabinet
        self._room, self.cabinet = room, cabinet
        self._log, self._end_ns = _Log(), NEVER
        self._twists: set[str] = set()
        self._verdicts = 0

    def frames(self) -> Iterator[int]:
        room, frame = self._room, 0
        room.step()  # The first frame is start-up's.
        while room.now_ns < self._end_ns and not self._log.out_of_time:
            kinds = [event.kind for event in room.step()]
            room.events.clear()
            self._log.add(self.cabinet.cost)
            self._verdicts += kinds.count("judged")
            if "champion" in kinds:
                self._end_ns = room.now_ns + _CEREMONY_NS
            if kinds and isinstance(play := self.cabinet.arcade.showing, Play) and play.view.twist:
                self._twists.add(play.view.twist)
            yield frame
            frame += 1

    def figures(self, prefix: str) -> Figures:
        played = {
            "finished": int(self._room.now_ns >= self._end_ns),
            "twists": len(self._twists),
            "verdicts": self._verdicts,
        }
        return {f"{prefix}_{name}": figure for name, figure in (played | self._log.figures()).items()}


@contextmanager
def _cup() -> Iterator[_Cup]:
    room = Room(party_of(_GUESTS, ["cup"]), config := config_for(TableSection(game="cup")))
    with started(_FrameByFrame, GivenDevices(config, room.cabinet.sources.sources)) as cabinet:
        yield _Cup(room, cabinet)


def measure_game() -> Figures:
    """One game of Pigasus between bots, as with a GPU."""
    devices = Devices(("sim",), config_for(TableSection(fill_to=len(SEATS))))
    with started(_FrameByFrame, devices) as cabinet:
        teach(cabinet)
        log = _Log()
        while cabinet.arcade.table and not log.out_of_time:
            cabinet.tick(cabinet.now_ns)
            log.add(cabinet.cost)
        return log.figures()


def measure_cup() -> Figures:
    """As with a GPU."""
    longest_side = most_pixels = 0
    with _cup() as cup:
        assert cup.cabinet.window
        painter = cup.cabinet.window.canvas.painter
        assert isinstance(painter, Unfilled)
        for frame in cup.frames():
            if frame % _COUNT_TEXTURES_EVERY == 0:
                sizes = painter.texture_sizes
                longest_side = max(longest_side, *map(max, sizes))
                most_pixels = max(most_pixels, sum(width * height for width, height in sizes))
        return cup.figures("cup") | {
            "largest_texture_px": longest_side,
            "textures_total_mb": most_pixels * _BYTES_A_PIXEL / 1e6,
        }


def measure_cup_in_software() -> Figures:
    """Every pixel of every frame is filled."""
    with _cup() as cup:
        assert cup.cabinet.window
        fill(cup.cabinet.window)
        painter = cup.cabinet.window.canvas.painter
        overdraws = [overdraw(painter, SIZE) for _ in cup.frames()]
        return cup.figures("software") | {
            "painted_screens": median(overdraws),
            "painted_p90_screens": percentile(overdraws, 0.9),
            "one_screen": 1,
        }
