"""A game of Pigasus."""

from cabinet.games.deck import left_of
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.theme import Colour
from cabinet.screen.game_screen import Example, GameScreen
from cabinet.screen.tabletop import hands, panels, races, table
from cabinet.screen.tabletop.races import Frame
from cabinet.titles.pigasus.signs import OFFERED
from cabinet.titles.pigasus.state import CARDS_DRAWN, WORD
from cabinet.titles.pigasus.views import Detail
from cabinet.words import say


def draw(frame: Frame) -> None:
    canvas, view = frame.canvas, frame.view
    detail: Detail = view.detail
    taking = frame.losers
    if taking and view.result and view.result.outcome != "bluff":
        taking += tuple(seat for seat in detail.challengers if view.seats[seat].letters)

    def middle() -> None:
        parts.pen(canvas, frame.layout.pen, detail.pen, say("pen", count=detail.pen))
        if not races.announce(frame, say("call.pigasus"), say(f"why.no_pair.{frame.play.options.hands}")):
            _announce(frame, detail)
        _advise(frame, detail)

    def cards() -> None:
        drawn = CARDS_DRAWN[detail.move] if detail.move and view.stage == "down" else 0
        passing = left_of if view.stage == "down" and detail.move == "pass" else None
        hands.draw(frame, alike=2, drawn=drawn, taker_of=passing)
        if frame.play.options.new_sign:
            _signs(frame, detail)
        for seat in detail.challengers:
            wrong = view.stage != "challenge" and view.result is not None and view.result.outcome != "bluff"
            banner = frame.layout.panels[seat].mat.band(0.78, 1).fitted(6)
            canvas.label(say("challenger.wrong" if wrong else "challenger"), banner, theme.PINK)

    panels.draw(frame, taking)
    table.compose(frame, middle, cards, taking)


def _signs(frame: Frame, detail: Detail) -> None:
    view = frame.view
    for seat, panel in frame.layout.panels.items():
        if view.stage == "try" and not view.seats[seat].out:
            _sign(frame.canvas, panel.mat.grown(-20), detail.sign, detail.progress.get(seat, 0))
        elif view.stage == "invent" and seat == detail.dealer:
            _sign(frame.canvas, panel.mat.grown(-20), detail.sign, len(detail.sign))
        elif detail.progress.get(seat):
            frame.canvas.shape(panel.place, theme.WELL, 12)
            _sign(frame.canvas, panel.place.grown(-4), detail.sign, detail.progress[seat])


def _announce(frame: Frame, detail: Detail) -> None:
    match frame.view.stage:
        case "up":
            races.chant(frame, say(f"move.{detail.move}"), detail.length_ns)
        case "down":
            frame.headline(say(f"move.{detail.move}") + "!", say("move.wait"), theme.GOLD)
        case "pig_out":
            frame.headline(say("pig_out"), say("pig_out.why"), theme.PINK)
        case "before_challenge":
            frame.headline(say("before_challenge"), say("race.called", who=frame.who(detail.callers)))
        case "challenge":
            frame.headline(say("challenge"), say("challenge.how", who=frame.who(detail.callers)), theme.GOLD)
        case "invent":
            frame.headline(say("invent", who=frame.who((detail.dealer,))), say("invent.how"), theme.GOLD)
        case "try":
            frame.headline(say("try"), say("try.how"), theme.GOLD)


def _advise(frame: Frame, detail: Detail) -> None:
    canvas, options = frame.canvas, frame.play.options

    def offers(board: Box) -> None:
        lit = (detail.first_offer + frame.age_ns // detail.length_ns) % len(OFFERED)
        canvas.text(say("invent.offers"), board.band(0, 0.36))
        for index, cell in enumerate(board.band(0.42, 0.92).cells(len(OFFERED))):
            canvas.shape(cell.grown(-2 if index == lit else -8), theme.GOLD if index == lit else theme.PANEL, 16)
            _sign(
                canvas,
                cell.grown(-14),
                OFFERED[index],
                len(OFFERED[index]),
                theme.INK if index == lit else theme.MUTED,
            )

    def the_sign(board: Box) -> None:
        parts.plate(canvas, board)
        canvas.text(say("hint.sign"), board.area(0.04, 0.04, 0.96, 0.38))
        _sign(canvas, board.band(0.41, 0.63), detail.sign, len(detail.sign))
        canvas.text(say("hint.sign.how"), board.area(0.04, 0.66, 0.96, 0.96), theme.MUTED)

    if frame.view.stage == "invent":
        frame.on_boards(offers)
    elif detail.sign and not frame.view.result:
        frame.on_boards(the_sign)
    else:
        first = say("hint.pigasus" if options.hands == "open" else "hint.pigasus.private")
        second = say("hint.bluff" if options.bluff else "hint.last")
        races.hints(frame, first, second, races.pick_hint(frame, say("hint.marker")))


@piece
def _sign(canvas: Canvas, box: Box, sign: str, made: int, colour: Colour = theme.GOLD) -> None:
    """Dots for short presses and bars for long ones, filled in as far as they have been made."""
    lengths = [2.4 if mark == "-" else 1 for mark in sign]
    units = sum(lengths) + 0.35 * (len(sign) - 1)
    size = min(box.height, 84, box.width / max(1, units))
    left = (box.width - units * size) / 2
    for index, length in enumerate(lengths):
        mark = box.part(left, (box.height - size) / 2, length * size, size)
        canvas.shape(mark, colour if index < made else theme.PANEL, size, colour, size * 0.1)
        left += (length + 0.35) * size


SCREEN = GameScreen(
    draw=draw,
    stakes_art="pig/flying",
    lesson=Example(((0, 4, 8), (4, 5, 2)), ((0, 2, 8), (4, 5, 4)), 4),
    usual_hands=tuple(range(2, 9)),
    word=WORD,
)
