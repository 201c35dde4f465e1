"""The routes of the owner's page.

Invariant: every route but the art has the key in its path, and `guard` refuses any other key before a body is
read. There is no cookie, so another site's request carries nothing that would let it in.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import IO, Any, TypeVar

from aiohttp import web
from aiohttp.typedefs import Handler
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from cabinet.backup.archive import scratch_file
from cabinet.owner.access import Access, Pass
from cabinet.owner.actions import SHARED_ACTIONS
from cabinet.owner.context import Locked, OwnerContext
from cabinet.owner.tabs import TABS
from cabinet.owner.visit import Action, Farewell, Tab, Visit
from cabinet.phones.limits import Allowance
from cabinet.support.errors import CabinetError
from cabinet.support.resources import ASSETS
from cabinet.words import duration, number, say, translated
from cabinet.words.choice import language, speaking

log = logging.getLogger(__name__)

REQUESTS_PER_SECOND = 40
STALLED_S = 60
"""An upload is given up once nothing has come for this long."""

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_ART = {
    **{name: f"owner/{name}" for name in ("style.css", "page.js", "unsaved.js", "morph.js", "icons.svg")},
    **{name: f"owner/{name}" for name in ("deck.css", "deck.js")},
    **{f"{pig}.svg": f"pig/{pig}.svg" for pig in ("idle", "asleep", "cheering")},
    "font.ttf": "fonts/Fredoka-SemiBold.ttf",
    "title.svg": "logo.svg",
}

T = TypeVar("T")


def application(access: Access, context: OwnerContext) -> web.Application:
    site = _Site(access, context)
    app = web.Application(middlewares=[site.guard])
    app.on_response_prepare.append(_add_headers)
    app.add_routes([web.get("/art/{art}", _art), web.get("/{key}/", site.show(next(iter(TABS.values()))))])
    for tab in TABS.values():
        path = f"/{{key}}/{tab.name}"
        app.router.add_get(path, site.show(tab))
        for name in tab.files:
            app.router.add_get(f"{path}/{name}", site.send_file(tab, name))
        for name, action in {**SHARED_ACTIONS, **tab.actions}.items():
            app.router.add_post(f"{path}/{name}", site.act(tab, action))
    return app


class _Site:
    def __init__(self, access: Access, context: OwnerContext) -> None:
        self._access, self._context = access, context
        self._allowances = defaultdict[str, Allowance](lambda: Allowance(REQUESTS_PER_SECOND))
        self._one_at_a_time = asyncio.Lock()
        """Held for each change or download, so that they happen in order and only one upload is in memory."""

    @web.middleware
    async def guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        phone, key = request.remote or "", request.match_info.get("key", "")
        if not self._allowances[phone].spend():
            return web.Response(status=429, text="Too many requests.")
        if "art" in request.match_info:
            return await handler(request)
        with speaking(self._access.language):
            try:
                if (holder := self._access.current) and request.method == "GET" and holder.redeem(key, phone):
                    await asyncio.to_thread(self._access.ask, holder, ())
                    return web.Response(status=303, headers={"Location": f"/{holder.key}/"})
                self._holder(request)
                if request.method == "POST" and request.headers.get("Origin") != f"https://{request.host}":
                    return web.Response(status=403, text=say("owner.foreign"))
                return await handler(request)
            except Locked:
                return _html(_render("notice", name="locked", more=""), 403)
            except CabinetError as error:
                if request.method == "POST":
                    return web.Response(status=400, text=translated(error))
                return _html(_render("notice", name="trouble", more=translated(error)), 503)
            except (web.HTTPException, ConnectionError, TimeoutError):
                raise
            except Exception:
                log.exception("The owner's page has failed")
                raise

    def show(self, tab: Tab) -> Handler:
        async def handle(request: web.Request) -> web.Response:
            return _html(await self._visit(request, lambda visit: _draw(tab, visit, ""), BytesIO()))

        return handle

    def send_file(self, tab: Tab, name: str) -> Handler:
        async def handle(request: web.Request) -> web.Response:
            async with self._one_at_a_time:
                body, content_type, file_name = await self._visit(request, tab.files[name], BytesIO())
            headers = {"Content-Disposition": f'attachment; filename="pigasus-{file_name}"'} if file_name else {}
            return web.Response(body=body, content_type=content_type, headers=headers)

        return handle

    def act(self, tab: Tab, action: Action) -> Handler:
        def do(visit: Visit) -> str | Farewell:
            outcome = action.do(visit)
            if isinstance(outcome, Farewell):
                return outcome
            try:
                return _draw(tab, visit, outcome)
            except CabinetError as error:  # The change was made, even if its tab cannot be shown.
                return _render("notice", name="trouble", more=translated(error))

        async def handle(request: web.Request) -> web.StreamResponse:
            async with self._one_at_a_time:
                with scratch_file(self._context.data_dir) as body:
                    await _receive(request, body, action.most_bytes)
                    outcome = await self._visit(request, do, body)
            return await self._close_menu(request, outcome) if isinstance(outcome, Farewell) else _html(outcome)

        return handle

    def _holder(self, request: web.Request) -> Pass:
        if (holder := self._access.current) and holder.has_key(request.match_info.get("key", "")):
            return holder
        raise Locked

    async def _visit(self, request: web.Request, work: Callable[[Visit], T], body: IO[bytes]) -> T:
        holder = self._holder(request)
        return await asyncio.to_thread(
            lambda: work(Visit(self._access, holder, self._context, body, request.query))
        )

    async def _close_menu(self, request: web.Request, farewell: Farewell) -> web.StreamResponse:
        """The answer goes first, because a restart takes the server with it."""
        response = _html(_render("notice", name=farewell.name, more=farewell.more))
        response.force_close()
        with suppress(ConnectionError):
            await response.prepare(request)
            await response.write_eof()
        with suppress(Locked):
            await asyncio.to_thread(self._access.ask, self._holder(request), (), closes_menu=True)
        return response


async def _art(request: web.Request) -> web.StreamResponse:
    if (path := _ART.get(request.match_info["art"])) is None:
        raise web.HTTPNotFound
    return web.FileResponse(ASSETS / path, headers={"Cache-Control": "max-age=600"})


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")


async def _receive(request: web.Request, body: IO[bytes], most_bytes: int) -> None:
    """A body that says it is too large is refused before any of it is read."""
    size = request.content_length or 0
    while size <= most_bytes and (chunk := await asyncio.wait_for(request.content.readany(), STALLED_S)):
        try:
            await asyncio.to_thread(body.write, chunk)
        except OSError as error:
            raise CabinetError(say("owner.not_written", cause=error.strerror)) from None
        size = body.tell()
    if size > most_bytes:
        raise web.HTTPRequestEntityTooLarge(most_bytes, size, text=_too_large(most_bytes))
    body.seek(0)


def _too_large(most_bytes: int) -> str:
    return say("owner.too_large", megabytes=most_bytes // 10**6) if most_bytes >= 10**6 else say("owner.too_long")


def _draw(tab: Tab, visit: Visit, toast: str) -> str:
    cabinet = visit.cabinet
    with speaking(cabinet.settings.screen.language):
        return _render(
            tab.name,
            tab=tab.name,
            tabs=TABS,
            toast=toast,
            cabinet=cabinet,
            cafe=cabinet.settings.cafe,
            logo=Path(visit.access.logo).stem,
            **tab.show(visit),
        )


def _render(template: str, **variables: Any) -> str:
    return _templates().get_template(f"{template}.html").render(variables, language=language())


def _html(text: str, status: int = 200) -> web.Response:
    return web.Response(status=status, text=text, content_type="text/html")


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(ASSETS / "owner"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {"say": say, "number": number, "duration": duration}
    return templates
