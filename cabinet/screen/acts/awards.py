"""After a game: a rosette for each award, the table's running score, and the call to play again."""

from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.scores.honours import Award
from cabinet.screen.acts import cast
from cabinet.screen.draw import parts, players, theme
from cabinet.screen.draw.boxes import Box, squares
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.display_list import piece
from cabinet.screen.draw.players import Mood, Player
from cabinet.timing.units import MS
from cabinet.words import duration, number, say

_TIMED = ("quickest", "shave", "lap")
_TEASING = ("jumpy", "snoozer")
_ONE_BY_ONE_NS = 350 * MS


def draw(context: DrawContext, awards: Awards) -> None:
    canvas, view = context.canvas, awards.play.view
    actors = cast.of_party(context, awards.party.joined_by(*awards.answered))
    for seat in actors.keys() & {*view.winners, *awards.answered}:
        actors[seat] = actors[seat]._replace(mood="cheer")
    winners = context.who(view.winners)
    heading = winners if len(view.seats) == 1 else say("wins" if len(view.winners) == 1 else "win", who=winners)
    for page in cast.draw(context, actors):
        cast.headline(canvas, page.heading, heading)
        if not awards.awards:
            canvas.picture("pig/cheering", page.body)
        cells = squares(page.body, len(awards.awards), 1.12)
        for index, (award, cell) in enumerate(zip(awards.awards, cells, strict=True)):
            if context.motion.calm or context.now_ns >= awards.since_ns + index * _ONE_BY_ONE_NS:
                _award(canvas, cell, award, tuple(context.player(seat, bot=True) for seat in award.seats))
        invite(context, page, awards)


def invite(context: DrawContext, page: cast.Page, awards: Awards) -> None:
    if context.now_ns >= awards.rematch_ns and not awards.answered:
        cast.prompt(context, page, say("awards.again"))
        cast.time_left(context, page, awards.rematch_ns, awards.due_ns)


@piece
def _award(canvas: Canvas, box: Box, award: Award, winners: tuple[Player, ...]) -> None:
    rosette = box.band(0, 0.86).fitted(1)
    canvas.picture("marks/rosette", rosette, theme.PINK if award.title in _TEASING else theme.GOLD)
    mood: Mood = "sweat" if award.title in _TEASING else "cheer"
    faces = rosette.area(0.2, 0.1, 0.8, 0.7)
    for player, cell in zip(winners, squares(faces, len(winners)), strict=True):
        players.portrait(canvas, cell, player, mood)
    cast.headline(canvas, box.area(0.03, 0.6, 0.97, 0.86), say(f"award.{award.title}"), theme.WHITE)
    amount = duration(award.amount, award.tolerance_ns) if award.title in _TIMED else number(award.amount)
    parts.bubble(canvas, box.band(0.85, 1), say(f"award.{award.title}.for", amount=amount))
