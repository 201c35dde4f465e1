"""The Cabinet tab: the check-up, the pads, the service code, the Wi-Fi and backups."""

from contextlib import ExitStack
from typing import Any

from cabinet.backup.archive import MOST_BYTES, make_backup, read_backup, scratch_file
from cabinet.backup.restoring import stage_restore
from cabinet.config.checks import is_wifi_name
from cabinet.config.reading import read_config
from cabinet.config.saving import new_wifi_password
from cabinet.kiosk.wifi import wifi_status
from cabinet.owner import checkup, form
from cabinet.owner.context import Download
from cabinet.owner.visit import Action, Farewell, Tab, Visit
from cabinet.support.errors import CabinetError
from cabinet.support.seat_styles import SEAT_STYLES
from cabinet.words import say, translated

_OWN_WIFI = ("wifi_name", "wifi_password")
_CAFE_WIFI = ("cafe_wifi_name", "cafe_wifi_password", "show_cafe_wifi")


def _show(visit: Visit) -> dict[str, Any]:
    settings, manages_wifi = visit.cabinet.settings, visit.context.manages_wifi
    return {
        "findings": checkup.findings(visit),
        "pads": checkup.pad_rows(visit.cabinet),
        "seats": SEAT_STYLES,
        "code": form.field_of(settings, "code"),
        "manages_wifi": manages_wifi,
        "wifi_status": translated(status.message) if (status := wifi_status()).state != "off" else "",
        "network": "cafe" if settings.phones.cafe_wifi_name else "own" if settings.phones.hotspot else "",
        "own_wifi": [form.field_of(settings, name) for name in _OWN_WIFI],
        "cafe_wifi": [form.field_of(settings, name) for name in _CAFE_WIFI],
        "country": form.field_of(settings, "wifi_country"),
        "most_bytes": MOST_BYTES,
    }


def _set_code(visit: Visit) -> str:
    visit.change({"code": form.read(visit.cabinet, "code", visit.form.get("code", ""))})
    return say("owner.saved")


def _set_wifi(visit: Visit) -> str | Farewell:
    """Its fields are saved together, because the cabinet acts on the config at once and the phone is dropped."""
    cabinet, posted = visit.cabinet, {"show_cafe_wifi": "false"} | visit.form
    managed = visit.context.manages_wifi
    joins = managed and posted.get("network") == "cafe"
    names = (*(_CAFE_WIFI if joins else _OWN_WIFI), *(["wifi_country"] if managed else []))
    values = {name: form.read(cabinet, name, posted.get(name, "")) for name in names}
    if not is_wifi_name(network := values[names[0]]):
        raise CabinetError(say("owner.wifi.bad_name"))
    if managed and not values["wifi_country"]:
        raise CabinetError(say("owner.wifi.no_country"))
    if managed:
        # The hotspot stays on in either case, as the way back in if the café's network cannot be joined.
        values["hotspot"] = True
    if managed and not joins:
        values |= {"cafe_wifi_name": "", "cafe_wifi_password": "", "show_cafe_wifi": False}
    phones = cabinet.settings.phones
    if (managed or phones.hotspot) and not values.get("wifi_password", phones.wifi_password):
        values["wifi_password"] = new_wifi_password()
    if all(cabinet.settings.reading(name) == value for name, value in values.items()):
        return say("owner.saved")
    visit.change(values)
    return Farewell("wifi_changed", say("owner.wifi.fallback", name=network) if joins else "")


def _backup(visit: Visit) -> Download:
    visit.wait_for_disk()
    with ExitStack() as unless_made:
        file = unless_made.enter_context(scratch_file(visit.context.data_dir))
        make_backup(visit.context.config_path, visit.context.data_dir, file)
        unless_made.pop_all()
    return Download(file, "application/zip", visit.dated("backup", "zip"))


def _restore(visit: Visit) -> Farewell:
    config = read_backup(visit.body).config
    code = read_config(config).service.code if config else None
    if code == "" and not visit.cabinet.has_service_button:
        raise CabinetError(say("owner.restore.no_code"))
    stage_restore(visit.body, visit.context.data_dir)
    visit.context.saver.restart_after_menu()
    changes_code = code and code != visit.cabinet.settings.service.code
    return Farewell("restored", say("owner.restored.code", code=code) if changes_code else "")


TAB = Tab(
    "cabinet",
    _show,
    {"code": Action(_set_code), "wifi": Action(_set_wifi), "restore": Action(_restore, MOST_BYTES)},
    {"backup": _backup},
)
