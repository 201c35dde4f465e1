"""Seeded evenings of careless guests, pad faults and power cuts. docs/architecture.md says how to run 500."""

import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from storage.audit import Audit

from cabinet.arcade.acts import awards
from cabinet.arcade.credits import paying
from cabinet.arcade.modes.cup import seating
from cabinet.arcade.seats.moves import Moves
from cabinet.arcade.table.table import Table
from cabinet.people.evening import KINDS, OPEN_NS, Evening
from cabinet.storage.queries import Queries
from cabinet.support.structs import replace
from cabinet.timing.units import SECOND

LONGEST_EVENING_NS = OPEN_NS + 25 * 60 * SECOND
"""A Cup may begin at closing time, and be held up by pauses and power cuts."""
LONGEST_EMPTY_NS = 6 * 60 * SECOND
"""A game waits five minutes for a pad that has failed, and nothing waits longer."""
LONGEST_WAIT_NS = 75 * SECOND
"""With no cards in play: the winners, the signing, the awards, the roll call, paying, and a practice race."""
TO_MOVE_NS = 13 * SECOND
"""In this time, a guest who has left a stuck pad has slapped their new one."""
IN_TIME_NS = 20 * SECOND
"""Whoever has been slapping for this long before a deal must be in it."""


def name_of(event):
    return f"credit {event.cause}" if event.kind == "credit" else getattr(event, "act", event.kind)


class Checks:
    """What must hold at every moment of an evening."""

    def __init__(self, evening):
        self.evening, self.audit, self.seen = evening, Audit(), Counter()
        self.longest_wait_ns = self.guests_ns = self.live_ns = self.dealt_ns = 0
        self.players = ()
        """The seats of the people in the game or Cup, unless they have held their buttons to end it."""
        self.left = {}
        """For each guest who has left a pad that was down: the game, their seat in it, and that pad."""
        self.own_ns = {}
        """When each guest last had no bot standing in for them."""
        self.trying = {}
        """For each guest who is slapping a pad that works: that pad, the cabinet, and since when."""

    def after(self, events):
        evening = self.evening
        self.audit.watch(events)
        self.seen.update(name_of(event) for event in events)
        self.everything_ends(evening.now_ns)
        self.nobody_is_shut_out(evening.cabinet.arcade, events, evening.now_ns)
        if events:
            self.no_seat_has_two_pigs(evening.cabinet.arcade.state)

    def everything_ends(self, now_ns):
        self.guests_ns = now_ns if self.evening.guests else self.guests_ns
        assert now_ns < LONGEST_EVENING_NS, "the evening does not end"
        assert now_ns - self.guests_ns < LONGEST_EMPTY_NS, "the game does not end, though everybody has gone"

    def no_seat_has_two_pigs(self, state):
        pigs = list(state.characters.items())
        if state.cup:
            pigs = {*pigs, *((one.seat, one.character) for one in state.cup.ranked)}
        assert len({seat for seat, _ in pigs}) == len(pigs), "a seat has two pigs"
        assert len({pig for _, pig in pigs}) == len(pigs), "a pig has two seats"

    def nobody_is_shut_out(self, arcade, events, now_ns):
        table, cup = arcade.table, arcade.state.cup
        dealt = table and any(event.kind == "act" and event.act == "play" for event in events)
        given_up = any(event.kind == "abandoned" for event in events)
        self.live_ns = now_ns if table and not table.pause else self.live_ns
        for guest in self.evening.guests:
            place = (guest.pad, self.evening.cabinet)
            before = self.trying.get(guest, (place,))[0]
            if before != place:
                self.left[guest] = (table, arcade.state.guests.moves.seat_at(before[0]), before[0])
            if not self.evening.is_trying(guest) or before != place or guest not in self.trying:
                self.trying[guest] = (place, now_ns)
            since_ns = self.trying[guest][1]
            self.longest_wait_ns = max(self.longest_wait_ns, now_ns - max(since_ns, self.live_ns))
            assert self.longest_wait_ns < LONGEST_WAIT_NS, f"pad {guest.pad} is shut out by {arcade.showing}"
            seat = arcade.state.guests.moves.seat_at(guest.pad)
            if not (table and seat in table.lineup.stand_ins and seat in table.lineup.still_in):
                self.own_ns[guest] = now_ns
            assert now_ns - max(since_ns, self.own_ns[guest]) < LONGEST_WAIT_NS, f"a bot shuts out pad {guest.pad}"
            # Nobody new joins a final, so for that they must have been in time for the heat before.
            if dealt and since_ns + IN_TIME_NS < (self.dealt_ns if cup and cup.at_the_final else now_ns):
                assert seat in table.lineup.people, f"pad {guest.pad} is shut out of a deal"
            if table and seat not in table.lineup.people and since_ns + TO_MOVE_NS < now_ns and guest in self.left:
                self.a_failed_pad_can_be_left(arcade, *self.left.pop(guest))
            if given_up and since_ns + IN_TIME_NS < now_ns:
                assert seat not in self.players, f"pad {guest.pad} is shut out of a game that it was playing"
        self.dealt_ns = now_ns if dealt else self.dealt_ns
        ending = table and table.pause and table.showing().holding_ns
        self.players = () if ending else table.lineup.people if table else cup.people if cup else ()

    def a_failed_pad_can_be_left(self, arcade, table, seat, pad):
        going_on = table is arcade.table and seat in table.lineup.still_in and not table.game.view.winners
        if going_on and self.evening.is_down(pad, TO_MOVE_NS):
            assert arcade.state.guests.moves.pad_of(seat) != pad, f"pad {pad} has stuck, and its player is shut out"


