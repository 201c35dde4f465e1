"""How long a slap takes to be felt, heard and seen, and what attract mode costs, on the real loop and clock."""

import time
from collections.abc import Iterable
from statistics import median

from cabinet.arcade.scene import Scene, Tick
from cabinet.arcade.settings.settings import Settings
from cabinet.commands.bench.stage import Figures, fill, percentile, staged, staged_with_extras, teach
from cabinet.games.options import Options
from cabinet.games.setup import Setup
from cabinet.machine.real_time import run
from cabinet.pads.factory import mock_factory
from cabinet.pads.lamps import Lamps
from cabinet.pads.seats import DEFAULT_SEATS, lamp_pins
from cabinet.pads.simulated import SimulatedPads
from cabinet.timing.debounce import CLOSED_TO_PRESS_NS
from cabinet.timing.edges import SEATS
from cabinet.timing.pacing import FRAME_NS
from cabinet.timing.schedule import bouncing_press
from cabinet.timing.units import MS, NEVER, SECOND

_SLAPS = 400
_GAP_NS = 27_300_000
"""No multiple of a frame, so that slaps come at every point in one."""
_LAMP_SLAPS = 100
LAMP_GAP_NS = 47_300_000
"""Long enough for each of eight lamps to go dark before its next slap."""
_ATTRACT_NS = 5 * SECOND


class _Stopwatch:
    """Comes after the lamps and the speaker, so it is called once they have been told."""

    notices: tuple[str, ...] = ()

    def __init__(self) -> None:
        self.answered_ns: list[int] = []
        self.handed_over_ns: list[int] = []
        self.presented_ns: list[int] = []
        self._unseen: list[tuple[int, int]] = []

    def on_tick(self, tick: Tick) -> None:
        now_ns = time.monotonic_ns()
        self.answered_ns += [now_ns - slap.time_ns for slap in tick.confirmed]
        self._unseen += [(slap.seat, slap.time_ns) for slap in tick.confirmed]

    def showed(self, scene: Scene, handed_over_ns: int, presented_ns: int) -> None:
        contacts_ns = [at_ns for seat, at_ns in self._unseen if scene.slapped_ns[seat] >= at_ns]
        self.handed_over_ns += [handed_over_ns - at_ns for at_ns in contacts_ns]
        self.presented_ns += [presented_ns - at_ns for at_ns in contacts_ns]
        self._unseen.clear()


def measure_latency() -> Figures:
    with staged_with_extras(8) as (cabinet, window):
        teach(cabinet)
        pads, watch = cabinet.sources.sources[0], _Stopwatch()
        assert isinstance(pads, SimulatedPads)
        cabinet.loop.lamps.append(Lamps(mock_factory(), lamp_pins(DEFAULT_SEATS)))
        cabinet.loop.listeners.insert(1, watch)
        cabinet.arcade.start(Setup("pigasus", tuple(SEATS), 1, Options("classic")), {}, time.monotonic_ns())
        start_ns = time.monotonic_ns() + 3 * SECOND
        for index in range(_SLAPS):
            pads.schedule.add(*bouncing_press(index % 8 + 1, "slap", start_ns + index * _GAP_NS))

        def show(scene: Scene) -> int:
            drawn, handed_over_ns = cabinet.draw(scene), time.monotonic_ns()
            window.present()
            now_ns = time.monotonic_ns()
            if window.painted and window.painted.now_ns == scene.now_ns:
                watch.showed(scene, handed_over_ns, now_ns)
            return now_ns if drawn else NEVER

        run(cabinet.loop, show, lambda: len(watch.presented_ns) >= _SLAPS)
    # Counted from when debounce could first have confirmed it.
    settles_ns = bouncing_press(1, "slap", 0)[2].time_ns + CLOSED_TO_PRESS_NS
    return {
        "slap_to_frame_p99_ms": (percentile(watch.handed_over_ns, 0.99) - settles_ns) / MS,
        "one_frame_ms": FRAME_NS / MS,
        "slap_to_lamp_and_squeak_p99_ms": max(0, percentile(watch.answered_ns, 0.99) - settles_ns) / MS,
        "contact_to_lamp_and_squeak_median_ms": median(watch.answered_ns) / MS,
        "contact_to_presented_median_ms": median(watch.presented_ns) / MS,
        "contact_to_presented_p99_ms": percentile(watch.presented_ns, 0.99) / MS,
    }


class LampWatch:
    """Goes after the real lamps, and notes when each has come on."""

    def __init__(self) -> None:
        self._lit: frozenset[int] = frozenset()
        self._on_ns: list[tuple[int, int]] = []

    def light(self, seats: frozenset[int]) -> None:
        now_ns = time.monotonic_ns()
        self._on_ns += [(seat, now_ns) for seat in seats - self._lit]
        self._lit = seats

    def delays_ns(self, contacts: Iterable[tuple[int, int]]) -> list[int]:
        """From each first contact until that lamp next came on. One that was lit already counts as slow."""
        delays_ns = (
            next((on_ns - at_ns for lamp, on_ns in self._on_ns if lamp == seat and on_ns > at_ns), None)
            for seat, at_ns in contacts
        )
        return [delay_ns for delay_ns in delays_ns if delay_ns]


def measure_lamp() -> Figures:
    with staged_with_extras(8) as (cabinet, _):
        teach(cabinet)
        pads = cabinet.sources.sources[0]
        assert isinstance(pads, SimulatedPads)
        cabinet.loop.lamps += [Lamps(mock_factory(), lamp_pins(DEFAULT_SEATS)), watch := LampWatch()]
        cabinet.arcade.start(Setup("pigasus", tuple(SEATS), 1, Options("classic")), {}, time.monotonic_ns())
        start_ns = time.monotonic_ns() + SECOND
        contacts = [(index % 8 + 1, start_ns + index * LAMP_GAP_NS) for index in range(_LAMP_SLAPS)]
        for seat, at_ns in contacts:
            pads.schedule.add(*bouncing_press(seat, "slap", at_ns))
        run(cabinet.loop, cabinet.show, lambda: pads.schedule.due_ns == NEVER)
    return {
        "contact_to_lamp_median_ms": median(watch.delays_ns(contacts)) / MS,
        "debounce_ms": CLOSED_TO_PRESS_NS / MS,
    }


def measure_attract() -> Figures:
    share = _title_share(in_software=True)
    return {
        "attract_cpu_share": _title_share(in_software=False),
        "attract_cpu_share_in_software": share,
        "one_core": 1,
    }


def _title_share(*, in_software: bool) -> float:
    """Of all the process's threads, the music's among them. The title is new, but its images have been made."""
    with staged(4) as (cabinet, window):
        if in_software:
            fill(window)
        arcade = cabinet.arcade
        arcade.settings = Settings()
        arcade.rest(time.monotonic_ns())
        for after_ns in (0, _ATTRACT_NS):
            window.draw(cabinet.loop.scene(time.monotonic_ns() + after_ns), cabinet.hud)
        arcade.rest(start_ns := time.monotonic_ns())
        spent_ns = time.process_time_ns()
        run(cabinet.loop, cabinet.show, lambda: time.monotonic_ns() > start_ns + _ATTRACT_NS)
        return (time.process_time_ns() - spent_ns) / (time.monotonic_ns() - start_ns)
