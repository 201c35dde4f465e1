"""The service menu, worked with the pads: every other pad moves down the list, and the rest choose."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from cabinet.arcade.acts.service_code import CODE_LENGTHS, DIGITS
from cabinet.arcade.acts.service_pages import PAGES, PARENTS, WELCOME
from cabinet.arcade.scores.records import PadName
from cabinet.arcade.seats.blinking import chase
from cabinet.arcade.settings.page_status import KEY_IDLE_NS, OwnerPageStatus
from cabinet.arcade.settings.settings import Settings
from cabinet.arcade.settings.specs import SETTINGS
from cabinet.support.structs import Struct, field, replace
from cabinet.timing.edges import SEATS, Press
from cabinet.timing.units import SECOND

FEWEST_MAPPED = 2

_IDLE_NS = {"test": 10 * SECOND, "map": 10 * SECOND, "owner_page": KEY_IDLE_NS}
_USUAL_IDLE_NS = 60 * SECOND
_ADJUSTING_NS = 3 * SECOND
_LONGEST_HOLD_NS = 15 * SECOND


class Order(NamedTuple):
    """Something that the menu, or the owner's page, cannot do by itself."""

    what: Literal["remove", "reset", "shut_down", "map", "set", "credit"]
    name: str = ""
    pads: tuple[int | str, ...] = ()
    value: object = None
    """For the dial of that name."""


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
    adjusting: bool = False
    """The pads turn the number under the cursor down and up, until they are left alone."""
    typed: str = ""
    """The digits of a new code, so far."""
    credits: int = 0
    page_status: OwnerPageStatus = field(default_factory=OwnerPageStatus)
    guided: bool = False
    """It leads through the pages of `WELCOME`, and reaches no others."""
    repeats: Press | None = None
    """The press that moved the cursor or a number last, and does so again for as long as it is held."""

    @property
    def items(self) -> tuple[str, ...]:
        if self.page == "names":
            return (*self.names, "back")
        if self.page == "new_code":
            digits = DIGITS if len(self.typed) < max(CODE_LENGTHS) else ""
            return (*digits, *(["save_code"] if len(self.typed) in CODE_LENGTHS else []), "back")
        charging = self.settings.owner_settings.prices.game
        return tuple(item for item in PAGES.get(self.page, ()) if item != "credit" or charging)

    @property
    def place(self) -> int:
        """The cursor's. The owner's page can shorten a list while it shows."""
        return min(self.cursor, len(self.items) - 1)

    @property
    def item(self) -> str:
        return self.items[self.place]

    @property
    def choosers(self) -> tuple[int, ...]:
        return self.settings.owner_settings.pads[1::2]

    @property
    def due_ns(self) -> int:
        if self.adjusting:
            return self.touched_ns + _ADJUSTING_NS
        own_ns = self.touched_ns + _IDLE_NS.get(self.page, _USUAL_IDLE_NS)
        return own_ns if self.page in ("test", "map") else max(own_ns, self.page_status.used_ns + KEY_IDLE_NS)

    def lit(self, now_ns: int) -> Iterable[int]:
        if self.page in ("test", "welcome"):
            return chase(self.settings.owner_settings.pads, now_ns // 2)
        return (pad for pad in self.mapped if isinstance(pad, int)) if self.page == "map" else self.choosers

    def step(self, press: Press | None) -> "Service":
        menu = replace(self, order=None, repeats=None, touched_ns=press.time_ns if press else self.due_ns)
        if press is None and self.page == "map":
            return menu._finish_map()
        if press is None or press.button == "service":
            if self.adjusting:
                return replace(menu, adjusting=False)
            moves_on = press or self.page == "test" or (self.guided and self.page != "welcome")
            return menu._back() if moves_on else replace(menu, done=True)
        if self.page == "welcome":
            return menu._back()
        if self.page == "test":
            pad = (press.seat, press.button)
            return replace(menu, tested={**self.tested, pad: self.tested.get(pad, 0) + 1})
        if self.page == "map":
            return menu.found(press.seat, press.time_ns) if press.button == "slap" else menu
        chooses = press.seat in self.choosers or press.button == "pick"
        if self.adjusting:
            return replace(menu, repeats=press)._set(self.settings.nudged(self.item, up=chooses))
        if chooses:
            return menu._choose(self.item)
        return replace(menu, repeats=press, cursor=(self.place + 1) % len(self.items))

    def held(self, press: Press, now_ns: int) -> "Service":
        """Holding never chooses. A pad that is stuck down does not keep the menu open."""
        if press != self.repeats or now_ns - press.time_ns > _LONGEST_HOLD_NS:
            return self
        return replace(self.step(press), touched_ns=now_ns)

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
        if item == "save_code":
            return replace(self._back(), order=Order("set", "code", value=self.typed))
        if self.page == "new_code":
            return replace(self, typed=self.typed + item, cursor=0)
        if item == "yes" and self.page == "reset":
            return replace(self._back(), names=(), order=Order("reset"))
        if item == "yes":
            return replace(self, done=True, order=Order("shut_down"))
        if item == "credit":
            return replace(self, order=Order("credit"))
        if item in SETTINGS:
            is_number = type(self.settings.values(item)[-1]) in (int, float)
            return replace(self, adjusting=True) if is_number else self._set(self.settings.turned(item))
        return replace(self, page=item, cursor=0, tested={}, mapped=())

    def _set(self, settings: Settings) -> "Service":
        return replace(self, settings=settings, order=Order("set", self.item, value=settings.reading(self.item)))

    def _back(self) -> "Service":
        if self.page == "main" or (self.guided and self.page == WELCOME[-1]):
            return replace(self, done=True)
        if self.guided:
            return replace(self, page=WELCOME[WELCOME.index(self.page) + 1], cursor=0)
        parent = replace(self, page=PARENTS[self.page], typed="")
        return replace(parent, cursor=parent.items.index(self.page))
