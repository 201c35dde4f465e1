"""Opening the service menu, and carrying out what it decides."""

from cabinet.arcade.acts.service import Order, Service
from cabinet.arcade.events import Remapped, ShutDown
from cabinet.arcade.office import Office
from cabinet.arcade.records import Records
from cabinet.arcade.venue import Venue
from cabinet.arcade.ways.paying import add_credit
from cabinet.arcade.ways.route import Route
from cabinet.support.structs import replace
from cabinet.timing.edges import LoosePress, Press, Signal


def open_menu(venue: Venue, now_ns: int) -> Service:
    venue.office = Office(venue.office.version, venue.office.week, trouble=venue.office.trouble)
    return _update(venue, Service(venue.settings, {}, (), now_ns), now_ns)


def open_welcome(venue: Venue, now_ns: int) -> Service:
    """For a new cabinet: sound, picture and pads. Left alone, it gives way to attract mode."""
    return replace(open_menu(venue, now_ns), page="welcome", guided=True)


def _update(venue: Venue, menu: Service, now_ns: int) -> Service:
    """The menu shows the venue as it now is, for the owner's page changes it too."""
    if menu.order:
        obey(venue, menu.order, now_ns)
    records = venue.records or Records()
    return replace(
        menu,
        order=None,
        settings=replace(venue.settings, house=venue.house),
        plays=dict(records.plays),
        names=records.names,
        credits=venue.till.credits,
        office=venue.office,
        done=menu.done or venue.office.finished,
    )


def _hear(venue: Venue, menu: Service, press: Press | Signal) -> Service:
    return menu.found(press.name, press.time_ns) if isinstance(press, LoosePress) else menu


def _held(venue: Venue, menu: Service, press: Press, now_ns: int) -> Service:
    return menu.held(press, now_ns)


def obey(venue: Venue, order: Order, now_ns: int) -> None:
    if order.what == "set":
        venue.settings = venue.settings.set(order.name, order.value)
    elif order.what == "credit":
        add_credit(venue, now_ns, "given")
    elif order.what == "map":
        venue.events.append(Remapped(now_ns, order.pads))
    elif order.what == "shut_down":
        venue.events.append(ShutDown(now_ns))
    elif venue.records and order.what == "remove":
        venue.records.remove_name(order.name)
    elif venue.records:
        venue.records.reset_scores()


ROUTES: dict[type, Route] = {Service: Route(lambda *_: None, _update, _hear, held=_held)}
