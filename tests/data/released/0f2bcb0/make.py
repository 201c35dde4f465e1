"""Wrote the files beside it. It is run from the root of a checkout of commit 0f2bcb0, never of a later one.

Usage: PYTHONPATH=.:tests python make.py FOLDER
"""

import shutil
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from helpers import EVERY_VARIANT, has_match, pigasus
from whole import Whole

from cabinet.games.setup import Options, Setup
from cabinet.timing.units import MS, SECOND

out = Path(sys.argv[1])
CONFIG = """# Café Rosa
version = 1
[table]
fill_to = 2
[sound]
volume = 4  # not too loud
[service]
code = "2718"
"""


def deal(cab, choice, seed, bots):
    options = choice.options(Options())
    cab.arcade.start(Setup(choice.game, (1, 2, 3), seed, options), dict.fromkeys(bots, "medium"), cab.now_ns)


def sign_a_record(cab, after_ms, slaps):
    cab.begin(1, 2)
    while not has_match((shown := cab.run_until("shown")).cards):
        pass
    cab.slap(1, shown.time_ns + after_ms * MS)
    cab.run_until("letter")
    cab.lose(2, 6)
    cab.run_until("act", act="initials")
    cab.advance(SECOND)
    for count in slaps:
        cab.press(*[1] * count)
        cab.advance(2100 * MS)
    cab.run_until("act", act="attract")


with TemporaryDirectory() as scratch:
    folder = Path(scratch)
    with Whole(folder, CONFIG) as cab:
        sign_a_record(cab, 250, (3, 1, 2))
        sign_a_record(cab, 310, (2, 5, 1))
        for seed, choice in enumerate(EVERY_VARIANT):
            deal(cab, choice, seed, (1, 2, 3))
            cab.run_until("game_over", timeout_s=3600)
            name = "-".join((choice.game, *choice.variants))
            (out / f"{name}.journal.json").write_text(cab.arcade.table.sheet.journal.to_json())
            cab.run_until("act", act="attract")
        time.sleep(2)
    # A database holds one unfinished game. Each of the others is stored as abandoned when the next start drops it.
    for seed, choice in enumerate(EVERY_VARIANT):
        with Whole(folder) as cab:
            cab.advance(40 * SECOND)
            deal(cab, choice, 100 + seed, (2, 3))
            cab.run_until("shown")
            cab.advance(12 * SECOND)
            time.sleep(0.3)
    shutil.copy(folder / "data" / "cabinet.db", out)
    shutil.copy(folder / "config.toml", out)
    shutil.copy("config.example.toml", out)
    shutil.copy("tests/data/worn-buttons.csv", out / "trace.csv")
    (out / "trace.jsonl").write_text(pigasus("pads", "--trace", out / "trace.csv", "--json").stdout)
    (out / "stats.json").write_text(pigasus("stats", "--json", "--data-dir", folder / "data").stdout)
    listed = pigasus("replay", "--json", "--data-dir", folder / "data").stdout
    (out / "games.json").write_text(listed)
    races = [
        pigasus("replay", n + 1, "--json", "--data-dir", folder / "data").stdout for n in range(listed.count("{"))
    ]
    (out / "races.jsonl").write_text("".join(races))
