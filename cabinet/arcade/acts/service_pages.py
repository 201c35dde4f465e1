"""The pages of the service menu. An item is a dial, another page, or something to be done."""

from cabinet.arcade.dials import DIALS


def _page(group: str, *others: str) -> tuple[str, ...]:
    dials = (name for name, dial in DIALS.items() if dial.group == group and (dial.values or name == "usual"))
    return (*dials, *others, "back")


PAGES: dict[str, tuple[str, ...]] = {
    "main": (
        *("test", "credit", "owner_page", "sound", "games", "rules", "screen"),
        *("prices", "counts", "boards", "setup", "shut_down", "back"),
    ),
    **{group: _page(group) for group in ("sound", "games", "rules", "screen", "prices")},
    "setup": _page("setup", "new_code", "map"),
    "boards": ("names", "reset", "back"),
    "owner_page": ("back",),
    "counts": ("back",),
    "reset": ("no", "yes"),
    "shut_down": ("no", "yes"),
}
"""The pages whose items never change."""

PARENTS = {item: page for page, items in PAGES.items() for item in items}
