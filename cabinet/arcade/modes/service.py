"""Opening the service menu, and carrying out what it decides."""

from cabinet.arcade.acts.service import Order, Service
from cabinet.arcade.credits.paying import add_credit
from cabinet.arcade.events import Remapped, ShutDown
from cabinet.arcade.modes.route import Route
from cabinet.arcade.settings.page_status import OwnerPageStatus
from cabinet.arcade.settings.sections import ServiceSection
from cabinet.arcade.state import ArcadeState
from cabinet.support.structs import replace
from cabinet.timing.edges import LoosePress, Press, Signal


def open_menu(state: ArcadeState, now_ns: int) -> Service:
    state.page_status = OwnerPageStatus(
        state.page_status.version, state.page_status.week, trouble=state.page_status.trouble
    )
    return _update(state, Service(state.settings, {}, (), now_ns), now_ns)


def open_welcome(state: ArcadeState, now_ns: int) -> Service:
    """For a new cabinet: sound, picture and pads. Left alone, it gives way to attract mode."""
    return replace(open_menu(state, now_ns), page="welcome", guided=True)


def _update(state: ArcadeState, menu: Service, now_ns: int) -> Service:
    """The menu shows the venue as it now is, for the owner's page changes it too."""
    if menu.order:
        obey(state, menu.order, now_ns)
    records = state.records
    return replace(
        menu,
        order=None,
        settings=replace(state.settings, service=ServiceSection()),
        plays=dict(records.plays),
        names=records.names,
        credits=state.till.credits,
        page_status=state.page_status,
        done=menu.done or state.page_status.finished,
    )


def _hear(state: ArcadeState, menu: Service, press: Press | Signal) -> Service:
    return menu.found(press.name, press.time_ns) if isinstance(press, LoosePress) else menu


def _held(state: ArcadeState, menu: Service, press: Press, now_ns: int) -> Service:
    return menu.held(press, now_ns)


def obey(state: ArcadeState, order: Order, now_ns: int) -> None:
    if order.what == "set":
        state.settings = state.settings.set(order.name, order.value)
    elif order.what == "credit":
        add_credit(state, now_ns, "given")
    elif order.what == "map":
        state.events.append(Remapped(now_ns, order.pads))
    elif order.what == "shut_down":
        state.events.append(ShutDown(now_ns))
    elif order.what == "remove":
        state.remove_name(order.name)
    else:
        state.reset_scores()


ROUTES: dict[type, Route] = {Service: Route(lambda *_: None, _update, _hear, held=_held)}
