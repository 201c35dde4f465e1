"""Runs the lights. A thread paints and sends each frame, so that a slow light cannot delay the game."""

import time
from collections.abc import Callable, Mapping
from contextlib import closing
from threading import Event
from typing import NamedTuple

import numpy as np

from cabinet.arcade.scene import Scene, Tick
from cabinet.config.room import LightsSection
from cabinet.games.events import Penalty
from cabinet.room.lights.flash_limit import FlashLimit
from cabinet.room.lights.leds import Leds
from cabinet.room.lights.patterns import paint
from cabinet.room.lights.wled import DdpLink, Heartbeat, Link, SerialLink
from cabinet.room.worker import Worker, cause_of
from cabinet.support.phrases import phrase

_FRAME_S = 1 / 40
_REPEAT_S = 0.5
"""An unchanged frame is sent again this often, since WLED goes back to its own effect after 2.5 s without one."""
_PROVEN_S = 8.0
"""A link must work for this long to clear its notice, since it takes seconds to find that a light has gone."""


class Moment(NamedTuple):
    """All that one frame of light depends on."""

    scene: Scene
    penalised_ns: Mapping[int, int]
    still: bool

    @staticmethod
    def of(tick: Tick, before: "Moment | None", *, still: bool) -> "Moment":
        penalties = {event.seat: tick.scene.now_ns for event in tick.events if isinstance(event, Penalty)}
        return Moment(tick.scene, {**before.penalised_ns, **penalties} if before else penalties, still)


class Painter:
    """Turns moments into frames of three bytes for each LED."""

    def __init__(self, settings: LightsSection, seats: tuple[int, ...]) -> None:
        self._leds = Leds(seats, settings.ring_leds, settings.strip_leds)
        self._limit = FlashLimit(len(self._leds.pixels))
        self._scale = 255 * settings.brightness / 100

    def frame(self, moment: Moment) -> bytes:
        paint(self._leds, moment.scene, moment.penalised_ns, still=moment.still)
        pixels = self._limit.apply(self._leds.pixels, moment.scene.now_ns)
        return np.rint(pixels * self._scale).astype(np.uint8).tobytes()


class Lights:
    def __init__(self, settings: LightsSection, seats: tuple[int, ...], still: Callable[[], bool]) -> None:
        self._settings, self._still = settings, still
        self._painter = Painter(settings, seats)
        self._heartbeat = Heartbeat()
        self._latest: Moment | None = None
        """The only thing that waits for the thread. A newer moment replaces it."""
        self._worker = Worker("lights", self._send_frames, self._describe)

    @property
    def notices(self) -> tuple[str, ...]:
        return self._worker.notices

    def on_tick(self, tick: Tick) -> None:
        self._worker.check()
        self._latest = Moment.of(tick, self._latest, still=self._still())

    def close(self) -> None:
        self._worker.close()

    def _send_frames(self, stopping: Event, working: Callable[[], None]) -> None:
        with closing(self._open()) as link:
            opened_s = sent_s = next_s = time.monotonic()
            sent = b""
            while not stopping.wait(max(0.0, next_s - time.monotonic())):
                now_s = time.monotonic()
                next_s = now_s + _FRAME_S
                if moment := self._latest:
                    frame = self._painter.frame(moment)
                    if frame != sent or now_s - sent_s >= _REPEAT_S:
                        link.send(frame)
                        sent, sent_s = frame, now_s
                if now_s - opened_s >= _PROVEN_S:
                    working()
            if sent:
                link.send(bytes(len(sent)))

    def _open(self) -> Link:
        settings = self._settings
        if settings.serial_port:
            return SerialLink(settings.serial_port, settings.baud, self._heartbeat)
        return DdpLink(settings.host, settings.port)

    def _describe(self, error: OSError) -> str:
        return phrase(
            "The lights at {place} cannot be reached: {cause}. Check their power and their connection.",
            place=self._settings.serial_port or self._settings.host,
            cause=cause_of(error),
        )
