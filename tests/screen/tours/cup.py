"""A Cup at one table, a big party, and the sprint."""

from screen.filming import after, at, changed, room_of

from cabinet.arcade.acts.offer import Offer
from cabinet.arcade.acts.standings import Standings
from cabinet.arcade.modes import idle
from cabinet.arcade.settings.owner import BIG_PARTY, CUP, SPRINT
from cabinet.support.structs import replace
from cabinet.timing.units import SECOND


def scenes(seats):
    yield from _cup(seats)
    yield from _party(seats)
    yield from _sprint(seats)


def _cup(seats):
    room = room_of(seats, seats, (CUP,))
    yield "cup-call", at(room, "call_up", 500)
    at(room, "play")
    yield "cup-heat", (heat := at(room, "shown", 300))
    yield "cup-last-race", changed(heat, ends_ns=heat.now_ns - SECOND)
    calls = []
    for number in range(1, 7):
        standings = at(room, "standings")
        if not isinstance(standings.showing, Standings):
            standings = at(room, "standings")
        if number == 4:
            yield "cup-counting", after(room, 600)
            yield "cup-overtaking", after(room, 900)
            yield "cup-standings-caption", after(room, 1500)
            offer = idle.rest(room.cabinet.arcade.state, room.now_ns)
            assert isinstance(offer, Offer)
            yield "cup-offer", replace(standings, showing=offer, now_ns=room.now_ns)
        if number == 6:
            yield "cup-finalists", after(room, 3000)
        calls.append(at(room, "call_up", 500))
    yield "cup-twist", next(call for call in calls if call.showing.heat.choice.variants)
    yield "cup-final", calls[-1]
    yield "cup-champion", at(room, "ceremony", 1500)
    yield "cup-closest-caption", after(room, 6800)
    yield "cup-ceremony", after(room, 3000)


def _party(seats):
    room = room_of(24 if seats > 4 else 14, seats, (BIG_PARTY,))
    yield "party-sign-in", at(room, "sign_in", 1000)
    yield "party-signed-in", after(room, 3500 if seats > 4 else 9500)
    call = at(room, "call_up", 2000)
    yield "party-call", changed(call, came=tuple(call.showing.heat.seats)[::2])
    for _ in range(8):
        standings = at(room, "standings")
    standings = after(room, 3000)
    assert isinstance(standings.showing, Standings)
    yield "party-standings", standings


def _sprint(seats):
    room = room_of(1, seats, (SPRINT,))
    yield "sprint-lesson", at(room, "lesson", 3000)
    yield "sprint-ready", at(room, "play", 300)
    yield "sprint-first", at(room, "shown", 100)
    for _ in range(8):
        hit = at(room, "spotted", 100)
    yield "sprint-hit", hit
    yield "sprint-up-notice", at(room, "shown", 20)
    room.slap(1)
    yield "sprint-slip", at(room, "spotted", 300)
    yield "sprint-over", at(room, "game_over", 500)
    yield "sprint-awards", at(room, "awards", 3200)
