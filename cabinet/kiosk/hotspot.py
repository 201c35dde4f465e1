"""The cabinet's own Wi-Fi, made by NetworkManager. See docs/phones.md.

Invariant: all that comes from the config is written under /run, so it works on a read-only system and a restart
undoes it.
"""

import hashlib
import re
import shlex
import subprocess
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
ROOMY_FIRMWARE = Path("lib/firmware/cypress/cyfmac43455-sdio-minimal.bin")
CHOOSE_ROOMY_FIRMWARE = ("update-alternatives", "--set", "cyfmac43455-sdio.bin", f"/{ROOMY_FIRMWARE}")
EVERY_NAME = "198.51.100.1"
"""What every name resolves to. It is reserved for examples, so it is nobody's, and yet is not a private address,
which some Android phones take to mean that there is no sign-in page to look for."""

_CONNECTION = "pigasus-hotspot"
_PROFILE = Path(f"run/NetworkManager/system-connections/{_CONNECTION}.nmconnection")
_RULES = DNS_FILE.with_name("rules.nft")
_RUNNING = DNS_FILE.with_name("running")
_ROOMY_CLIENTS = 19
_FIRMWARE_IN_USE = Path("lib/firmware/brcm/brcmfmac43455-sdio.bin")
_WITH_43455 = re.compile(r"Raspberry Pi (3 Model [AB] Plus|4 Model B|5|Compute Module [45])")


class Hotspot(NamedTuple):
    name: str
    password: str
    country: str
    address: str
    port: int


def _run(words: Sequence[str]) -> None:
    try:
        done = subprocess.run(words, capture_output=True, text=True)
    except FileNotFoundError:
        raise CabinetError(f"{words[0]} is missing. Run `sudo apt install {' '.join(PACKAGES)}`.") from None
    if done.returncode:
        raise CabinetError(f"`{shlex.join(words)}` failed: {done.stderr.strip()}")


def apply(hotspot: Hotspot | None, root: Path, run: Callable[[Sequence[str]], None] = _run) -> None:
    """With None, it is turned off. One that is running as asked is left alone, so that its phones stay on."""
    write_atomically(root / DNS_FILE, f"address=/#/{EVERY_NAME}\nlocal=/#/\n" if hotspot else "")
    running, wanted = root / _RUNNING, hashlib.sha256(repr(hotspot).encode()).hexdigest()
    if running.exists() and running.read_text() == wanted:
        return
    running.unlink(missing_ok=True)
    if hotspot:
        radio = _radio(root)
        write_atomically(root / _RULES, _rules(hotspot))
        run(("nft", "-f", str(root / _RULES)))  # First, so that no guest is ever let into the owner's network.
        write_atomically(root / _PROFILE, _profile(hotspot, radio.name), 0o600)
        if hotspot.country:
            run(("iw", "reg", "set", hotspot.country.upper()))
        for device in radio.glob("phy80211/rfkill*/soft"):  # Raspberry Pi OS starts with its Wi-Fi blocked.
            device.write_text("0")
        run(("nmcli", "radio", "wifi", "on"))
        run(("nmcli", "connection", "reload"))
        run(("nmcli", "--wait", "30", "connection", "up", _CONNECTION))
    elif (root / _PROFILE).exists():
        (root / _PROFILE).unlink()
        run(("nmcli", "connection", "reload"))
        run(("nft", "delete", "table", "ip", "pigasus"))
    write_atomically(running, wanted, 0o600)


def capacity(root: Path) -> int | None:
    """How many phones the hotspot holds, which for an added adapter is not known. Too few is an error."""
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
    if (root / _FIRMWARE_IN_USE).resolve().name != ROOMY_FIRMWARE.name:
        raise CabinetError(
            phrase(
                "The Wi-Fi firmware holds only 7 to 10 phones, and eight guests and the owner need 9. "
                "Run `sudo {command}`, then restart.",
                command=shlex.join(CHOOSE_ROOMY_FIRMWARE),
            )
        )
    return _ROOMY_CLIENTS


def _radio(root: Path) -> Path:
    """An adapter that somebody has added is there to be used."""
    radios = sorted(path.parent for path in root.glob("sys/class/net/*/phy80211"))
    if not radios:
        raise CabinetError(phrase("There is no Wi-Fi for a hotspot. Add a USB Wi-Fi adapter, or use a router."))
    return min(radios, key=_is_built_in)


def _is_built_in(radio: Path) -> bool:
    return (radio / "device/driver").resolve().name == "brcmfmac"


def _profile(hotspot: Hotspot, interface: str) -> str:
    """The name goes in as bytes and the password as the key that WPA2 makes of it, so neither needs escaping."""
    name = hotspot.name.encode()
    key = hashlib.pbkdf2_hmac("sha1", hotspot.password.encode(), name, 4096, 32)
    return f"""[connection]
id={_CONNECTION}
type=wifi
interface-name={interface}
autoconnect-priority=100
autoconnect-retries=0

[wifi]
mode=ap
ssid={"".join(f"{byte};" for byte in name)}
band=bg
# The roomy firmware cannot choose a channel.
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
