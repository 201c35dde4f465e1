"""All the bots at the table, as one source of edges."""

from collections.abc import Callable, Mapping
from heapq import heappop, heappush

from cabinet.arcade.bots.level import BotLevel
from cabinet.arcade.bots.mind import Gesture, Mind
from cabinet.arcade.bots.mindless import Holder, Masher, Sleeper
from cabinet.arcade.bots.skills import SKILLS, Skill
from cabinet.games.chance import Chance
from cabinet.games.game import Game
from cabinet.games.options import Options
from cabinet.games.setup import Setup
from cabinet.support.errors import CabinetError, suggest
from cabinet.support.structs import replace
from cabinet.timing.edges import Button, Edge, Report
from cabinet.timing.schedule import HOLD_NS, bouncing_press
from cabinet.timing.units import MS, NEVER

_MINDLESS: dict[str, Callable[[int, Chance], Mind]] = {"masher": Masher, "holder": Holder, "sleeper": Sleeper}
BOT_KINDS = (*SKILLS, *_MINDLESS)

_HOLD_NS = {".": HOLD_NS, "-": 320 * MS, "_": NEVER // 4}
_LIFT_NS = 60 * MS


def _mind(kind: str, seat: int, setup: Setup, level: BotLevel) -> Mind:
    chance = Chance(setup.seed, "bot", seat)
    if kind in _MINDLESS:
        return _MINDLESS[kind](seat, chance)
    if kind not in SKILLS:
        raise CabinetError(f'There is no "{kind}" bot. {suggest(kind, BOT_KINDS)}')
    skill = replace(SKILLS[kind], level=level) if kind == "auto" else SKILLS[kind]
    make: Callable[[int, Skill, Options, Chance], Mind] = setup.spec.part("bot")
    return make(seat, skill, setup.options, chance)


class Bots:
    def __init__(self) -> None:
        self.level = BotLevel()
        """The level for the `auto` bots that are seated next."""
        self._minds: dict[int, Mind] = {}
        self._moment: tuple[str, int] | None = None
        self._plans: list[Gesture] = []
        self._begun: list[Gesture] = []
        """A heap of single presses."""
        self._free_ns: dict[tuple[int, Button], int] = {}

    def seat(self, kinds: Mapping[int, str], setup: Setup) -> None:
        self._minds = {seat: _mind(kind, seat, setup, self.level) for seat, kind in kinds.items()}
        self.rest()

    def add(self, kind: str, seat: int, setup: Setup) -> None:
        self._minds[seat] = _mind(kind, seat, setup, self.level)

    def unseat(self, seat: int) -> None:
        del self._minds[seat]
        self._plans = [plan for plan in self._plans if plan.seat != seat]

    def rest(self) -> None:
        """Drop every press that has not been begun."""
        self._moment, self._plans = None, []

    def watch(self, game: Game, now_ns: int) -> None:
        """Let each bot see the frame that appears at `now_ns`."""
        if self._minds and (moment := (game.view.stage, game.view.since_ns)) != self._moment:
            # What is due before the frame appears was not decided by it.
            plans = [plan for plan in self._plans if plan.at_ns <= now_ns]
            for seat, mind in self._minds.items():
                plans += mind.plan(game.view_for(seat), now_ns)
            self._moment, self._plans = moment, sorted(plans, reverse=True)

    def poll(self, now_ns: int) -> Report:
        while self._plans and self._plans[-1].at_ns <= now_ns:
            self._begin(self._plans.pop())
        edges: list[Edge] = []
        while self._begun and self._begun[0].at_ns <= now_ns:
            at_ns, seat, mark, button = heappop(self._begun)
            edges += bouncing_press(seat, button, at_ns, _HOLD_NS[mark])
        return Report(edges, now_ns)

    @property
    def due_ns(self) -> int:
        """Just after the next press, when the merge can first let it through."""
        return min([NEVER, *(gesture.at_ns + 1 for gesture in self._plans[-1:] + self._begun[:1])])

    def _begin(self, gesture: Gesture) -> None:
        at_ns, seat, marks, button = gesture
        at_ns = max(at_ns, self._free_ns.get((seat, button), at_ns))
        for mark in marks:
            heappush(self._begun, Gesture(at_ns, seat, mark, button))
            at_ns += _HOLD_NS[mark] + _LIFT_NS
        self._free_ns[seat, button] = at_ns
