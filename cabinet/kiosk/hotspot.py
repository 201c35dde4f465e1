"""The cabinet's own Wi-Fi, made by NetworkManager. See docs/network.md.

Everything that comes from the config is written under /run, so it works on a read-only system and a restart
undoes it.
"""

import hashlib
import os
import re
import shlex
import subprocess
import time
from collections.abc import Callable, Sequence
from ipaddress import IPv4Interface
from pathlib import Path
from typing import NamedTuple

from cabinet.support.errors import CabinetError
from cabinet.support.files import write_atomically
from cabinet.support.phrases import phrase

PACKAGES = ("network-manager", "dnsmasq-base", "nftables", "iw")
DNS_FILE = Path("run/pigasus-hotspot/dnsmasq.conf")
DNS_LINK = Path("etc/NetworkManager/dnsmasq-shared.d/pigasus.conf")
"""NetworkManager looks for a hotspot's DNS settings only there, so the install links it to `DNS_FILE`."""
PROFILE = Path("run/NetworkManager/system-connections/pigasus-hotspot.nmconnection")
FIRMWARE_CHOICE, MINIMAL_FIRMWARE = "cyfmac43455-sdio.bin", "cyfmac43455-sdio-minimal.bin"
"""The name that update-alternatives knows, and the build of the Wi-Fi firmware that has room for most phones."""
EVERY_NAME = "198.51.100.1"
"""What every name resolves to. It is reserved for examples, so it is nobody's, and yet is not a private address,
which some Android phones take to mean that there is no sign-in page to look for."""

_RULES = DNS_FILE.with_name("rules.nft")
_RUNNING = DNS_FILE.with_name("running")
_MINIMAL_FIRMWARE_CLIENTS = 19
_RADIO_WAKES_WITHIN_S = 30
_FIRMWARE_IN_USE = Path("lib/firmware/brcm/brcmfmac43455-sdio.bin")
_WITH_43455 = re.compile(r"Raspberry Pi (3 Model [AB] Plus|4 Model B|5|Compute Module [45])")


Run = Callable[[Sequence[str]], str]
"""Runs a command and returns its output, or raises `CabinetError`."""


class Hotspot(NamedTuple):
    name: str
    password: str
    country: str
    address: str
    port: int


def run_command(words: Sequence[str]) -> str:
    try:
        done = subprocess.run(words, capture_output=True, text=True, env=os.environ | {"LC_ALL": "C.UTF-8"})
    except FileNotFoundError:
        raise CabinetError(f"{words[0]} is missing. Run `sudo apt install {' '.join(PACKAGES)}`.") from None
    if done.returncode:
        raise CabinetError(f"`{shlex.join(words)}` failed: {done.stderr.strip()}")
    return done.stdout


def apply(hotspot: Hotspot | None, root: Path, run: Run) -> None:
    """None turns the hotspot off. If it is already running as asked it is left alone, so its phones stay on."""
    running, wanted = root / _RUNNING, hashlib.sha256(repr(hotspot).encode()).hexdigest()
    if running.exists() and running.read_text() == wanted:
        return
    running.unlink(missing_ok=True)
    write_atomically(root / DNS_FILE, f"address=/#/{EVERY_NAME}\nlocal=/#/\n" if hotspot else "")
    if hotspot:
        write_atomically(root / _RULES, _rules(hotspot))
        run(("nft", "-f", str(root / _RULES)))  # First, so that no guest is ever let into the owner's network.
        write_atomically(root / PROFILE, _profile(hotspot, wake_radio(hotspot.country, root, run)), 0o600)
        run(("nmcli", "connection", "reload"))
        run(("nmcli", "--wait", "30", "connection", "up", PROFILE.stem))
    elif (root / PROFILE).exists():
        (root / PROFILE).unlink()
        run(("nmcli", "connection", "reload"))
        run(("nft", "delete", "table", "ip", "pigasus"))
    write_atomically(running, wanted, 0o600)


