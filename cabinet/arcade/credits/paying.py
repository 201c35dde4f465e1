"""The gate between credits and play.

Invariant: credits change only here, and every change is announced, which is how takings are counted.
"""

from cabinet.arcade.credits.till import Cause, Credit, Till
from cabinet.arcade.state import ArcadeState


def can_pay(state: ArcadeState, mode: str = "") -> bool:
    return state.till.credits + state.till.paid >= state.settings.owner_settings.prices.of(mode)


def pay(state: ArcadeState, mode: str, now_ns: int) -> bool:
    """Takes the price of a game, or of a whole Cup. With too few credits it takes nothing, and returns False."""
    give_back(state, now_ns)  # Anything that was paid for and never began.
    if not can_pay(state, mode):
        return False
    price = state.settings.owner_settings.prices.of(mode)
    _change(state, Till(state.till.credits - price, price), "spent", price, now_ns)
    return True


def settle(state: ArcadeState) -> None:
    """What was paid for has been played to its end, or its players have walked away from it."""
    state.till = Till(state.till.credits)


def give_back(state: ArcadeState, now_ns: int) -> None:
    """A fault has ended what was paid for. Once that is settled, this does nothing."""
    _change(state, Till(state.till.credits + state.till.paid), "returned", state.till.paid, now_ns)


def add_credit(state: ArcadeState, now_ns: int, cause: Cause = "coin") -> None:
    _change(state, state.till._replace(credits=state.till.credits + 1), cause, 1, now_ns)


def _change(state: ArcadeState, till: Till, cause: Cause, count: int, now_ns: int) -> None:
    state.till = till
    if count:
        state.events.append(Credit(now_ns, cause, count, till.credits))
