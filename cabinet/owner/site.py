"""The routes of the owner's page, which run in the phones' server's thread.

Invariant: every route but the art has the key in its path, and `_guard` refuses any other key before a body is
read. There is no cookie, so another site's request carries nothing that would let it in.
"""

import asyncio
import os
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Literal
from urllib.parse import parse_qsl

from aiohttp import web

from cabinet.arcade.acts.service import Order
from cabinet.backup import archive
from cabinet.backup.restoring import stage_restore
from cabinet.owner import form, logo
from cabinet.owner.desk import PREFIX, Desk, Locked, Snapshot
from cabinet.storage.export import LISTINGS, as_csv, read_tables
from cabinet.support.errors import CabinetError
from cabinet.support.resources import ASSETS
from cabinet.words import say, translated
from cabinet.words.choice import speaking

_PIECE_BYTES = 1 << 20
PATIENCE_S = 900
"""For one request: the largest backup, over a poor link."""
FORM_BYTES = 2048

_DISK_S = 3
_DESK = web.AppKey("desk", Desk)
_HEAVY = web.AppKey("heavy", asyncio.Lock)
"""Held for an upload or a backup, so that only one is in memory at a time."""
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_ART = {
    "style.css": ("owner/style.css", "text/css"),
    "page.js": ("owner/page.js", "text/javascript"),
    "icons.svg": ("owner/icons.svg", "image/svg+xml"),
    "font.ttf": ("fonts/Fredoka-SemiBold.ttf", "font/ttf"),
    "title.svg": ("logo.svg", "image/svg+xml"),
    **{f"{pig}.svg": (f"pig/{pig}.svg", "image/svg+xml") for pig in ("idle", "asleep", "cheering")},
}
_TABS = "{tab:figures|settings|cafe|scores|cabinet}"

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class _TooLarge(CabinetError):
    pass


def application(desk: Desk) -> web.Application:
    app = web.Application(middlewares=[_guard], client_max_size=FORM_BYTES)
    app[_DESK], app[_HEAVY], keyed = desk, asyncio.Lock(), PREFIX + "/{key}/"
    app.add_routes(
        [
            web.get(PREFIX + "/art/{art}", _art),
            web.get(keyed, _show),
            web.get(keyed + _TABS, _show),
            web.get(keyed + "{sheet:" + "|".join(LISTINGS) + "}.csv", _sheet),
            web.get(keyed + "logo-{content}.png", _logo),
            web.get(keyed + "backup", _backup),
            web.post(keyed + "{tab:settings|cafe}/set", _set),
            web.post(keyed + "{tab:figures}/credit", _order("credit")),
            web.post(keyed + "{tab:scores}/remove", _order("remove")),
            web.post(keyed + "{tab:scores}/reset", _order("reset")),
            web.post(keyed + "{tab:cafe}/logo", _set_logo),
            web.post(keyed + "{tab:cafe}/no-logo", _remove_logo),
            web.post(keyed + "{tab:cabinet}/restore", _restore),
            web.post(keyed + "lock", _lock),
        ]
    )
    return app


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    if "art" in request.match_info:
        return await handler(request)
    desk = request.app[_DESK]
    with speaking(desk.language):
        try:
            if not desk.admits(request.match_info.get("key", "")):
                raise Locked
            if request.method == "POST" and request.headers.get("Origin") != f"http://{request.host}":
                return _plain(say("owner.foreign"), 403)
            return await handler(request)
        except Locked:
            return await _notice("locked", 403)
        except CabinetError as error:
            if request.method == "POST":
                return _plain(translated(error), 413 if isinstance(error, _TooLarge) else 400)
            return await _notice("trouble", 503, cause=translated(error))


async def _art(request: web.Request) -> web.Response:
    if request.match_info["art"] not in _ART:
        return _plain("There is nothing here.", 404)
    path, kind = _ART[request.match_info["art"]]
    headers = _HEADERS | {"Cache-Control": "max-age=600"}
    return web.Response(body=(ASSETS / path).read_bytes(), content_type=kind, headers=headers)


async def _visit(request: web.Request, *orders: Order, last: bool = False) -> Snapshot:
    """It ends when the disk has caught up, so that figures and backups have all that has happened."""
    desk = request.app[_DESK]
    cabinet = await asyncio.wrap_future(desk.visit(request.match_info["key"], *orders, last=last))
    if not (writer := desk.premises.writer).notices:
        await asyncio.to_thread(writer.wait, _DISK_S)
    return cabinet


async def _show(request: web.Request, cabinet: Snapshot | None = None) -> web.Response:
    """Every change is answered with its tab as it now stands."""
    cabinet, tab = cabinet or await _visit(request), request.match_info.get("tab", "figures")

    def draw() -> str:
        from cabinet.owner import tabs  # Jinja and Babel wait until an owner comes.

        with speaking(cabinet.settings.reading("language")):
            return tabs.draw(tab, request.app[_DESK], cabinet)

    return web.Response(text=await asyncio.to_thread(draw), content_type="text/html", headers=_HEADERS)


