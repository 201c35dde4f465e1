"""The lobby: who is in, and how the vote stands."""

from cabinet.arcade.acts.lobby import Lobby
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
    "quick": "marks/stopwatch",
    "classic": "marks/trophy",
    "gentle": "pig/asleep",
    "normal": "pig/idle",
    "frantic": "pig/running",
}


def draw(easel: Easel, lobby: Lobby) -> None:
    canvas, motion, party, votes, leading = easel.canvas, easel.motion, lobby.party, lobby.votes, lobby.leading
    spread = chips.party_spread(easel, party, {seat: _name(lobby, vote) for seat, vote in votes.items()})
    for page in spread.pages:
        canvas.shout(say(f"ask.{lobby.question}"), page.area(0.12, 0, 0.88, 0.15), scale=motion.pop(lobby.since_ns))
        seconds = easel.seconds_until(lobby.due_ns)
        clock = page.area(0.9, 0, 1, 0.15).fitted(1)
        canvas.label(str(seconds), clock, theme.GOLD, radius=clock.height)
        for choice, cell in zip(lobby.choices, page.band(0.18, 0.87).cells(len(lobby.choices), 0.28), strict=True):
            tile, leads = cell.scaled(0.95, 1), choice == leading
            key = choice if lobby.question != "game" else f"game.{choice}"
            voters = tuple(seat for seat, vote in votes.items() if vote == choice)
            _tile(canvas, tile, _name(lobby, choice), say(f"about.{key}"), voters, leads)
            art = _ART.get(choice, f"games/{choice if lobby.question == 'game' else party.game}")
            canvas.picture(art, tile.area(0.16, 0.05, 0.84, 0.45), tilt=5 * motion.wave(1300) * leads)
        canvas.text(_advice(easel, lobby), page.band(0.895, 0.99), theme.GOLD)


def _name(lobby: Lobby, choice: str) -> str:
    return say(f"game.{choice}" if lobby.question == "game" else f"choice.{choice}")


def _advice(easel: Easel, lobby: Lobby) -> str:
    if lobby.party.why_open and lobby.question == "game":
        return say("lobby.vote") + say("between") + say(f"open.{lobby.party.why_open}")
    keys = [easel.legend.pick_keys[seat].upper() for seat in lobby.party.people if seat in easel.legend.pick_keys]
    if keys:
        return say("lobby.vote") + say("between") + say("lobby.handicap.keys", keys=" / ".join(keys))
    return say("lobby.vote") + (say("between") + say("lobby.handicap") if easel.legend.pick_buttons else "")


@piece
def _tile(canvas: Canvas, tile: Box, name: str, about: str, voters: tuple[int, ...], leads: bool) -> None:
    parts.plate(canvas, tile, theme.GOLD if leads else theme.FAINT)
    canvas.text(name, tile.area(0.06, 0.46, 0.94, 0.61), theme.GOLD if leads else theme.CREAM)
    canvas.text(about, tile.area(0.06, 0.61, 0.94, 0.8), theme.MUTED)
    parts.badges(canvas, tile.area(0.05, 0.82, 0.95, 0.955), voters)
    if leads:
        canvas.picture("marks/tick", tile.area(0.8, 0.04, 0.96, 0.17))
