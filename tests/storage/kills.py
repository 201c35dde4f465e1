"""Plays game after game in a child process, which is killed at a random moment, again and again.

Usage: kills.py FOLDER COUNT. It prints what it found as JSON.
"""

import json
import logging
import os
import re
import signal
import sys
import time
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parent.parent))

from whole import Whole

from cabinet.storage import queries as ledger
from cabinet.timing.units import MS, SECOND

ledger.GAMES_KEPT = 10**6


def play_for_ever(folder, seed, pipe):
    logging.basicConfig(stream=os.fdopen(pipe, "w"), level=logging.INFO, format="%(message)s")
    cab = Whole(folder, seed=seed)
    logging.info("Started on %s with %s", type(cab.showing).__name__, list(cab.loop.notices))
    while True:
        cab.slap(1, cab.now_ns + 1 * MS)
        cab.advance(SECOND)
        time.sleep(0.0003)  # The real loop sleeps too, which is when the writing gets done.


def main(folder, count):
    luck, saved, starts = Random(1), [], []
    (folder / "config.toml").write_text('[table]\nfill_to = 2\n[rules]\npace = "frantic"')
    for turn in range(count):
        reading, writing = os.pipe()
        if (child := os.fork()) == 0:
            try:
                play_for_ever(folder, turn * 1000, writing)
            finally:
                os._exit(1)
        os.close(writing)
        with os.fdopen(reading) as pipe:
            # Most kills come in play, and the rest at any point of starting up.
            said = pipe.readline() if turn % 5 else ""
            time.sleep(luck.uniform(0, 0.1 if turn % 5 else 0.01))
            os.kill(child, signal.SIGKILL)
            assert os.waitpid(child, 0)[1] == signal.SIGKILL, "it had already died"
            said += pipe.read()
        saved += map(int, re.findall(r"Saved as game (\d+)\n", said))
        starts += re.findall(r"Started on (\w+) with (.*)\n", said)
    with ledger.reading(folder / "data") as stored:
        numbers = [row["number"] for row in stored.rows("SELECT number FROM games WHERE winners != ''")]
        assert all(map(stored.sheet, numbers))
        print(
            json.dumps(
                {"saved": saved, "stored": numbers, "starts": starts, "plays": stored.records().plays.total()}
            )
        )


main(Path(sys.argv[1]), int(sys.argv[2]))
