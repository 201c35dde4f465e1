"""The service menu, worked with the pads: every other pad moves down the list, and the rest choose."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple

from cabinet.arcade.acts import service_clock
from cabinet.arcade.acts.service_code import CODE_LENGTHS, DIGITS
from cabinet.arcade.acts.service_pages import PAGES, PARENTS, WELCOME
from cabinet.arcade.scores.records import PadName
from cabinet.arcade.seats.blinking import chase
from cabinet.arcade.settings.page_status import KEY_IDLE_NS, LocalTime, MachineStatus, OwnerPageStatus
from cabinet.arcade.settings.sections import PUBLISHED_CODE
from cabinet.arcade.settings.settings import Settings
from cabinet.arcade.settings.specs import SETTINGS
from cabinet.support.structs import Struct, field, replace
from cabinet.timing.edges import SEATS, Press
from cabinet.timing.units import SECOND

FEWEST_MAPPED = 2

_IDLE_NS = {"test": 10 * SECOND, "map": 10 * SECOND, "owner_page": 180 * SECOND}
_USUAL_IDLE_NS = 60 * SECOND
_ADJUSTING_NS = 3 * SECOND
_LONGEST_HOLD_NS = 15 * SECOND


class Order(NamedTuple):
    """Something that the menu, or the owner's page, cannot do by itself."""

    what: Literal["remove", "reset", "shut_down", "map", "set", "credit", "take_back", "set_clock"]
    name: str = ""
    """The name to remove, or the setting to set."""
    value: Any = None


