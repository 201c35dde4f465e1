"""The owner's page inside the main loop: it issues the pass, opens the server and carries out the page's requests.

Invariant: the page's threads never touch the arcade. A request's pass is checked again in the tick that carries it
out, so nothing is read or changed once the service menu has closed.
"""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from cabinet.arcade.acts.service import Service
from cabinet.arcade.events import Entered
from cabinet.arcade.modes.service import obey
from cabinet.arcade.scene import Tick
from cabinet.arcade.scores.records import Records
from cabinet.arcade.settings.page_status import KEY_IDLE_NS
from cabinet.arcade.state import ArcadeState
from cabinet.owner.access import Access, Pass, Request
from cabinet.owner.context import Locked, OwnerContext, Snapshot
from cabinet.owner.logo import current_logo
from cabinet.phones.transport import Transport
from cabinet.support.phrases import phrase
from cabinet.timing.units import NEVER

if TYPE_CHECKING:
    from cabinet.owner.server import TlsServer


class OwnerSession:
    def __init__(self, state: ArcadeState, transport: Transport, context: OwnerContext) -> None:
        self.notices: tuple[str, ...] = ()
        self.access = Access(current_logo(context.data_dir), state.settings.screen.language)
        self._state, self._transport, self._context = state, transport, context
        self._carried_out: list[Request] = []
        self._by_button = False
        self._opener = ThreadPoolExecutor(1, "owner-page")
        self._server: Future[TlsServer] | None = None
        self._host, self._listens_until_ns = "", NEVER

    def on_tick(self, tick: Tick) -> None:
        menu, now_ns = tick.scene.showing, tick.scene.now_ns
        self._answer()
        # The menu can close and open again within one tick.
        reopened = any(isinstance(event, Entered) for event in tick.events)
        if isinstance(menu, Service) and menu.page == "owner_page" and not reopened:
            self._offer_page(menu, now_ns)
        else:
            self.access.current, self.notices = None, ()
            if isinstance(menu, Service):
                self._state.page_status = self._state.page_status._replace(link="", trouble=self._transport.trouble)
            if now_ns >= self._listens_until_ns:
                self._close_server()
        for request in self.access.take():
            self._carry_out(request, now_ns)

    def close(self) -> None:
        self._answer()
        self.access.close()
        self._close_server()
        self._opener.shutdown()

    def _offer_page(self, menu: Service, now_ns: int) -> None:
        status, transport, link = self._state.page_status, self._transport, ""
        self.access.language, self._by_button = menu.settings.screen.language, menu.by_button
        # It listens for a while afterwards, so that a phone is told that the page is locked.
        self._listens_until_ns = now_ns + KEY_IDLE_NS
        if not (transport.trouble or status.finished or status.in_use) and (origin := self._origin()):
            self.access.current = self.access.current or Pass()
            link = f"{origin}/{self.access.current.ticket}/"
        self._state.page_status = status._replace(link=link, trouble=transport.trouble, wifi=transport.wifi)

    def _origin(self) -> str:
        """Where the server listens, or nothing while it is being opened at the phones' address."""
        if (host := urlsplit(self._transport.address).hostname or "") != self._host:
            self._close_server()
        if self._server is None:
            self._server, self._host = self._opener.submit(self._open_server, host), host
        if not self._server.done():
            return ""
        if error := self._server.exception():
            self.notices = (phrase("The owner's page cannot be opened: {cause}", cause=error),)
            self._listens_until_ns = -NEVER  # The next time that it is chosen, it is tried afresh.
            return ""
        return self._server.result().origin

    def _open_server(self, host: str) -> "TlsServer":
        # These take a second or two to load on a Pi, and most days nobody opens the page.
        from cabinet.owner.server import TlsServer
        from cabinet.owner.site import application

        return TlsServer(application(self.access, self._context), host, self._context.data_dir)

    def _close_server(self) -> None:
        if opened := self._server:
            # If it could not be opened, this only raises the same error again, which has been reported.
            self._opener.submit(lambda: opened.result().close())
        self._server, self._listens_until_ns = None, NEVER

    def _carry_out(self, request: Request, now_ns: int) -> None:
        state, is_open = self._state, request.holder is not None and request.holder is self.access.current
        if request.holder and not is_open:
            request.answer.set_exception(Locked())
            return
        for order in request.orders:
            obey(state, order, now_ns)
        if is_open:
            state.page_status = state.page_status._replace(link="", used_ns=now_ns, finished=request.closes_menu)
        if request.closes_menu:
            self.access.current = None
        self._carried_out.append(request)

    def _answer(self) -> None:
        """This is a tick after they were carried out, when every other listener has seen the change."""
        if not self._carried_out:
            return
        state, live = self._state, self._state.records
        snapshot = Snapshot(
            settings=state.settings,
            records=Records(live.plays, live.scores, live.pads),
            credits=state.till.credits,
            can_take_back=state.ledger.can_take_back,
            notices=tuple(self._context.notices()),
            pad_notices=tuple(self._context.pad_notices()),
            version=state.machine_status.version,
            has_service_button=self._by_button,
        )
        requests, self._carried_out = self._carried_out, []
        for request in requests:
            request.answer.set_result(snapshot)
