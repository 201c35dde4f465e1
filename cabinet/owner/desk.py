"""The owner's page inside the main loop: it issues the key, and carries out what the page asks.

Invariant: the page's thread never touches the arcade. Each request is a visit, whose key is checked again in the
tick that carries it out, so nothing is read or changed once the service menu has closed.
"""

import secrets
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import cache
from pathlib import Path
from typing import NamedTuple, Protocol

from cabinet.arcade.acts.service import Order, Service
from cabinet.arcade.events import Entered
from cabinet.arcade.modes.service import obey
from cabinet.arcade.scene import Tick
from cabinet.arcade.scores.records import Records
from cabinet.arcade.settings.page_status import KEY_IDLE_NS
from cabinet.arcade.settings.settings import Settings
from cabinet.arcade.state import ArcadeState
from cabinet.owner.logo import current_logo
from cabinet.phones.transport import Transport
from cabinet.storage.writer import Writer
from cabinet.timing.units import NEVER

PREFIX = "/owner"
_KEY_BYTES = 16


class Saver(Protocol):
    def once_saved(self) -> Future[tuple[str, ...]]: ...

    def restart_after_menu(self) -> None: ...


class Premises(NamedTuple):
    """What the page needs of the machine."""

    config_path: Path | None
    data_dir: Path
    saver: Saver
    notices: Callable[[], Iterable[str]]
    checkup: Callable[[], Iterable[tuple[str, str, str]]]
    """Each check's name, state and detail, as `pigasus doctor` gives them. It runs in a worker thread."""
    writer: Writer


class Snapshot(NamedTuple):
    """The cabinet as a visit left it."""

    settings: Settings
    records: Records
    credits: int
    notices: tuple[str, ...]


class Locked(Exception):
    """The key is wrong, or has ended."""


class _Visit(NamedTuple):
    key: str
    orders: tuple[Order, ...]
    last: bool
    answer: Future[Snapshot]


class Desk:
    notices: tuple[str, ...] = ()

    def __init__(self, state: ArcadeState, line: Transport | None, premises: Premises) -> None:
        self.premises = premises
        self.logo = current_logo(premises.data_dir)
        """The path of the café's logo, or nothing."""
        self.language = state.settings.reading("language")
        self._venue, self._line = state, line
        self._key, self._key_ends_ns = "", NEVER
        self._visits: deque[_Visit] = deque()
        self._carried_out: list[_Visit] = []
        if mount := getattr(line, "mount", None):
            from cabinet.owner.site import PATIENCE_S, application  # A cabinet with no network needs no aiohttp.

            mount(PREFIX, application(self), patience_s=PATIENCE_S)

    def admits(self, key: str) -> bool:
        return bool(self._key) and key.isascii() and secrets.compare_digest(key, self._key)

    def visit(self, key: str, *orders: Order, last: bool = False) -> Future[Snapshot]:
        """From any thread. The `last` visit closes the menu. The answer may raise `Locked`."""
        self._visits.append(visit := _Visit(key, orders, last, Future()))
        return visit.answer

    def on_tick(self, tick: Tick) -> None:
        menu, now_ns = tick.scene.showing, tick.scene.now_ns
        if self._carried_out:
            self._answer()
        if not isinstance(menu, Service):
            self._key = ""
        else:
            # The menu can close and open again within one tick.
            if now_ns >= self._key_ends_ns or any(isinstance(event, Entered) for event in tick.events):
                self._key = ""
            self._keep_office(menu, now_ns)
        while self._visits:
            self._receive(self._visits.popleft(), now_ns)

    def close(self) -> None:
        self._key = ""
        self._answer()
        while self._visits:
            self._receive(self._visits.popleft(), NEVER)

    def _keep_office(self, menu: Service, now_ns: int) -> None:
        line, page_status = self._line, self._venue.page_status
        trouble = line.trouble if line else "off"
        if menu.page == "owner_page" and not (self._key or trouble or page_status.finished):
            self._key, self._key_ends_ns = secrets.token_urlsafe(_KEY_BYTES), now_ns + KEY_IDLE_NS
            page_status = page_status._replace(used_ns=-NEVER)
        page_status = page_status._replace(version=release(), week=self.premises.writer.week)
        link = f"{line.address}{PREFIX}/{self._key}/" if line and self._key and not trouble else ""
        self._venue.page_status = page_status._replace(link=link, trouble=trouble, wifi=line.wifi if line else "")
        self.language = menu.settings.reading("language")

    def _receive(self, visit: _Visit, now_ns: int) -> None:
        if not visit.answer.set_running_or_notify_cancel():
            return
        if not self.admits(visit.key):
            visit.answer.set_exception(Locked())
            return
        for order in visit.orders:
            obey(self._venue, order, now_ns)
        self._key, self._key_ends_ns = "" if visit.last else self._key, now_ns + KEY_IDLE_NS
        self._venue.page_status = self._venue.page_status._replace(used_ns=now_ns, finished=visit.last)
        self._carried_out.append(visit)

    def _answer(self) -> None:
        """A tick after they were carried out, when every other attendant has seen the change."""
        state, live = self._venue, self._venue.records or Records()
        records = Records(live.plays, live.scores, live.pads)
        snapshot = Snapshot(state.settings, records, state.till.credits, tuple(self.premises.notices()))
        visits, self._carried_out = self._carried_out, []
        for visit in visits:
            visit.answer.set_result(snapshot)


@cache
def release() -> str:
    from importlib.metadata import version  # Not at start-up, which is waited for.

    return version("pigasus-cabinet")
