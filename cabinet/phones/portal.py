"""Answers to the checks by which a phone decides whether its Wi-Fi has the internet.

A phone that is new to the hotspot is sent to the page, which its system then opens by itself. Once the page has
connected, the phone is told that all is well, so that it stays on the network when that window is closed.
"""

from aiohttp import web
from cachetools import TTLCache

from cabinet.phones import limits

_APPLE = "<HTML><HEAD><TITLE>Success</TITLE></HEAD><BODY>Success</BODY></HTML>"
CHECKS = {"/generate_204": "", "/gen_204": "", "/hotspot-detect.html": _APPLE, "/library/test/success.html": _APPLE}
"""Android's paths and Apple's, each with the body that means that there is nothing to sign in to."""
REMEMBERED_S = 2 * 3600
"""After this the page opens again, for a guest who is back another day or a new one who has the same address."""

_NO_STORE = {"Cache-Control": "no-store"}


class Portal:
    def __init__(self) -> None:
        self._visitors: TTLCache[str | None, bool] = TTLCache(limits.ADDRESSES, REMEMBERED_S)

    def welcome(self, address: str | None) -> None:
        self._visitors[address] = True

    def knows(self, address: str | None) -> bool:
        return address in self._visitors


def passed(path: str) -> web.Response:
    if body := CHECKS[path]:
        return web.Response(text=body, content_type="text/html", headers=_NO_STORE)
    return web.Response(status=204, headers=_NO_STORE)


def redirect(address: str) -> web.Response:
    """The query tells the page that it is in a sign-in window."""
    link = f"{address}/?portal"
    return web.Response(status=302, text=link, headers=_NO_STORE | {"Location": link})
