"""The web application that phones talk to."""

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler
from cachetools import LRUCache

from cabinet.phones import limits, site
from cabinet.phones.limits import Allowance
from cabinet.phones.portal import CHECKS, Portal, passed, redirect
from cabinet.phones.sockets import Sockets
from cabinet.phones.transport import Transport
from cabinet.words import say
from cabinet.words.choice import speaking

_SOCKET = "/socket"


class Routes:
    def __init__(self, server: Transport, sockets: Sockets) -> None:
        self._server, self._sockets = server, sockets
        self._portal = Portal()
        self._allowances = LRUCache[str | None, Allowance](limits.ADDRESSES)

    def application(self) -> web.Application:
        app = web.Application(middlewares=[self._add_headers, self._limit_rate, self._catch_strays])
        app.router.add_get("/", self._page)
        app.router.add_get(_SOCKET, self._socket)
        app.router.add_get("/phone/data.js", self._data)
        app.router.add_get("/{path:.+}", self._file)
        return app

    @web.middleware
    async def _add_headers(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        response = await handler(request)
        if not response.prepared:
            socket = self._server.address.replace("http", "ws", 1)
            policy = (
                f"default-src 'self'; img-src 'self' blob:; connect-src 'self' {socket}; frame-ancestors 'none'"
            )
            response.headers.setdefault("Cache-Control", "no-cache")
            response.headers["Content-Security-Policy"] = policy
            response.headers["X-Content-Type-Options"] = "nosniff"
            response.headers["Referrer-Policy"] = "same-origin"
            response.force_close()
        return response

    @web.middleware
    async def _limit_rate(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not self._allowances.setdefault(request.remote, Allowance(limits.REQUESTS_PER_SECOND)).spend():
            return web.Response(status=429, text="Too many requests.")
        return await handler(request)

    @web.middleware
    async def _catch_strays(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """On the hotspot, whatever a phone asks of the internet comes here."""
        server, is_check = self._server, request.path in CHECKS
        if f"http://{request.host}" == server.address and not is_check:
            return await handler(request)
        if is_check and (not server.hotspot or self._portal.knows(request.remote)):
            return passed(request.path)
        if server.hotspot and request.path != _SOCKET:
            return redirect(server.address)
        with speaking(server.language):
            return web.Response(status=403, text=say("phone.scan"))

    async def _page(self, _request: web.Request) -> web.StreamResponse:
        return web.FileResponse(site.PAGE)

    async def _data(self, _request: web.Request) -> web.StreamResponse:
        script = site.data_script(self._server.language, self._server.faces)
        return web.Response(text=script, content_type="text/javascript")

    async def _file(self, request: web.Request) -> web.StreamResponse:
        if path := site.files().get(request.path):
            return web.FileResponse(path)
        if path := site.pack_files(self._server.faces).get(request.path):
            kind = "image/svg+xml" if path.suffix == ".svg" else "image/webp"  # Python 3.11 does not know WebP.
            return web.FileResponse(path, headers={hdrs.CONTENT_TYPE: kind})
        if "text/html" in request.headers.get(hdrs.ACCEPT, ""):  # Somebody has mistyped the address.
            return web.Response(status=302, headers={hdrs.LOCATION: "/"})
        return web.Response(status=404, text="There is nothing here.")

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        if request.headers.get(hdrs.ORIGIN) != self._server.address:
            return web.Response(status=403, text="Only the cabinet's own page may connect.")
        self._portal.welcome(request.remote)
        return await self._sockets.serve(request)
