"""`pigasus doctor`: tries each part of the cabinet as a real start would, and gives the remedy for each fault."""

import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from ctypes.util import find_library
from functools import partial
from pathlib import Path

from cabinet.config.checks import missing_games
from cabinet.config.pads import PadsName
from cabinet.config.reading import config_path, load_config
from cabinet.config.schema import Config
from cabinet.games.catalogue import failed_games
from cabinet.kiosk.install import PACKAGES
from cabinet.machine import checkup
from cabinet.machine.checkup import Finding, tried
from cabinet.machine.devices import Devices
from cabinet.machine.plugged import plugged_pads
from cabinet.pads.catalogue import failed_sources, pad_sources
from cabinet.pads.chip import is_pi
from cabinet.pads.lamps import Lamps
from cabinet.pads.seats import lamp_pins
from cabinet.support.errors import CabinetError, NoDisplay

_GROUPS = {
    "video": "dev/dri/card*",
    "render": "dev/dri/renderD*",
    "input": "dev/input/event*",
    "gpio": "dev/gpiochip*",
    "dialout": "dev/tty[AU][CS][MB]*",
    "audio": "dev/snd/pcm*",
}
_LAMPS_LIT_S = 0.5
_ROOT = Path("/")


def examine(
    pads: Sequence[PadsName], path: Path | None, data_dir: Path, adjust: Callable[[Config], Config]
) -> Iterator[Finding]:
    config = Config()

    def read() -> str:
        nonlocal config
        config = load_config(path)
        if notices := [*missing_games(config.table), *failed_games().values()]:
            raise CabinetError(" ".join(notices))
        return str(config_path(path)) if config_path(path).exists() else "none, so the defaults"

    yield tried("config", read)
    config = adjust(config)
    names = set(pads or config.table.pads)
    if not names:
        names = {*plugged_pads(config), *(["gpio"] if is_pi(config.gpio.chip) else [])}
    yield tried("display", _display)
    yield tried("audio", partial(_audio, config.sound.output))
    yield tried("groups", _groups)
    for name, notice in failed_sources().items():
        yield Finding(name, "fault", notice)
    for name, source in pad_sources().items():
        if name in names and source.hardware:
            yield tried(name, partial(_pads, name, config))
        elif source.hardware and name != ("gpio" if "gpiozero" in names else "gpiozero"):
            yield Finding(name, "unused", f"add --pads {name} to check it")
    if lamp_pins(config.seats) and any(pad_sources()[name].on_pins for name in names & pad_sources().keys()):
        yield tried("lamps", partial(_lamps, config))
    else:
        yield Finding("lamps", "unused", "none is on the Pi's pins")
    yield tried("storage", partial(_storage, data_dir))
    yield checkup.power(_ROOT)
    yield checkup.phones(config)


def _storage(data_dir: Path) -> str:
    try:
        return checkup.storage(data_dir)
    except checkup.Unwritable as error:
        raise CabinetError(f"{error} Mend that, or choose another --data-dir.") from None


def _display() -> str:
    from cabinet.screen.display.modes import Mode, choose_mode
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
    try:
        mode = choose_mode() if window.driver == "KMSDRM" else Mode(*window.desktop_size, window.mode.hz)
    finally:
        window.close()
    return f"{window.driver}, {checkup.display_mode(mode)}"


def _audio(wanted: str) -> str:
    from cabinet.sound.output import Output, try_output

    if (driver := try_output(output := Output(wanted, _ROOT))) in (None, "dummy"):
        raise CabinetError(
            f'No sound card works for [sound] output = "{wanted}", so play is silent. Turn the TV on or plug the '
            "speaker in, and see that raspi-config lists it. If the cabinet is running, it has the card."
        )
    return f"{driver}: {checkup.sound_card(output.card)}"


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
    with Devices((name,), config) as devices:
        sources = devices.open_pads()
        if fault := sources.sources[0].poll(time.monotonic_ns()).fault:
            raise CabinetError(fault.message)
        return sources.description


def _lamps(config: Config) -> str:
    """A pin reads back what it was set to, so only an eye can tell that the bulb works."""
    pins = lamp_pins(config.seats)
    with Devices((), config) as devices:
        lamps = Lamps(
            devices.pin_factory, pins, [number for number, seat in config.seats.items() if seat.lamp_active_low]
        )
        devices.callback(lamps.close)
        lamps.light(frozenset(pins))
        dark = [f"GPIO {pin} (seat {seat})" for seat, pin in pins.items() if not lamps.is_lit(seat)]
        time.sleep(_LAMPS_LIT_S)
    if dark:
        raise CabinetError(
            f"Cannot drive {', '.join(dark)}. Stop whatever has the pin, or choose another lamp_pin."
        )
    return f"{len(pins)} were lit for a moment"
