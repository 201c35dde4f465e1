"""Between heats: the points, and the last player's choice of what comes next. People may join or leave."""

from collections.abc import Iterable
from functools import cached_property

from cabinet.arcade.cup import programme, rota
from cabinet.arcade.cup.state import Cup
from cabinet.arcade.seats.blinking import blink
from cabinet.arcade.settings.owner import Choice, OwnerSettings
from cabinet.support.structs import Struct, replace
from cabinet.timing.edges import Press
from cabinet.timing.units import MS, SECOND

COUNTED_NS = 2 * SECOND
"""By then the points have been added up, and hands have stopped slapping at the heat before."""
_LEAST_NS, _MOST_NS, _AFTER_SLAP_NS = 7 * SECOND, 12 * SECOND, 2500 * MS


class Standings(Struct, frozen=True, dict=True):
    cup: Cup
    owner_settings: OwnerSettings
    since_ns: int
    due_ns: int
    moves: int = 0
    holding: Press | None = None
    """The slap whose hold has been acted on."""
    done: bool = False

    @staticmethod
    def of(cup: Cup, owner_settings: OwnerSettings, now_ns: int) -> "Standings":
        return Standings(cup, owner_settings, now_ns, now_ns + _LEAST_NS)

    @cached_property
    def choices(self) -> tuple[Choice, ...]:
        return programme.choices(
            self.cup, self.owner_settings.games, max(2, len(rota.next_up(self.cup, self.owner_settings.pads)))
        )

    @property
    def choice(self) -> Choice:
        return self.choices[self.moves % len(self.choices)]

    @cached_property
    def chooser(self) -> int | None:
        """The seat of the person who stands lowest, of those who are at a pad."""
        seats = {entrant.character: seat for seat, entrant in self.cup.seated.items() if not entrant.bot}
        return next((seats[one.character] for one in self.cup.ranked[::-1] if one.character in seats), None)

    def lit(self, now_ns: int) -> Iterable[int]:
        return blink([self.chooser] if self.chooser else [], now_ns - self.since_ns)

    def step(self, press: Press | None) -> "Standings":
        if press is None:
            return replace(self, done=True)
        if press.button != "slap":
            return self
        entrant = self.cup.seated.get(press.seat)
        if not self.cup.big and (entrant is None or entrant.bot):
            return self._with(self.cup.joined(press.seat), press)
        if press.seat == self.chooser and press.time_ns >= self.since_ns + COUNTED_NS:
            return replace(self._open_after(press), moves=self.moves + 1)
        return self

    def held(self, press: Press) -> "Standings":
        """A hold leaves a small Cup. In a big party the pads are nobody's, and a hold signs a latecomer in."""
        if press == self.holding:
            return self
        return self._with(self.cup.joined() if self.cup.big else self.cup.left_by(press.seat), press)

    def _with(self, cup: Cup, press: Press) -> "Standings":
        # A slap that joins does not leave again by being held.
        return replace(self._open_after(press), cup=cup, holding=press)

    def _open_after(self, press: Press) -> "Standings":
        due_ns = min(self.since_ns + _MOST_NS, max(self.due_ns, press.time_ns + _AFTER_SLAP_NS))
        return replace(self, due_ns=due_ns)
