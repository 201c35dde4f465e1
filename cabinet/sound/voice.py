"""The host has one mouth: which line is said, which waits, and which take it is."""

from collections import Counter, deque
from collections.abc import Callable, Sequence

from cabinet.sound.recordings import length_ns
from cabinet.sound.script import line_of, recording
from cabinet.timing.units import NEVER

_RANKS = ("chant", "prompt", "remark", "shout")
"""Each interrupts its own kind, and those before it."""


def kind_of(name: str) -> str:
    """Of a cue that begins with `say-`. A guest's name, called by itself, is a prompt."""
    return line.kind if (line := line_of(name)) else "prompt"


class Voice:
    def __init__(self, play: Callable[[str, int], None]) -> None:
        self._play = play
        self._said: Counter[str] = Counter()
        self._rest: deque[str] = deque()
        self._rank, self._ends_ns = 0, -NEVER

    def say(self, names: Sequence[str], kind: str, now_ns: int) -> bool:
        """Those recordings, one after another. False if something that matters more is being said."""
        if _RANKS.index(kind) < self._rank and (self._rest or now_ns < self._ends_ns):
            return False
        self._rest, self._rank, self._ends_ns = deque(names), _RANKS.index(kind), now_ns
        self.advance(now_ns)
        return True

    def take_of(self, name: str) -> str:
        """The takes come round in turn, never by the game's luck, which would then be heard."""
        line = line_of(name)
        return recording(name.removeprefix("say-"), self._said[name] % line.takes + 1) if line else name

    def advance(self, now_ns: int) -> None:
        if self._rest and now_ns >= self._ends_ns:
            name = self._rest.popleft()
            self._said[name.partition(".")[0]] += 1
            self._ends_ns = now_ns + length_ns(name)
            self._play(name, now_ns)
