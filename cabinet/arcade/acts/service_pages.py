"""The pages of the service menu. An item is a setting, another page, or something to be done."""

from cabinet.arcade.acts import service_clock
from cabinet.arcade.settings.specs import SETTINGS


def _page(group: str, *others: str) -> tuple[str, ...]:
    """The pads cannot type, so text is set only on the owner's page."""
    settings = (name for name, spec in SETTINGS.items() if spec.shown.group == group and spec.kind != "text")
    return (*settings, *others, "back")


PAGES: dict[str, tuple[str, ...]] = {
    "main": (
        *("test", "credit", "owner_page", "sound", "games", "rules", "screen"),
        *("prices", "counts", "boards", "setup", "shut_down", "back"),
    ),
    **{group: _page(group) for group in ("sound", "games", "rules", "picture", "prices")},
    "screen": _page("screen", "picture"),
    "setup": _page("wifi", "leave_wifi", "wifi_country", "clock", "code", "map"),
    "clock": ("wifi_country", "zone", *service_clock.PARTS, "set_clock", "back"),
    "code": ("new_code", "back"),
    "boards": ("names", "reset", "back"),
    "owner_page": ("start_wifi", "back"),
    "counts": ("back",),
    "reset": ("no", "yes"),
    "shut_down": ("no", "yes"),
}
"""The pages whose items are known beforehand. `Service.items` leaves out any that does not apply."""

PARENTS = {item: page for page, items in PAGES.items() for item in items}

WELCOME = ("welcome", "sound", "picture", "map")
"""The pages that a new cabinet leads through. New seats restart it, so they come last."""
