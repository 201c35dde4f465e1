"""In the kernel lab: the real assembly on the real `gpio` path, from a contact to its lamp's pin."""

import os
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from gpiozero.pins.local import LocalPiFactory
from system.races import inject

from cabinet.arcade.settings.sections import ScreenSection
from cabinet.commands.bench.latency import LAMP_GAP_NS, LampWatch
from cabinet.commands.bench.stage import NO_DEVICES, teach, unfill
from cabinet.config.schema import Config
from cabinet.games.options import Options
from cabinet.games.setup import Setup
from cabinet.machine.assembly import Cabinet
from cabinet.machine.devices import Devices
from cabinet.machine.launch import Launch
from cabinet.machine.real_time import run
from cabinet.pads.lamps import Lamps
from cabinet.timing.edges import SEATS
from cabinet.timing.pacing import FRAME_NS
from cabinet.timing.schedule import bouncing_press
from cabinet.timing.units import MS, SECOND

SMALL = Config(screen=ScreenSection(size=(800, 480)))


@contextmanager
def hosting(config=SMALL, headless=True):
    LocalPiFactory._get_revision = lambda self: 0xC04170  # The lab has no board to read a Pi 5's code from.
    os.environ |= NO_DEVICES
    with TemporaryDirectory() as folder, Devices(("gpio",), config) as devices:
        cabinet = Cabinet(Launch(pads=("gpio",), data_dir=Path(folder), seed=1, headless=headless), config, devices)
        assert isinstance(cabinet.loop.lamps[0], Lamps)
        if cabinet.window:
            unfill(cabinet.window)
        yield cabinet


def contact_to_lamp(slaps, headless=True):
    with hosting(headless=headless) as cabinet:
        teach(cabinet)
        cabinet.loop.lamps.append(watch := LampWatch())
        cabinet.arcade.start(Setup("pigasus", tuple(SEATS), 1, Options("classic")), {}, time.monotonic_ns())
        cabinet.loop.present(time.monotonic_ns(), cabinet.show)
        rows = sorted(
            (edge.time_ns, edge.seat, int(not edge.closed), not place)
            for slap in range(slaps)
            for place, edge in enumerate(bouncing_press(slap % 8 + 1, "slap", SECOND + slap * LAMP_GAP_NS))
        )
        injector, times = inject(rows, priority=40)
        began_s, spent_s = time.monotonic(), time.process_time()
        run(cabinet.loop, cabinet.show, lambda: injector.poll() is not None)
        busy = (time.process_time() - spent_s) / (time.monotonic() - began_s)
    delays_ns = watch.delays_ns([(row[1], at_ns) for row, at_ns in zip(rows, times(), strict=True) if row[3]])
    return {"slaps": len(delays_ns), "median_ms": median(delays_ns) / MS, "busy": busy}


def idle_wakes(frames=60):
    """How often the main thread sleeps and wakes, by the kernel's count, in the time of so many frames."""

    def wakes():
        return int(Path("/proc/thread-self/status").read_text().split("\nvoluntary_ctxt_switches:")[1].split()[0])

    def wait(frames):
        until_ns = time.monotonic_ns() + frames * FRAME_NS
        run(cabinet.loop, cabinet.show, lambda: time.monotonic_ns() >= until_ns)

    with hosting() as cabinet:
        wait(10)
        before = wakes()
        wait(frames)
        return {"frames": frames, "wakes": wakes() - before}
