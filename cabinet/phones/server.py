"""The web server, in a thread of its own. It keeps listening as networks come and go, and limits connections."""

import asyncio
import errno
import json
import logging
import socket
import time
from collections import Counter
from collections.abc import Callable
from threading import Event, Thread

from aiohttp import web

from cabinet.arcade.faces import Face
from cabinet.phones import limits
from cabinet.phones.address import AUTO, home_addresses
from cabinet.phones.routes import Routes
from cabinet.phones.sockets import FOR_GOOD, TRY_AGAIN, Sockets, abort
from cabinet.phones.transport import Message, Network
from cabinet.words.choice import ENGLISH

log = logging.getLogger(__name__)

_RETRY_S = 2.0
_SWEEP_S = 0.25
# A guest's bad requests are answered, and are no reason to fill the log.
_SILENT = logging.Logger("phones", logging.CRITICAL)


class Server:
    """The `Transport` of a real cabinet."""

    def __init__(
        self,
        host: str,
        port: int,
        origin: str | None = None,
        *,
        network: Network,
        clock: Callable[[], int] = time.monotonic_ns,
    ) -> None:
        """`host` may be `AUTO`. `origin` is where the phones reach the server, if that is not where it listens."""
        self.address = origin or ("" if host == AUTO else f"http://{host}:{port}")
        self.trouble = "no_network"
        self.wifi, self.hotspot = network.code, network.own
        self.language = ENGLISH
        self.faces: tuple[Face, ...] = ()
        self._host, self._port, self._origin = host, port, origin
        self._listener: asyncio.Server | None = None
        self._bound = ""
        self._sockets = Sockets(clock)
        self._opened_at: dict[web.RequestHandler, float] = {}
        self._loop = asyncio.new_event_loop()
        self._tried, self._closing = Event(), False
        self._thread = Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()
        self._tried.wait(5)

    def take(self) -> list[tuple[int, Message | None]]:
        inbox = self._sockets.inbox
        return [inbox.popleft() for _ in range(len(inbox))]

    def send(self, connection: int, state: dict[str, object]) -> None:
        self._loop.call_soon_threadsafe(self._sockets.post, connection, json.dumps(state))

    def drop(self, connection: int, *, for_good: bool) -> None:
        self._loop.call_soon_threadsafe(self._sockets.post, connection, FOR_GOOD if for_good else TRY_AGAIN)

    def close(self) -> None:
        self._closing = True
        self._thread.join(2 * _SWEEP_S)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        app = Routes(self, self._sockets).application()
        runner = web.AppRunner(app, access_log=None, logger=_SILENT, max_line_size=1024, max_field_size=2048)
        await runner.setup()
        server, retry_at = runner.server, 0.0
        assert server is not None

        def admit() -> asyncio.Protocol:
            return server() if len(server.connections) < limits.CONNECTIONS else _Refusal()

        while not self._closing:
            if time.monotonic() >= retry_at:
                retry_at = time.monotonic() + _RETRY_S
                await self._check_network(admit)
            self._sweep(server.connections)
            await asyncio.sleep(_SWEEP_S)
        if self._listener:
            self._listener.close()
        for handler in server.connections:
            abort(handler)

    async def _check_network(self, admit: Callable[[], asyncio.Protocol]) -> None:
        before = self.trouble if self._tried.is_set() else None
        try:
            await self._listen(admit)
            self.trouble = ""
        except OSError as error:
            self.trouble = "busy" if error.errno == errno.EADDRINUSE else "no_network"
        if self.trouble != before:
            log.info("Phones on %s: %s", self.address or AUTO, self.trouble.replace("_", " ") or "ready")
        self._tried.set()

    async def _listen(self, admit: Callable[[], asyncio.Protocol]) -> None:
        """An address that was found is kept for as long as the machine has it."""
        hosts = home_addresses() if self._host == AUTO else [self._host]
        if not hosts:
            raise OSError(errno.EADDRNOTAVAIL, "There is no home network.")
        host = self._bound if self._bound in hosts else hosts[0]
        socket.create_server((host, 0)).close()  # An address can go after it has been bound.
        if host != self._bound:
            listener = await self._loop.create_server(admit, host, self._port)
            if self._listener:
                self._listener.close()
            self._listener, self._bound = listener, host
            self.address = self._origin or f"http://{host}:{self._port}"

    def _sweep(self, connections: list[web.RequestHandler]) -> None:
        """Closes idle connections, and the newest of an address that has too many."""
        now = time.monotonic()
        self._opened_at = {handler: self._opened_at.get(handler, now) for handler in connections}
        per_address: Counter[str] = Counter()
        for handler, opened_at in self._opened_at.items():
            peer = handler.transport.get_extra_info("peername") if handler.transport else None
            per_address[address := peer[0] if peer else ""] += 1
            idle = handler not in self._sockets.handlers and now - opened_at > limits.IDLE_S
            if idle or per_address[address] > limits.CONNECTIONS_PER_ADDRESS:
                abort(handler)


class _Refusal(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()
