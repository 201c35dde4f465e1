"""New Sign: reading short and long presses, and the dealer's turn to invent a sign.

A sign is written with "." for a short press and "-" for a long one.
"""

from collections.abc import Mapping
from typing import NamedTuple

from cabinet.games.rulings import LONG_PRESS_NS, SIGN_GAP_NS, SIGN_PRESSES, Times
from cabinet.support.structs import Struct, field, replace
from cabinet.timing.edges import Press, Touch
from cabinet.timing.units import NEVER

OFFERED = ("..", ".-", "-.", "...", "..-")


class Tap(NamedTuple):
    began_ns: int
    ended_ns: int = NEVER

    @property
    def mark(self) -> str:
        return "-" if self.ended_ns - self.began_ns >= LONG_PRESS_NS else "."


class Signing(Struct, frozen=True):
    """Each seat's latest taps. The last may still be held."""

    sign: str = ""
    taps: Mapping[int, tuple[Tap, ...]] = field(default_factory=dict)

    def marks(self, seat: int) -> str:
        return "".join(tap.mark for tap in self.taps.get(seat, ()) if tap.ended_ns != NEVER)

    def progress(self, seat: int) -> int:
        """How much of the sign is made. A slip leaves whatever can still be the start of it."""
        marks = self.marks(seat)
        return max(count for count in range(len(self.sign) + 1) if marks.endswith(self.sign[:count]))


class Completed(NamedTuple):
    slap: Press
    began_ns: int


def touch(signing: Signing, item: Touch) -> tuple[Signing, Completed | None]:
    taps, completed = signing.taps.get(item.seat, ()), None
    if isinstance(item, Press):
        fresh = not taps or not 0 <= item.time_ns - taps[-1].ended_ns < SIGN_GAP_NS
        taps = (Tap(item.time_ns),) if fresh else (*taps, Tap(item.time_ns))[-SIGN_PRESSES[-1] :]
    elif taps and taps[-1].ended_ns == NEVER:
        taps = (*taps[:-1], Tap(taps[-1].began_ns, item.time_ns))
        if signing.sign and "".join(tap.mark for tap in taps).endswith(signing.sign):
            slap = Press(item.time_ns, item.seat, "slap", item.tolerance_ns)
            taps, completed = (), Completed(slap, taps[-len(signing.sign)].began_ns)
    else:
        return signing, None
    return replace(signing, taps={**signing.taps, item.seat: taps}), completed


class Inventing(Struct, frozen=True):
    """The offered signs light up in turn. One tap takes the lit one, and two to four are a sign of their own."""

    since_ns: int
    first_offer: int
    """Which is lit first, and so which is taken if the dealer does nothing."""

    def offer(self, at_ns: int, times: Times) -> int:
        return (self.first_offer + (at_ns - self.since_ns) // times.sign_offer) % len(OFFERED)

    def closes_ns(self, taps: tuple[Tap, ...], times: Times) -> int:
        limit_ns = self.since_ns + len(OFFERED) * times.sign_offer
        if not taps:
            return limit_ns
        if taps[-1].ended_ns == NEVER:
            return taps[-1].began_ns + times.sign_trial
        return taps[-1].ended_ns + (0 if len(taps) == SIGN_PRESSES[-1] else min(times.sign_idle, SIGN_GAP_NS))

    def chosen(self, taps: tuple[Tap, ...], times: Times) -> str:
        if len(taps) in SIGN_PRESSES:
            return "".join(tap.mark for tap in taps)
        return OFFERED[self.offer(taps[0].began_ns if taps else self.since_ns, times)]


class Trying(Struct, frozen=True):
    since_ns: int
    closes_ns: int
    done: tuple[int, ...] = ()
