"""New Sign as guests play it: the dealer picks a dare, and everybody must do it before they slap.

The cabinet cannot see a dare, so the table polices it.
"""

from cabinet.games.chance import Chance
from cabinet.games.rulings import DARES, DARES_OFFERED
from cabinet.support.structs import Struct


class PickingDare(Struct, frozen=True):
    """A few dares are offered in turn. The dealer's slap takes the one on show, and otherwise the last stands."""

    since_ns: int
    offers: tuple[str, ...]
    """The dare on show, followed by those still to come."""


def offer_dares(seed: int, deals: int, latest: str, now_ns: int) -> PickingDare:
    fresh = Chance(seed, "dares", deals).shuffled(dare for dare in DARES if dare != latest)
    return PickingDare(now_ns, tuple(fresh[:DARES_OFFERED]))
