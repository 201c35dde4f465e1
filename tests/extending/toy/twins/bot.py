from cabinet.arcade.bots.mind import Reactions


class ToyMind:
    def __init__(self, seat, skill, options, chance):
        self._react = Reactions(seat, skill, chance)

    def plan(self, view, now_ns):
        if view.stage != "up":
            return []
        self._react.look(now_ns, cards=2, match=view.detail[0] == view.detail[1])
        return self._react.call(now_ns)


BOT = ToyMind
