"""A host's first evening in the real program, as docs/evening.md describes it."""

import pytest
from program import Program

from cabinet.storage.queries import reading

pytestmark = pytest.mark.system


def test_friends_choose_teams_say_that_ages_are_mixed_skip_the_lesson_and_stop(tmp_path):
    with Program(
        tmp_path, "[table]\ngames = ['pigasus']\nways = ['party']\n[screen]\nsize = [320, 240]"
    ) as cabinet:
        cabinet.do("slap 1", "until act lobby", "slap 2", "wait 1500", "slap 1", "wait 6000", "slap 2")
        cabinet.do("until act call_up", "slap 3", "until act lesson", "wait 700")
        cabinet.do("slap 1", "slap 2", "slap 3", "wait 400", "slap 1", "slap 2", "slap 3", "until shown")
        cabinet.do(
            "down 1", "until paused", "up 1", "wait 1000", "down 1", "down 2", "until abandoned", "up 1", "up 2"
        )
        lesson = cabinet.until("act", act="lesson")
        assert cabinet.until("dealt")["time_ns"] - lesson["time_ns"] < 4e9
        assert cabinet.until("shown")["cards"].keys() == {"1", "2", "3"}
        cabinet.until("act", act="attract")
    assert not [event for event in cabinet.events if event["kind"] == "letter"]
    with reading(cabinet.data) as queries:
        setup = queries.saved(1).journal.setup
    assert (setup.teams, setup.options.pace) == (True, "gentle")


def test_a_lone_guest_whose_pad_sticks_plays_on_from_a_free_one_without_paying_again(tmp_path):
    with Program(tmp_path, "[table]\ngames = ['pigasus']\nways = []\n[credits]\nprice = 1") as cabinet:
        cabinet.do("coin", "slap 1", "until shown", "down 1", "until paused", "wait 2000", "slap 7")
        cabinet.do("until resumed", "until shown", "slap 7", "until judged")
        cabinet.until("resumed")
        assert cabinet.until("judged")["result"]["slaps"][0]["seat"] == 1
    assert [event["cause"] for event in cabinet.events if event["kind"] == "credit"] == ["coin", "spent"]
