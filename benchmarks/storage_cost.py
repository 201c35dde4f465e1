"""What one paid game costs the disk and the processor, however much is stored. It runs on Linux only.

    python benchmarks/storage_cost.py [FOLDER]    FOLDER must be on a real disk, and is the current one by default

The same seeded game is played on each database, from its two coins to its awards. Every save is waited for, so that
none is merged with the next, as none would be in real time. The empty database is the baseline.
"""

import os
import resource
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from cabinet.arcade.credits import paying
from cabinet.arcade.credits.till import Credit
from cabinet.config.reading import read_config
from cabinet.games.catalogue import listed_games
from cabinet.people.room import Room
from cabinet.people.visits import party_of
from cabinet.storage import tallies
from cabinet.storage.database import DATABASE, open_for_writing
from cabinet.storage.dates import Moment
from cabinet.storage.queries import CUPS_KEPT, GAMES_KEPT, JOURNAL_BYTES_KEPT, Queries, Result, reading
from cabinet.timing.edges import Press
from cabinet.timing.units import SECOND

REPEATS = 5
FOUR = ("adult", "sharp", "adult", "child")


class Cost(NamedTuple):
    written: float
    """Bytes, as the kernel counts them: in whole pages, and again each time that a page is dirtied after a sync."""
    handed_over: float
    """Bytes, as they were given to write(2)."""
    storage_s: float
    """The processor time of the storage thread alone."""
    whole_s: float
    """The processor time of the whole cabinet, with no screen or sound."""


@contextmanager
def visit(folder: Path, game: str, kinds: tuple[str, ...], length: str) -> Iterator[Room]:
    config = read_config(f"credits = {{price = 2, cup_price = 2}}\ngpio.coin_pin = 2\nrules.length = {length!r}")
    room = Room(party_of(kinds, [game]), config, 1, folder)
    with room.devices:
        yield room


def used_so_far() -> Cost:
    counts = dict(line.split(": ") for line in Path("/proc/self/io").read_text().splitlines())
    whole_s = time.process_time()
    return Cost(int(counts["write_bytes"]), int(counts["wchar"]), whole_s - time.thread_time(), whole_s)


def drop_from_cache(folder: Path) -> None:
    """A recent kernel caches a file in pieces of up to 2 MB, and counts a whole piece when it writes one page."""
    for path in folder.glob("*.db"):
        with path.open("rb") as file:
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def one_game(folder: Path, game: str = "pigasus", kinds: tuple[str, ...] = FOUR, length: str = "quick") -> Cost:
    with visit(folder, game, kinds, length) as room:
        writer = room.cabinet.writer
        assert writer
        for coin in range(3):
            # The first coin opens both files, which is done once at each start and not for each game.
            paying.add_credit(room.cabinet.arcade.state, room.now_ns)
            room.step(room.now_ns + 1)
            writer.wait(60)
            if not coin:
                drop_from_cache(folder)
                before = used_so_far()
        while not any(event.kind == "act" and event.act in ("awards", "ceremony") for event in room.step()):
            assert writer.wait(60)
            assert room.now_ns < 3600 * SECOND
        writer.wait(60)
        return Cost(*(after - first for after, first in zip(used_so_far(), before, strict=True)))


def fill(folder: Path, played: Path, days: int, *, long_journals: bool = False) -> None:
    """Stores made-up days of twelve hours. `played` holds a real Cup, whose first heat stands for every game."""
    with reading(played) as real:
        assert real
        heat, cup = real.saved(1), real.cups()[0].cup
        assert heat
    database, _ = open_for_writing(folder)
    with closing(database), (queries := Queries(database)).transaction():
        for back in range(days, 0, -1):
            for hour in range(10, 22):
                now = Moment(datetime.now(UTC).replace(hour=hour) - timedelta(back))
                for game in listed_games():
                    tallies.count(database, now, tallies.Play(game, 180_000, heat=False, players=3, stayed=1))
            queries.count_credits(now, [Credit(0, "coin", 72, 72), Credit(0, "spent", 72, 0)])
        for _ in range(GAMES_KEPT):
            queries.finish(heat, now, Result((1,), [Press(300_000_000 + slap, 1) for slap in range(50)]))
        for _ in range(min(days, CUPS_KEPT)):
            queries.keep_cup(cup, now)
            queries.end_cup()
        if long_journals:
            database.execute(
                "UPDATE games SET journal = ?", (Random(1).randbytes(JOURNAL_BYTES_KEPT // GAMES_KEPT),)
            )


def command_seconds(*arguments: str | Path) -> float:
    def used() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    times = []
    for _ in range(3):
        before = used()
        subprocess.run([sys.executable, "-m", "cabinet", *arguments], stdout=subprocess.DEVNULL, check=True)
        times.append(used() - before)
    return median(times)


def main(scratch: Path) -> None:
    cup = one_game(scratch / "cup", "cup")
    folders = {name: scratch / name for name in ("empty", "a year", "ten years", "at the limits")}
    open_for_writing(folders["empty"])[0].close()
    fill(folders["a year"], scratch / "cup", 365)
    fill(folders["ten years"], scratch / "cup", 3650)
    fill(folders["at the limits"], scratch / "cup", 4100, long_journals=True)
    costs: dict[str, list[Cost]] = {name: [] for name in folders}
    for _ in range(REPEATS):
        for name, folder in folders.items():
            shutil.copytree(folder, copy := scratch / "copy")
            os.sync()
            costs[name].append(one_game(copy))
            shutil.rmtree(copy)
    medians = {name: Cost(*map(median, zip(*each, strict=True))) for name, each in costs.items()}
    stats = {name: command_seconds("stats", "--all", "--data-dir", folder) for name, folder in folders.items()}
    empty, bare_s = medians["empty"], stats["empty"]
    for name, cost in medians.items():
        stats_s = stats[name]
        print(
            f"{name}, {(folders[name] / DATABASE).stat().st_size / 1e6:.1f} MB: "
            f"writes {cost.written / 1000:,.0f} kB ({cost.written / empty.written:.2f} x); "
            f"write(2) {cost.handed_over / 1000:,.0f} kB ({cost.handed_over / empty.handed_over:.2f} x); "
            f"storage {cost.storage_s * 1000:.0f} ms ({cost.storage_s / empty.storage_s:.2f} x); "
            f"whole game {cost.whole_s * 1000:.0f} ms ({cost.whole_s / empty.whole_s:.2f} x); "
            f"stats --all {stats_s:.2f} s ({stats_s / bare_s:.2f} x)"
        )
    for game in listed_games():
        for length in ("quick", "classic"):
            cost = one_game(
                shutil.copytree(folders["a year"], scratch / f"{game}-{length}"), game, FOUR * 2, length
            )
            print(f"{game} for 8, {length}, on a year's data: writes {cost.written / 1000:,.0f} kB")
    print(f"a whole Cup for 4, on an empty database: writes {cup.written / 1000:,.0f} kB")


if __name__ == "__main__":
    with TemporaryDirectory(dir=sys.argv[1] if sys.argv[1:] else ".") as made:
        main(Path(made))
