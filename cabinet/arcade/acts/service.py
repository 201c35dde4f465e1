"""The service menu, worked with the pads: every other pad moves down the list, and the rest choose."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from cabinet.arcade.blinking import chase
from cabinet.arcade.records import PadName
from cabinet.arcade.settings import Settings
from cabinet.games.setup import BOXES
from cabinet.support.structs import Struct, field, replace
from cabinet.timing.edges import SEATS, Press
from cabinet.timing.units import SECOND

FEWEST_MAPPED = 2

_ITEMS = {
    "main": ("test", "volume", "games", "rules", "screen", "counts", "names", "reset", "map", "shut_down", "back"),
    "games": (*BOXES, "back"),
    "rules": ("usual", "length", "pace", "hands", "bots", "fill_to", "back"),
    "screen": ("layout", "display_lag_ms", "reduced_motion", "back"),
    "counts": ("back",),
    "reset": ("no", "yes"),
    "shut_down": ("no", "yes"),
}
_IDLE_NS = {"test": 10 * SECOND, "map": 10 * SECOND}
_USUAL_IDLE_NS = 60 * SECOND


class Order(NamedTuple):
    """Something that the menu cannot do by itself."""

    what: Literal["remove", "reset", "shut_down", "map"]
    name: str = ""
    pads: tuple[int | str, ...] = ()


class Service(Struct, frozen=True):
    settings: Settings
    plays: Mapping[str, int]
    names: tuple[str, ...]
    touched_ns: int
    page: str = "main"
    cursor: int = 0
    tested: Mapping[PadName, int] = field(default_factory=dict)
    mapped: tuple[int | str, ...] = ()
    """For each new seat, the present seat of the pad that was pressed, or a USB button that has none."""
    order: Order | None = None
    """Set for one step."""
    done: bool = False

    @property
    def items(self) -> tuple[str, ...]:
        return (*self.names, "back") if self.page == "names" else _ITEMS.get(self.page, ())

    @property
    def choosers(self) -> tuple[int, ...]:
        return self.settings.house.pads[1::2]

    @property
    def due_ns(self) -> int:
        return self.touched_ns + _IDLE_NS.get(self.page, _USUAL_IDLE_NS)

    def lit(self, now_ns: int) -> Iterable[int]:
        if self.page == "test":
            return chase(self.settings.house.pads, now_ns // 2)
        return (pad for pad in self.mapped if isinstance(pad, int)) if self.page == "map" else self.choosers

    def step(self, press: Press | None) -> "Service":
        menu = replace(self, order=None, touched_ns=press.time_ns if press else self.due_ns)
        if press is None and self.page == "map":
            return menu._finish_map()
        if press is None or press.button == "service":
            return menu._back() if press or self.page == "test" else replace(menu, done=True)
        if self.page == "test":
            pad = (press.seat, press.button)
            return replace(menu, tested={**self.tested, pad: self.tested.get(pad, 0) + 1})
        if self.page == "map":
            return menu.found(press.seat, press.time_ns) if press.button == "slap" else menu
        if press.seat in self.choosers or press.button == "pick":
            return menu._choose(self.items[self.cursor])
        return replace(menu, cursor=(self.cursor + 1) % len(self.items))

    def found(self, pad: int | str, now_ns: int) -> "Service":
        """In the wizard, the pad for the next seat."""
        if self.page != "map" or pad in self.mapped:
            return replace(self, order=None)
        menu = replace(self, mapped=(*self.mapped, pad), touched_ns=now_ns, order=None)
        return menu._finish_map() if len(menu.mapped) == len(SEATS) else menu

    def _finish_map(self) -> "Service":
        enough = len(self.mapped) >= FEWEST_MAPPED
        return replace(self._back(), order=Order("map", pads=self.mapped) if enough else None)

    def _choose(self, item: str) -> "Service":
        if item in ("back", "no"):
            return self._back()
        if self.page == "names":
            names = tuple(name for name in self.names if name != item)
            return replace(self, names=names, cursor=len(names), order=Order("remove", item))
        if item == "yes" and self.page == "reset":
            return replace(self._back(), names=(), order=Order("reset"))
        if item == "yes":
            return replace(self, done=True, order=Order("shut_down"))
        if self.settings.reading(item) is not None:
            return replace(self, settings=self.settings.turned(item))
        return replace(self, page=item, cursor=0, tested={}, mapped=())

    def _back(self) -> "Service":
        if self.page == "main":
            return replace(self, done=True)
        return replace(self, page="main", cursor=_ITEMS["main"].index(self.page))