def wake_radio(country: str, root: Path, run: Run) -> str:
    """Raspberry Pi OS starts with its Wi-Fi blocked. Returns the name of the interface to use."""
    radio = _radio(root)
    if country:
        run(("iw", "reg", "set", country.upper()))
    for device in radio.glob("phy80211/rfkill*/soft"):
        device.write_text("0")
    run(("nmcli", "radio", "wifi", "on"))
    for _ in range(_RADIO_WAKES_WITHIN_S):
        if "unavailable" not in run(("nmcli", "--get-values", "GENERAL.STATE", "device", "show", radio.name)):
            break
        time.sleep(1)
    return radio.name


def has_guests(root: Path, run: Run) -> bool:
    return bool(run(("iw", "dev", _radio(root).name, "station", "dump")).strip())


def as_byte_list(name: str) -> str:
    """A network's name in a form that needs no escaping in a NetworkManager profile."""
    return "".join(f"{byte};" for byte in name.encode())


def capacity(root: Path) -> int | None:
    """How many phones the hotspot holds, or None for a USB adapter. Raises `CabinetError` if that is too few."""
    if not _is_built_in(_radio(root)):
        return None
    model = root / "sys/firmware/devicetree/base/model"
    if not (model.exists() and _WITH_43455.match(model.read_text())):
        raise CabinetError(
            phrase(
                "This Wi-Fi chip is not known to hold eight guests and the owner. "
                "Add a USB Wi-Fi adapter, or use a router."
            )
        )
    if (root / _FIRMWARE_IN_USE).resolve().name != MINIMAL_FIRMWARE:
        raise CabinetError(
            phrase(
                "The Wi-Fi firmware holds only 7 to 10 phones, and eight guests and the owner need 9. "
                "Run `sudo {command}`, choose the minimal one, and restart.",
                command=f"update-alternatives --config {FIRMWARE_CHOICE}",
            )
        )
    return _MINIMAL_FIRMWARE_CLIENTS


def _radio(root: Path) -> Path:
    """A USB adapter is preferred to the built-in chip, since somebody has added it on purpose."""
    radios = sorted(path.parent for path in root.glob("sys/class/net/*/phy80211"))
    if not radios:
        raise CabinetError(phrase("There is no Wi-Fi for a hotspot. Add a USB Wi-Fi adapter, or use a router."))
    return min(radios, key=_is_built_in)


def _is_built_in(radio: Path) -> bool:
    return (radio / "device/driver").resolve().name == "brcmfmac"


def _profile(hotspot: Hotspot, interface: str) -> str:
    """The password goes in as the key that WPA2 makes of it, which needs no escaping."""
    key = hashlib.pbkdf2_hmac("sha1", hotspot.password.encode(), hotspot.name.encode(), 4096, 32)
    return f"""[connection]
id={PROFILE.stem}
type=wifi
interface-name={interface}
autoconnect-priority=100
autoconnect-retries=0

[wifi]
mode=ap
ssid={as_byte_list(hotspot.name)}
band=bg
# The minimal firmware cannot choose a channel.
channel=6
# Off.
powersave=2

[wifi-security]
key-mgmt=wpa-psk
proto=rsn;
pairwise=ccmp;
group=ccmp;
# Off: with protected management frames, some phones cannot join a Pi.
pmf=1
psk={key.hex()}

[ipv4]
method=shared
address1={hotspot.address}/24

[ipv6]
method=disabled
"""


def _rules(hotspot: Hotspot) -> str:
    """Every web request reaches the cabinet, which may not listen on port 80, and nothing else gets past it."""
    guests = IPv4Interface(f"{hotspot.address}/24").network
    return f"""add table ip pigasus
flush table ip pigasus
table ip pigasus {{
    chain web {{
        type nat hook prerouting priority dstnat;
        ip saddr {guests} tcp dport 80 dnat to {hotspot.address}:{hotspot.port}
    }}
    chain onward {{
        type filter hook forward priority filter - 1;
        ip saddr {guests} reject
    }}
}}
"""
