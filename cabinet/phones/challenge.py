"""How a phone proves which pad its holder has: it says when to press and when to let go, and one pad follows.

The cues come at random times and only that phone shows them, so nobody else can know when to move. Each answer
scores points. Where chance is likelier to explain the answers, a pad needs more points and follows for longer.
"""

from collections import defaultdict, deque
from collections.abc import Collection, Iterator
from random import Random

from cabinet.timing.units import MS, NEVER, SECOND

_FIRST_PRESS_NS = 3 * SECOND
"""The time allowed for the first press, which includes reading the cue."""
_HEAD_START_NS = 1 * SECOND
"""A pad that was already down is taken to have answered this late, so that the others have time to."""
_SOONEST_NS, _QUICK_NS, _LATEST_NS = 100 * MS, 650 * MS, 1400 * MS
"""A quick answer scores two points and a slower one scores one. Outside these limits it is a miss."""
_SHORTEST_WAIT_NS = 350 * MS
_WAITS_NS = ((_SHORTEST_WAIT_NS, 550 * MS), (2000 * MS, 2700 * MS))
"""The limits of a short and of a long pause between an answer and the next cue."""
_GIVE_UP_NS = 60 * SECOND

_USUAL_POINTS, _MOST_POINTS = 6, 18
_POINTS_FOR_SLAPS, _SLAPS_MATTER_NS = 2, 8 * SECOND
_POINTS_PER_HOLD, _HOLDS_MATTER_NS = 4, 60 * SECOND


class PressLog:
    """Each pad's latest presses."""

    def __init__(self) -> None:
        self.down_ns: dict[int, int] = {}
        """Since when each pad that is down has been."""
        self._released_ns: defaultdict[int, int] = defaultdict(lambda: -NEVER)
        self._holds_ended_ns: defaultdict[int, deque[int]] = defaultdict(lambda: deque(maxlen=_MOST_POINTS))

    def record(self, seat: int, time_ns: int, *, down: bool) -> None:
        if down:
            self.down_ns[seat] = time_ns
            return
        self._released_ns[seat] = time_ns
        if time_ns - self.down_ns.pop(seat) >= _SHORTEST_WAIT_NS:
            self._holds_ended_ns[seat].append(time_ns)

    def points_needed(self, seat: int, now_ns: int, excused: range) -> int:
        """A pad that has lately been slapped or held needs more, because its next press may be more of the same."""
        slapped = now_ns - self._released_ns[seat] < _SLAPS_MATTER_NS
        holds = sum(now_ns - ns < _HOLDS_MATTER_NS and ns not in excused for ns in self._holds_ended_ns[seat])
        return min(_MOST_POINTS, _USUAL_POINTS + _POINTS_FOR_SLAPS * slapped + _POINTS_PER_HOLD * holds)


