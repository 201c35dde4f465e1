"""The processor time of the frames of a game and of a Cup, each for eight, beside a plain software redraw."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from statistics import median
from typing import Any, NamedTuple

from cabinet.arcade.scene import Scene
from cabinet.arcade.settings.sections import TableSection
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
from cabinet.games.deck import KINDS
from cabinet.machine.devices import Devices
from cabinet.machine.virtual import GivenDevices, VirtualCabinet
from cabinet.people.room import Room
from cabinet.people.visits import party_of
from cabinet.timing.edges import SEATS
from cabinet.timing.pacing import FRAME_NS
from cabinet.timing.units import MS, NEVER, SECOND

_LONGEST_S = 30
"""On a slow machine the Cup is cut short, and `cup_seconds` says where. The other parts have less."""
_GUESTS = ("easy", "medium", "hard", "medium") * 2
_CEREMONY_NS = 10 * SECOND
_FILLED_FRAMES, _FILLED_EVERY = 60, 600
"""In software, one second in every ten is drawn."""
_BASELINE_EVERY, _BASELINE_FRAMES = 1200, 10


class _Cost(NamedTuple):
    ns: int
    shown: bool
    uploads: int


class _FrameByFrame(VirtualCabinet):
    """Its clock moves a frame at a time, and it does for each what `play` does."""

    drawing = True
    cost = _Cost(0, True, 0)

    def tick(self, now_ns: int) -> list[Any]:
        if not self.drawing:
            return super().tick(self.now_ns + FRAME_NS)
        assert self.window
        self.now_ns += FRAME_NS
        canvas, shown_ns = self.window.canvas, NEVER

        def show(scene: Scene) -> int:
            nonlocal shown_ns
            return (shown_ns := self.show(scene))

        made, began_s, spent_ns = canvas.images.made, time.monotonic(), time.thread_time_ns()
        events = self.loop.tick(self.now_ns)
        self.loop.present(self.now_ns, show)
        self.cost = _Cost(time.thread_time_ns() - spent_ns, shown_ns != NEVER, canvas.images.made - made)
        if canvas.images.busy:  # The other core gets the time that it would have had.
            time.sleep(max(0, began_s + FRAME_NS / SECOND - time.monotonic()))
        return events


@contextmanager
def _cup(longest_s: float) -> Iterator[tuple[_FrameByFrame, Iterator[int]]]:
    """Modelled guests walk up to a new cabinet and play. Each step of the iterator is a frame."""
    room = Room(party_of(_GUESTS, ["cup"]), config := config_for(TableSection(game="cup")))

    def frames() -> Iterator[int]:
        end_s, end_ns, frame = time.monotonic() + longest_s, NEVER, 0
        while room.now_ns < end_ns and time.monotonic() < end_s:
            if any(event.kind == "champion" for event in room.step()):
                end_ns = room.now_ns + _CEREMONY_NS
            room.events.clear()
            yield (frame := frame + 1)

    with started(_FrameByFrame, GivenDevices(config, room.cabinet.sources.sources)) as cabinet:
        room.cabinet = cabinet
        yield cabinet, frames()


def measure_frames() -> Figures:
    """One game of Pigasus between bots."""
    devices = Devices(("sim",), config_for(TableSection(fill_to=len(SEATS))))
    with started(_FrameByFrame, devices) as cabinet:
        teach(cabinet)

        def frames() -> Iterator[object]:
            end_s = time.monotonic() + _LONGEST_S / 3
            while cabinet.arcade.table and time.monotonic() < end_s:
                yield cabinet.tick(cabinet.now_ns)

        return _as_with_a_gpu(cabinet, frames())


def measure_cup() -> Figures:
    """The first frame is start-up's."""
    with _cup(_LONGEST_S) as (cabinet, frames):
        next(frames)
        return {f"cup_{name}": figure for name, figure in _as_with_a_gpu(cabinet, frames).items()}


def _as_with_a_gpu(cabinet: _FrameByFrame, frames: Iterator[object]) -> Figures:
    # Lists of plain numbers, so that keeping them gives the garbage collector nothing to do.
    baseline_ns, costs_ns, uploads, shown = list[int](), list[int](), list[int](), list[bool]()
    redraw, with_music = _PlainRedraw(), 0
    for _ in frames:
        if len(costs_ns) % _BASELINE_EVERY == 0:
            baseline_ns += [redraw.cost_ns() for _ in range(_BASELINE_FRAMES)]
        costs_ns.append(cabinet.cost.ns)
        uploads.append(cabinet.cost.uploads)
        shown.append(cabinet.cost.shown)
        with_music += music_is_playing()
    holds = [len(list(run)) for whole, run in groupby(shown) if not whole] or [0]
    return {
        "frames": len(costs_ns),
        "seconds": cabinet.now_ns / SECOND,
        "frames_with_music_share": with_music / len(shown),
        "frame_cpu_median_ms": median(costs_ns) / MS,
        "frame_cpu_p99_ms": percentile(costs_ns, 0.99) / MS,
        "frame_cpu_most_ms": max(costs_ns) / MS,
        "plain_redraw_ms": median(baseline_ns) / MS,
        "uploads_per_frame": sum(uploads) / len(uploads),
        "frames_with_uploads_share": sum(map(bool, uploads)) / len(uploads),
        "frames_held_share": sum(holds) / len(shown),
        "frames_held_most": max(holds),
    }


def measure_whole_frames() -> Figures:
    """In software, with every pixel filled."""
    from cabinet.commands.bench.painters import overdraw

    with _cup(_LONGEST_S / 2) as (cabinet, frames):
        assert cabinet.window
        fill(cabinet.window)
        painter = cabinet.window.canvas.painter
        redraw, baseline_ns, costs_ns, overdraws = _PlainRedraw(), list[int](), list[int](), list[float]()
        for frame in frames:
            if frame % _BASELINE_EVERY == 1:
                baseline_ns += [redraw.cost_ns() for _ in range(_BASELINE_FRAMES)]
            if cabinet.drawing and cabinet.cost.shown:
                costs_ns.append(cabinet.cost.ns)
                overdraws.append(overdraw(painter, SIZE))
            cabinet.drawing = frame % _FILLED_EVERY < _FILLED_FRAMES
    return {
        "software_frame_ms": median(costs_ns) / MS,
        "software_frame_p90_ms": percentile(costs_ns, 0.9) / MS,
        "plain_redraw_beside_it_ms": median(baseline_ns) / MS,
        "painted_screens": median(overdraws),
        "painted_p90_screens": percentile(overdraws, 0.9),
        "one_screen": 1,
    }


class _PlainRedraw:
    """The background and 40 alpha cards, with every surface already in the screen's format."""

    def __init__(self) -> None:
        import pygame

        from cabinet.screen.draw import artwork, cards

        self._screen = pygame.Surface(SIZE, depth=32)
        self._background = artwork.backdrop("places/fair", SIZE).convert(self._screen)
        with_alpha = pygame.Surface((1, 1), pygame.SRCALPHA)
        faces = [cards.face(kind, (200, 280)).convert(with_alpha) for kind in KINDS]
        self._cards = [(faces[index % len(faces)], (index % 10 * 190, index // 10 * 266)) for index in range(40)]

    def cost_ns(self) -> int:
        start_ns = time.thread_time_ns()
        self._screen.blit(self._background, (0, 0))
        self._screen.blits(self._cards, doreturn=False)
        return time.thread_time_ns() - start_ns
