"""Modelled guests pay and play in a child process, which is killed at a random moment, again and again.

Usage: kills.py FOLDER COUNT GAME. It prints as JSON what each child said, and what was on the disk after it.
"""

import json
import logging
import os
import shutil
import signal
import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parent.parent))

from storage.stored import pay_in, state, visit

from cabinet.storage import queries
from cabinet.storage.writer import Job

queries.GAMES_KEPT = 10**6
MOMENTS = [
    ("", 0.02),
    ("Started on", 0.1),
    ("Won by", 0.03),
    ("Started on", 0.1),
    ("A coin drops", 0.02),
    ("Saved as game", 0.05),
]
"""What each kill in turn waits for the log to say, and the most that it then waits: much is written just then."""


def play_for_ever(folder, game, seed, pipe):
    logging.basicConfig(stream=os.fdopen(pipe, "w"), level=logging.INFO, format="%(message)s")
    with visit(folder, game=game, price=1, seed=seed) as room:
        cabinet = room.cabinet
        logging.info("Started on %s with %s", type(cabinet.arcade.showing).__name__, list(cabinet.loop.notices))
        luck = Random(seed)
        while True:
            if state(room).till.credits < 3 or luck.random() < 0.01:
                logging.info("A coin drops")
                pay_in(room)
                cabinet.writer.add(Job(lambda _: None, done=lambda _: logging.info("That coin is saved")))
            for _ in range(12):
                room.step()
            time.sleep(0.0003)  # The real loop sleeps too, which is when the writing gets done.


def on_disk(folder):
    with queries.reading(folder) as stored:
        if stored is None:
            return None
        takings = "SELECT total(coins) AS coins, total(spent) AS spent, total(returned) AS returned FROM takings"
        return {
            "games": stored.rows("SELECT number, cup FROM games WHERE winners != ''"),
            "plays": stored.records().plays.total(),
            "cups": [(each.number, len(each.cup.heats), each.cup.champion is not None) for each in stored.cups()],
            "till": stored.kept().till,
        } | stored.rows(takings)[0]


def main(folder, count, game):
    luck, lives = Random(1), []
    for turn in range(count):
        reading, writing = os.pipe()
        if (child := os.fork()) == 0:
            try:
                play_for_ever(folder, game, turn * 1000, writing)
            finally:
                os._exit(1)
        os.close(writing)
        with os.fdopen(reading) as pipe:
            said, (awaited, within_s) = "", MOMENTS[turn % len(MOMENTS)]
            while awaited not in said and (line := pipe.readline()):
                said += line
            time.sleep(luck.uniform(0, within_s))
            os.kill(child, signal.SIGKILL)
            assert os.waitpid(child, 0)[1] == signal.SIGKILL, "it had already died"
            said += pipe.read()
        # On a copy, so that the next child meets whatever was left half done.
        with TemporaryDirectory() as copy:
            if folder.exists():
                shutil.copytree(folder, copy, dirs_exist_ok=True)
            lives.append({"said": said, "disk": on_disk(Path(copy)), "mid_commit": any(folder.glob("*-journal"))})
    print(json.dumps(lives))


main(Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3])
