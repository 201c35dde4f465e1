"""Answers to the checks by which a phone decides whether its Wi-Fi has the internet.

A phone that is new to the hotspot is sent to the page, which its system then opens by itself. Once the page has
connected, the phone is told that all is well, so that it stays on the network when that window is closed.
"""

import time

from aiohttp import web

from cabinet.phones import limits

_APPLE = "<HTML><HEAD><TITLE>Success</TITLE></HEAD><BODY>Success</BODY></HTML>"
CHECKS = {"/generate_204": "", "/gen_204": "", "/hotspot-detect.html": _APPLE, "/library/test/success.html": _APPLE}
"""Android's paths and Apple's, each with the body that means there is nothing to sign in to."""
REMEMBERED_S = 2 * 3600
"""For a guest who is back another day, or a new one who is given the same address, the page opens again."""

_FRESH = {"Cache-Control": "no-store"}


class Portal:
    def __init__(self) -> None:
        self._came_at: dict[str | None, float] = {}

    def welcome(self, address: str | None) -> None:
        self._came_at.pop(address, None)
        self._came_at[address] = time.monotonic()
        if len(self._came_at) > 4 * limits.CONNECTIONS:
            del self._came_at[next(iter(self._came_at))]

    def has_come(self, address: str | None) -> bool:
        return address in self._came_at and time.monotonic() - self._came_at[address] < REMEMBERED_S


def passed(path: str) -> web.Response:
    if body := CHECKS[path]:
        return web.Response(text=body, content_type="text/html", headers=_FRESH)
    return web.Response(status=204, headers=_FRESH)


def redirect(link: str) -> web.Response:
    return web.Response(status=302, text=link, headers=_FRESH | {"Location": link})
