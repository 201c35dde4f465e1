"""Wrote the files beside it. It is run from the root of a checkout of commit 1a5761c, never of a later one.

Usage: PYTHONPATH=.:tests python make.py FOLDER

Both databases hold a signed game, a finished Cup, a finished big party and spare credits. In `cup`, another paid
Cup is in play, and in `party`, another paid big party. `backup.zip` is of the first, with a config and a logo.
"""

import shutil
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from helpers import pigasus
from PIL import Image
from rooms import act, run_to, wait
from storage.stored import pay_in, saved, until, visit

from cabinet.owner.logo import as_logo, keep_logo

out = Path(sys.argv[1])
CONFIG = """# Café Rosa
version = 1
[table]
fill_to = 2
[credits]
price = 1
[cafe]
name = "Café Rosa"
[service]
code = "3142"
"""
THREE = ("adult", "sharp", "adult")


def printed(folder, *arguments):
    return pigasus(*arguments, "--json", "--data-dir", folder).stdout


with TemporaryDirectory() as scratch:
    past = Path(scratch, "past")
    with visit(past, price=1) as room:
        pay_in(room, 10)
        pay_in(room, 2, "given")
        run_to(room, act("initials"))
        for pause_s in (1, 2.3, 0.4, 2.3):
            wait(room, pause_s)
            room.slap(1)
        run_to(room, act("awards"))
    for seed, game in enumerate(("cup", "party"), start=1):
        with visit(past, THREE, game, price=1, seed=100 * seed) as room:
            until(room, "champion")
    for seed, game in enumerate(("cup", "party"), start=3):
        data = shutil.copytree(past, Path(scratch, game))
        with visit(data, THREE, game, price=1, seed=100 * seed) as room:
            for kind in ("standings", "standings", "dealt"):
                until(room, kind)
            saved(room)
        (kept := out / game).mkdir(exist_ok=True)
        shutil.copy(data / "cabinet.db", kept)
        (kept / "stats.json").write_text(printed(data, "stats", "--all"))
        (kept / "games.json").write_text(printed(data, "replay"))
        (kept / "cups.jsonl").write_text("".join(printed(data, "replay", "cup", number) for number in (1, 2, 3)))
    data = Path(scratch, "cup")
    (data / "config.toml").write_text(CONFIG, encoding="utf-8")
    Image.new("RGB", (64, 64), "hotpink").save(logo := BytesIO(), "png")
    keep_logo(data, as_logo(logo.getvalue()))
    assert pigasus("backup", out / "backup.zip", "--data-dir", data).exit_code == 0
