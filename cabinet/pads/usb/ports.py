"""Gives each input device a port name of its own, even where several share one USB port."""

from collections.abc import Iterable, Mapping
from itertools import count

from cabinet.pads.usb.system import Plug


class PortNames:
    """The first device on a port has the port's name, and the others are PORT#2, PORT#3 and so on.

    Wireless pads appear in the order in which they wake, so that order is used only as a last resort. A receiver's
    slot gives the number, and a later pad that has an address of its own is called PORT@ADDRESS.
    """

    def __init__(self, configured: Iterable[str]) -> None:
        self._known = set(configured)

    def assign(self, plugs: list[Plug], before: Mapping[str, Plug]) -> dict[str, Plug]:
        """Name every device. One that is still plugged in keeps the name that it had."""
        named = {name: plug for name, plug in before.items() if plug in plugs}
        for plug in plugs:
            if plug not in named.values():
                name = self._name(plug, named)
                named[name] = plug
                self._known.add(name)
        return named

    def _name(self, plug: Plug, named: Mapping[str, Plug]) -> str:
        names = (plug.port if number == 1 else f"{plug.port}#{number}" for number in count(plug.slot + 1))
        numbered = next(name for name in names if name not in named)
        addressed = f"{plug.port}@{plug.address}"
        if not plug.address or addressed in named:
            return numbered
        # Both halves of a two-player encoder have its serial number, which therefore tells nothing.
        first = named.get(plug.port)
        differs = first is not None and first.address != plug.address
        return addressed if addressed in self._known or (differs and numbered not in self._known) else numbered
