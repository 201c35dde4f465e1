"""The phones' network, as the config has it: making it, and checking it."""

import socket
from pathlib import Path

from cabinet.config.phones import HOTSPOT_ADDRESS, PhonesSection
from cabinet.kiosk import hotspot
from cabinet.kiosk.hotspot import Hotspot
from cabinet.phones.address import AUTO, home_addresses
from cabinet.support.errors import CabinetError
from cabinet.support.phrases import phrase

_ROOT = Path("/")


def apply_hotspot(phones: PhonesSection) -> None:
    """For root. It follows `hotspot` alone, so that the service menu can turn phones on and off without root."""
    wanted = Hotspot(phones.wifi_name, phones.wifi_password, phones.wifi_country, phones.host, phones.port)
    hotspot.apply(wanted if phones.hotspot else None, _ROOT)


def check_network(phones: PhonesSection, root: Path = _ROOT) -> str:
    """Where phones reach the cabinet. It is an error if they cannot, or if a full table of them cannot."""
    address = phones.host
    room = hotspot.capacity(root) if phones.hotspot else None
    if address == AUTO and not (address := next(iter(home_addresses()), "")):
        raise CabinetError(phrase("This machine is on no home network. Join one, or give [phones] an address."))
    try:
        socket.create_server((address, 0)).close()
    except OSError:
        if phones.hotspot:
            raise CabinetError(
                phrase("The hotspot has not started. Check wifi_country under [phones], then restart.")
            ) from None
        raise CabinetError(
            phrase(
                "This machine does not have the address {address}. Start the hotspot, or change [phones] address.",
                address=address,
            )
        ) from None
    if address == HOTSPOT_ADDRESS:  # It may have been made by hand.
        room = hotspot.capacity(root)
    link = f"http://{address}:{phones.port}/"
    return phrase("{link}, with room for about {phones} phones", link=link, phones=room) if room else link
