"""A score has gone on a board: its rank, and signing it."""

from cabinet.arcade.acts.initials import KEEP_AFTER_NS, KEEP_NAME_AFTER_NS, LETTERS, Entry, Initials
from cabinet.screen.acts import cast
from cabinet.screen.acts.boards import score_text
from cabinet.screen.draw import parts, players, theme
from cabinet.screen.draw.boxes import Box, squares
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.display_list import piece
from cabinet.screen.draw.players import Player
from cabinet.screen.tabletop import winners
from cabinet.words import number, ordinal, say


def draw(context: DrawContext, initials: Initials) -> None:
    canvas, rank, entries = context.canvas, initials.best_rank, sorted(initials.entries.items())
    context.backdrop(winners.PLACE)
    heading = say("initials.record") if rank.is_record else say("initials.place", place=ordinal(rank.place))
    signing = [entry for _, entry in entries if entry.begun]
    spelling = any(not entry.offers for entry in signing)
    for page in cast.stage_of(context).pages:
        cast.headline(canvas, page.heading, heading, theme.WHITE)
        for (seat, entry), cell in zip(entries, squares(page.body, len(entries), 0.8), strict=True):
            _signer(canvas, cell, context.player(seat), entry.rank.place, score_text(entry.score))
            _name(context, cell.area(0.08, 0.72, 0.92, 0.96), entry)
        if spelling:
            parts.bubble(canvas, page.foot, say("initials.how"))
        else:
            cast.prompt(context, page, say("lobby.vote" if signing else "initials.begin"))


@piece
def _signer(canvas: Canvas, box: Box, player: Player, place: int, score: str) -> None:
    players.figure(canvas, box.band(0, 0.6), player, "cheer")
    rosette = box.area(0.66, 0.28, 1.02, 0.58).fitted(1)
    canvas.picture("marks/rosette", rosette, theme.GOLD)
    canvas.text(number(place), rosette.area(0.3, 0.16, 0.7, 0.62), theme.INK)
    players.badge(canvas, box.area(0.04, 0.42, 0.24, 0.58), player.seat)
    canvas.shout(score, box.band(0.58, 0.72), theme.WHITE)


def _name(context: DrawContext, box: Box, entry: Entry) -> None:
    """Gold marks what a slap would change, and a bar runs down until it is kept."""
    canvas, choosing = context.canvas, entry.begun and not entry.done
    name = entry.kept + entry.letter if choosing and not entry.offers else entry.signed.name
    for index, cell in enumerate(box.cells(LETTERS)):
        tile, changing = cell.scaled(0.94, 1), choosing and bool(entry.offers or index == len(entry.kept))
        fill = theme.GOLD if changing else theme.CREAM if index < len(name) else theme.WELL
        canvas.label(name[index : index + 1] or "?", tile, fill, radius=tile.width * 0.18)
    if choosing:
        wait_ns = KEEP_NAME_AFTER_NS if entry.offers else KEEP_AFTER_NS
        bar = box.part(0, box.height + 4, box.width, 12)
        parts.meter(canvas, bar, (entry.keeps_ns - context.now_ns) / wait_ns, theme.WHITE)
