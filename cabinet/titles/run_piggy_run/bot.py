"""A bot at Run Piggy Run: it collects a kind, calls, and runs its lap."""

from cabinet.arcade.bots.mind import Gesture, Reactions
from cabinet.arcade.bots.skills import Skill
from cabinet.games.chance import Chance
from cabinet.games.deck import COPIES, matched_kinds
from cabinet.games.options import Options
from cabinet.games.view import View
from cabinet.titles.run_piggy_run.passing import least_held
from cabinet.titles.run_piggy_run.views import Detail


class RunPiggyRunMind:
    def __init__(self, seat: int, skill: Skill, options: Options, chance: Chance) -> None:
        self._seat, self._skill, self._chance = seat, skill, chance
        self._react = Reactions(seat, skill, chance)

    def plan(self, view: View[Detail], now_ns: int) -> list[Gesture]:
        react, seat = self._react, self._seat
        mine = view.seats[seat]
        react.allow_for(view)
        match view.stage:
            case "up":
                hands = [other.hand for other in view.seats.values() if other.hand]
                # Five alike is seen at a glance, so it is hands that take scanning, not cards.
                react.look(now_ns, 2 * len(hands), match=any(matched_kinds(hand, COPIES) for hand in hands))
                return react.call(now_ns)
            case "wait":
                return react.call(now_ns)
            case "chant" if self._skill.calls == "matches" and mine.marker is not None:
                places = least_held(mine.hand)
                if mine.marker in places:
                    return []
                taps = (places[self._chance.below(len(places))] - mine.marker) % COPIES
                return [Gesture(now_ns + react.delay(self._skill.reflex_ns), seat, "." * taps)]
            case "lap" if view.detail.piggies[0] == seat:
                return [Gesture(now_ns + react.delay(self._skill.follow_ns), view.beckons[0])]
        return react.race(view, now_ns)


BOT = RunPiggyRunMind
