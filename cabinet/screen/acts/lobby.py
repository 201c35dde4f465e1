"""The lobby and the roll call: who is in, and how the vote stands. Only the leading choice is explained."""

from cabinet.arcade.acts.lobby import MORE, Lobby
from cabinet.arcade.acts.roll_call import RollCall
from cabinet.screen.acts import chips
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.easel import Easel
from cabinet.screen.draw.layout import Box
from cabinet.words import say

_ART = {
    "bluff": "cards/back",
    "new_sign": "marks/hand",
    "bluff+new_sign": "pig/dizzy",
    "speedy": "marks/stopwatch",
    "more": "marks/spanner",
    "even": "marks/scales",
    "uneven": "marks/rosette",
    "quick": "marks/stopwatch",
    "classic": "marks/trophy",
    "gentle": "pig/asleep",
    "normal": "pig/idle",
    "frantic": "pig/running",
    "auto": "marks/robot",
    "easy": "pig/asleep",
    "medium": "pig/idle",
    "hard": "pig/running",
    "none": "marks/cross",
}


def draw(easel: Easel, lobby: Lobby) -> None:
    canvas, motion, party, leading = easel.canvas, easel.motion, lobby.party, lobby.leading
    first = lobby.question == "game"
    ask = say("ask.roll_call" if first and isinstance(lobby, RollCall) else f"ask.{lobby.question}")
    for page in chips.party_spread(easel, party, {}, say("chip.change") if first else "").pages:
        canvas.shout(ask, page.area(0.12, 0, 0.88, 0.15), scale=motion.pop(lobby.since_ns))
        chips.countdown(easel, page, lobby.due_ns)
        for choice, cell in zip(lobby.choices, page.band(0.18, 0.75).cells(len(lobby.choices), 0.26), strict=True):
            tile, leads = cell.scaled(0.95, 1), choice == leading
            voters = tuple(sorted(seat for seat, vote in lobby.moved.items() if vote.choice == choice))
            choice_tile(canvas, tile, say(_key(lobby, choice)), voters, leads)
            art = _ART.get(choice, f"games/{choice if first else party.game}")
            canvas.picture(art, tile.area(0.1, 0.07, 0.9, 0.55), tilt=5 * motion.wave(1300) * leads)
        canvas.text(_about(lobby, leading), page.band(0.775, 0.895), theme.GOLD)
        canvas.text(_advice(easel, lobby), page.band(0.91, 0.99), theme.CREAM)


def _key(lobby: Lobby, choice: str) -> str:
    return f"game.{choice}" if lobby.question == "game" and choice != MORE else f"choice.{choice}"


def _about(lobby: Lobby, choice: str) -> str:
    about = say("about." + _key(lobby, choice).removeprefix("choice."))
    price = lobby.party.house.prices.of(choice) if lobby.question == "game" else 0
    return about + say("between") + say("pay.price", count=price) if price else about


def _advice(easel: Easel, lobby: Lobby) -> str:
    if lobby.party.why_open and lobby.question == "game":
        return say("lobby.vote") + say("between") + say(f"open.{lobby.party.why_open}")
    keys = [easel.legend.pick_keys[seat].upper() for seat in lobby.party.people if seat in easel.legend.pick_keys]
    if keys:
        return say("lobby.vote") + say("between") + say("lobby.handicap.keys", keys=" / ".join(keys))
    return say("lobby.vote") + (say("between") + say("lobby.handicap") if easel.legend.pick_buttons else "")


@piece
def choice_tile(canvas: Canvas, tile: Box, name: str, voters: tuple[int, ...], leads: bool) -> None:
    parts.plate(canvas, tile, theme.GOLD if leads else theme.FAINT)
    canvas.text(name, tile.area(0.06, 0.57, 0.94, 0.77), theme.GOLD if leads else theme.CREAM)
    parts.badges(canvas, tile.area(0.05, 0.79, 0.95, 0.95), voters)
