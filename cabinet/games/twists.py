"""The twists that a Cup can add to a heat. A twist's words are `twist.NAME` and `twist.NAME.how`.

A game lists the ones that it plays in its `GameSpec`, and its rules give each its effect.
"""

from typing import NamedTuple


class Twist(NamedTuple):
    time_percent: int = 100
    """Scales the time that players have to look and to race. A released figure never changes."""
    fewest_players: int = 2
    in_pairs: bool = False
    """True when it needs an even number of players."""
    open_hands: bool = False
    """True when it changes how the cards look, which only the shared screen can show."""
    needs_phones: bool = False

    def suits(self, players: int) -> bool:
        return players >= self.fewest_players and not (self.in_pairs and players % 2)


TWISTS = {
    "lights_out": Twist(time_percent=135, open_hands=True),
    "zoom": Twist(time_percent=130, open_hands=True),
    "spin": Twist(time_percent=120, open_hands=True),
    "blink": Twist(open_hands=True),
    "wolf": Twist(open_hands=True),
    "golden": Twist(open_hands=True),
    "stampede": Twist(time_percent=70),
    "partners": Twist(fewest_players=4, in_pairs=True),
    "armour": Twist(),
    "payback": Twist(),
    "double_trouble": Twist(fewest_players=4),
    "clean_sweep": Twist(fewest_players=3),
    # These three are the printed variants. A set-up turns them on through its options.
    "new_sign": Twist(time_percent=145),
    "speedy": Twist(),
    "bluff": Twist(needs_phones=True),
}
