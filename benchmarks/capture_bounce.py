"""Contacts that bounce faster than the kernel's interrupt threads, and the lamp's delay, on the real `gpio` path.

Usage: capture_bounce.py [RACES]. It boots the kernel lab, whose tools `.ci/run` installs, and runs itself there.
"""

import os
import subprocess
import sys
import time
from importlib import import_module
from pathlib import Path

from cabinet.timing.debounce import CLOSED_TO_PRESS_NS
from cabinet.timing.units import MS, US

ROOT = Path(__file__).resolve().parent.parent
THREADS = {"": "free", "all": "all held up", "some": "one of each pair starved"}
_IN_THE_LAB = "--in-the-lab"
_SLAPS = 200


def measure(races: int) -> None:
    from cabinet.arcade.scene import Hud
    from cabinet.commands.bench.stage import NO_DEVICES, unfill
    from cabinet.screen.draw.window import Window
    from cabinet.sim import SimulatedCabinet

    sys.path.append(str(ROOT / "tests"))
    os.environ.update(NO_DEVICES)
    with SimulatedCabinet(players=8) as cab:
        cab.run_until("shown")
        scene, legend, window = cab.scene(), Hud(""), Window((800, 480), "tv", fullscreen=False)

    def draw(until_ns: int) -> None:
        while time.monotonic_ns() < until_ns:
            window.draw(scene, legend)
            window.present()

    unfill(window)
    draw(time.monotonic_ns() + MS)
    for hold_up, name in THREADS.items():
        found = import_module("system.races").fast_races(races // 5 if hold_up else races, draw, hold_up)
        print(
            f"threads {name}: {found['races']} races, {found['wrong']} wrong, {found['tied']} tied, "
            f"{found['stamped_backwards']} stamped in the wrong order; stamps up to "
            f"{found['most_late_ns'] / US:,.0f} µs late, {found['later_than_owned']} by more than their tolerance, "
            f"whose median is {found['median_tolerance_ns'] / US:,.0f} µs"
        )
    window.close()


def measure_lamp(screens: tuple[bool, ...]) -> None:
    sys.path.append(str(ROOT / "tests"))
    lamp = import_module("system.lamp")
    for screen in screens:
        found = lamp.contact_to_lamp(_SLAPS, headless=not screen)
        print(
            f"first contact to lamp, {'beside the' if screen else 'with no'} screen: {found['median_ms']:.2f} ms "
            f"(median of {found['slaps']}), {found['median_ms'] * MS / CLOSED_TO_PRESS_NS:.2f} x debounce; "
            f"the processor was {found['busy']:.0%} busy"
        )
    print("an idle cabinet woke {wakes} times in {frames} frames".format(**lamp.idle_wakes()))


def in_the_lab(job: str, shift: int) -> None:
    print(f"At {2**shift} ns an instruction:", flush=True)
    lab = [str(ROOT / "tests/system/kernel-lab/run"), "-s", str(ROOT), "-s", sys.base_prefix, "-s", sys.prefix]
    guest = [sys.executable, str(Path(__file__).resolve()), _IN_THE_LAB, job]
    subprocess.run(lab + guest, env=os.environ | {"LAB_SECONDS": "3600", "LAB_SHIFT": str(shift)}, check=True)


if __name__ == "__main__":
    match sys.argv[1:]:
        case [flag, "lamp"] if flag == _IN_THE_LAB:
            measure_lamp(screens=(True,))
        case [flag, races] if flag == _IN_THE_LAB:
            measure(int(races))
            measure_lamp(screens=(False, True))
        case arguments:
            in_the_lab((arguments or ["1000"])[0], shift=2)
            in_the_lab("lamp", shift=0)
