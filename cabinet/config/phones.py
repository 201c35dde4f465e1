"""The config's [phones]."""

import re
from ipaddress import IPv4Address
from typing import Annotated

from msgspec import Meta

from cabinet.phones.address import AUTO
from cabinet.support.errors import CabinetError
from cabinet.support.structs import Struct

HOTSPOT_ADDRESS = "10.42.0.1"


class PhonesSection(Struct, frozen=True):
    enabled: bool = False
    address: str = HOTSPOT_ADDRESS
    port: Annotated[int, Meta(ge=1024, le=65535)] = 8080
    hotspot: bool = False
    """Whether the kiosk makes a Wi-Fi network of its own."""
    wifi_name: str = "Pigasus"
    wifi_password: str = ""
    """If it is set, the screen shows a code for joining that network, whether or not it is the cabinet's own."""
    wifi_country: str = ""
    cafe_wifi_name: str = ""
    """A network for the kiosk to join. The hotspot is then used only while that one cannot be joined."""
    cafe_wifi_password: str = ""
    show_cafe_wifi: bool = False
    """Whether the screen shows guests a code for joining that network, which holds its password."""

    @property
    def host(self) -> str:
        """The address to listen on, or `AUTO`."""
        if self.address.strip().lower() != AUTO:
            return self.address
        return HOTSPOT_ADDRESS if self.hotspot else AUTO


def check_phones(phones: PhonesSection) -> None:
    check_address(phones.host)
    if not (phones.wifi_name.isprintable() and 1 <= len(phones.wifi_name.encode()) <= 32):
        raise CabinetError("[phones] wifi_name must be one line of 1 to 32 bytes, as Wi-Fi requires.")
    if (phones.hotspot or phones.wifi_password) and not re.fullmatch(r"[ -~]{8,63}", phones.wifi_password):
        raise CabinetError(
            "[phones] wifi_password must be 8 to 63 letters, digits, spaces or punctuation marks, with no accents."
        )
    if not (phones.cafe_wifi_name.isprintable() and len(phones.cafe_wifi_name.encode()) <= 32):
        raise CabinetError("[phones] cafe_wifi_name must be one line of at most 32 bytes, as Wi-Fi requires.")
    if not re.fullmatch(r"|[ -~]{8,63}", phones.cafe_wifi_password):
        raise CabinetError(
            "[phones] cafe_wifi_password must be 8 to 63 characters with no accents, or empty for an open network."
        )
    if not re.fullmatch(r"([A-Za-z]{2})?", phones.wifi_country):
        raise CabinetError(f'[phones] wifi_country cannot be {phones.wifi_country!r:.40}. Use a code such as "GB".')
    if phones.hotspot and not ((address := IPv4Address(phones.host)).is_private and not address.is_loopback):
        raise CabinetError(f'[phones] a hotspot cannot have the address "{address}". Use "{HOTSPOT_ADDRESS}".')


def check_address(address: str) -> None:
    try:
        usable = address == AUTO or not IPv4Address(address).is_unspecified
    except ValueError:
        usable = False
    if not usable:
        raise CabinetError(
            f'[phones] address cannot be "{address}". Give "{AUTO}", or the one IPv4 address at which phones reach '
            f'the cabinet, such as "{HOTSPOT_ADDRESS}".'
        )
