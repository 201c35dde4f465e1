"""Serves the owner's page over TLS, in its own thread. Guests share the network, so connections are limited."""

import asyncio
import logging
import socket
from contextlib import suppress
from pathlib import Path
from threading import Thread

from aiohttp import web

from cabinet.owner.certificate import tls_context

PORT = 8443
CONNECTIONS, CONNECTIONS_PER_ADDRESS = 128, 16

_HANDSHAKE_S, _KEEP_ALIVE_S, _CLOSE_S = 20, 30, 1
# A malformed request is answered, and is no reason to fill the log.
_UNHEARD = logging.Logger("owner-page", logging.CRITICAL)


class TlsServer:
    def __init__(self, app: web.Application, host: str, data_dir: Path) -> None:
        self._tls = tls_context(host, data_dir)
        try:
            self._listener = socket.create_server((host, PORT))
        except OSError:  # The code on the screen carries the port, so any other will do.
            self._listener = socket.create_server((host, 0))
        self._listener.setblocking(False)
        self.origin = f"https://{host}:{self._listener.getsockname()[1]}"
        self._loop, self._stop = asyncio.new_event_loop(), asyncio.Event()
        self._thread = Thread(target=self._run, args=(app,), name="owner-page", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join(3 * _CLOSE_S)

    def _run(self, app: web.Application) -> None:
        with self._listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(app))

    async def _serve(self, app: web.Application) -> None:
        runner = web.AppRunner(
            app, access_log=None, logger=_UNHEARD, keepalive_timeout=_KEEP_ALIVE_S, shutdown_timeout=_CLOSE_S
        )
        await runner.setup()
        server = runner.server
        assert server is not None
        accepting = asyncio.create_task(self._accept(server))
        await self._stop.wait()
        accepting.cancel()
        transports = [handler.transport for handler in server.connections if handler.transport]
        await runner.cleanup()
        for transport in transports:
            transport.abort()  # A phone that has left the Wi-Fi would never answer TLS's goodbye.

    async def _accept(self, server: web.Server) -> None:
        """Connections are counted here, because aiohttp learns of one only after its handshake."""
        addresses: dict[socket.socket, str] = {}
        async with asyncio.TaskGroup() as handshakes:
            while True:
                try:
                    connection, (address, _) = await self._loop.sock_accept(self._listener)
                except OSError:
                    await asyncio.sleep(0.1)
                    continue
                addresses = {each: peer for each, peer in addresses.items() if each.fileno() != -1}
                if len(addresses) >= CONNECTIONS or [*addresses.values()].count(address) >= CONNECTIONS_PER_ADDRESS:
                    connection.close()
                else:
                    addresses[connection] = address
                    handshakes.create_task(self._shake_hands(server, connection))

    async def _shake_hands(self, server: web.Server, connection: socket.socket) -> None:
        with suppress(OSError):  # A browser hangs up when it first meets the certificate.
            await self._loop.connect_accepted_socket(
                server, connection, ssl=self._tls, ssl_handshake_timeout=_HANDSHAKE_S
            )
