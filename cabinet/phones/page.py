"""What one phone is told. `say` and `also` are words of the catalogue's `phone.` texts.

Invariant: it is built from that seat's own part of that seat's view, so it holds nothing of another's hand.
"""

from typing import Any

from cabinet.arcade.acts.act import Act
from cabinet.arcade.acts.lesson import Lesson
from cabinet.arcade.acts.pairing import Pairing
from cabinet.arcade.acts.roll_call import RollCall
from cabinet.arcade.scene import Scene
from cabinet.arcade.table.pause import Pause
from cabinet.arcade.table.table import Table
from cabinet.games.race import seats_of
from cabinet.games.view import View
from cabinet.phones.seats import Phone, PhoneSeats
from cabinet.timing.units import MS

_FOR_EVERYBODY = {
    "deal": "deal",
    "pig_out": "deal",
    "stuck": "deal",
    "down": "down",
    "before_challenge": "hands_off",
}


def page_state(phone: Phone, table: Table | None, act: Act | None = None) -> dict[str, object]:
    state: dict[str, object] = {"seat": phone.seat, "key": phone.key}
    if not phone.confirmed:
        return state | {"say": "confirm", "check": phone.check} if phone.seat else state | {"say": "pick"}
    if table is None or phone.seat not in table.people:
        return state | {"say": _between_games(phone.seat, act)}
    view = table.game.view_for(phone.seat)
    own = view.seats[phone.seat]
    state |= {"word": view.word, "letters": own.letters}
    if view.winners:
        return state | {"say": "won" if phone.seat in view.winners else "over"}
    if table.phones is None:
        return state | {"say": "open"}
    if table.pause or own.out:
        return state | {"say": _paused(phone, table.pause) if table.pause else "out"}
    state |= {"sign": getattr(view.detail, "sign", ""), **_instruction(phone.seat, table, view)}
    state |= {"size": own.hand_size, "hand": own.hand, "marker": own.marker if own.hand else None}
    if (reveal_ns := table.reveal_ns) is not None:
        state["reveal"] = reveal_ns // MS
        if up_ns := table.game.rules.up_ns(view):  # Or a slow link would leave them up, and invite a false call.
            state["cover"] = (reveal_ns + up_ns) // MS
    return state


def seating(phone: Phone, phone_seats: PhoneSeats, scene: Scene) -> dict[str, object]:
    """While seats are being filled: the pads to choose among, each with its pig and its last slap.

    Those that are taken are listed too, so that no tile moves under a finger.
    """
    if phone.confirmed and phone.seat not in phone_seats.invited:
        return {}
    seats = [phone.seat] if phone.seat else sorted(phone_seats.invited)
    pads = [[seat, scene.characters.get(seat), scene.slapped_ns.get(seat, 0) // MS] for seat in seats]
    if phone.seat:
        return {"pads": pads, "undo": not phone.confirmed or isinstance(scene.showing, Pairing)}
    if not (free := phone_seats.free):
        return {"say": "full"}
    return {"pads": pads, "free": free, "also": "clash" if phone.clashed else "unsure"}


def _between_games(seat: int, act: Act | None) -> str:
    match act:
        case Pairing(ballot=ballot):
            return "vote" if ballot else "wait"
        case Lesson(party=party) if seat in party.people:
            return "practice" if party.has_secrets else "open"
        case RollCall(party=party) if seat not in party.people:
            return "again"
        case _:
            return "watch"


def _paused(phone: Phone, pause: Pause) -> str:
    if pause.counting:
        return "ready"
    if phone.punctuality.slow:
        return "slow"
    return "paused" if pause.for_a_fault else "resting"


def _instruction(seat: int, table: Table, view: View[Any]) -> dict[str, str]:
    if seat in table.cooling:
        return {"say": "cooling"}
    if seat in table.stand_ins:
        return {"say": "stand_in"}
    own, call = view.seats[seat], "sign" if getattr(view.detail, "sign", "") else "play"
    if view.stage in ("up", "chant") and own.marker is not None and own.hand:
        return {"say": "choose", "also": call} if view.taps else {"say": "choose"}
    return {"say": call if view.stage in ("up", "wait") else _between_showings(seat, view)}


def _between_showings(seat: int, view: View[Any]) -> str:
    detail = view.detail
    match view.stage:
        # The signal is on the big screen alone, since no link could bring it to every phone at once.
        case "get_ready" | "signal" | "race" if view.slap_off:
            return "slap_off" if seat in view.racers else "watch"
        case "race" if seat not in seats_of(view.slaps):
            return "race.sign" if getattr(detail, "sign", "") else "race"
        case "challenge":
            return "called" if seat in detail.callers else "challenge"
        case "invent":
            return "invent" if seat in view.beckons else "inventing"
        case "try" if seat in view.beckons:
            return "try"
        case "lap":
            return "lap" if seat == detail.piggies[0] else "lap.other"
        case stage:
            return _FOR_EVERYBODY.get(stage, "watch")
