"""Raspberry Pi Imager offers its settings (a user, SSH, Wi-Fi) only for an image that a manifest describes.

The format is that of doc/json-schema/os-list-schema.json in Imager's source.
"""

import hashlib
import json
from datetime import date
from pathlib import Path

_PIS = {"Raspberry Pi 5": "pi5-64bit", "Raspberry Pi 4": "pi4-64bit", "Raspberry Pi 3": "pi3-64bit"}


def settings_format(system: Path) -> str:
    """How that system takes Imager's settings: through cloud-init on Trixie, and by firstrun.sh before it."""
    return "cloudinit-rpi" if (system / "usr/bin/cloud-init").exists() else "systemd"


def manifest(image: Path, final_path: Path, init_format: str) -> str:
    """`final_path` is where the image will be when Imager looks for it."""
    with image.open("rb") as file:
        checksum = hashlib.file_digest(file, "sha256").hexdigest()
    devices = [
        {"name": name, "description": name, "tags": [tag], "matching_type": "inclusive"}
        for name, tag in _PIS.items()
    ]
    entry = {
        "name": "Pigasus cabinet",
        "description": "Raspberry Pi OS Lite (64-bit) that starts straight into the cabinet",
        "icon": "",
        "url": final_path.as_uri(),
        "extract_size": image.stat().st_size,
        "extract_sha256": checksum,
        "image_download_size": image.stat().st_size,
        "release_date": date.today().isoformat(),
        "init_format": init_format,
        "devices": list(_PIS.values()),
    }
    return json.dumps({"imager": {"devices": devices}, "os_list": [entry]}, indent=2) + "\n"
