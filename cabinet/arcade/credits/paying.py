"""What the modes ask of the ledger. These functions look up the price, and announce each movement of credits."""

from cabinet.arcade.credits.till import Cause
from cabinet.arcade.state import ArcadeState


def can_pay(state: ArcadeState, mode: str) -> bool:
    return state.ledger.can_buy(state.settings.owner_settings.prices.of(mode))


def pay(state: ArcadeState, mode: str, now_ns: int) -> bool:
    """Takes the price of a game, or of a whole Cup. With too few credits it takes nothing, and returns False."""
    give_back(state, now_ns)  # A table may have paid, and come back to the lobby before any cards were dealt.
    if not can_pay(state, mode):
        return False
    state.events += state.ledger.buy(state.settings.owner_settings.prices.of(mode), now_ns)
    return True


def begin_heat(state: ArcadeState, left: int, planned: int) -> None:
    """A heat is being dealt. From now on, a fault gives back only the share of the `left` heats that follow it."""
    state.ledger.use_up(left, planned)


def settle(state: ArcadeState) -> None:
    """What was paid for has been played to its end, or its players have left it."""
    state.ledger.settle()


def give_back(state: ArcadeState, now_ns: int) -> None:
    """A fault has ended what was paid for. If that has been settled already, this does nothing."""
    state.events += state.ledger.refund(now_ns)


def add_credit(state: ArcadeState, now_ns: int, cause: Cause = "coin") -> None:
    state.events += state.ledger.add(cause, now_ns)


def take_back(state: ArcadeState, now_ns: int) -> bool:
    """Undoes the staff's last gift of a credit. Returns False if it has been spent."""
    state.events += (events := state.ledger.take_back(now_ns))
    return bool(events)
