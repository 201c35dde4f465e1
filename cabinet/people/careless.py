"""A modelled guest who is careless. They lean on their pad, change pads, wander off, and never learn a sign."""

from collections.abc import Sequence
from random import Random
from typing import Any, Literal, NamedTuple

from cabinet.arcade.bots.mind import Mind
from cabinet.arcade.bots.skills import PEOPLE
from cabinet.arcade.table.play import Play
from cabinet.games.catalogue import spec_of
from cabinet.games.chance import Chance
from cabinet.games.view import View
from cabinet.people.guest import Guest, next_slap_ns
from cabinet.support.structs import replace
from cabinet.timing.units import MS, NEVER, SECOND

_SLAPS_APART_NS = 300 * MS
_IMPATIENT_NS = 9 * SECOND
"""A guest who is left out of a game slaps again this often."""


class Lapse(NamedTuple):
    at_ns: int
    kind: Literal["lean", "change pads", "wander"]
    lasts_ns: int


class CarelessGuest:
    def __init__(self, luck: Random, pad: int, wants: Sequence[str], arrives_ns: int) -> None:
        self.pad = pad
        self.away_until_ns = arrives_ns
        self.slapped_ns = -NEVER
        self._luck, self._wants, self._kind = luck, tuple(wants), luck.choice(list(PEOPLE))
        self._careful_for_s = luck.choice((60, 200, 600))
        self.lapse = self._lapse_after(arrives_ns)
        """The next careless thing that they will do."""
        self._mind: Mind | None = None
        self._seen: tuple[str, int] | None = None
        self._race_ns = NEVER

    def take_lapse(self) -> Lapse:
        lapse, self.lapse = self.lapse, self._lapse_after(self.lapse.at_ns + self.lapse.lasts_ns)
        return lapse

    def forget_game(self) -> None:
        self._mind, self._seen, self._race_ns = None, None, NEVER

    def next_slap_ns(self, showing: object, seat: int, now_ns: int) -> int:
        """`seat` is the one that their pad plays. Hands are open, so the shared screen shows all that they need."""
        at_ns = next_slap_ns(Guest(self._kind, seat, self._wants), showing)
        if isinstance(showing, Play):
            if seat not in showing.view.seats or seat in showing.bots:
                at_ns = self.slapped_ns + _IMPATIENT_NS
            elif not showing.pause:
                at_ns = min(at_ns, self._race(showing, seat, now_ns))
        return max(at_ns, self.slapped_ns + _SLAPS_APART_NS)

    def slapped(self, now_ns: int) -> None:
        self.slapped_ns, self._race_ns = now_ns, NEVER

    def _race(self, play: Play, seat: int, now_ns: int) -> int:
        """Whatever sign or dare the game asks for, they give one plain slap."""
        if self._mind is None:
            chance = Chance(self._luck.getrandbits(32))
            self._mind = spec_of(play.game).part("bot")(seat, PEOPLE[self._kind], play.options, chance)
        view: View[Any] = play.view
        if (view.stage, view.since_ns) != self._seen:
            self._seen = (view.stage, view.since_ns)
            gestures = self._mind.plan(replace(view, dare="") if view.dare else view, now_ns)
            self._race_ns = min((each.at_ns for each in gestures if each.button == "slap"), default=NEVER)
        return self._race_ns

    def _lapse_after(self, after_ns: int) -> Lapse:
        luck = self._luck
        at_ns = after_ns + SECOND + round(luck.expovariate(1 / self._careful_for_s) * SECOND)
        return luck.choice(
            (
                Lapse(at_ns, "lean", luck.choice((800, 2500, 6000, 30_000)) * MS),
                Lapse(at_ns, "change pads", luck.choice((1, 3)) * SECOND),
                Lapse(at_ns, "wander", luck.choice((10, 40, 120)) * SECOND),
            )
        )
