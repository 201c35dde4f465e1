"""Whether the people at the table are still there, judged by the races and matches that they let go by."""

from collections import Counter
from collections.abc import Collection

from cabinet.games.events import Capture, CardsShown, Dealt, Event, Judged, PigPen, SlapOffBegun, SlapOffSignal
from cabinet.games.race import seats_of
from cabinet.games.rules import Matches
from cabinet.games.rulings import TOO_EARLY_NS
from cabinet.games.setup import Setup, has_secrets
from cabinet.timing.edges import Press
from cabinet.timing.units import NEVER, SECOND

RACES_SAT_OUT = 3
MATCHES_GONE_BY = 3
SHORTEST_ABSENCE_NS = 15 * SECOND
"""Three matches can go by in a few seconds, under the noses of beginners who are looking hard."""
LONGEST_ABSENCE_NS = 300 * SECOND
"""If no match comes up that a person could call, the table is taken to be deserted after this long."""
_QUIET_NS, _ASKED_BEFORE_QUIET_NS = 12 * SECOND, 40 * SECOND
"""For how long a newcomer waits on players who touch nothing, before they are asked whether they are there."""


class Presence:
    def __init__(self, setup: Setup, people: Collection[int], now_ns: int) -> None:
        self._setup, self._people = setup, people
        self._secret = has_secrets(setup.game, setup.options)
        self._find_matches = setup.spec.part("rules").matches
        self._touched_ns = now_ns
        self._wanted_ns = NEVER
        self._asked = False
        self._sat_out: Counter[int] = Counter()
        self._gone_by = 0
        """How many matches have gone by since a player last pressed anything."""
        self._matches = Matches()
        self._racers: tuple[int, ...] = ()
        """The seats in the slap-off that is being run, if any."""
        self.shown_ns: int | None = None

    def open_hands(self, setup: Setup) -> None:
        self._setup, self._secret = setup, False

    def touched(self, press: Press) -> None:
        """Notes a press by one of the players."""
        self._sat_out[press.seat] = 0
        self.restart(press.time_ns)

    def restart(self, now_ns: int) -> None:
        """Somebody is known to be at the table, so the wait for it to be deserted starts again."""
        self._touched_ns, self._gone_by, self._wanted_ns = now_ns, 0, NEVER

    def wanted(self, now_ns: int) -> None:
        """Somebody who is not playing has slapped."""
        self._wanted_ns = min(self._wanted_ns, now_ns)

    def asked(self) -> None:
        self._asked, self._wanted_ns = True, NEVER

    @property
    def asks_ns(self) -> int:
        """When to ask who is there, for a newcomer's sake. It is sooner if a match has gone by."""
        if self._wanted_ns == NEVER:
            return NEVER
        if self._gone_by:
            return max(self._wanted_ns, self._touched_ns + _QUIET_NS)
        return self._wanted_ns + (_ASKED_BEFORE_QUIET_NS if self._asked else _QUIET_NS)

    def saw(self, event: Event) -> None:
        match event:
            case CardsShown(time_ns):
                self.shown_ns, self._racers = time_ns, ()
                self._match(self._find_matches(self._setup, event))
            case SlapOffBegun(seats=seats):
                self._racers = seats
            case SlapOffSignal(time_ns):
                self.shown_ns = time_ns
            case Judged(result=result):
                self._end_round()
                # A false call closes before a slow player could have followed it.
                if result.outcome in ("last", "no_slap"):
                    self._sat_out.update({*result.losers, *self._racers} - set(seats_of(result.slaps)))
                    self._gone_by += bool(self._racers)
            case Capture() | PigPen() | Dealt():
                self._end_round()

    @property
    def absent(self) -> list[int]:
        return [seat for seat in self._people if self._sat_out[seat] >= RACES_SAT_OUT]

    def deserted(self, now_ns: int) -> bool:
        enough_ns = SHORTEST_ABSENCE_NS if self._gone_by >= MATCHES_GONE_BY else LONGEST_ABSENCE_NS
        return now_ns - self._touched_ns >= enough_ns

    def answers_a_match(self, slap: Press) -> bool:
        in_time = self.shown_ns is not None and slap.time_ns >= self.shown_ns + TOO_EARLY_NS
        return in_time and bool(self._matches.kinds) and slap.seat in self._matches.callers

    def _match(self, matches: Matches) -> None:
        """A match that stays from one showing to the next has not yet gone by."""
        self._gone_by += bool(self._matches.kinds - matches.kinds) and not self._secret
        self._matches = matches

    def _end_round(self) -> None:
        """Counting hidden matches would tell of them, so with private hands every round counts."""
        self._gone_by += self._secret
        self._match(Matches())
