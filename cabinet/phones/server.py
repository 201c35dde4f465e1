"""The web server, in a thread of its own. It knows nothing of cards, and keeps every guest within limits."""

import asyncio
import errno
import json
import logging
import socket
import time
from collections import Counter, deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from threading import Event, Thread
from typing import Any, NamedTuple

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from cabinet.phones import limits
from cabinet.phones.address import AUTO, home_addresses
from cabinet.phones.limits import Allowance
from cabinet.phones.portal import CHECKS, Portal, passed, redirect
from cabinet.phones.site import HEADERS, site_files
from cabinet.phones.transport import ON_HOTSPOT, Join, Message, Network, Ping
from cabinet.timing.units import MS
from cabinet.words import say
from cabinet.words.choice import ENGLISH, speaking

log = logging.getLogger(__name__)

FOR_GOOD, TRY_AGAIN = 4001, 4002
"""Close codes, which assets/phone/link.js knows too."""

_RETRY_S = 2.0
_SWEEP_S = 0.25
_DECODER = msgspec.json.Decoder(Message)
# A guest's bad requests are answered, and are no reason to fill the log.
_UNHEARD = logging.Logger("phones", logging.CRITICAL)


class _Mounted(NamedTuple):
    server: web.Server
    patience_s: float


class Server:
    def __init__(
        self,
        host: str,
        port: int,
        origin: str | None = None,
        *,
        network: Network | None = None,
        clock: Callable[[], int] = time.monotonic_ns,
    ) -> None:
        """`host` may be `AUTO`. `origin` is where the phones reach it, if that is not where it listens."""
        self.address = origin or ("" if host == AUTO else f"http://{host}:{port}")
        self.trouble = "no_network"
        self.wifi = network.code if network else ""
        self.hotspot = network is not None and network.own
        self.language = ENGLISH
        self._host, self._port, self._origin, self._clock = host, port, origin, clock
        self._listener: asyncio.Server | None = None
        self._bound = ""
        self._portal = Portal()
        self._inbox: deque[tuple[int, Message | None]] = deque()
        self._outboxes: dict[int, asyncio.Queue[str | int]] = {}
        self._numbers = count()
        self._phones: set[web.RequestHandler] = set()
        self._requests: dict[str, Allowance] = {}
        self._mounted: dict[str, _Mounted] = {}
        self._patience: dict[web.RequestHandler, float] = {}
        self._loop = asyncio.new_event_loop()
        self._tried, self._closing = Event(), False
        self._thread = Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()
        self._tried.wait(1)

    def take(self) -> list[tuple[int, Message | None]]:
        return [self._inbox.popleft() for _ in range(len(self._inbox))]

    def send(self, connection: int, state: dict[str, object]) -> None:
        self._loop.call_soon_threadsafe(self._post, connection, json.dumps(state))

    def drop(self, connection: int, *, for_good: bool) -> None:
        self._loop.call_soon_threadsafe(self._post, connection, FOR_GOOD if for_good else TRY_AGAIN)

    def mount(self, prefix: str, app: web.Application, *, patience_s: float = 60) -> None:
        """Serve `app` at `prefix` and below. Its routes name whole paths, and run in the server's thread.

        Its own `client_max_size` limits uploads, and each of its requests may take `patience_s`.
        """
        runner = web.AppRunner(app)
        asyncio.run_coroutine_threadsafe(runner.setup(), self._loop).result()
        assert runner.server is not None
        self._mounted = self._mounted | {prefix: _Mounted(runner.server, patience_s)}

    def close(self) -> None:
        self._closing = True
        self._thread.join(2 * _SWEEP_S)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        server = web.Server(self._answer, access_log=None, logger=_UNHEARD, max_line_size=1024, max_field_size=2048)
        plain_request = server.request_factory

        def make_request(message: Any, *rest: Any) -> web.BaseRequest:
            mounted = self._mounted_at(message.url.path)
            return (mounted.server.request_factory if mounted else plain_request)(message, *rest)

        server.request_factory = make_request
        opened: dict[web.RequestHandler, float] = {}
        retry_at = 0.0

        def admit() -> asyncio.Protocol:
            return server() if len(server.connections) < limits.CONNECTIONS else _Refusal()

        while not self._closing:
            if time.monotonic() >= retry_at:
                retry_at, before = time.monotonic() + _RETRY_S, (self.trouble, self._tried.is_set())
                try:
                    await self._listen(admit)
                    self.trouble = ""
                except OSError as error:
                    self.trouble = "busy" if error.errno == errno.EADDRINUSE else "no_network"
                if before != (self.trouble, True):
                    log.info("Phones on %s: %s", self.address or AUTO, self.trouble.replace("_", " ") or "ready")
                self._tried.set()
            opened = {handler: opened.get(handler, time.monotonic()) for handler in server.connections}
            self._sweep(opened)
            await asyncio.sleep(_SWEEP_S)
        if self._listener:
            self._listener.close()
        for handler in server.connections:
            _abort(handler)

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

    def _sweep(self, opened: dict[web.RequestHandler, float]) -> None:
        """The oldest connections keep their places."""
        held: Counter[str] = Counter()
        self._patience = {handler: seconds for handler, seconds in self._patience.items() if handler in opened}
        for handler, since in opened.items():
            peer = handler.transport.get_extra_info("peername") if handler.transport else None
            held[address := peer[0] if peer else ""] += 1
            idle = handler not in self._phones and time.monotonic() - since > self._patience.get(
                handler, limits.IDLE_S
            )
            if idle or held[address] > limits.CONNECTIONS_PER_ADDRESS:
                _abort(handler)

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        response: web.StreamResponse
        if len(self._requests) > 4 * limits.CONNECTIONS:
            self._requests.clear()
        if not self._requests.setdefault(request.remote or "", Allowance(limits.REQUESTS_PER_SECOND)).spend():
            response = web.Response(status=429, text="Too many requests.")
        elif f"http://{request.host}" != self.address or request.path in CHECKS:
            response = self._stray(request)
        elif request.path == "/socket" and request.headers.get("Origin") != self.address:
            response = web.Response(status=403, text="Only the cabinet's own page may connect.")
        elif request.path == "/socket":
            return await self._converse(request)
        elif isinstance(request, web.Request) and (mounted := self._mounted_at(request.path)):
            self._patience[request.protocol] = mounted.patience_s
            response = await mounted.server.request_handler(request)
        elif request.method == "GET" and (file := site_files(self.language).get(request.path)):
            response = self._file(request, *file)
        elif "text/html" in request.headers.get("Accept", ""):  # The page says that its link was mistyped.
            response = self._file(request, *site_files(self.language)["/"], status=404)
        else:
            response = web.Response(status=404, text="There is nothing here.")
        response.force_close()
        return response

    def _stray(self, request: web.BaseRequest) -> web.Response:
        """On the hotspot, whatever a phone asks of the internet comes here."""
        if request.path in CHECKS and (not self.hotspot or self._portal.has_come(request.remote)):
            return passed(request.path)
        if self.hotspot and request.path != "/socket" and not self._mounted_at(request.path):
            return redirect(f"{self.address}/#{ON_HOTSPOT}")
        with speaking(self.language):
            return web.Response(status=403, text=say("phone.scan"))

    def _mounted_at(self, path: str) -> _Mounted | None:
        return self._mounted.get("/" + path.removeprefix("/").partition("/")[0])

    def _file(self, request: web.BaseRequest, body: bytes, kind: str, status: int = 200) -> web.Response:
        policy = f"default-src 'self'; connect-src {self.address.replace('http', 'ws', 1)}; frame-ancestors 'none'"
        headers = HEADERS | {"Content-Security-Policy": policy}
        with suppress(ValueError):  # Safari plays no video from a server that cannot send part of one.
            if "Range" in request.headers and (part := range(len(body))[request.http_range]):
                headers["Content-Range"] = f"bytes {part[0]}-{part[-1]}/{len(body)}"
                body, status = body[part.start : part.stop], 206
        return web.Response(body=body, status=status, content_type=kind, headers=headers)

    async def _converse(self, request: web.BaseRequest) -> web.WebSocketResponse:
        phone = web.WebSocketResponse(timeout=1, autoping=False, compress=False, max_msg_size=limits.MESSAGE_BYTES)
        await phone.prepare(request)
        self._portal.welcome(request.remote)
        number = next(self._numbers)
        outbox = self._outboxes[number] = asyncio.Queue[str | int]()
        self._phones.add(request.protocol)
        writing = asyncio.create_task(self._write(phone, outbox, request.protocol))
        try:
            code = await self._read(phone, number)
        except TimeoutError:
            code = TRY_AGAIN
        finally:
            self._inbox.append((number, None))
            self._outboxes.pop(number, None)
            self._phones.discard(request.protocol)
        if not phone.closed:
            writing.cancel()
            with suppress(TimeoutError):
                await asyncio.wait_for(phone.close(code=code), 1)
        writing.cancel()
        return phone

    async def _read(self, phone: web.WebSocketResponse, number: int) -> int:
        """Returns the code to close with."""
        allowance, joined = Allowance(limits.MESSAGES_PER_SECOND), False
        while (frame := await phone.receive(limits.SILENCE_S)).type == WSMsgType.TEXT:
            try:
                message = _DECODER.decode(frame.data)
            except msgspec.DecodeError:
                return WSCloseCode.INVALID_TEXT
            if not allowance.spend() or joined == isinstance(message, Join) or number not in self._outboxes:
                return WSCloseCode.POLICY_VIOLATION
            joined = True
            if isinstance(message, Ping):
                self._post(number, json.dumps({"pong": message.sent, "now": self._clock() / MS}))
            else:
                self._inbox.append((number, message))
        return WSCloseCode.UNSUPPORTED_DATA

    async def _write(
        self, phone: web.WebSocketResponse, outbox: asyncio.Queue[str | int], handler: web.RequestHandler
    ) -> None:
        try:
            while isinstance(item := await outbox.get(), str):
                await asyncio.wait_for(phone.send_str(item), limits.SILENCE_S)
            await phone.close(code=item)
        except (TimeoutError, ConnectionError):
            _abort(handler)

    def _post(self, connection: int, item: str | int) -> None:
        """A phone that has stopped reading loses its outbox, and with it its connection."""
        if outbox := self._outboxes.get(connection):
            outbox.put_nowait(item)
            if outbox.qsize() > limits.UNSENT_MESSAGES + limits.MESSAGES_PER_SECOND * limits.BURST_SECONDS:
                del self._outboxes[connection]


class _Refusal(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


def _abort(handler: web.RequestHandler) -> None:
    if handler.transport:
        handler.transport.abort()
