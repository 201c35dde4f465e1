"""Who has the owner's page, and the queue that carries its requests into the main loop.

The code on the screen holds a ticket. The first phone to open it is sent on to a key, which the screen never shows,
so a guest who photographs the code gets nothing once the owner has used it.
"""

import secrets
from collections.abc import Sequence
from concurrent.futures import Future
from threading import Lock
from typing import NamedTuple

from cabinet.arcade.acts.service import Order
from cabinet.owner.context import Locked, Snapshot

_KEY_BYTES = 16


class Pass:
    """One opening of the owner's page, from the code on the screen until the menu closes."""

    def __init__(self) -> None:
        self.ticket, self.key = secrets.token_urlsafe(_KEY_BYTES), secrets.token_urlsafe(_KEY_BYTES)
        self.serials: dict[str, int] = {}
        """The number of the latest change to each setting, so that one which arrives late cannot undo it."""
        self._phone: str | None = None

    def has_key(self, offered: str) -> bool:
        return offered.isascii() and secrets.compare_digest(offered, self.key)

    def redeem(self, offered: str, phone: str) -> bool:
        """The same phone may use the ticket again, as it does if its owner taps the link twice."""
        if not (offered.isascii() and secrets.compare_digest(offered, self.ticket)):
            return False
        self._phone = self._phone or phone
        return self._phone == phone


class Request(NamedTuple):
    holder: Pass | None
    """None for orders that have already been saved, and so must be carried out even if the menu has just closed."""
    orders: Sequence[Order]
    closes_menu: bool
    answer: Future[Snapshot]


class Access:
    """The only state that the page's threads share with the main loop."""

    def __init__(self, logo: str, language: str) -> None:
        self.current: Pass | None = None
        self.logo = logo
        """The path of the café's logo, or nothing."""
        self.language = language
        self._requests: list[Request] = []
        self._lock, self._closed = Lock(), False

    def ask(self, holder: Pass | None, orders: Sequence[Order], *, closes_menu: bool = False) -> Snapshot:
        """Waits for the main loop to carry out the orders. It raises `Locked` if that pass has ended."""
        with self._lock:
            if self._closed:
                raise Locked
            self._requests.append(request := Request(holder, orders, closes_menu, Future()))
        return request.answer.result()

    def take(self) -> list[Request]:
        with self._lock:
            requests, self._requests = self._requests, []
        return requests

    def close(self) -> None:
        with self._lock:
            self.current, self._closed = None, True
        for request in self.take():
            request.answer.set_exception(Locked())
