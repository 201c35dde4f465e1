"""Where phones on a home network reach this machine. It is read from its own interfaces: nothing is sent."""

import re
from collections.abc import Iterator
from ipaddress import IPv4Address

AUTO = "auto"

# Containers, virtual machines and VPNs have private addresses too, which no phone can reach.
_VIRTUAL = re.compile(r"docker|br-|bridge|veth|virbr|vbox|vmnet|lx[cd]|cni|podman|u?tun|tap|wg|tailscale|zt|ppp")
_LIKELY = ("wl", "en", "eth")
"""How the names of Wi-Fi and then of wired interfaces begin, on Linux and macOS."""


def home_addresses() -> list[str]:
    """The private addresses, likeliest first. A public address would put the page on the internet."""
    found = [
        (next((rank for rank, start in enumerate(_LIKELY) if name.startswith(start)), len(_LIKELY)), name, address)
        for name, address in _interfaces()
        if address.is_private and not (address.is_loopback or address.is_link_local or _VIRTUAL.match(name))
    ]
    return [str(address) for _, _, address in sorted(found)]


def _interfaces() -> Iterator[tuple[str, IPv4Address]]:
    import ifaddr  # Most cabinets have a fixed address, or none.

    for adapter in ifaddr.get_adapters():
        yield from ((adapter.nice_name, IPv4Address(each.ip)) for each in adapter.ips if each.is_IPv4)
