"""The Settings tab, whose fields all follow from the declarations."""

from typing import Any

from cabinet.owner import form
from cabinet.owner.visit import Tab, Visit

_GROUPS = ("prices", "sound", "games", "rules", "screen", "picture")


def _show(visit: Visit) -> dict[str, Any]:
    return {"groups": {group: form.fields_in(visit.cabinet.settings, group) for group in _GROUPS}}


TAB = Tab("settings", _show)
