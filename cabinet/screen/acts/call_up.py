"""Announces the next heat: its game and its twist, and who has a shield, a partner or how many lives."""

from cabinet.arcade.acts.call_up import CallUp
from cabinet.arcade.modes.cup.state import Cup
from cabinet.screen.acts import cast
from cabinet.screen.draw import parts, players, theme
from cabinet.screen.draw.boxes import Box, squares
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.display_list import piece
from cabinet.screen.draw.motion import POP_NS
from cabinet.screen.draw.players import Player
from cabinet.screen.game_screen import prefetch, screen_of
from cabinet.timing.units import NEVER
from cabinet.words import say

_FINAL_PLACE = "places/burst"


def draw(context: DrawContext, call: CallUp) -> None:
    canvas, heat = context.canvas, call.heat
    context.backdrop(_FINAL_PLACE if heat.final else screen_of(heat.choice.game).place)
    if call.awaited or context.now_ns - max(context.scene.slapped_ns.values(), default=-NEVER) < POP_NS:
        _announce(context, call)
    else:  # Nothing moves, which leaves these frames free for the game's images.
        key = (call, context.scene.characters, context.scene.pads, context.hud.slap_keys, context.flat)
        canvas.still("call-up", key, lambda: _announce(context, call))
    prefetch(context, heat.choice.game, tuple(heat.seats))


def _announce(context: DrawContext, call: CallUp) -> None:
    canvas, cup, heat = context.canvas, call.cup, call.heat
    art, name, line = _billing(call)
    for page in cast.draw(context, _actors(context, call)):
        cast.headline(canvas, page.heading, name, theme.WHITE)
        _poster(canvas, page.body, art, line, heat.choice.game, _worth(cup))
        if call.awaited:
            cast.prompt(context, page, say("cup.come"))
            cast.time_left(context, page, call.since_ns, call.due_ns)
        elif heat.pairs:
            for pair, cell in zip(
                heat.pairs, squares(page.foot.scaled(1, 1.25), len(heat.pairs), 2.4), strict=True
            ):
                _pair(canvas, cell, *(context.player(seat, bot=True) for seat in pair))
        else:
            _progress(canvas, page.foot, len(cup.heats), cup.heats_planned)


def next_place(cup: Cup) -> str:
    """The backdrop of the coming call-up, unless the programme has to give way."""
    if cup.at_the_final or cup.turn >= len(cup.programme):
        return _FINAL_PLACE
    return screen_of(cup.programme[cup.turn].game).place


def _billing(call: CallUp) -> tuple[str, str, str]:
    """The picture, the name and the one line of whatever is new in this heat."""
    cup, heat, game = call.cup, call.heat, call.heat.choice.game
    if heat.final:
        return "marks/trophy", say("cup.final"), say("cup.last_pig")
    if heat.twist:
        return f"twists/{heat.twist}", say(f"twist.{heat.twist}"), say(f"twist.{heat.twist}.how")
    if cup.teams and not cup.heats:
        return "games/party", say(f"game.{game}"), say("cup.teams")
    return f"games/{game}", say(f"game.{game}"), say(f"about.game.{game}") if cup.heats else ""


def _worth(cup: Cup) -> int:
    return 1 if cup.at_the_final or cup.duel else cup.worth


def _actors(context: DrawContext, call: CallUp) -> dict[int, cast.Actor]:
    heat = call.heat
    actors = {
        seat: cast.Actor(
            context.player(seat), awaited=True, absent=True, marks=("marks/tick",) * (seat in call.came)
        )
        for seat in call.asked
    }
    for seat in heat.seats:
        awaited = seat in call.awaited
        actors[seat] = cast.Actor(
            context.player(seat, bot=True),
            "sweat" if awaited else "glare" if heat.final else "happy",
            awaited=awaited,
            marks=("marks/heart",) * heat.lives.get(seat, 0)
            + ("marks/shield",) * (seat in heat.shields)
            + ("marks/swap",) * (call.cup.teams and not call.cup.heats),
        )
    return actors


@piece
def _poster(canvas: Canvas, body: Box, art: str, line: str, game: str, worth: int) -> None:
    picture, words = cast.pair(body, 0.42, 0.64) if line else (body, body)
    picture = picture.fitted(1)
    canvas.picture(art, picture)
    if art != f"games/{game}":
        canvas.picture(f"games/{game}", picture.area(-0.06, 0.62, 0.32, 1))
    if worth > 1:
        canvas.picture("marks/burst", burst := picture.area(0.7, -0.02, 1.1, 0.38), theme.GOLD)
        canvas.text(f"\N{MULTIPLICATION SIGN}{worth}", burst.scaled(0.55, 0.55), theme.INK)
    cast.headline(canvas, words.scaled(0.9, 0.76), line, theme.CREAM)


@piece
def _pair(canvas: Canvas, box: Box, one: Player, other: Player) -> None:
    box = box.scaled(0.85, 1)
    parts.sticker(canvas, box.scaled(1, 0.8), theme.CREAM)
    for player, cell in zip((one, other), box.cells(2), strict=True):
        players.portrait(canvas, cell, player)


@piece
def _progress(canvas: Canvas, box: Box, played: int, heats: int) -> None:
    """A stepping stone for each heat, with the Rubber Pig on the next one and the Cup at the end."""
    for heat, cell in enumerate(box.cells(heats, 1.2 * box.height / box.width)):
        if heat == played:
            canvas.picture("pig/flying", cell.scaled(1.25, 1.25))
        elif heat == heats - 1:
            canvas.picture("marks/trophy", cell)
        else:
            stone = cell.fitted(1).scaled(0.55, 0.55)
            canvas.shape(stone, theme.GOLD if heat < played else theme.CREAM, stone.height, theme.INK, 5)
