"""Which Wi-Fi the cabinet is on: the café's own network if it can be joined, and otherwise the hotspot.

The cabinet only writes its config. Root runs `Wifi.follow` on that, and leaves a status for the cabinet to read.
"""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from cabinet.kiosk import hotspot
from cabinet.kiosk.hotspot import Hotspot, Run
from cabinet.support.errors import CabinetError
from cabinet.support.files import write_atomically
from cabinet.support.phrases import phrase

log = logging.getLogger(__name__)

STATUS_FILE = hotspot.DNS_FILE.with_name("status.json")
PROFILE = hotspot.PROFILE.with_stem("pigasus-cafe")

_MOST_TRIES = 4
_RETRY_AFTER_S = 180
"""After a power cut, a router takes some minutes longer than a Pi to start."""

Problem = Literal["password", "not_found", "no_address", "other"]
_PROBLEMS: dict[str, Problem] = {
    "Secrets were required": "password",
    "could not be found": "not_found",
    "IP configuration": "no_address",
}
"""By what nmcli says."""


class CafeNetwork(NamedTuple):
    name: str
    password: str
    """Empty for an open network."""
    country: str


class WifiStatus(msgspec.Struct, frozen=True):
    state: Literal["off", "hotspot", "joining", "joined", "not_joined", "broken"] = "off"
    """After "not_joined" the hotspot is on, if the config has one. "broken" means that it did not start."""
    name: str = ""
    problem: Problem = "other"

    @property
    def is_fault(self) -> bool:
        return self.state in ("not_joined", "broken")

    @property
    def message(self) -> str:
        """A sentence for the owner."""
        name = self.name
        if self.state == "not_joined":
            return {
                "password": phrase("{name} refused the cabinet. Check that Wi-Fi's password.", name=name),
                "not_found": phrase("The cabinet cannot find the Wi-Fi {name}. Check its name.", name=name),
                "no_address": phrase("{name} gave the cabinet no address. Restart the router.", name=name),
                "other": phrase("The cabinet could not join the Wi-Fi {name}.", name=name),
            }[self.problem]
        return {
            "off": phrase("The cabinet is not in charge of the Wi-Fi."),
            "hotspot": phrase("The cabinet's own Wi-Fi, {name}, is on.", name=name),
            "joining": phrase("The cabinet is joining the Wi-Fi {name}.", name=name),
            "joined": phrase("The cabinet is on the Wi-Fi {name}.", name=name),
            "broken": phrase("The cabinet's own Wi-Fi did not start. Check the Wi-Fi country."),
        }[self.state]


def manages_wifi(root: Path = Path("/")) -> bool:
    """Whether a change to the Wi-Fi in the config will be carried out, as it is on a kiosk."""
    return (root / STATUS_FILE).parent.is_dir() and (root / "usr/bin/nmcli").exists()


def wifi_status(root: Path = Path("/")) -> WifiStatus:
    with suppress(OSError, msgspec.MsgspecError):
        return msgspec.json.decode((root / STATUS_FILE).read_bytes(), type=WifiStatus)
    return WifiStatus()


class Wifi:
    """Root's side. `follow` is called again and again for as long as the config names the café's network."""

    def __init__(self, root: Path, run: Run, clock: Callable[[], float] = time.monotonic) -> None:
        self._root, self._run, self._clock = root, run, clock
        self._cafe: CafeNetwork | None = None
        self._joined = False
        self._tries_left, self._retry_s = 0, 0.0
        self._failure = WifiStatus()

    def follow(self, cafe: CafeNetwork | None, own: Hotspot | None) -> None:
        """Raises `CabinetError` if the hotspot is needed and does not start."""
        if cafe is None:
            self._cafe = None
            self._forget_cafe()
            self._start_hotspot(own, WifiStatus("hotspot", own.name) if own else WifiStatus())
            return
        if cafe != self._cafe or (self._joined and not self._is_connected()):
            self._cafe, self._tries_left = cafe, _MOST_TRIES
            self._report(WifiStatus("joining", cafe.name))
            self._try_to_join(cafe)
        elif not self._joined and self._may_retry(own):
            self._try_to_join(cafe)
        if not self._joined:
            self._start_hotspot(own, self._failure)

    def _may_retry(self, own: Hotspot | None) -> bool:
        """One radio cannot do both, so a try takes the hotspot away. That is done seldom, and never to a phone."""
        if self._clock() < self._retry_s:
            return False
        return own is None or (self._tries_left > 0 and not hotspot.has_guests(self._root, self._run))

    def _try_to_join(self, cafe: CafeNetwork) -> None:
        try:
            hotspot.apply(None, self._root, self._run)
            radio = hotspot.wake_radio(cafe.country, self._root, self._run)
            write_atomically(self._root / PROFILE, _profile(cafe, radio), 0o600)
            self._run(("nmcli", "connection", "reload"))
            self._run(("nmcli", "--wait", "90", "connection", "up", PROFILE.stem))
        except CabinetError as error:
            log.warning("%s", error)
            problem: Problem = next((kind for words, kind in _PROBLEMS.items() if words in str(error)), "other")
            self._joined, self._failure = False, WifiStatus("not_joined", cafe.name, problem)
            self._tries_left, self._retry_s = self._tries_left - 1, self._clock() + _RETRY_AFTER_S
            self._forget_cafe()
        else:
            self._joined = True
            self._report(WifiStatus("joined", cafe.name))

    def _is_connected(self) -> bool:
        listed = self._run(("nmcli", "--terse", "--fields", "NAME,STATE", "connection", "show", "--active"))
        return f"{PROFILE.stem}:activated" in listed.splitlines()

    def _forget_cafe(self) -> None:
        if (self._root / PROFILE).exists():
            (self._root / PROFILE).unlink()
            self._run(("nmcli", "connection", "reload"))

    def _start_hotspot(self, own: Hotspot | None, status: WifiStatus) -> None:
        try:
            hotspot.apply(own, self._root, self._run)
        except CabinetError:
            self._report(WifiStatus("broken"))
            raise
        self._report(status)

    def _report(self, status: WifiStatus) -> None:
        if status != wifi_status(self._root):
            write_atomically(self._root / STATUS_FILE, msgspec.json.encode(status), 0o644)


def _profile(cafe: CafeNetwork, interface: str) -> str:
    """NetworkManager takes `wpa-psk` to mean WPA2 or WPA3. WPA3 needs the password itself, not a key made of it."""
    escaped = cafe.password.replace("\\", "\\\\").replace(" ", "\\s")
    security = f"[wifi-security]\nkey-mgmt=wpa-psk\npsk={escaped}\n" if cafe.password else ""
    return f"""[connection]
id={PROFILE.stem}
type=wifi
interface-name={interface}
autoconnect-priority=100

[wifi]
mode=infrastructure
ssid={hotspot.as_byte_list(cafe.name)}
# The cabinet asks for it by name, so a network that hides is found too.
hidden=true
# Off, because a dozing radio would make the cards late.
powersave=2

{security}
[ipv4]
method=auto
may-fail=false
"""
