"""Players who have moved to a free pad because their own has failed.

A game's seats cannot change, so the new pad plays the old seat until the game and its awards are over. The old pad
goes on working too, so that a stranger who slaps a free pad can never take a seat away from its player.
"""

from collections.abc import Collection, Iterable, Mapping

from cabinet.timing.edges import SEATS, Fault
from cabinet.timing.units import SECOND

_STUCK_NS = 3 * SECOND
"""A player may leave a pad that has been down for this long. It is longer than the hold that asks for a pause."""


class Moves:
    def __init__(self) -> None:
        self.borrowed: dict[int, int] = {}
        """The seat that each borrowed pad plays."""
        self._pads: dict[int, int] = {}
        """The pad that each of those seats was last played from."""
        self._failed: set[int] = set()

    def update_pads(self, held_ns: Mapping[int, int], faults: Iterable[Fault], now_ns: int) -> None:
        stuck = {pad for pad, since_ns in held_ns.items() if now_ns - since_ns >= _STUCK_NS}
        self._failed = stuck.union(*(fault.seats for fault in faults if not fault.phone))

    def is_free(self, pad: int, people: Collection[int]) -> bool:
        return not (pad in people or pad in self.borrowed or pad in self._failed)

    def seat_for(self, pad: int, seats: Iterable[int], stand_ins: Collection[int] = ()) -> int | None:
        """Of those seats that need another pad, the nearest to this one, either way round the table.

        A seat that has moved, and has then been left to a bot, was only touched by a passer-by. It can move again.
        """
        stranded = [
            seat
            for seat in sorted(seats)
            if self.pad_of(seat) in self._failed or (seat in self._failed and seat in stand_ins)
        ]
        return min(
            stranded, key=lambda seat: min((seat - pad) % len(SEATS), (pad - seat) % len(SEATS)), default=None
        )

    def seat_at(self, pad: int) -> int:
        return self.borrowed.get(pad, pad)

    def pad_of(self, seat: int) -> int:
        return self._pads.get(seat, seat)

    def borrow(self, pad: int, seat: int) -> None:
        self.borrowed[pad], self._pads[seat] = seat, pad

    def on_slap(self, pad: int) -> None:
        if (seat := self.seat_at(pad)) in self._pads:
            self._pads[seat] = pad

    def pads_of(self, seats: frozenset[int]) -> frozenset[int]:
        """A bot has no pad once somebody has borrowed the one at its seat."""
        return frozenset(self.pad_of(seat) for seat in seats if seat not in self.borrowed)

    def held_by_seat(self, held_ns: Mapping[int, int]) -> dict[int, int]:
        return {self.seat_at(pad): since_ns for pad, since_ns in held_ns.items() if self._in_use(pad)}

    def fault_by_seat(self, fault: Fault) -> Fault:
        """A pad that its player has left no longer troubles their seat. Phones never move."""
        if fault.phone:
            return fault
        return fault._replace(seats=frozenset(self.seat_at(pad) for pad in fault.seats if self._in_use(pad)))

    def swaps(self) -> dict[int, int]:
        """The seats that change places for the next game. A bot at a borrowed pad takes the seat that was left."""
        return {pad: seat for seat, pad in self._pads.items()} | self._pads

    def _in_use(self, pad: int) -> bool:
        return self.pad_of(self.seat_at(pad)) == pad
