"""A bot at the sprint. Only modelled people play it, since it is for one."""

from cabinet.arcade.bots.mind import Gesture, Reactions
from cabinet.arcade.bots.skills import Skill
from cabinet.games.chance import Chance
from cabinet.games.deck import matched_kinds
from cabinet.games.options import Options
from cabinet.games.solo import SoloScore
from cabinet.games.view import View


class SprintMind:
    def __init__(self, seat: int, skill: Skill, options: Options, chance: Chance) -> None:
        self._seat, self._react = seat, Reactions(seat, skill, chance)

    def plan(self, view: View[SoloScore], now_ns: int) -> list[Gesture]:
        if view.stage != "up":
            return []
        hand = view.seats[self._seat].hand
        self._react.look(now_ns, len(hand), match=bool(matched_kinds(hand)))
        return self._react.call(now_ns)


BOT = SprintMind
