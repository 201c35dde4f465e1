"""How fast the simulated cabinet and the trace reader are, each beside a baseline from the same run."""

import csv
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from gpiozero.pins.mock import MockFactory

from cabinet.sim import SimulatedCabinet
from cabinet.timing.schedule import bouncing_press
from cabinet.timing.units import MS, SECOND

EDGES = 1_000_000


def processor_time() -> float:
    """Seconds used by this process and by the children that have ended."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    times = []
    for _ in range(repeats):
        start = processor_time()
        work()
        times.append(processor_time() - start)
    return median(times)


def making() -> None:
    def bare_pins() -> None:
        factory = MockFactory()
        for pin in range(2, 26):
            factory.pin(pin)

    ours = seconds(lambda: SimulatedCabinet(players=8).close(), repeats=50)
    baseline = seconds(bare_pins, repeats=50)
    print(f"making an 8-seat cabinet: {ours * 1000:.1f} ms, {ours / baseline:.1f} x its 24 mock pins alone")


def running(players: int) -> None:
    with SimulatedCabinet(players=players, rules={"length": "classic"}, bots=range(1, players + 1)) as cab:
        taken = seconds(lambda: cab.run_until("game_over", timeout_s=7200))
        print(f"a whole game of {players} bots: {cab.now_ns / SECOND / taken:,.0f} x real time")


def reading() -> None:
    with TemporaryDirectory() as folder:
        path = Path(folder, "million.csv")
        presses = (bouncing_press(index % 8 + 1, "slap", index * 70 * MS) for index in range(EDGES // 6 + 1))
        rows = [f"{edge.time_ns},{edge.seat},slap,{edge.closed:d}\n" for press in presses for edge in press]
        path.write_text("time_ns,seat,button,closed\n" + "".join(rows[:EDGES]))

        def plain_csv() -> None:
            with path.open() as file:
                for row in csv.DictReader(file):
                    int(row["time_ns"])

        command = [sys.executable, "-m", "cabinet", "pads", "--json", "--trace", str(path)]
        ours = seconds(lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True), repeats=3)
        baseline = seconds(plain_csv, repeats=3)
        print(f"a trace of {EDGES:,} edges: {ours:.1f} s, {ours / baseline:.1f} x csv.DictReader alone")


if __name__ == "__main__":
    making()
    for count in (2, 8):
        running(count)
    reading()
