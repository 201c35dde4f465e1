"""docs/art.md: the seats' colours on a real cabinet's screen, and the two commands for looking at screens."""

import re
import shlex
import subprocess
import sys

import pytest
from helpers import ROOT
from PIL import Image
from program import Program

from cabinet.arcade.seats.characters import usual_character
from cabinet.support.seat_styles import SEAT_STYLES
from cabinet.words import say

PAGE = (ROOT / "docs/art.md").read_text()


def test_the_table_of_seats_is_true():
    for seat, style in SEAT_STYLES.items():
        assert (
            f"| {seat} | {style.colour_name} | {style.shape} | {say(f'character.{usual_character(seat)}')} |"
            in PAGE
        )


@pytest.mark.system
def test_a_game_on_a_tall_screen_has_trays_in_the_seats_colours_from_top_to_bottom(tmp_path):
    with Program(
        tmp_path, "[table]\ngames = ['pigasus']\nways = []\nfill_to = 4\n[screen]\nsize = [360, 640]"
    ) as program:
        program.do("slap 1", "until act lobby", "slap 2", "slap 3", "until act lesson", "wait 700")
        program.do("slap 1", "slap 2", "slap 3", "wait 400", "slap 1", "slap 2", "slap 3", "until shown", "wait 50")
        picture = program.picture()
    colours = {style.colour for style in SEAT_STYLES.values()}
    rows = {y: {picture.getpixel((x, y)) for x in range(0, 360, 3)} & colours for y in range(640)}
    assert len(set().union(*rows.values())) == 4
    assert all(any(rows[y] for y in range(top, top + 160)) for top in (0, 160, 320, 480))


@pytest.mark.system
@pytest.mark.parametrize(
    ("script", "fewer", "made"),
    [("tour.py", ["--tour", "games", "--only", "stamped"], "tour/stamped.png"), ("film.py", [], "film/01.png")],
)
def test_the_commands_for_looking_at_screens_save_pictures(tmp_path, script, fewer, made):
    [command] = re.findall(rf"(?m)^\.venv/bin/python (tests/screen/{script}.*)$", PAGE)
    path, *arguments = shlex.split(command)
    subprocess.run([sys.executable, ROOT / path, *arguments, *fewer], cwd=tmp_path, check=True)
    with Image.open(tmp_path / made) as picture:
        assert picture.width == 1920
        assert len(picture.convert("RGB").getcolors(10**7)) > 1000
