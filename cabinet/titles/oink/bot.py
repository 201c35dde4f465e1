"""A bot at Oink."""

from cabinet.arcade.bots.mind import Gesture, Reactions
from cabinet.arcade.bots.skills import Skill
from cabinet.games.chance import Chance
from cabinet.games.events import Penalty
from cabinet.games.options import Options
from cabinet.games.view import View
from cabinet.titles.oink.calls import prize_on
from cabinet.titles.oink.views import Detail


class OinkMind:
    def __init__(self, seat: int, skill: Skill, options: Options, chance: Chance) -> None:
        self._seat, self._skill = seat, skill
        self._react = Reactions(seat, skill, chance)

    def plan(self, view: View[Detail], now_ns: int) -> list[Gesture]:
        react, detail = self._react, view.detail
        react.allow_for(view)
        if view.stage not in ("up", "news"):
            return react.race(view, now_ns)
        if self._seat not in detail.callers:
            return []
        tops = {seat: other.hand[0] for seat, other in view.seats.items() if other.hand}
        prize = prize_on(tops, detail.pen_top, detail.flippers, self._seat, own_card_only=detail.own_card_only)
        if self._skill.calls == "never":
            react.look(now_ns, 0, match=False)
            if view.stage == "news":
                react.hurry(now_ns)
        elif view.stage == "up" or (prize is not None and not isinstance(detail.news, Penalty)):
            react.look(now_ns, len(tops), match=prize is not None)
        elif prize is None:
            react.hold_back(now_ns)
        return react.call(now_ns)


BOT = OinkMind
