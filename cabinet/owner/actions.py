"""The actions that every tab has. A change that was begun on one tab may be sent from the next."""

import time
from datetime import datetime

from babel.dates import format_datetime

from cabinet.arcade.settings.specs import SETTINGS
from cabinet.owner import form
from cabinet.owner.visit import Action, Farewell, Visit
from cabinet.support.errors import CabinetError
from cabinet.support.validation import read_value
from cabinet.words import say
from cabinet.words.choice import language, speaking

_WORTH_SETTING_S, _WORTH_A_WARNING_S = 60, 30 * 60


def _set(visit: Visit) -> str:
    name, serial = visit.form.get("name", ""), read_value(int, "serial", visit.form.get("serial", 0))
    # One of the Wi-Fi's settings, changed alone, could cut the owner off.
    if name not in SETTINGS or SETTINGS[name].shown.group == "wifi":
        raise CabinetError(f"This form cannot set {name!r:.40}.")
    if serial >= visit.holder.serials.get(name, 0):
        visit.change({name: form.read(visit.cabinet, name, visit.form.get("value", ""))})
        visit.holder.serials[name] = serial
    with speaking(visit.cabinet.settings.screen.language):
        return say("owner.saved")


def _set_clock(visit: Visit) -> str:
    """The page sends the phone's time and zone when it opens."""
    clock, zone = visit.context.clock, visit.form.get("zone", "")
    unix_s = read_value(float, "time", visit.form.get("time", ""))
    out_by_s = abs(unix_s - (now.timestamp() if (now := clock.now()) else time.time()))
    if not clock.can_be_set:
        if out_by_s > _WORTH_A_WARNING_S:
            raise CabinetError(say("owner.clock.wrong", time=_in_words(now or datetime.now())))
        return ""
    needs_time = now is None or (out_by_s > _WORTH_SETTING_S and clock.source != "ntp")
    if zone and zone != clock.zone:
        # Both go together, because play is given its date as soon as the time is trusted.
        try:
            clock.set(unix_s if needs_time else None, zone)
        except CabinetError:
            if needs_time:  # A zone that the cabinet does not know must not hold the time back.
                clock.set(unix_s, None)
            raise
    elif needs_time:
        clock.set(unix_s, None)
    # In its next tick, the cabinet dates what has been played since it was switched on.
    visit.cabinet, after = visit.access.ask(visit.holder, ()), clock.now()
    if after and (now is None or abs(after.replace(tzinfo=None) - now.replace(tzinfo=None)).total_seconds() > 50):
        return say("owner.clock.set", time=_in_words(after))
    return ""


def _in_words(moment: datetime) -> str:
    return format_datetime(moment.replace(tzinfo=None), "d MMM y, HH:mm", locale=language())


SHARED_ACTIONS = {"set": Action(_set), "clock": Action(_set_clock), "lock": Action(lambda _: Farewell("locked"))}
