"""The gate between credits and play.

Invariant: credits change only here, and every change is announced, which is how takings are counted.
"""

from cabinet.arcade.till import Cause, Credit, Till
from cabinet.arcade.venue import Venue


def can_pay(venue: Venue, way: str = "") -> bool:
    return venue.till.credits + venue.till.paid >= venue.settings.house.prices.of(way)


def pay(venue: Venue, way: str, now_ns: int) -> bool:
    """Takes the price of a game, or of a whole Cup. With too few credits it takes nothing, and returns False."""
    give_back(venue, now_ns)  # Anything that was paid for and never began.
    if not can_pay(venue, way):
        return False
    price = venue.settings.house.prices.of(way)
    _change(venue, Till(venue.till.credits - price, price), "spent", price, now_ns)
    return True


def settle(venue: Venue) -> None:
    """What was paid for has been played to its end, or its players have walked away from it."""
    venue.till = Till(venue.till.credits)


def give_back(venue: Venue, now_ns: int) -> None:
    """A fault has ended what was paid for. Once that is settled, this does nothing."""
    _change(venue, Till(venue.till.credits + venue.till.paid), "returned", venue.till.paid, now_ns)


def add_credit(venue: Venue, now_ns: int, cause: Cause = "coin") -> None:
    _change(venue, venue.till._replace(credits=venue.till.credits + 1), cause, 1, now_ns)


def _change(venue: Venue, till: Till, cause: Cause, count: int, now_ns: int) -> None:
    venue.till = till
    if count:
        venue.events.append(Credit(now_ns, cause, count, till.credits))
