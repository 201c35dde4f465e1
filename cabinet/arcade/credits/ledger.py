"""The one owner of the credits.

At most one purchase is open at a time. It is closed exactly once, by `settle` or by `refund`, and after that both
do nothing. Every movement of credits is returned as an event, and the takings are the sum of those events.
"""

from cabinet.arcade.credits.till import Cause, Credit, Till

_EMPTY = Till()


class Ledger:
    def __init__(self, till: Till = _EMPTY) -> None:
        self._till = till
        self._unspent_gifts = 0

    @property
    def till(self) -> Till:
        return self._till

    @property
    def can_take_back(self) -> bool:
        """True if the staff have given a credit that is not spent yet. Gifts are spent before coins."""
        return self._unspent_gifts > 0

    def add(self, cause: Cause, now_ns: int) -> list[Credit]:
        """Adds one credit, for a coin or as a gift from the staff."""
        self._unspent_gifts += cause == "given"
        return self._move(cause, 1, now_ns)

    def take_back(self, now_ns: int) -> list[Credit]:
        """Undoes the last gift. It never takes a credit that a guest paid for."""
        if not self.can_take_back:
            return []
        self._unspent_gifts -= 1
        return self._move("given", -1, now_ns)

    def bring_forward(self, credits: int) -> None:
        """Adds stored credits that were not available at the start. The takings have counted them already."""
        self._till = self._till._replace(credits=self._till.credits + credits)

    def can_buy(self, price: int) -> bool:
        return self._till.credits >= price

    def buy(self, price: int, now_ns: int) -> list[Credit]:
        """Opens a purchase. The last one must have been closed, and there must be enough credits."""
        assert self.can_buy(price)
        assert not self._till.refundable
        self._unspent_gifts = max(0, self._unspent_gifts - price)
        self._till = self._till._replace(refundable=price, price=price)
        return self._move("spent", price, now_ns)

    def use_up(self, left: int, planned: int) -> None:
        """Only `left` of the purchase's `planned` parts can still be refunded. The refund never rises again."""
        share = self._till.price * max(0, left) // max(1, planned)
        self._till = self._till._replace(refundable=min(self._till.refundable, share))

    def settle(self) -> None:
        """Closes the purchase, and gives nothing back."""
        self._till = Till(self._till.credits)

    def refund(self, now_ns: int) -> list[Credit]:
        """Closes the purchase, and gives back the part of it that has not been used up."""
        count = self._till.refundable
        self.settle()
        return self._move("returned", count, now_ns)

    def _move(self, cause: Cause, count: int, now_ns: int) -> list[Credit]:
        credits = self._till.credits + (-count if cause == "spent" else count)
        self._till = self._till._replace(credits=credits)
        return [Credit(now_ns, cause, count, credits)] if count else []
