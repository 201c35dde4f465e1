"""The config's [phones]."""

from ipaddress import IPv4Address
from typing import Annotated

from msgspec import Meta

from cabinet.support.errors import CabinetError
from cabinet.support.structs import Struct


class PhonesSection(Struct, frozen=True):
    enabled: bool = False
    address: str = "10.42.0.1"
    port: Annotated[int, Meta(ge=1024, le=65535)] = 8080


def check_address(address: str) -> None:
    try:
        usable = not IPv4Address(address).is_unspecified
    except ValueError:
        usable = False
    if not usable:
        raise CabinetError(
            f'[phones] address cannot be "{address}". Give the one IPv4 address at which phones reach the cabinet, '
            'such as "10.42.0.1".'
        )
