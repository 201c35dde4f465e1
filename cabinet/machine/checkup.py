"""Checks the machine, and gives the findings as data. `doctor` and the owner's page both show them.

Invariant: nothing here opens the display, the sound or the pads, so it is safe beside a game, on any thread.
"""

import shutil
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryFile
from typing import TYPE_CHECKING, Literal, NamedTuple

from cabinet.config.schema import Config
from cabinet.kiosk.notices import NOTHING_KEPT, WEAK_POWER
from cabinet.kiosk.power import has_sagged, under_voltage, voltage_alarm
from cabinet.kiosk.storage import memory_mount
from cabinet.machine.devices import Devices
from cabinet.machine.network import check_network
from cabinet.storage.queries import reading
from cabinet.support.errors import CabinetError
from cabinet.support.phrases import phrase

if TYPE_CHECKING:
    from cabinet.screen.display.modes import Mode
    from cabinet.sound.output import SoundCard

_LEAST_FREE_BYTES = 50_000_000


class Unwritable(CabinetError):
    """The remedy depends on who is asking, so the message gives none."""


class Finding(NamedTuple):
    check: str
    state: Literal["ok", "fault", "unused"]
    detail: str


def checkup(config: Config, devices: Devices, data_dir: Path | None) -> list[Finding]:
    """Checks a cabinet that is running on those devices."""
    findings = []
    if window := devices.open_window:
        findings.append(tried("display", lambda: display_mode(window.mode)))
    if mixer := devices.mixer:
        silent = mixer.notices
        findings.append(
            Finding("audio", "fault", silent[0])
            if silent
            else Finding("audio", "ok", sound_card(mixer.output.card))
        )
    if data_dir:
        findings.append(tried("storage", lambda: storage(data_dir)))
    return [*findings, power(), phones(config)]


def tried(check: str, attempt: Callable[[], str]) -> Finding:
    try:
        return Finding(check, "ok", attempt())
    except CabinetError as error:
        return Finding(check, "fault", error.args[0])


def display_mode(mode: "Mode") -> str:
    if mode.hz and not mode.smooth:
        raise CabinetError(
            phrase(
                "The display runs at only {hz} Hz, so the cards come late. Try another HDMI socket or cable.",
                hz=mode.hz,
            )
        )
    size = f"{mode.width}x{mode.height}"
    return phrase("{size} at {hz} Hz", size=size, hz=mode.hz) if mode.hz else size


def sound_card(card: "SoundCard | None") -> str:
    if card is None:
        return phrase("The system's usual output")
    return {
        "hdmi": phrase("The TV, through {card}", card=card.name),
        "jack": phrase("The headphone jack"),
    }.get(card.kind, card.name)


def storage(folder: Path) -> str:
    try:
        existing = next(parent for parent in (folder, *folder.absolute().parents) if parent.exists())
        with TemporaryFile(dir=existing):
            free = shutil.disk_usage(existing).free
    except OSError as error:
        raise Unwritable(
            phrase("{folder} cannot be written to: {cause}.", folder=folder, cause=error.strerror)
        ) from None
    with reading(folder) as ledger:
        plays = ledger.records().plays.total() if ledger else 0
    if memory_mount(existing):
        raise CabinetError(NOTHING_KEPT)
    if free < _LEAST_FREE_BYTES:
        raise CabinetError(phrase("The disk that holds {folder} is nearly full. Make some room.", folder=folder))
    found = phrase(
        "{plays} plays in {folder}, {free:,} MB free", plays=plays, folder=folder, free=free // 1_000_000
    )
    if aside := ", ".join(path.name for path in sorted(folder.glob("spoiled-*.db"))):
        return phrase("{found}; {files} was set aside", found=found, files=aside)
    return found


def power(root: Path = Path("/")) -> Finding:
    if (alarm := voltage_alarm(root)) is None:
        return Finding("power", "unused", phrase("Only a Raspberry Pi measures its supply."))
    if under_voltage(alarm) or has_sagged():
        return Finding("power", "fault", WEAK_POWER)
    return Finding("power", "ok", phrase("The supply is strong enough."))


def phones(config: Config) -> Finding:
    if not config.phones.enabled:
        return Finding("phones", "unused", phrase("not enabled"))
    return tried("phones", lambda: check_network(config.phones))
