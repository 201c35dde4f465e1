"""The pages of the service menu. An item is a dial, another page, or something to be done."""

from cabinet.arcade.settings.specs import SETTINGS


def _page(group: str, *others: str) -> tuple[str, ...]:
    dials = (name for name, spec in SETTINGS.items() if spec.shown.group == group and spec.kind != "text")
    return (*dials, *others, "back")


PAGES: dict[str, tuple[str, ...]] = {
    "main": (
        *("test", "credit", "owner_page", "sound", "games", "rules", "screen"),
        *("prices", "counts", "boards", "setup", "shut_down", "back"),
    ),
    **{group: _page(group) for group in ("sound", "games", "rules", "picture", "prices")},
    "screen": _page("screen", "picture"),
    "setup": ("phones", "hotspot", "new_code", "map", "back"),
    "boards": ("names", "reset", "back"),
    "owner_page": ("back",),
    "counts": ("back",),
    "reset": ("no", "yes"),
    "shut_down": ("no", "yes"),
}
"""The pages whose items never change."""

PARENTS = {item: page for page, items in PAGES.items() for item in items}

WELCOME = ("welcome", "sound", "picture", "map")
"""The pages that a new cabinet leads through. New seats restart it, so they come last."""
