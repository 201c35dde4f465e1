"""The end of a Cup: the champion, the wooden spoon, and the closest race of the Cup, replayed."""

from typing import ClassVar

from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.modes.cup.state import Cup
from cabinet.timing.units import SECOND

FLIGHT_NS = 2 * SECOND
"""The Rubber Pig takes this long to fly the champion to the podium."""
SPOON_NS, REPLAY_NS = 3 * SECOND, 6 * SECOND
"""When the spoon and the replay come on, from the start."""
REPLAY_LASTS_NS = 4 * SECOND


class Ceremony(Awards, frozen=True, kw_only=True):
    LOOK_NS: ClassVar[int] = REPLAY_NS + REPLAY_LASTS_NS + SECOND

    cup: Cup
