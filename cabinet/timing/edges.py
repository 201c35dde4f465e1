"""The edges that a source reports, and the presses that debounce makes of them."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeGuard

from cabinet.support.structs import Struct
from cabinet.timing.units import MS

Button = Literal["slap", "pick", "service", "coin"]
BUTTONS: tuple[Button, ...] = ("slap", "pick")
"""The buttons that a pad can have."""
SEATS = range(1, 9)
SERVICE_SEAT = 0
"""The service button and the coin acceptor belong to no player."""
ButtonName = tuple[int, Button]
"""A seat, and one of its buttons."""

MAX_TOLERANCE_NS = 250 * MS
"""No press is less certain than this, so the rules know how long to wait for a tie."""


class Edge(Struct, frozen=True):
    """A contact closed or opened. `doubt_ns` is how much earlier it may really have happened."""

    time_ns: int
    seat: int
    button: Button
    closed: bool
    doubt_ns: int = 0


class Fault(NamedTuple):
    """Presses at these seats may be going unheard. The message is for the screen."""

    seats: frozenset[int]
    message: str
    phone: bool = False
    """True if the seats' phones are at fault, not their pads."""


class CardTap(Struct, frozen=True):
    """A card has been tapped on a phone."""

    time_ns: int
    seat: int
    place: int


class LoosePress(Struct, frozen=True):
    """A button that has no seat has been pressed, as the wizard that assigns pads needs to know."""

    time_ns: int
    name: str


Signal = CardTap | LoosePress
"""Input with no contact to debounce. It takes its turn in the merge like a press."""


class Report(NamedTuple):
    """A source's new edges, and its promise that none earlier than `complete_ns` is still to come."""

    edges: Sequence[Edge]
    complete_ns: int
    fault: Fault | None = None
    """A fault is repeated in every report for as long as it lasts."""
    sync_ns: int = 0
    """How far the source's times may be from the host's, if it has a clock of its own."""
    signals: Sequence[Signal] = ()
    early: Sequence[Edge] | None = None
    """The edges that have just arrived, even those that `edges` will give only later. They are enough for a lamp.

    It is set by a source that has very likely heard everything up to now, though it promises less.
    """
    notices: Sequence[Fault] = ()
    """Faults of single buttons while the rest of the source works, repeated for as long as they last."""
    levels: Mapping[ButtonName, bool] | None = None
    """Whether each button was closed when the source began to watch it. This is reported once."""
    insists: bool = False
    """True if the source is delaying the merge on purpose, and must be waited for however far behind it is."""


class Press(Struct, frozen=True):
    """A fresh press, timed at its first contact. Presses within `tolerance_ns` of it are tied with it."""

    time_ns: int
    seat: int
    button: Button = "slap"
    tolerance_ns: int = 0
    sync_ns: int = 0
    """The tolerance of a press from the hub against a press from any other source."""

    @property
    def precision_ns(self) -> int:
        """How finely it can be placed on the host's clock, as a reaction time is."""
        return max(self.tolerance_ns, self.sync_ns)


class Release(Struct, frozen=True):
    """The end of a press, timed at the first opening of the contact. Only signs need these."""

    time_ns: int
    seat: int
    button: Button = "slap"
    tolerance_ns: int = 0


Touch = Press | Release


def is_slap(touch: Touch) -> TypeGuard[Press]:
    return isinstance(touch, Press) and touch.button == "slap"
