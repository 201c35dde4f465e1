"""Takes scenes from a room of modelled guests, for the tours and the tests."""

from cabinet.arcade.settings.sections import TableSection
from cabinet.config.schema import Config
from cabinet.games.catalogue import listed_games
from cabinet.pads.seats import DEFAULT_SEATS
from cabinet.people.guest import Guest
from cabinet.people.room import Room
from cabinet.support.structs import replace
from cabinet.timing.units import MS, SECOND

_MIXED = ("sharp", "adult", "child", "grandparent", "novice", "adult", "novice", "adult") * 3


def room_of(guests, pads, wants=(), fill_to=None):
    """On a cabinet with just that many pads. Bots fill as many seats, unless told otherwise."""
    fill_to = fill_to or max(
        pads, *(listed_games()[game].fewest_players for game in (*wants, "pigasus") if game in listed_games())
    )
    config = Config(seats=dict(list(DEFAULT_SEATS.items())[:pads]), table=TableSection(fill_to=fill_to))
    people = [Guest(kind, place % pads + 1, wants * (place < pads)) for place, kind in enumerate(_MIXED[:guests])]
    return Room(people, config, 1)


def scene_of(room):
    return room.cabinet.loop.scene(room.now_ns)


def after(room, ms):
    room.run_until(lambda event: False, room.now_ns + ms * MS)
    return scene_of(room)


def at(room, name, ms=0):
    """The scene that long after the next act or event of that name."""
    limit_ns = room.now_ns + 1800 * SECOND
    assert room.run_until(lambda event: getattr(event, "act", event.kind) == name, limit_ns), name
    return after(room, ms)


def changed(scene, **changes):
    return replace(scene, showing=replace(scene.showing, **changes))