class Challenge:
    """One phone's turn. It is given every press and release in time order, after `log` has recorded it."""

    def __init__(
        self, log: PressLog, chance: Random, now_ns: int, lag_ns: int, last_turn: range, taken: Collection[int] = ()
    ) -> None:
        """`lag_ns` is how long a cue may take to reach the phone. Holds in its `last_turn` were asked for.

        The `taken` pads are following other phones, and can never pass for this one.
        """
        self._taken = taken
        self._open = True
        """True while any pad that is not taken may still begin to follow."""
        self.over = False
        self.seat: int | None = None
        """The pad that has passed, if one has."""
        self._log, self._lag_ns, self._last_turn = log, lag_ns, last_turn
        self._cues, self.began_ns, self._cue_ns = 1, now_ns, now_ns
        self._waits = _waits(chance)
        self._wait_ns = next(self._waits)
        self._lacking = {
            seat: log.points_needed(seat, now_ns, last_turn) + _POINTS_PER_HOLD
            for seat in log.down_ns
            if seat not in taken
        }
        """For each pad that is still following, the points that it has yet to score."""
        self._answered_ns = dict.fromkeys(self._lacking, now_ns + _HEAD_START_NS)
        """When each of them answered the present cue."""

    @property
    def hold(self) -> bool:
        """The present cue: true for "press and hold", and false for "let go"."""
        return self._cues % 2 == 1

    @property
    def due_ns(self) -> int:
        """When the cue changes or time runs out, unless a pad moves first."""
        if self.over:
            return NEVER
        if not self._lacking:
            return self._cue_ns + _FIRST_PRESS_NS + self._lag_ns
        if self._lacking.keys() != self._answered_ns.keys():
            return self._cue_ns + _LATEST_NS + self._lag_ns
        return (min if self._cues == 1 else max)(self._answered_ns.values()) + self._wait_ns

    def may_be(self, seat: int) -> bool:
        """Whether that pad may yet prove to be the holder's."""
        return seat in self._lacking or (self._open and seat not in self._taken)

    @property
    def followers(self) -> Collection[int]:
        return self._lacking.keys()

    def make_way(self, now_ns: int) -> bool:
        """Whether the next phone may begin. Once it may, no other pad can begin to follow this one."""
        if len(self._lacking) > 1:
            return self._cues > 2  # By then, a guest who was only leaning on a pad has been dropped.
        if self._open and self._lacking:
            [pressed_ns] = self._answered_ns.values()
            self._open = now_ns < max(self.began_ns + _HEAD_START_NS + self._lag_ns, pressed_ns + _SHORTEST_WAIT_NS)
        return not self._open

    def advance(self, now_ns: int) -> None:
        """A cue that is due is timed from `now_ns`, since it cannot be sent any sooner."""
        if now_ns < self.due_ns:
            return
        if now_ns - self.began_ns > _GIVE_UP_NS:
            self.over = True
        elif self._lacking and self._lacking.keys() == self._answered_ns.keys():
            self._next_cue(now_ns)
        else:
            self._lacking = {seat: self._lacking[seat] for seat in self._answered_ns}
            self._judge()

    def on_edge(self, seat: int, time_ns: int, *, down: bool) -> None:
        if self.over:
            return
        if self._open:
            self._on_first_edge(seat, time_ns, down=down)
        elif seat in self._lacking:
            took_ns = time_ns - self._cue_ns
            if seat in self._answered_ns or not _SOONEST_NS <= took_ns <= _LATEST_NS + self._lag_ns:
                self._drop(seat)
            else:
                self._answered_ns[seat] = time_ns
                self._lacking[seat] -= 2 if took_ns <= _QUICK_NS + self._lag_ns else 1
            self._judge()

    def _next_cue(self, now_ns: int) -> None:
        if self._cues == 1 and len(self._lacking) > 1:
            # One of these is a stranger's, and must not pass just because the holder fumbles.
            self._lacking = {seat: points + _POINTS_PER_HOLD for seat, points in self._lacking.items()}
        self._cues, self._cue_ns, self._answered_ns = self._cues + 1, now_ns, {}
        self._open, self._wait_ns = False, next(self._waits)

    def _on_first_edge(self, seat: int, time_ns: int, *, down: bool) -> None:
        """People slap out of habit before they hold, so a pad may begin again while the turn is open to all."""
        if not down:
            self._drop(seat)
        elif seat not in self._taken and time_ns <= self.began_ns + _FIRST_PRESS_NS + self._lag_ns:
            self._answered_ns[seat] = time_ns
            self._lacking[seat] = self._log.points_needed(seat, time_ns, self._last_turn)

    def _drop(self, seat: int) -> None:
        self._lacking.pop(seat, None)
        self._answered_ns.pop(seat, None)

    def _judge(self) -> None:
        """While two pads both follow, neither passes."""
        if len(self._lacking) == 1 and max(self._lacking.values()) <= 0:
            [self.seat] = self._lacking
        self.over = self.seat is not None or not self._lacking


def _waits(chance: Random) -> Iterator[int]:
    """Of every two holds, and of every two rests, one is short and one is long, so no steady rhythm fits them."""
    while True:
        holds, rests = chance.sample(_WAITS_NS, 2), chance.sample(_WAITS_NS, 2)
        for limits in (holds[0], rests[0], holds[1], rests[1]):
            yield chance.randint(*limits)
