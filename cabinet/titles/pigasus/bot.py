"""A bot at Pigasus: it calls, bluffs, challenges and signs."""

from collections import Counter

from cabinet.arcade.bots.mind import Gesture, Reactions
from cabinet.arcade.bots.skills import Skill
from cabinet.games.chance import Chance
from cabinet.games.deck import matched_kinds
from cabinet.games.options import Options
from cabinet.games.view import View
from cabinet.titles.pigasus.views import Detail

_PAIR_CHANCE_PER_CARD = 0.075
_PRIVATE_BOLDNESS = 4
_FOOLED_BY_THE_WOLF = 0.12
_HUNCH = 0.004
_LOSERS_HUNCH = 0.04
"""The race's loser has a letter to save, so is readier to challenge on no evidence."""


class PigasusMind:
    def __init__(self, seat: int, skill: Skill, options: Options, chance: Chance) -> None:
        self._seat, self._skill, self._options = seat, skill, options
        self._react = Reactions(seat, skill, chance)
        self._saw_match = False
        self._honest_calls = 0.0
        """How many matches any one player should have held by now."""
        self._calls: Counter[int] = Counter()

    def plan(self, view: View[Detail], now_ns: int) -> list[Gesture]:
        react, skill, seat = self._react, self._skill, self._seat
        sign = view.detail.sign or "."
        if view.seats[seat].out:
            return []
        react.allow_for(view)
        match view.stage:
            case "up":
                self._look(view, now_ns)
                return react.call(now_ns, sign)
            case "down":
                react.cards_gone(now_ns)
                return react.call(now_ns, sign)
            case "invent" if view.detail.dealer == seat:
                invented = "".join(".-"[react.happens(0.3)] for _ in range(2 + react.happens(0.3)))
                return [Gesture(now_ns + react.delay(skill.reflex_ns), seat, invented)]
            case "pick_dare" if view.detail.dealer == seat and react.happens(0.5):
                return [Gesture(now_ns + react.delay(skill.follow_ns), seat)]
            case "try":
                return [Gesture(now_ns + react.delay(skill.follow_ns), seat, sign)]
            case "challenge" if self._doubts(view):
                return [Gesture(now_ns + react.delay(skill.follow_ns), seat)]
            case "verdict" if view.result is not None and view.detail.challengers:
                # Somebody caught bluffing is watched more closely, and somebody honest less.
                self._calls.update(dict.fromkeys(view.detail.callers, 2 if view.result.outcome == "bluff" else -2))
        return react.race(view, now_ns, sign)

    def _look(self, view: View[Detail], now_ns: int) -> None:
        hands = [other.hand for other in view.seats.values() if other.hand]
        fooled = view.wolf and self._react.happens(_FOOLED_BY_THE_WOLF)
        self._saw_match = any(map(matched_kinds, hands)) and (fooled or not view.wolf)
        self._honest_calls += _PAIR_CHANCE_PER_CARD * (view.seats[self._seat].hand_size - 1)
        boldness = _PRIVATE_BOLDNESS if self._options.hands == "private" else 1
        bluff = self._skill.bluff * boldness if self._options.bluff else 0
        self._react.look(now_ns, sum(map(len, hands)), match=self._saw_match, bluff=bluff)

    def _doubts(self, view: View[Detail]) -> bool:
        callers = view.detail.callers
        self._calls.update(callers)
        if self._seat in callers or self._skill.calls != "matches":
            return False
        open_hands = self._options.hands == "open"
        if open_hands and self._saw_match:
            return self._react.happens(self._skill.slip)
        if min(self._calls[caller] for caller in callers) > 2 * self._honest_calls + 2:
            return True  # Nobody is that lucky.
        if open_hands:
            return self._react.happens(self._skill.memory)
        lost = view.result is not None and self._seat in view.result.losers
        return self._react.happens(_LOSERS_HUNCH if lost else _HUNCH)


BOT = PigasusMind
