"""The line that every screen has: the host's caption, a notice for the staff, or a word about the controls."""

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.acts.service import Service
from cabinet.arcade.house import SPRINT, House
from cabinet.arcade.play import Play
from cabinet.screen.acts.service import draw_code_progress
from cabinet.screen.draw import theme
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.easel import Easel
from cabinet.screen.draw.layout import Box, footer
from cabinet.screen.draw.theme import Colour
from cabinet.screen.games.catalogue import layout_for
from cabinet.timing.units import SECOND
from cabinet.words import say, translated, who

_NOTICE_NS = 6 * SECOND


def draw(easel: Easel) -> None:
    """A caption is brief, so a notice gives way to it."""
    canvas, legend = easel.canvas, easel.legend
    line, two_ways, pig = _place(easel)
    if legend.caption:
        for box in _ends(line, 0.495) if two_ways else (line,):
            _bubble(canvas, box, legend.caption)
    elif legend.notices:
        notice = legend.notices[easel.now_ns // _NOTICE_NS % len(legend.notices)]
        canvas.label(say("notice", notice=translated(notice)), line, theme.GOLD)
    elif not legend.code_digits:
        text, colour = _aside(easel)
        ends = _ends(line, 0.36 if pig else 0.495)
        for box in ends if two_ways else ends[1:] if pig else (line,):
            canvas.text(text, box.scaled(1, 0.86), colour)
    draw_code_progress(easel)


def _place(easel: Easel) -> tuple[Box, bool, bool]:
    """The line, whether it is read from both sides, and whether the Rubber Pig stands in the middle of it."""
    height, flat = easel.canvas.height, easel.flat
    match easel.scene.showing:
        case Play(pause=None, view=view) as play if play.game == SPRINT:
            line = footer(height)
            turned = any(panel.whole.turned for panel in easel.lay_out(tuple(view.seats)).panels.values())
            return line._replace(y=height - line.y, turned=True) if turned else line, False, False
        case (Play(pause=None) as play) | Attract(demo=Play() as play):
            return layout_for(easel, play.game, tuple(play.view.seats)).line, flat, True
        case Service():
            return footer(height), False, False
    return footer(height, flat), flat, False


def _ends(line: Box, share: float) -> tuple[Box, Box]:
    return line.column(0, share)._replace(turned=True), line.column(1 - share, 1)


@piece
def _bubble(canvas: Canvas, box: Box, text: str) -> None:
    snug = box._replace(width=min(box.width, box.height * (1.5 + 0.42 * len(text))))
    canvas.shape(snug, theme.CREAM, snug.height / 2)
    canvas.text(text, snug.grown(-3).scaled(0.97, 1), theme.INK)


def _aside(easel: Easel) -> tuple[str, Colour]:
    match easel.scene.showing:
        case Play() if easel.legend.watching:
            return say("watching"), theme.GOLD
        case Play(pause=None) as play:
            return _in_play(easel, play)
        case Attract(house=house, demo=demo):
            return _credits(easel, house) or (say("attract.demo") if demo else ""), theme.GOLD
        case Lobby(party=party):
            return _credits(easel, party.house) or _handicaps(easel, party.people), theme.GOLD
        case Awards(party=party):
            return _credits(easel, party.house), theme.GOLD
    return "", theme.GOLD


def _in_play(easel: Easel, play: Play) -> tuple[str, Colour]:
    if play.cooling:
        return say("cooling.who", who=easel.who(play.cooling)), theme.CREAM
    if play.waiting:
        return say("waiting", who=who(play.waiting)), theme.GOLD
    if play.view.winners or len(play.bots) == len(play.view.seats):
        return "", theme.MUTED
    if play.even and play.handicaps and easel.now_ns // (2 * _NOTICE_NS) % 2 == 0:
        return say("evened"), theme.PINK
    return say("pause.how"), theme.MUTED


def _handicaps(easel: Easel, people: tuple[int, ...]) -> str:
    """Only where there is a control to set one with."""
    keys = [easel.legend.pick_keys[seat].upper() for seat in people if seat in easel.legend.pick_keys]
    if keys:
        return say("lobby.handicap.keys", keys=" / ".join(keys))
    return say("lobby.handicap") if easel.legend.pick_buttons else ""


def _credits(easel: Easel, house: House) -> str:
    if not house.prices.game:
        return ""
    return (
        say("credits.price", count=house.prices.game)
        + say("between")
        + say("credits.left", credits=easel.legend.credits)
    )
