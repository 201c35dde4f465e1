"""Runs inside the kernel lab: drives races onto the lines while drawing, and captures them in one way.

Usage: capture_guest.py WAY RACES. Prints the contacts driven and the presses seen, as JSON.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from random import Random

import gpiod
from gpiod.line import Bias, Direction, Value
from gpiozero import Button
from gpiozero.pins.local import LocalPiFactory

from cabinet.arcade.scene import Hud
from cabinet.commands.bench.stage import unfill
from cabinet.config.pads import PadsName
from cabinet.config.schema import Config
from cabinet.machine.devices import Devices
from cabinet.pads.factory import open_factory
from cabinet.pads.seats import DEFAULT_SEATS, button_pins
from cabinet.screen.draw.window import Window
from cabinet.sim import SimulatedCabinet
from cabinet.timing.edges import Press
from cabinet.timing.merge import Merge
from cabinet.timing.pacing import FRAME_NS
from cabinet.timing.units import MS, SECOND, US

PINS = {seat: pin for pin, (seat, _) in button_pins(DEFAULT_SEATS).items()}
PAIRS = [(1, 8), (2, 5), (3, 7), (4, 6)]
RACE_NS, HELD_NS, DRAWING_NS = 27 * MS, 45 * MS, 13 * MS

Seen = list[tuple[int, int, int]]
"""Each press's seat, time and tolerance."""
EachFrame = Callable[[], None]


def ours(name: PadsName, seen: Seen) -> EachFrame:
    bank, merge = _KEPT.enter_context(Devices((name,), Config())).open_pads(), Merge()

    def each_frame() -> None:
        for pads, report in bank.poll(now_ns := time.monotonic_ns()):
            merge.report(pads, report, pads.tolerance_ns)
        seen.extend(
            (press.seat, press.time_ns, getattr(press, "tolerance_ns", 0))
            for _, press in merge.take(now_ns)
            if isinstance(press, Press)
        )

    return each_frame


def when_pressed(bounce_s: float | None, seen: Seen) -> EachFrame:
    def stamp(seat: int) -> Callable[[], None]:
        return lambda: seen.append((seat, time.monotonic_ns(), 0))

    factory = open_factory(None, Path.cwd())
    for seat, pin in PINS.items():
        button = _KEPT.enter_context(Button(pin, bounce_time=bounce_s, pin_factory=factory))
        button.when_pressed = stamp(seat)
    return lambda: None


def polling(seen: Seen) -> EachFrame:
    settings = gpiod.LineSettings(direction=Direction.INPUT, bias=Bias.PULL_UP)
    lines, down = gpiod.request_lines("/dev/gpiochip0", {tuple(PINS.values()): settings}), set[int]()

    def each_frame() -> None:
        nonlocal down
        levels, now_ns = lines.get_values(), time.monotonic_ns()
        closed = {seat for seat, level in zip(PINS, levels, strict=True) if level == Value.INACTIVE}
        seen.extend((seat, now_ns, 0) for seat in closed - down)
        down = closed

    return each_frame


_KEPT = ExitStack()
WAYS: dict[str, Callable[[Seen], EachFrame]] = {
    "gpio": partial(ours, "gpio"),
    "gpiozero": partial(ours, "gpiozero"),
    "when_pressed": partial(when_pressed, None),
    "bounce_time": partial(when_pressed, 0.005),
    "polling": polling,
}


def edges(races: int) -> list[tuple[int, int, int, int | None]]:
    """Offset, seat, level, and for a first contact its race. Every way gets the same ones."""
    luck, rows = Random(1), list[tuple[int, int, int, int | None]]()
    for race in range(races):
        gaps_ns = (0, luck.randint(200 * US, 3 * MS))
        for seat, gap_ns in zip(luck.sample(PAIRS[race % len(PAIRS)], 2), gaps_ns, strict=True):
            for level, at_ns in ((0, race * RACE_NS + gap_ns), (1, race * RACE_NS + gap_ns + HELD_NS)):
                rows.append((at_ns, seat, level, None if level else race))
                for bounce in range(2 * luck.randint(0, 3)):
                    at_ns += luck.randint(70 * US, 700 * US)
                    rows.append((at_ns, seat, level if bounce % 2 else 1 - level, None))
    return sorted(rows, key=lambda row: row[0])


def main(way: str, races: int) -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    LocalPiFactory._get_revision = lambda _: 0xC04170  # The lab has no board to read a Pi 5's code from.
    with SimulatedCabinet(players=8) as cab:
        cab.run_until("shown")
        scene, legend, window = cab.scene(), Hud(""), Window((800, 480), "tv", fullscreen=False)
    unfill(window)
    window.draw(scene, legend)

    rows, seen = edges(races), Seen()
    Path("edges").write_text("".join(f"{at_ns} {PINS[seat]} {level}\n" for at_ns, seat, level, _ in rows))
    each_frame = WAYS[way](seen)
    injector, frames_left = subprocess.Popen("inject <edges >times", shell=True), 10
    while frames_left:
        frames_left -= injector.poll() is not None
        start_ns = time.monotonic_ns()
        each_frame()
        while time.monotonic_ns() < start_ns + DRAWING_NS:
            window.draw(scene, legend)
        window.present()
        time.sleep(max(0, start_ns + FRAME_NS - time.monotonic_ns()) / SECOND)
    times = [int(line.split()[0]) for line in Path("times").read_text().splitlines()]
    driven = [
        (race, seat, at_ns) for (_, seat, _, race), at_ns in zip(rows, times, strict=True) if race is not None
    ]
    print(f"\nfound {json.dumps({'driven': driven, 'seen': seen})}", flush=True)


if __name__ == "__main__":
    with _KEPT:
        main(sys.argv[1], int(sys.argv[2]))
