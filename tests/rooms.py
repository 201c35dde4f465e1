"""A hosted cabinet with modelled guests, for tests of whole visits."""

from cabinet.config.reading import read_config
from cabinet.people.room import Room
from cabinet.people.visits import party_of
from cabinet.support.structs import replace
from cabinet.timing.units import SECOND


def room_for(choice, kinds, fill_to=4, seed=0, config="", wants=(), folder=None):
    """`choice` is the house's usual game, which the guests get unless they want another."""
    read = read_config(config)
    table = replace(read.table, game=choice.game, fill_to=fill_to)
    return Room(party_of(kinds, wants), replace(read, table=table, rules=choice.options(read.rules)), seed, folder)


def act(name):
    return lambda event: event.kind == "act" and event.act == name


def game_over(event):
    return event.kind == "game_over"


def run_to(room, done, within_s=1200):
    event = room.run_until(done, room.now_ns + within_s * SECOND)
    assert event, [getattr(event, "act", event.kind) for event in room.events[-12:]]
    return event


def playing(room):
    run_to(room, act("play"))
    return room


def wait(room, seconds):
    room.run_until(lambda event: False, room.now_ns + round(seconds * SECOND))


def kinds_of(events):
    return [event.kind for event in events]


def by_seat(slaps):
    return {slap.seat: slap for slap in slaps}