async def _notice(name: str, status: int, cause: str = "") -> web.Response:
    def draw() -> str:
        from cabinet.owner import tabs

        return tabs.render("notice", name=name, cause=cause)

    text = await asyncio.to_thread(draw)
    return web.Response(status=status, text=text, content_type="text/html", headers=_HEADERS)


async def _set(request: web.Request) -> web.Response:
    posted = await _posted(request)
    order = form.order_for((await _visit(request)).settings, posted.get("name", ""), posted.get("value", ""))
    await _visit(request, order)
    if troubles := await asyncio.wrap_future(request.app[_DESK].premises.saver.once_saved()):
        raise CabinetError(troubles[0])
    return await _show(request)


def _order(what: Literal["credit", "remove", "reset"]) -> Handler:
    async def carry_out(request: web.Request) -> web.Response:
        name = (await _posted(request)).get("name", "")
        return await _show(request, await _visit(request, Order(what, name)))

    return carry_out


async def _sheet(request: web.Request) -> web.Response:
    await _visit(request)
    sheet = request.match_info["sheet"]
    tables = await asyncio.to_thread(read_tables, request.app[_DESK].premises.data_dir, everything=True)
    body = as_csv({sheet: tables[sheet]}).encode("utf-8-sig")  # With no mark, Excel takes it for its own code page.
    return _download(body, f"{sheet}-{date.today()}.csv", "text/csv")


async def _logo(request: web.Request) -> web.Response:
    await _visit(request)
    try:
        png = await asyncio.to_thread(Path(request.app[_DESK].logo).read_bytes)
    except OSError:
        return _plain("There is no logo.", 404)
    return web.Response(body=png, content_type="image/png", headers=_HEADERS)


async def _set_logo(request: web.Request) -> web.Response:
    async with request.app[_HEAVY]:
        png = await asyncio.to_thread(logo.as_logo, await _upload(request, logo.MOST_BYTES))
        return await _keep_logo(request, png)


async def _remove_logo(request: web.Request) -> web.Response:
    async with request.app[_HEAVY]:
        return await _keep_logo(request, None)


async def _keep_logo(request: web.Request, png: bytes | None) -> web.Response:
    desk, cabinet = request.app[_DESK], await _visit(request)
    desk.logo = await asyncio.to_thread(logo.keep_logo, desk.premises.data_dir, png)
    return await _show(request, cabinet)


async def _backup(request: web.Request) -> web.StreamResponse:
    premises = request.app[_DESK].premises
    async with request.app[_HEAVY]:
        await _visit(request)
        with archive.scratch_file(premises.data_dir) as file:
            await asyncio.to_thread(archive.make_backup, premises.config_path, premises.data_dir, file)
            response = web.StreamResponse(headers=_download_headers(f"backup-{date.today()}.zip"))
            response.content_type, response.content_length = "application/zip", file.seek(0, os.SEEK_END)
            file.seek(0)
            await response.prepare(request)
            while piece := await asyncio.to_thread(file.read, _PIECE_BYTES):
                await response.write(piece)
    return response


async def _restore(request: web.Request) -> web.StreamResponse:
    premises = request.app[_DESK].premises
    async with request.app[_HEAVY]:
        with archive.scratch_file(premises.data_dir) as file:
            async for piece in _uploaded(request, archive.MOST_BYTES):
                await asyncio.to_thread(file.write, piece)
            await _visit(request)
            await asyncio.to_thread(stage_restore, file, premises.data_dir)
    premises.saver.restart_after_menu()
    return await _close_menu(request, "restored")


async def _lock(request: web.Request) -> web.StreamResponse:
    return await _close_menu(request, "locked")


async def _close_menu(request: web.Request, notice: str) -> web.StreamResponse:
    """The answer goes first, because a restart takes the server with it."""
    response = await _notice(notice, 200)
    response.force_close()
    with suppress(ConnectionError):
        await response.prepare(request)
        await response.write_eof()
    with suppress(Locked):
        await _visit(request, last=True)
    return response


async def _upload(request: web.Request, most_bytes: int) -> bytes:
    return b"".join([piece async for piece in _uploaded(request, most_bytes)])


async def _uploaded(request: web.Request, most_bytes: int) -> AsyncIterator[bytes]:
    too_large = _TooLarge(say("owner.too_large", megabytes=most_bytes // 10**6))
    if (request.content_length or 0) > most_bytes:
        raise too_large
    async for piece in request.content.iter_any():
        if (most_bytes := most_bytes - len(piece)) < 0:
            raise too_large
        yield piece


async def _posted(request: web.Request) -> dict[str, str]:
    return dict(parse_qsl((await request.read()).decode(errors="replace")))


def _download(body: bytes, name: str, kind: str) -> web.Response:
    return web.Response(body=body, content_type=kind, headers=_download_headers(name))


def _download_headers(name: str) -> dict[str, str]:
    return _HEADERS | {"Content-Disposition": f'attachment; filename="pigasus-{name}"'}


def _plain(text: str, status: int) -> web.Response:
    return web.Response(status=status, text=text, headers=_HEADERS)
