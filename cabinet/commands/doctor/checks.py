"""`pigasus doctor`: tries each part of the cabinet as a real start would, and gives the remedy for each fault."""

import os
import shutil
import socket
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from ctypes.util import find_library
from pathlib import Path
from tempfile import TemporaryFile
from typing import Literal, NamedTuple

from cabinet.config.pads import PadsName
from cabinet.config.reading import config_path, load_config
from cabinet.config.whole import Config
from cabinet.kiosk.install import PACKAGES
from cabinet.machine.devices import Devices
from cabinet.pads.chip import is_pi
from cabinet.pads.hub.port import find_ports
from cabinet.storage.queries import reading
from cabinet.support.errors import CabinetError, NoDisplay

_GROUPS = {
    "video": "dev/dri/card*",
    "render": "dev/dri/renderD*",
    "input": "dev/input/event*",
    "gpio": "dev/gpiochip*",
    "dialout": "dev/tty[AU][CS][MB]*",
    "audio": "dev/snd/pcm*",
}
_LEAST_FREE_BYTES = 50_000_000
_ROOT = Path("/")


class Finding(NamedTuple):
    check: str
    state: Literal["ok", "fault", "unused"]
    detail: str


def examine(
    pads: Sequence[PadsName], path: Path | None, data_dir: Path, adjust: Callable[[Config], Config]
) -> Iterator[Finding]:
    config = Config()

    def read() -> str:
        nonlocal config
        config = load_config(path)
        return str(config_path(path)) if config_path(path).exists() else "none, so the defaults"

    yield _try("config", read)
    config = adjust(config)
    names = set(pads or config.table.pads or (["gpio"] if is_pi(config.gpio.chip) else []))
    if not (pads or config.table.pads) and (config.hub.port or find_ports()):
        names.add("hub")
    yield _try("display", _display)
    yield _try("audio", _audio)
    yield _try("groups", _groups)
    sources: tuple[PadsName, ...] = ("gpiozero" if "gpiozero" in names else "gpio", "hub", "usb")
    for name in sources:
        if name in names:
            yield _try(name, lambda name=name: _pads(name, config))  # type: ignore[misc]
        else:
            yield Finding(name, "unused", f"add --pads {name} to check it")
    yield _try("storage", lambda: _storage(data_dir))
    yield (
        _try("phones", lambda: _phones(config))
        if config.phones.enabled
        else Finding("phones", "unused", "not enabled")
    )


def _try(check: str, attempt: Callable[[], str]) -> Finding:
    try:
        return Finding(check, "ok", attempt())
    except CabinetError as error:
        return Finding(check, "fault", str(error))


def _display() -> str:
    from cabinet.screen.draw.window import Window

    try:
        window = Window((320, 240), "tv", fullscreen=False, kiosk=True)
    except NoDisplay:
        if sys.platform == "linux" and not all(map(find_library, ("gbm", "EGL", "GLESv2"))):
            raise CabinetError(f"Mesa is missing. Run `sudo apt install {' '.join(PACKAGES)}`.") from None
        raise CabinetError(
            "No display could be opened. Turn the TV on and check its cable. If the cabinet is running, it has "
            "the display: `sudo systemctl stop pigasus`."
        ) from None
    window.close()
    return window.driver


def _audio() -> str:
    from cabinet.sound.mixer import probe

    if (driver := probe()) in (None, "dummy"):
        raise CabinetError(
            "There is no audio device, so play is silent. Turn the TV on, or choose an output in raspi-config."
        )
    return str(driver)


def _groups() -> str:
    """What counts is whether the devices open, however that was arranged."""
    shut = [
        group
        for group, pattern in _GROUPS.items()
        if not all(os.access(device, os.R_OK | os.W_OK) for device in _ROOT.glob(pattern))
    ]
    if shut:
        raise CabinetError(
            f"Some devices are closed to you. Run `sudo usermod -aG {','.join(shut)} $USER`, then log in again."
        )
    return "every device that is here can be opened"


def _pads(name: PadsName, config: Config) -> str:
    with Devices((name,), config) as rig:
        bank = rig.open_pads()
        if fault := bank.sources[0].poll(time.monotonic_ns()).fault:
            raise CabinetError(fault.message)
        return bank.description


def _storage(folder: Path) -> str:
    try:
        existing = next(parent for parent in (folder, *folder.absolute().parents) if parent.exists())
        with TemporaryFile(dir=existing):
            free = shutil.disk_usage(existing).free
    except OSError as error:
        raise CabinetError(
            f"{folder} cannot be written to: {error.strerror}. Mend that, or choose another --data-dir."
        ) from None
    if free < _LEAST_FREE_BYTES:
        raise CabinetError(f"The disk that holds {folder} is nearly full. Make some room.")
    with reading(folder) as ledger:
        plays = ledger.records().plays.total() if ledger else 0
    aside = "".join(f"; {path.name} was set aside" for path in sorted(folder.glob("spoiled-*.db")))
    return f"{plays} plays in {folder}, {free // 1_000_000:,} MB free{aside}"


def _phones(config: Config) -> str:
    address = config.phones.address
    with suppress(OSError), socket.create_server((address, 0)):
        return f"http://{address}:{config.phones.port}/"
    raise CabinetError(
        f"This machine does not have the address {address}. Start the hotspot, or change [phones] address."
    )
