"""The state of one phone's page, as assets/phone/view.js draws it.

Invariant: it is built from that seat's own part of that seat's view, so it holds nothing of another's hand.
"""

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.acts.lesson import Lesson
from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.acts.offer import Offer
from cabinet.arcade.acts.pairing import Pairing
from cabinet.arcade.acts.roll_call import RollCall
from cabinet.arcade.scene import Scene
from cabinet.arcade.table.pause import Pause
from cabinet.arcade.table.play import Play
from cabinet.arcade.table.table import Table
from cabinet.games.setup import has_secrets
from cabinet.phones.phone import Phone
from cabinet.phones.prompts import Prompt, prompter
from cabinet.phones.seats import PhoneSeats
from cabinet.timing.units import MS

State = dict[str, object]


def page_state(phone: Phone, seats: PhoneSeats, table: Table | None, scene: Scene) -> State:
    state: State = {"key": phone.key, "seat": phone.seat}
    if not phone.seat:
        return state | _unseated(phone, seats, scene)
    state["pig"] = scene.characters.get(phone.seat)
    if phone.asked:
        stood_in = table is not None and phone.seat in table.lineup.stand_ins
        return state | _shown(Prompt("stay", "stand_in" if stood_in else ""), "stay", "leave")
    if table is None or phone.seat not in table.lineup.people:
        return state | _shown(_between_games(phone.seat, scene), "leave")
    return state | _in_game(phone, table, scene.now_ns)


def _shown(prompt: Prompt, *buttons: str) -> State:
    """Each button sends the message of that name."""
    return prompt._asdict() | {"buttons": buttons}


def _unseated(phone: Phone, seats: PhoneSeats, scene: Scene) -> State:
    if cue := seats.turns.cue(phone):
        return _shown(Prompt(cue)) | {"cue": cue}
    if seats.invited:
        return _shown(Prompt("start", phone.notice or ""), "pair") | {"cue": "start"}
    prompt = _way_in(scene)
    return _shown(Prompt(phone.notice, prompt.say, "pig/shocked") if phone.notice else prompt)


def _way_in(scene: Scene) -> Prompt:
    """What a guest should do whose phone has no seat, while none can be paired."""
    match scene.showing:
        case Attract():
            return Prompt("idle", pose="pig/asleep")
        case Offer():
            return Prompt("offer", pose="pig/asleep")
        case Awards():
            return Prompt("next_game")
        case Lobby(party=party) if party.options.hands == "private":
            return Prompt("lobby")
        case Lobby(party=party) | Lesson(party=party) if not party.has_secrets:
            return Prompt("open")
        case Play(game=game, options=options) if not has_secrets(game, options):
            return Prompt("open")
        case Play(pause=Pause(for_a_fault=False, counting=False)):
            return Prompt("resting", pose="pig/asleep")
        case Play(pause=None, stand_ins=(_, *_)):
            return Prompt("come_back", pose="marks/robot")
        case Play(pause=None, handsets=handsets) if handsets:
            return Prompt("next_game", "wrong_phone")
        case _:
            return Prompt("watch")


def _between_games(seat: int, scene: Scene) -> Prompt:
    match scene.showing:
        case Pairing(ballot=ballot):
            return Prompt("vote" if ballot else "wait")
        case Lesson(party=party) if seat in party.people:
            return Prompt("practice" if party.has_secrets else "open")
        case RollCall(party=party) if seat not in party.people:
            return Prompt("again")
        case _:
            return Prompt("watch")


def _in_game(phone: Phone, table: Table, now_ns: int) -> State:
    seat, view = phone.seat, table.game.view_for(phone.seat)
    own = view.seats[seat]
    state: State = {"word": view.word, "letters": own.letters}
    if view.winners:
        won = seat in view.winners
        return state | _shown(Prompt("won", pose="pig/cheering") if won else Prompt("over", pose="pig/dizzy"))
    if table.phones is None:
        return state | _shown(Prompt("open"), "leave")
    if table.pause:
        return state | _shown(_paused(phone, table.pause), *([] if table.pause.counting else ["leave"]))
    if own.out:
        return state | _shown(Prompt("out", pose="pig/ghost"), "leave")
    if seat in table.cooling:
        prompt = Prompt("cooling")
    elif seat in table.lineup.stand_ins:
        prompt = Prompt("stand_in", pose="marks/robot")
    else:
        prompt = prompter(table.game.setup.game)(view, seat)
    state |= _shown(prompt) | {"size": own.hand_size, "hand": own.hand, "marker": own.marker if own.hand else None}
    if (reveal_ns := table.reveal_ns) is not None:
        # A page that has just been reloaded has no clock yet, so it is told if the cards are already up.
        state |= {"reveal": reveal_ns // MS, "revealed": not phone.ready and now_ns >= reveal_ns}
        if up_ns := table.game.rules.up_ns(
            view
        ):  # Otherwise a slow link would leave them up, and invite a false call.
            state["cover"] = (reveal_ns + up_ns) // MS
    return state


def _paused(phone: Phone, pause: Pause) -> Prompt:
    punctuality = phone.punctuality
    if pause.counting:
        return Prompt("ready", "restless" if punctuality.left_the_page else "")
    if punctuality.complaint:
        return Prompt(punctuality.complaint, pose="pig/dizzy")
    return Prompt("paused" if pause.for_a_fault else "resting", pose="pig/asleep")
