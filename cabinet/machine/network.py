"""The phones' network, checked against the config."""

import socket
from pathlib import Path

from cabinet.arcade.settings.sections import HOTSPOT_ADDRESS, PhonesSection
from cabinet.kiosk import hotspot
from cabinet.kiosk.wifi import wifi_status
from cabinet.machine.wifi import phones_in_use
from cabinet.phones.address import AUTO, home_addresses
from cabinet.support.errors import CabinetError
from cabinet.support.phrases import phrase

_ROOT = Path("/")


def check_network(phones: PhonesSection, root: Path = _ROOT) -> str:
    """Where phones reach the cabinet. It is an error if they cannot, or if a full table of them cannot."""
    if phones.cafe_wifi_name and (status := wifi_status(root)).is_fault:
        raise CabinetError(status.message)
    phones = phones_in_use(phones, root)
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
