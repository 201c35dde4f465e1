"""Modelled phones on the virtual clock, in place of the server. They record all that they are sent."""

from collections import defaultdict
from itertools import count
from random import Random

from whole import Whole

from cabinet.phones.transport import Join, Pair, Ready, Seen
from cabinet.support.structs import replace
from cabinet.timing.units import MS, SECOND


def private(game="pigasus", rules=""):
    return (
        f'[table]\nfill_to = {2 if game == "pigasus" else 3}\ngame = "{game}"\n[rules]\nhands = "private"\n{rules}'
    )


class Phones:
    trouble, address, wifi, hotspot = "", "http://cabinet", "", False

    def __init__(self):
        self.cab, self.got, self.dropped, self.of = None, defaultdict(list), {}, {}
        self.late = {}
        """By seat, how late its page turns the cards, or None if it never says."""
        self.trip = {}
        """By seat, a function that gives the milliseconds of one trip."""
        self.followers = {}
        """By connection, the pad on which its holder follows cues, and a function that gives each delay in ms."""
        self._holding = {}
        self._inbox, self._numbers, self._answered = [], count(), set()

    def take(self):
        due = [entry for entry in self._inbox if entry[0] <= self.cab.now_ns]
        self._inbox = [entry for entry in self._inbox if entry[0] > self.cab.now_ns]
        return [entry[1:] for entry in due]

    def send(self, connection, state):
        self.got[connection].append((self.cab.now_ns, state))
        self._follow(connection, state.get("cue") == "hold")
        reveal, seat = state.get("reveal"), state.get("seat")
        if reveal and (connection, reveal) not in self._answered and self.late.get(seat, 0) is not None:
            self._answered.add((connection, reveal))
            trip = self.trip.get(seat, lambda: 20)
            turned = max(reveal, self.cab.now_ns // MS + trip()) + self.late.get(seat, 0)
            self._inbox.append(((turned + trip()) * MS, connection, Seen(reveal, turned - reveal)))

    def _follow(self, connection, hold):
        was_holding, moved_ns = self._holding.get(connection, (False, 0))
        if connection in self.followers and hold != was_holding:
            seat, delay_ms = self.followers[connection]
            at_ns = max(self.cab.now_ns + delay_ms() * MS, moved_ns + 50 * MS)
            self._holding[connection] = hold, at_ns
            self.cab.edge(seat, "slap", hold, at_ns)

    def drop(self, connection, *, for_good):
        self.dropped[connection] = for_good

    def say(self, connection, *messages):
        self._inbox += [(0, connection, message) for message in messages]
        self.cab.advance(50 * MS)

    def join(self, token="", lost=False):
        self.say(connection := next(self._numbers), Join(token, lost), Ready())
        return connection

    def take_turn(self, connection, seat=None, delay_ms=lambda: 400):
        """Taps Start, and follows the cues on that pad if one is given. Returns the state that it ends in."""
        self.followers.pop(connection, None)
        if seat:
            self.followers[connection] = seat, delay_ms
        self.say(connection, Pair())
        while self.last(connection).get("cue") in ("hold", "let_go", "queue"):
            self.cab.advance(50 * MS)
        return self.last(connection)

    def pair(self, *seats):
        for seat in seats:
            self.of[seat] = self.join()
            assert self.take_turn(self.of[seat], seat)["seat"] == seat

    def last(self, connection):
        return self.got[connection][-1][1]

    def state(self, seat):
        return self.last(self.of[seat])


def switched_on(folder, config=None, seed=3, **transport):
    vars(phones := Phones()).update(transport)
    phones.cab = Whole(folder, config, seed, line=phones, most_step_ns=20 * MS)
    phones.cab.phone_seats.turns.chance = Random(1)
    return phones.cab, phones


def to_pairing(folder, game="pigasus", seats=(1, 2, 3), rules="", **transport):
    cab, phones = switched_on(folder, private(game, rules), **transport)
    cab.press(*seats)
    cab.run_until("act", act="pairing")
    cab.advance(3 * SECOND)
    return cab, phones


def seated(folder, game="pigasus", tops=None, seats=(1, 2, 3), rules=""):
    """Unless `tops` says otherwise, seat 1 is dealt a match."""
    cab, phones = to_pairing(folder, game, seats, rules)
    phones.pair(*seats)
    cab.run_until("dealt")
    cab.arcade.start(replace(cab.arcade.table.game.setup, tops=tops or {1: (0, 0)}), {}, cab.now_ns)
    return cab, phones


def hold(cab, seat, ms):
    cab.slap(seat, hold_ms=ms)
    cab.advance((ms + 100) * MS)


def race(cab, *seats):
    shown_ns = cab.run_until("shown").time_ns
    for place, seat in enumerate(seats):
        cab.slap(seat, shown_ns + (300 + 60 * place) * MS)
