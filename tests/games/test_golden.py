"""Stored journals, and the story that each must always tell. They guard the format as well as the rules."""

import pytest
from helpers import DATA

from cabinet.games.game import replay
from cabinet.games.journal import Journal
from cabinet.support.structs import fields
from cabinet.timing.units import MS, SECOND


def tell(event):
    if event.kind == "shown":
        words = [f"{seat}:{'-'.join(map(str, hand))}" for seat, hand in event.cards.items()]
    elif event.kind == "judged":
        result = event.result
        words = [f"{slap.seat}@{(slap.time_ns - (result.shown_ns or 0)) // MS}ms" for slap in result.slaps]
        words += [result.outcome, f"losers={result.losers}"]
    else:
        words = [
            f"{field.name}={getattr(event, field.name)}"
            for field in fields(event)[1:]
            if field.name not in ("result", "shielded")
        ]
    return f"{event.time_ns / SECOND:7.3f} {event.kind:14} {'  '.join(words)}".rstrip()


def story(journal):
    return [tell(event) for event in replay(journal).take_events() if event.kind not in ("covered", "chant")]


@pytest.mark.parametrize("name", ["pigasus", "pigasus-bluff-new-sign", "oink", "run-piggy-run"])
def test_a_stored_journal_tells_the_same_story(name):
    journal = Journal.from_json((DATA / "golden" / f"{name}.json").read_text())
    assert story(journal) == (DATA / "golden" / f"{name}.txt").read_text().splitlines()
