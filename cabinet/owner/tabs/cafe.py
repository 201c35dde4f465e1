"""The Café tab: the name, the line and the logo that guests see."""

from pathlib import Path
from typing import Any

from PIL import ImageFont

from cabinet.owner import form, logo
from cabinet.owner.context import Download
from cabinet.owner.pictures import MOST_BYTES, as_logo
from cabinet.owner.visit import Action, Tab, Visit
from cabinet.support.errors import CabinetError
from cabinet.support.resources import ASSETS
from cabinet.words import say


def _show(visit: Visit) -> dict[str, Any]:
    settings = visit.cabinet.settings
    return {
        "fields": form.fields_in(settings, "cafe"),
        "undrawable": undrawable(settings.cafe.name + settings.cafe.line),
        "most_bytes": MOST_BYTES,
    }


def undrawable(text: str) -> list[str]:
    """The characters that the screen's widest font draws as it would one that no font has."""
    font = ImageFont.truetype(ASSETS / "fonts/Nunito-ExtraBold.ttf", 24, layout_engine=ImageFont.Layout.BASIC)
    missing = bytes(font.getmask("\U0010ffff"))
    return [char for char in dict.fromkeys(text) if not char.isspace() and bytes(font.getmask(char)) == missing]


def _set_logo(visit: Visit) -> str:
    visit.access.logo = logo.keep_logo(visit.context.data_dir, as_logo(visit.body.read()))
    return say("owner.saved")


def _remove_logo(visit: Visit) -> str:
    visit.access.logo = logo.keep_logo(visit.context.data_dir, None)
    return say("owner.removed")


def _logo(visit: Visit) -> Download:
    try:
        return Download(Path(visit.access.logo).read_bytes(), "image/png")
    except OSError:
        raise CabinetError(say("owner.logo.unreadable")) from None


TAB = Tab(
    "cafe", _show, {"logo": Action(_set_logo, MOST_BYTES), "no-logo": Action(_remove_logo)}, {"logo.png": _logo}
)
