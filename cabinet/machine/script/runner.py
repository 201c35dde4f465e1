"""Carries out a script's steps on the real clock. One script outlasts the cabinet's restarts."""

import time
from collections import deque
from collections.abc import Callable, Collection, Iterator

from cabinet.arcade.events import Entered
from cabinet.arcade.scene import Tick
from cabinet.machine.fingers import Fingers
from cabinet.machine.script.reading import Step
from cabinet.support.errors import CabinetError
from cabinet.support.structs import replace
from cabinet.timing.edges import SERVICE_SEAT, Button, Edge
from cabinet.timing.schedule import Schedule
from cabinet.timing.units import MS, NEVER, SECOND

_PLANNED_AHEAD_NS = 10 * SECOND
_SETTLE_NS = 100 * MS
"""A press needs this long to get through debounce, before a picture or the end can show it."""
_EVENTS_REMEMBERED = 100_000


class Script:
    """Presses are planned ahead of the clock, so the gaps between them are exact however slow the frames are."""

    notices: tuple[str, ...] = ()

    def __init__(self, steps: Iterator[Step | None]) -> None:
        self.finished = False
        self._steps = steps
        self._step: Step | None = None
        self._events: deque[tuple[str, ...]] = deque(maxlen=_EVENTS_REMEMBERED)
        self._fingers = Fingers(Schedule())
        self._seats: Collection[int] = ()
        self._take_picture: Callable[[str], None] = print
        self._at_ns = self._ticked_ns = time.monotonic_ns()
        self._pressed_ns = -NEVER
        self._gap_ns = 0

    def attach(self, schedule: Schedule, seats: Collection[int], take_picture: Callable[[str], None]) -> None:
        """Called at each start. Presses that were still to come are put off by the time that the start took."""
        lost_ns = time.monotonic_ns() - self._ticked_ns
        schedule.add(
            *(replace(edge, time_ns=edge.time_ns + lost_ns) for edge in self._fingers.schedule.take(NEVER))
        )
        self._at_ns += lost_ns
        self._fingers, self._seats, self._take_picture = Fingers(schedule), seats, take_picture

    def on_tick(self, tick: Tick) -> None:
        self._events += [
            (event.kind, f"act {event.act}") if isinstance(event, Entered) else (event.kind,)
            for event in tick.events
        ]
        self._ticked_ns = now_ns = tick.scene.now_ns
        self._at_ns = max(self._at_ns, now_ns) if self._step is None else self._at_ns
        while not self.finished and self._at_ns < now_ns + _PLANNED_AHEAD_NS:
            self._step = self._step or next(self._steps)
            if self._step is None or not self._do(self._step, now_ns):
                return
            self._step = None

    def _do(self, step: Step, now_ns: int) -> bool:
        """False if the step has to wait."""
        match step.verb:
            case "wait":
                self._at_ns, self._gap_ns = self._at_ns + step.number, 0
            case "until":
                if not self._has_happened(step.text):
                    return False
                self._at_ns = max(self._at_ns, now_ns)
            case "picture" | "end" if now_ns < max(self._at_ns, self._pressed_ns + _SETTLE_NS):
                return False
            case "picture":
                try:
                    self._take_picture(step.text)
                except OSError as error:
                    raise CabinetError(f"{step.where}: cannot save {step.text}: {error.strerror}.") from None
                self._at_ns = time.monotonic_ns()
            case "end":
                self.finished = True
            case _:
                self._press(step, now_ns)
        return True

    def _has_happened(self, awaited: str) -> bool:
        while self._events:
            if awaited in self._events.popleft():
                return True
        return False

    def _press(self, step: Step, now_ns: int) -> None:
        seat = step.number or SERVICE_SEAT
        button: Button = "coin" if step.verb == "coin" else "service" if step.verb == "service" else "slap"
        if button == "slap" and seat not in self._seats:
            raise CabinetError(f"{step.where}: this cabinet has no seat {seat}. Its seats are {list(self._seats)}.")
        at_ns = max(self._at_ns + self._gap_ns, now_ns + 1, self._fingers.free_ns(seat, button))
        if step.verb in ("down", "up"):
            self._fingers.schedule.add(Edge(at_ns, seat, button, step.verb == "down"))
        elif button == "coin":
            self._fingers.coin(at_ns)
        else:
            self._fingers.press(seat, button, at_ns)
        # With no wait between them, presses land a millisecond apart, in the order of their lines.
        self._at_ns, self._pressed_ns, self._gap_ns = at_ns, at_ns, MS
