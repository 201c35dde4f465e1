"""A Cup at one table, one between teams, and the sprint."""

from screen.filming import after, at, changed, room_of

from cabinet.arcade.acts.offer import Offer
from cabinet.arcade.acts.standings import Standings
from cabinet.arcade.modes import idle
from cabinet.arcade.modes.cup.state import DUEL_WINS
from cabinet.arcade.settings.owner import CUP, SPRINT, TEAMS
from cabinet.games.twists import TWISTS
from cabinet.support.structs import replace
from cabinet.timing.edges import Press
from cabinet.timing.units import SECOND


def scenes(seats):
    yield from _cup(seats)
    yield from _teams(seats)
    yield from _sprint(seats)


def _cup(seats):
    room = room_of(seats, seats, (CUP,))
    yield "cup-call", at(room, "call_up", 500)
    at(room, "play")
    yield "cup-heat", (heat := at(room, "shown", 300))
    yield "cup-last-race", changed(heat, ends_ns=heat.now_ns - SECOND)
    calls, cup = [], room.cabinet.arcade.state.cup
    for number in range(1, 1 + (DUEL_WINS - 1 if cup.duel else len(cup.worths))):
        standings = at(room, "standings")
        if not isinstance(standings.showing, Standings):
            standings = at(room, "standings")
        if number == 3:
            yield "cup-counting", after(room, 600)
            yield "cup-overtaking", after(room, 900)
            yield "cup-standings-caption", (counted := after(room, 1500))
            yield "cup-leaving", changed(counted, leaving=(Press(room.now_ns, 1),))
            offer = idle.rest(room.cabinet.arcade.state, room.now_ns)
            assert isinstance(offer, Offer)
            yield "cup-offer", replace(standings, showing=offer, now_ns=room.now_ns)
        calls.append(at(room, "call_up", 500))
    yield "cup-roll-call", changed(calls[0], knocked_ns={1: room.now_ns})
    yield "cup-twist", (call := next(call for call in calls if call.showing.heat.twist))
    for twist in TWISTS:
        pairs = tuple((seat, seat + 1) for seat in range(1, seats, 2)) if TWISTS[twist].in_pairs else ()
        yield f"cup-call-{twist}", changed(call, heat=replace(call.showing.heat, twist=twist, pairs=pairs))
    if not cup.duel:
        yield "cup-final", calls[-1]
        yield "cup-lives", after(room, 2500)
    yield "cup-champion", at(room, "ceremony", 1500)
    yield "cup-closest-caption", after(room, 6800)
    yield "cup-ceremony", after(room, 3000)


def _teams(seats):
    room = room_of(14, seats, (TEAMS,))
    yield "teams-call", at(room, "call_up", 500)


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
