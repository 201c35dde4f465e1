"""Opening the service menu, and carrying out what it decides."""

from cabinet.arcade.acts.service import Order, Service
from cabinet.arcade.acts.service_clock import TimeChosen
from cabinet.arcade.credits import paying
from cabinet.arcade.events import Remapped, ShutDown
from cabinet.arcade.modes.route import Route
from cabinet.arcade.settings.page_status import OwnerPageStatus
from cabinet.arcade.state import ArcadeState
from cabinet.support.structs import replace
from cabinet.timing.edges import LoosePress, Press, Signal


def open_menu(state: ArcadeState, now_ns: int, *, by_button: bool) -> Service:
    state.page_status = OwnerPageStatus(trouble=state.page_status.trouble)
    return _update(state, Service(settings=state.settings, touched_ns=now_ns, by_button=by_button), now_ns)


def open_welcome(state: ArcadeState, now_ns: int) -> Service:
    """For a new cabinet: its code, then sound, picture and pads. Left alone, it gives way to attract mode."""
    return replace(open_menu(state, now_ns, by_button=False), page="welcome", guided=True)


def obey(state: ArcadeState, order: Order, now_ns: int) -> None:
    match order.what:
        case "set":
            state.settings = state.settings.set(order.name, order.value)
        case "credit":
            paying.add_credit(state, now_ns, "given")
        case "take_back":
            paying.take_back(state, now_ns)
        case "map":
            state.events.append(Remapped(now_ns, order.value))
        case "set_clock":
            state.events.append(TimeChosen(now_ns, order.value))
        case "shut_down":
            state.events.append(ShutDown(now_ns))
        case "remove":
            state.remove_name(order.name)
        case "reset":
            state.reset_scores()


def _update(state: ArcadeState, menu: Service, now_ns: int) -> Service:
    """Carries out the menu's orders, and shows it the cabinet as it now is."""
    for order in menu.orders:
        obey(state, order, now_ns)
    records = state.records
    return replace(
        menu,
        orders=(),
        settings=state.settings.public,
        code=(state.settings.service.code or "") if menu.shows_code else "",
        plays=dict(records.plays),
        names=records.names,
        credits=state.till.credits,
        page_status=state.page_status,
        machine=state.machine_status,
        done=menu.done or state.page_status.finished,
    )


def _on_press(state: ArcadeState, menu: Service, press: Press | Signal) -> Service:
    # A phone may have opened the page since the menu was last updated.
    menu = replace(menu, page_status=state.page_status)
    return menu.found(press.name, press.time_ns) if isinstance(press, LoosePress) else menu


def _held(state: ArcadeState, menu: Service, press: Press, now_ns: int) -> Service:
    return menu.held(press, now_ns)


ROUTES: dict[type, Route] = {Service: Route(lambda *_: None, _update, _on_press, held=_held)}
