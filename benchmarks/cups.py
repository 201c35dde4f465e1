"""Plays whole Cups with modelled people, to show that they are short, varied, fair and mostly play.

Usage: cups.py [equals] [mixed] [mindless]. Each part prints Markdown tables. CUPS sets how many Cups a table plays.
"""

import os
import sys
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from statistics import mean
from typing import NamedTuple

from balance import header, row

from cabinet.arcade.acts.questions import YES
from cabinet.arcade.bots.skills import PEOPLE
from cabinet.arcade.modes.cup.state import Cup
from cabinet.arcade.settings.owner import CUP, TEAMS
from cabinet.commands.simulate.jobs import play_each
from cabinet.commands.simulate.people import Visit
from cabinet.games.catalogue import listed_games
from cabinet.games.events import Capture, Judged, PigPen
from cabinet.games.options import Options
from cabinet.people.room import Room
from cabinet.people.visits import LONGEST_VISIT_NS, party_of
from cabinet.timing.units import SECOND

JOBS = int(os.environ.get("JOBS", os.cpu_count() or 1))
CUPS = int(os.environ.get("CUPS", "200"))
CUPS_AN_EVENING = 5
MINUTE = 60 * SECOND
MINDLESS = ("masher", "holder", "sleeper", "blind", "follower")


class Played(NamedTuple):
    cup: Cup
    champions: int
    ns: Counter[str]
    """The time spent, by what was showing: "all", "between", each game's heats, and "live GAME" within them."""
    tie_breaks: int
    adjusted_races: int

    def won_by(self, seat: int) -> bool:
        return self.cup.champion is not None and self.cup.ranked[0].seat == seat


def next_cup(room: Room) -> Played:
    """From its first call-up until its champion is known. Winners on show and lessons count as between heats."""
    arcade, spent, tied = room.cabinet.arcade, Counter[str](), set()
    limit_ns = room.now_ns + LONGEST_VISIT_NS
    room.run_until(lambda event: event.kind == "act" and event.act == "call_up", limit_ns)
    room.events.clear()
    cup = arcade.state.cup
    while arcade.state.cup and (cup := arcade.state.cup).champion is None and room.now_ns < limit_ns:
        before_ns, names = room.now_ns, ["all", "between"]
        if arcade.table and not (game := arcade.table.game).view.winners:
            names = ["all", game.setup.game, *[f"live {game.setup.game}"] * game.view.live]
            tied |= {game.setup.seed} if game.view.for_the_win else set()
        room.step(limit_ns)
        for name in names:
            spent[name] += room.now_ns - before_ns
    races = (event.result for event in room.events if isinstance(event, Judged | Capture | PigPen))
    adjusted = sum(not set(result.ranked) <= set(result.slaps) for result in races)
    assert cup is not None
    return Played(cup, sum(event.kind == "champion" for event in room.events), spent, len(tied), adjusted)


def _evening(visit: Visit, number: int) -> list[Played]:
    room = visit.room(number)
    return [next_cup(room) for _ in range(CUPS_AN_EVENING)]


def evenings(kinds: Sequence[str], *wants: str, pads: int = 0, cups: int = CUPS) -> list[list[Played]]:
    """Each evening is one table playing Cup after Cup. With `pads`, the guests share that many as teams."""
    visit = Visit.to(TEAMS if pads else CUP, party_of(kinds, wants), Options(), pads or 4)
    return list(play_each(partial(_evening, visit), max(1, cups // CUPS_AN_EVENING), JOBS))


def percent(share: float) -> str:
    return f"{100 * share:.0f}"


def _leader_won(cup: Cup) -> bool:
    lives = cup.heats[-1].lives
    return lives.get(cup.ranked[0].seat) == max(lives.values())


def shape_header() -> None:
    live = (f"{game} live, %" for game in listed_games())
    header(
        "table", "one champion", "minutes: mean, longest", "programme repeated", "races adjusted",
        "leader wins, %", "tie-breaks, %", "between heats, %: mean, most", *live,
    )  # fmt: skip


def shape_row(name: str, nights: list[list[Played]]) -> None:
    played = [one for night in nights for one in night]
    total = sum((one.ns for one in played), Counter[str]())
    finals = [one.cup for one in played if one.cup.heats[-1].final]
    row(
        name,
        f"{sum(one.champions == 1 for one in played)} of {len(played)}",
        f"{total['all'] / len(played) / MINUTE:.1f}, {max(one.ns['all'] for one in played) / MINUTE:.1f}",
        sum(a.cup.programme == b.cup.programme for night in nights for a, b in pairwise(night)),
        sum(one.adjusted_races for one in played),
        percent(mean(map(_leader_won, finals))) if finals else "",
        percent(sum(one.tie_breaks for one in played) / sum(len(one.cup.heats) for one in played)),
        f"{percent(total['between'] / total['all'])}, "
        + percent(max(one.ns["between"] / one.ns["all"] for one in played)),
        *(percent(total[f"live {game}"] / total[game]) if total[game] else "" for game in listed_games()),
    )


def equals() -> None:
    shape_header()
    for size in (2, 4, 6, 8):
        shape_row(f"{size} adults", evenings(["adult"] * size))
    shape_row("14 adults on 4 pads", evenings(["adult"] * 14, pads=4))


def mixed() -> None:
    answers = {"no": evenings(list(PEOPLE), cups=CUPS // 4), "yes": evenings(list(PEOPLE), YES)}
    shape_header()
    for answer, nights in answers.items():
        shape_row(f"the mixed five, answering {answer}", nights)
    header('Cups won, %, where "Mixed ages?" is answered', *PEOPLE)
    for answer, nights in answers.items():
        played = [one for night in nights for one in night]
        row(answer, *(percent(mean(one.won_by(seat) for one in played)) for seat in range(1, len(PEOPLE) + 1)))


def _first_cup(visit: Visit, number: int) -> bool:
    return next_cup(visit.room(number)).won_by(1)


def mindless() -> None:
    header('Cups won among three adults, % (25 is fair), where "Mixed ages?" is answered', *MINDLESS)
    for answer in ("no", YES):
        visits = (Visit.to(CUP, party_of([kind, *["adult"] * 3], [answer]), Options(), 4) for kind in MINDLESS)
        row(answer, *(percent(mean(play_each(partial(_first_cup, one), CUPS // 4, JOBS))) for one in visits))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (equals, mixed, mindless)}
    for name in sys.argv[1:] or parts:
        parts[name]()
