"""In the kernel lab: races of contacts that bounce faster than the kernel's interrupt threads can follow."""

import os
import subprocess
import time
from pathlib import Path
from random import Random

from cabinet.config.schema import Config
from cabinet.machine.devices import Devices
from cabinet.timing.merge import Merge
from cabinet.timing.ties import clearly_before
from cabinet.timing.units import MS, US

GAP_NS, RACE_NS, HELD_NS = 500 * US, 21 * MS, 30 * MS
ABOVE_THE_THREADS, HOLD = 60, 2
PAIRS = [(1, 8), (2, 5), (3, 7), (4, 6)]


def inject(rows, priority=ABOVE_THE_THREADS):
    """Rows begin with an offset, a seat and a level. Returns the process, and what gives their true times."""
    Path("edges").write_text("".join(f"{at_ns} {19 + seat} {level}\n" for at_ns, seat, level, *_ in rows))
    process = subprocess.Popen(f"inject {priority} <edges >times", shell=True)
    return process, lambda: [int(line.split()[0]) for line in Path("times").read_text().splitlines()]


def _rows(races, hold_up):
    """Each press is three or five edges back to back, and so is its release."""
    luck, rows = Random(1), []
    for race in range(races):
        start_ns, (first, second) = race * RACE_NS + luck.randrange(MS), luck.sample(PAIRS[race % 4], 2)
        for seat, at_ns in ((first, start_ns), (second, start_ns + GAP_NS)):
            for level, burst_ns in ((0, at_ns), (1, at_ns + HELD_NS)):
                edges = range(luck.choice((3, 5)))
                rows += [(burst_ns, seat, level ^ edge % 2, None if level or edge else race) for edge in edges]
        if hold_up:
            # The winner bounces again after the loser's first contact, and so its stamp becomes the later one.
            again_ns = start_ns + GAP_NS + luck.choice((300, 800, 2000)) * US
            rows += [(again_ns, first, 1, None), (again_ns, first, 0, None)]
        if hold_up == "all":
            free_ns = again_ns + luck.choice((0, 1, 7)) * MS + 1
            rows += [(at_ns, first, HOLD, None) for at_ns in (start_ns + GAP_NS - 1, again_ns - 1, free_ns)]
    return sorted(rows, key=lambda row: row[0])


def _demote(pins):
    """Those lines' threads now wait behind the renderer, while the others' do not."""
    for name in Path("/proc").glob("[0-9]*/comm"):
        ours = (thread := name.read_text()).startswith("irq/") and "pigasus" in thread
        if ours and int(Path(f"/sys/kernel/irq/{thread[4:].split('-')[0]}/hwirq").read_text()) in pins:
            os.sched_setscheduler(int(name.parent.name), os.SCHED_FIFO, os.sched_param(1))
    os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(2))


def fast_races(races, draw, hold_up=""):
    """`hold_up` is "all" to keep the processor from every thread, or "some" to starve one of each pair."""
    rows, merge, presses = _rows(races, hold_up), Merge(), []
    with Devices(("gpio",), Config()) as devices:
        pads = devices.open_pads().sources[0]
        if hold_up == "some":
            _demote({19 + seat for seat, _ in PAIRS})
        (injector, times), frames_left = inject(rows), 10
        while frames_left:
            frames_left -= injector.poll() is not None
            merge.report(pads, pads.poll(now_ns := time.monotonic_ns()), pads.tolerance_ns)
            presses += [press for _, press in merge.take(now_ns)]
            draw(now_ns + 13 * MS)
            time.sleep(0.003)
        os.sched_setscheduler(0, os.SCHED_OTHER, os.sched_param(0))
        knows_delays = pads.knows_delays
    driven = [(seat, at_ns) for (_, seat, _, race), at_ns in zip(rows, times(), strict=True) if race is not None]
    heard = [
        min(presses, key=lambda press: (press.seat != seat, abs(press.time_ns - at_ns))) for seat, at_ns in driven
    ]
    pairs = list(zip(heard[::2], heard[1::2], strict=True))
    right, wrong = (sum(clearly_before(*pair[::way]) for pair in pairs) for way in (1, -1))
    return {
        "races": races,
        "presses": len(presses),
        "wrong": wrong,
        "tied": races - right - wrong,
        "stamped_backwards": sum(second.time_ns < first.time_ns for first, second in pairs),
        "later_than_owned": sum(
            p.time_ns - at_ns > p.tolerance_ns for p, (_, at_ns) in zip(heard, driven, strict=True)
        ),
        "most_late_ns": max(press.time_ns - at_ns for press, (_, at_ns) in zip(heard, driven, strict=True)),
        "median_tolerance_ns": sorted(press.tolerance_ns for press in heard)[races],
        "knows_delays": knows_delays,
    }


def spin(until_ns):
    while time.monotonic_ns() < until_ns:
        pass
