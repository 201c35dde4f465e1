"""Finds the Pi's GPIO chip by its label, since its number changes with kernel updates."""

from pathlib import Path
from typing import Any

from cabinet.support.errors import CabinetError
from cabinet.support.phrases import phrase

PI_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
JOIN_GPIO_GROUP = "Run `sudo usermod -aG gpio $USER`, then log in again."

_DEVICES = Path("/dev")
_MODEL = Path("/proc/device-tree/model")


def import_gpiod() -> Any:
    remedy = "In the project's folder, run `pip install '.[pi]'`."
    try:
        import gpiod
    except ImportError:
        raise CabinetError(f"The gpio pads need the gpiod package, on Linux. {remedy}") from None
    if not hasattr(gpiod, "request_lines"):
        raise CabinetError(f"The gpio pads need gpiod 2, and this is version 1. {remedy}")
    return gpiod


def find_chip(wanted: str | None) -> Path:
    """The device of the chip with that label or path, or else of a Pi's own."""
    gpiod = import_gpiod()
    labels = (wanted,) if wanted else PI_LABELS
    others, denied = [], []
    for path in sorted(_DEVICES.glob("gpiochip*")):
        try:
            with gpiod.Chip(str(path)) as chip:
                label = chip.get_info().label
        except PermissionError:
            denied.append(str(path))
        except OSError as error:
            others.append(f"{path} ({error.strerror})")
        else:
            if label in labels or str(path) == wanted:
                return path.resolve()
            others.append(f'{path} ("{label}")')
    if denied:
        raise CabinetError(
            phrase(
                "No permission to open {device}. Run `sudo usermod -aG {group} $USER`, then log in again.",
                device=", ".join(denied),
                group="gpio",
            )
        )
    raise CabinetError(
        f"Found no GPIO chip labelled {' or '.join(labels)}. This machine has {', '.join(others) or 'none'}. "
        "Name one with `chip` under [gpio] in the config, or use --pads keyboard."
    )


def is_pi(wanted: str | None) -> bool:
    """Whether GPIO is the natural choice of pads here, working or not."""
    if wanted or (_MODEL.exists() and b"Raspberry Pi" in _MODEL.read_bytes()):
        return True
    try:
        find_chip(None)
    except CabinetError:
        return False
    return True