class Service(Struct, frozen=True, kw_only=True):
    settings: Settings
    """The settings, with the passwords blanked."""
    touched_ns: int
    by_button: bool = False
    """True if the service button opened it, and not the code."""
    plays: Mapping[str, int] = field(default_factory=dict)
    names: tuple[str, ...] = ()
    credits: int = 0
    code: str = ""
    """The service code, but only while it is on the screen."""
    page_status: OwnerPageStatus = field(default_factory=OwnerPageStatus)
    machine: MachineStatus = field(default_factory=MachineStatus)
    page: str = "main"
    cursor: int = 0
    guided: bool = False
    """True when it leads through the pages of `WELCOME`, and reaches no others."""
    adjusting: bool = False
    """True while the pads turn the number under the cursor down and up. It ends when they are left alone."""
    repeats: Press | None = None
    """The press that last moved the cursor or a number, and does so again for as long as it is held."""
    tested: Mapping[PadName, int] = field(default_factory=dict)
    mapped: tuple[int | str, ...] = ()
    """For each new seat, the present seat of the pad that was pressed, or a USB button that has none."""
    typed: str = ""
    """The digits of a new code so far, or the initial of the country that is being looked for."""
    asks_country: str = ""
    """The page that the list of countries was opened from."""
    time: LocalTime | None = None
    """The time that is being dialled."""
    orders: tuple[Order, ...] = ()
    """They last for one step."""
    done: bool = False

    @property
    def items(self) -> tuple[str, ...]:
        match self.page:
            case "names":
                return (*self.names, "back")
            case "new_code":
                digits = DIGITS if len(self.typed) < max(CODE_LENGTHS) else ""
                can_save = len(self.typed) in CODE_LENGTHS and self.typed != PUBLISHED_CODE
                return (*digits, *(["save_code"] if can_save else []), "back")
            case "wifi_country":
                return (*dict.fromkeys(country.initial for country in self.machine.countries), "back")
            case "countries":
                return (*(each.code for each in self.machine.countries if each.initial == self.typed), "back")
        return tuple(filter(self._applies, PAGES.get(self.page, ())))

    @property
    def place(self) -> int:
        """The cursor's place, which stays in the list even if that has become shorter."""
        return min(self.cursor, len(self.items) - 1)

    @property
    def item(self) -> str:
        return self.items[self.place]

    @property
    def choosers(self) -> tuple[int, ...]:
        return self.settings.pads[1::2]

    @property
    def shows_code(self) -> bool:
        return self.page == "code" or (self.guided and self.machine.own_code)

    @property
    def due_ns(self) -> int:
        if self.page_status.in_use:
            return self.page_status.used_ns + KEY_IDLE_NS
        return self.touched_ns + (_ADJUSTING_NS if self.adjusting else _IDLE_NS.get(self.page, _USUAL_IDLE_NS))

    def lit(self, now_ns: int) -> Iterable[int]:
        if self.page in ("test", "welcome"):
            return chase(self.settings.pads, now_ns // 2)
        if self.page == "map":
            return (pad for pad in self.mapped if isinstance(pad, int))
        return () if self.page_status.in_use else self.choosers

    def step(self, press: Press | None) -> "Service":
        menu = replace(self, orders=(), repeats=None, touched_ns=press.time_ns if press else self.due_ns)
        if self.page_status.in_use:
            # The owner is looking at a phone, and may have walked away from the pads.
            return replace(menu, done=True)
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
            return replace(menu, repeats=press)._nudge(up=chooses)
        if chooses:
            return menu._choose(self.item)
        return replace(menu, repeats=press, cursor=(self.place + 1) % len(self.items))

    def held(self, press: Press, now_ns: int) -> "Service":
        """Holding never chooses. A pad that is stuck down does not keep the menu open."""
        if press != self.repeats or now_ns - press.time_ns > _LONGEST_HOLD_NS or self.page_status.in_use:
            return self
        return replace(self.step(press), touched_ns=now_ns)

    def found(self, pad: int | str, now_ns: int) -> "Service":
        """While pads are being assigned, this gives that pad the next seat."""
        if self.page != "map" or pad in self.mapped:
            return replace(self, orders=())
        menu = replace(self, mapped=(*self.mapped, pad), touched_ns=now_ns, orders=())
        return menu._finish_map() if len(menu.mapped) == len(SEATS) else menu

    @property
    def _zones(self) -> tuple[str, ...]:
        code = self.settings.phones.wifi_country
        return next((country.zones for country in self.machine.countries if country.code == code), ())

    def _applies(self, item: str) -> bool:
        match item:
            case "credit":
                return self.settings.owner_settings.prices.charges
            case "show_cafe_wifi" | "leave_wifi":
                return bool(self.settings.phones.cafe_wifi_name)
            case "start_wifi":
                return self.machine.manages_wifi and bool(self.page_status.trouble)
            case "clock":
                return self.machine.time is not None
            case "zone":
                return len(self._zones) > 1
        return True

    def _finish_map(self) -> "Service":
        enough = len(self.mapped) >= FEWEST_MAPPED
        return self._back()._order(Order("map", value=self.mapped)) if enough else self._back()

    def _choose(self, item: str) -> "Service":
        match self.page, item:
            case _, "back" | "no":
                return self._back()
            case "names", _:
                names = tuple(name for name in self.names if name != item)
                return replace(self, names=names, cursor=len(names))._order(Order("remove", item))
            case "new_code", "save_code":
                return self._back()._order(Order("set", "code", self.typed))
            case "new_code", _:
                return replace(self, typed=self.typed + item, cursor=0)
            case "wifi_country", _:
                return replace(self, page="countries", typed=item, cursor=0)
            case "countries", _:
                return self._set("wifi_country", item)._after_country()
            case "reset", "yes":
                return replace(self._back(), names=())._order(Order("reset"))
            case "shut_down", "yes":
                return replace(self, done=True)._order(Order("shut_down"))
            case _, "credit":
                return self._order(Order("credit"))
            case _, "leave_wifi":
                return self._leave_cafe_wifi()
            case _, "start_wifi" if self.settings.phones.wifi_country and self.page_status.trouble == "off":
                return self._start_wifi()
            case _, "start_wifi" | "wifi_country":
                return replace(self, page="wifi_country", asks_country=self.page, cursor=0)
            case _, "clock" if self.machine.time:
                time = service_clock.within_range(self.machine.time)
                return replace(self, page="clock", cursor=0, time=time)._with_local_zone()
            case "clock", _:
                return self._choose_on_clock(item)
            case _ if item in SETTINGS and item != "code":
                if type(self.settings.values(item)[-1]) is int:
                    return replace(self, adjusting=True)
                return self._set(item, self.settings.turned(item).reading(item))
        return replace(self, page=item, cursor=0, tested={}, mapped=())

    def _choose_on_clock(self, item: str) -> "Service":
        assert self.time is not None
        if item == "set_clock":
            return self._back()._order(Order("set_clock", value=self.time))
        if item == "zone":
            following = self._zones[(self._zones.index(self.time.zone) + 1) % len(self._zones)]
            return replace(self, time=self.time._replace(zone=following))
        return replace(self, adjusting=True)

    def _with_local_zone(self) -> "Service":
        if self.time is None or not self._zones or self.time.zone in self._zones:
            return self
        return replace(self, time=self.time._replace(zone=self._zones[0]))

    def _after_country(self) -> "Service":
        menu = replace(self, page="wifi_country")._back()._with_local_zone()
        return menu._start_wifi() if self.asks_country == "owner_page" else menu

    def _start_wifi(self) -> "Service":
        """The menu closes, because the cabinet must restart to listen on the network."""
        return replace(self._leave_cafe_wifi()._set("phones", True), done=True)

    def _leave_cafe_wifi(self) -> "Service":
        """This is the way back in if the café's network keeps phones and the cabinet apart."""
        menu = self._set("cafe_wifi_name", "")._set("cafe_wifi_password", "")._set("show_cafe_wifi", False)
        return replace(menu._set("hotspot", True), cursor=0)

    def _nudge(self, *, up: bool) -> "Service":
        if self.page == "clock" and self.time:
            return replace(self, time=service_clock.nudged(self.time, self.item, up=up))
        return self._set(self.item, self.settings.nudged(self.item, up=up).reading(self.item))

    def _set(self, name: str, value: object) -> "Service":
        return replace(self, settings=self.settings.set(name, value))._order(Order("set", name, value))

    def _order(self, order: Order) -> "Service":
        return replace(self, orders=(*self.orders, order))

    def _back(self) -> "Service":
        if self.page == "main" or (self.guided and self.page == WELCOME[-1]):
            return replace(self, done=True)
        if self.guided:
            return replace(self, page=WELCOME[WELCOME.index(self.page) + 1], cursor=0)
        if self.page == "countries":
            return replace(self, page="wifi_country", cursor=0)
        page = self.asks_country if self.page == "wifi_country" else PARENTS[self.page]
        parent = replace(self, page=page, typed="")
        return replace(parent, cursor=parent.items.index(self.page) if self.page in parent.items else 0)
