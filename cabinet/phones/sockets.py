"""The phones' WebSockets. They run in the server's thread, and meet the main loop through `inbox` and `post`."""

import asyncio
import json
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web
from nacl.exceptions import CryptoError

from cabinet.phones import limits
from cabinet.phones.limits import Allowance
from cabinet.phones.seal import PONG_BYTES, STATE_BYTES, Seal
from cabinet.phones.transport import Join, Message, Ping
from cabinet.timing.units import MS

FOR_GOOD, TRY_AGAIN = 4001, 4002
"""Close codes, which assets/phone/link.js knows too."""

_DECODER = msgspec.json.Decoder(Message)

Outbox = asyncio.Queue[str | bytes | int]
"""Plain or sealed messages to send. A number closes the connection with that code."""


class Sockets:
    def __init__(self, clock: Callable[[], int]) -> None:
        self.inbox: deque[tuple[int, Message | None]] = deque()
        self.handlers: set[web.RequestHandler] = set()
        """The connections that are WebSockets now."""
        self._clock = clock
        self._outboxes: dict[int, Outbox] = {}
        self._seals: dict[int, Seal] = {}
        self._numbers = count()

    def post(self, connection: int, item: str | bytes | int, block: int = STATE_BYTES) -> None:
        """A phone that has stopped reading loses its outbox, and with it its connection."""
        if outbox := self._outboxes.get(connection):
            seal = self._seals.get(connection)
            outbox.put_nowait(seal.wrap(item, block) if seal and isinstance(item, str) else item)
            if outbox.qsize() > limits.UNSENT_MESSAGES + limits.MESSAGES_PER_SECOND * limits.BURST_SECONDS:
                del self._outboxes[connection]

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(timeout=1, autoping=False, compress=False, max_msg_size=limits.MESSAGE_BYTES)
        await socket.prepare(request)
        connection = next(self._numbers)
        outbox = self._outboxes[connection] = Outbox()
        self.handlers.add(request.protocol)
        writing = asyncio.create_task(_write(socket, outbox, request.protocol))
        try:
            code = await self._read(socket, connection)
        except TimeoutError:
            code = TRY_AGAIN
        except (msgspec.DecodeError, UnicodeDecodeError, CryptoError):
            code = WSCloseCode.INVALID_TEXT
        finally:
            self.inbox.append((connection, None))
            self._outboxes.pop(connection, None)
            self._seals.pop(connection, None)
            self.handlers.discard(request.protocol)
        if not socket.closed:
            writing.cancel()
            with suppress(TimeoutError):
                await asyncio.wait_for(socket.close(code=code), 1)
        writing.cancel()
        return socket

    async def _read(self, socket: web.WebSocketResponse, connection: int) -> int:
        """Returns the code to close with. A connection that begins with a public key is sealed throughout."""
        allowance, joined, seal = Allowance(limits.MESSAGES_PER_SECOND), False, None
        frame = await socket.receive(limits.SILENCE_S)
        if frame.type == WSMsgType.BINARY:
            seal = self._seals[connection] = Seal(frame.data)
            self.post(connection, seal.public_key)
            frame = await socket.receive(limits.SILENCE_S)
        while frame.type == (WSMsgType.BINARY if seal else WSMsgType.TEXT):
            message = _DECODER.decode(seal.unwrap(frame.data) if seal else frame.data)
            out_of_order = joined == isinstance(message, Join)
            if out_of_order or not allowance.spend() or connection not in self._outboxes:
                return WSCloseCode.POLICY_VIOLATION
            joined = True
            if isinstance(message, Ping):
                self.post(connection, json.dumps({"pong": message.sent, "now": self._clock() / MS}), PONG_BYTES)
            else:
                self.inbox.append((connection, message))
            frame = await socket.receive(limits.SILENCE_S)
        return WSCloseCode.UNSUPPORTED_DATA


async def _write(socket: web.WebSocketResponse, outbox: Outbox, handler: web.RequestHandler) -> None:
    try:
        while isinstance(item := await outbox.get(), str | bytes):
            sending = socket.send_str(item) if isinstance(item, str) else socket.send_bytes(item)
            await asyncio.wait_for(sending, limits.SILENCE_S)
        await socket.close(code=item)
    except (TimeoutError, ConnectionError):
        abort(handler)


def abort(handler: web.RequestHandler) -> None:
    if handler.transport:
        handler.transport.abort()
