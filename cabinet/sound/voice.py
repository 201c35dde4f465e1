"""The host says one thing at a time. This decides which line is said, which must wait, and which take is used."""

from collections import Counter, deque
from collections.abc import Callable, Sequence

from cabinet.sound.recordings import length_ns, takes_of
from cabinet.sound.script import line_of
from cabinet.timing.units import NEVER

_RANKS = ("chant", "prompt", "remark", "shout")
"""Each kind interrupts its own kind, and those before it."""
_CHANTS_TO_TEACH = 3
_CHANT_EVERY = 16


def kind_of(name: str) -> str:
    """The kind of a cue that begins with `say-`."""
    return line.kind if (line := line_of(name)) else "prompt"


class Voice:
    def __init__(self, play: Callable[[str, int], None]) -> None:
        self._play = play
        self._said: Counter[str] = Counter()
        self._chants: Counter[str] = Counter()
        self._queue: deque[str] = deque()
        self._rank, self._ends_ns = 0, -NEVER

    def say(self, names: Sequence[str], kind: str, now_ns: int) -> bool:
        """Plays those recordings in turn. It returns False if something that matters more is being said."""
        if _RANKS.index(kind) < self._rank and (self._queue or now_ns < self._ends_ns):
            return False
        self._queue, self._rank, self._ends_ns = deque(names), _RANKS.index(kind), now_ns
        self.advance(now_ns)
        return True

    def chant(self, name: str, now_ns: int) -> None:
        """A chant comes every few seconds, so it is said only while guests learn it, and then now and again."""
        self._chants[name] += 1
        if self._chants[name] <= _CHANTS_TO_TEACH or self._chants[name] % _CHANT_EVERY == 0:
            self.say([self.next_take(name)], "chant", now_ns)

    def teach_chants_again(self) -> None:
        self._chants.clear()

    def next_take(self, name: str) -> str:
        """The takes come round in turn. If the game's luck chose them, a guest could hear that luck."""
        takes = takes_of(name) or (name,)
        return takes[self._said[name] % len(takes)]

    def advance(self, now_ns: int) -> None:
        if self._queue and now_ns >= self._ends_ns:
            name = self._queue.popleft()
            self._said[name.partition(".")[0]] += 1
            self._ends_ns = now_ns + length_ns(name)
            self._play(name, now_ns)
