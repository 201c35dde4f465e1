"""The rules in the real program, as docs/rules.md describes them."""

import re

import pytest
from helpers import ROOT
from program import Program

from cabinet.games.twists import TWISTS
from cabinet.words import say

SKIP_THE_LESSON = ("until act lesson", "wait 700", "slap 1", "wait 400", "slap 1")


@pytest.mark.system
@pytest.mark.parametrize(("rulings", "chosen"), [("party", "dare"), ("printed", "sign")])
def test_new_sign_is_a_dare_unless_the_owner_wants_the_printed_game(tmp_path, rulings, chosen):
    config = f"[rules]\nnew_sign = true\nrulings = '{rulings}'\n[screen]\nsize = [320, 240]"
    with Program(tmp_path, config) as cabinet:
        cabinet.do("slap 1", *SKIP_THE_LESSON, f"until {chosen}")
        cabinet.until(chosen)
    assert {"dare", "sign"}.intersection(event["kind"] for event in cabinet.events) == {chosen}


def test_the_page_lists_every_twist_by_the_name_on_the_screen():
    listed = re.findall(r"^\| ([^|]+) \| `(\w+)` \|", (ROOT / "docs" / "cup.md").read_text(), re.MULTILINE)
    assert listed == [(say(f"twist.{name}"), name) for name in TWISTS]