def checked_evening(seed, folder):
    folder.mkdir(exist_ok=True)
    checks = Checks(evening := Evening(seed, folder))
    ticks = evening.run()
    try:
        for events in ticks:
            checks.after(events)
    except AssertionError as error:
        error.add_note(f"Seed {seed}, {evening.now_ns / SECOND:.1f} s into the evening.")
        raise
    finally:
        ticks.close()
    checks.audit.check(evening.data_dir)
    checks.seen.update({**evening.happened, evening.kind: 1, "seconds": evening.now_ns // SECOND})
    return checks


@pytest.fixture
def folder():
    """It is in memory where that is possible, because every save is flushed to the disk."""
    with TemporaryDirectory(dir="/dev/shm" if Path("/dev/shm").is_dir() else None) as name:
        yield Path(name)


@pytest.fixture(scope="module")
def totals():
    """With -s, what the evenings came to is printed at the end."""
    began, all_checks = time.process_time(), []
    yield all_checks
    print(f"\n{len(all_checks)} evenings in {time.process_time() - began:.0f} s of processor time.")
    print(f"The longest wait was {max((wait_ns for wait_ns, _ in all_checks), default=0) // SECOND} s.")
    print(sum((seen for _, seen in all_checks), Counter()))


@pytest.mark.parametrize("seed", range(500, 500 + len(KINDS)))
def test_an_evening_of_each_kind(seed, folder):
    assert checked_evening(seed, folder).seen["play"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(500))
def test_five_hundred_evenings(seed, folder, totals):
    checks = checked_evening(seed, folder)
    totals.append((checks.longest_wait_ns, checks.seen))


def nothing(*_):
    return None


def seated_twice(cup, swaps):
    moved = [replace(one, seat=swaps[one.seat]) for one in cup.ranked if one.seat in swaps]
    return replace(cup, entrants=(*cup.entrants, *moved))


BUGS = {
    "the awards never end": (awards, "_INVITE_NS", 3600 * SECOND, "does not end", 0),
    "a mover leaves their pig behind": (seating, "swapped", seated_twice, "two pigs|two seats", 4),
    "nobody can leave a failed pad": (Moves, "seat_for", nothing, "has stuck", 2),
    "nobody can join a Cup": (seating, "after_roll_call", lambda cup, came: cup, "shut out of a deal", 1),
    "a bot keeps a seat": (Table, "_return_seat", nothing, "a bot shuts out", 7),
    "a finished game is not settled": (paying, "settle", nothing, "were owed", 0),
    "a finished heat is not used up": (paying, "begin_heat", lambda *_, **__: None, "were owed", 1),
    "a credit buys every game": (
        paying,
        "pay",
        lambda state, mode, _: paying.can_pay(state, mode),
        "paid|twice",
        0,
    ),
    "credits are not stored": (Queries, "keep_till", nothing, "unannounced|stored credits", 0),
}
"""Where each is planted, what must be found, and a seed that has shown it."""


@pytest.mark.parametrize("bug", BUGS)
def test_an_evening_finds_a_planted_bug(bug, folder, monkeypatch):
    *planted, finding, first_seed = BUGS[bug]
    monkeypatch.setattr(*planted)
    monkeypatch.setattr("cabinet.people.evening._MISHAPS_APART_S", 20)

    def evenings():
        """Any change to the games changes the evenings, so the seeds that follow are tried too."""
        for seed in range(first_seed, first_seed + 40):
            checked_evening(seed, folder / str(seed))

    with pytest.raises(AssertionError, match=finding):
        evenings()
