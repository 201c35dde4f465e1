"""A game of Pigasus, above the clouds."""

from collections.abc import Iterator

from cabinet.games.deck import left_of
from cabinet.screen.draw import parts, players, prose, theme
from cabinet.screen.draw.boxes import CARD_ASPECT, Box, squares
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.display_list import piece
from cabinet.screen.draw.players import Player
from cabinet.screen.draw.theme import Colour
from cabinet.screen.game_screen import Example, GameScreen
from cabinet.screen.tabletop import hands, middle, table, verdict
from cabinet.screen.tabletop.frame import Frame
from cabinet.screen.tabletop.middle import Cue
from cabinet.screen.tabletop.verdict import Ruling
from cabinet.titles.pigasus.signs import OFFERED
from cabinet.titles.pigasus.state import CARDS_DRAWN, WORD
from cabinet.titles.pigasus.views import Detail
from cabinet.words import say

_FIRST_HAND = 2
_ARROW = "marks/pass"


def draw(frame: Frame) -> None:
    view = frame.view
    detail: Detail = view.detail
    if view.stage in ("before_challenge", "challenge"):
        _spotlight(frame, detail)
    elif view.stage in ("invent", "try"):
        _signing(frame, detail)
    elif view.stage in ("pick_dare", "dare"):
        _dare(frame, detail.dealer)
    elif table.draw_moment(frame, ruling=_challenged(frame, detail)):
        table.prefetch_next_deal(frame, _FIRST_HAND)
    else:
        _table(frame, detail)


def _table(frame: Frame, detail: Detail) -> None:
    view = frame.view
    drawn = CARDS_DRAWN[detail.move] if detail.move and view.stage == "down" else 0
    cards = max(_FIRST_HAND, drawn + max(seat.hand_size for seat in view.seats.values()))
    table.draw(frame, cards, _cue(frame, detail))
    if view.stage in ("deal", "pig_out"):
        hands.shuffle(frame, cards)
    elif view.stage == "down" and hands.is_moving(frame):
        hands.move(frame, cards, left_of if detail.move == "pass" else None)
    else:
        hands.draw(frame, cards, _ARROW)
    _reminder(frame, detail)


def _cue(frame: Frame, detail: Detail) -> Cue:
    match frame.view.stage:
        case "up":
            return middle.chant(frame, say(f"move.{detail.move}"), detail.length_ns)
        case "down":
            return Cue(say(f"move.{detail.move}"), theme.GOLD, beats=3)
        case "race":
            return middle.call(say("call.pigasus"))
        case "pig_out":
            return Cue(say("pig_out"), theme.PINK, pose="shocked")
    return Cue()


def _challenged(frame: Frame, detail: Detail) -> Ruling | None:
    """After a wrong challenge, the challengers take a letter as well as the last hand."""
    result = frame.view.result
    if not (frame.verdict and result and result.losers and detail.challengers) or result.outcome == "bluff":
        return None
    return verdict.ruling_of(frame, result)._replace(headline=say("verdict.no_bluff"))


def _dare(frame: Frame, dealer: int) -> None:
    """The dealer's pig acts out each dare that is on offer, and then the one that has been picked."""
    canvas, view = frame.canvas, frame.view
    frame.backdrop(verdict.PLACE)
    for side in frame.take_upright_sides():
        wide = side.width > 1.3 * side.height
        stage, words = (
            (side.column(0, 0.46), side.area(0.47, 0.15, 1, 0.85))
            if wide
            else (side.band(0, 0.68), side.band(0.68, 1))
        )
        _daring(canvas, stage, frame.at(dealer), view.dare)
        dare, advice = words.band(0, 0.6), words.band(0.64, 1)
        canvas.shout(prose.fitted(say(f"dare.{view.dare}"), dare), dare, theme.GOLD)
        parts.slap_prompt(
            frame, advice, say("dare.pick" if view.stage == "pick_dare" else "dare.then"), theme.CREAM
        )


@piece
def _daring(canvas: Canvas, stage: Box, player: Player, dare: str) -> None:
    canvas.shape(stage.fitted(1).scaled(0.9, 0.9), theme.GOLD, stage.height, theme.INK, 8)
    players.named_figure(canvas, stage.fitted(0.8), player, "happy", dare)


def _reminder(frame: Frame, detail: Detail) -> None:
    """At the end of the band: the sign or the dare that goes with a slap, or else the twist."""
    canvas, view, box = frame.canvas, frame.view, frame.layout.ends[1]
    if detail.sign:
        _sign(canvas, box, detail.sign, len(detail.sign))
    elif view.dare:
        players.figure(canvas, box.scaled(1.1, 1), frame.at(detail.dealer), "happy", view.dare)
    elif view.twist:
        canvas.picture(f"twists/{view.twist}", box)


def _spotlight(frame: Frame, detail: Detail) -> None:
    """Whoever called stands in the light, and the rest decide whether to believe them."""
    frame.backdrop(verdict.PLACE)
    frame.canvas.dim(0.6)
    is_open = frame.view.stage == "challenge"
    callers, challengers = tuple(map(frame.at, detail.callers)), tuple(map(frame.at, detail.challengers))
    for side in frame.take_upright_sides():
        if side.width > 1.3 * side.height:
            words, stage, doubters = (
                side.area(0, 0.2, 0.31, 0.7),
                side.column(0.3, 0.7),
                side.area(0.7, 0.1, 1, 0.95),
            )
        else:
            words, stage, doubters = side.area(0.1, 0, 0.9, 0.28), side.band(0.1, 1), side.area(0.72, 0.45, 1, 0.95)
        _accused(frame.canvas, stage, callers)
        frame.canvas.shout(say("challenge"), words.band(0, 0.56), theme.GOLD)
        if not is_open:
            frame.canvas.shout(say("before_challenge"), words.band(0.6, 0.96))
        elif not challengers:
            parts.slap_prompt(frame, words.band(0.6, 1), say("slap"))
        _doubters(frame.canvas, doubters, challengers)


@piece
def _accused(canvas: Canvas, stage: Box, callers: tuple[Player, ...]) -> None:
    light = stage.fitted(0.8)
    canvas.picture("marks/spotlight", light)
    for player, box in zip(callers, squares(light.area(0.08, 0.2, 0.92, 1), len(callers), 0.8), strict=True):
        players.named_figure(canvas, box, player, "sweat", "clap")
        for lean in (-14, 14):
            card = box.band(0.53, 0.78).fitted(CARD_ASPECT)
            canvas.card(None, card.nudged(lean * card.width / 50, 0), lean=lean)


@piece
def _doubters(canvas: Canvas, box: Box, challengers: tuple[Player, ...]) -> None:
    if not challengers:
        canvas.picture("marks/question", box.scaled(0.9, 0.7), lean=10)
    for player, cell in zip(challengers, squares(box, len(challengers), 0.8), strict=True):
        players.named_figure(canvas, cell, player, "glare", mirrored=True)


def _signing(frame: Frame, detail: Detail) -> None:
    """The dealer makes up a sign of short and long presses, and then everybody tries it."""
    canvas, view = frame.canvas, frame.view
    inventing = view.stage == "invent"
    seats = (detail.dealer,) if inventing else tuple(seat for seat, state in view.seats.items() if not state.out)
    for side in frame.sides:
        canvas.shout(say("invent" if inventing else "try"), side.band(0, 0.2), theme.GOLD)
        for seat, box in zip(seats, squares(side.band(0.44, 1), len(seats), 0.76), strict=True):
            made = len(detail.sign) if inventing else detail.progress.get(seat, 0)
            players.figure(canvas, box.band(0, 0.84), frame.at(seat), "happy" if seat in view.beckons else "cheer")
            _sign(canvas, box.area(0.1, 0.86, 0.9, 1), detail.sign, made)
        if not inventing:
            parts.plate(canvas, board := side.band(0.22, 0.42).fitted(4))
            _sign(canvas, board.scaled(0.8, 0.6), detail.sign, len(detail.sign))
            continue
        lit = (detail.first_offer + frame.age_ns // detail.length_ns) % len(OFFERED)
        for index, cell in enumerate(side.band(0.22, 0.42).cells(len(OFFERED))):
            parts.plate(
                canvas, board := cell.scaled(0.94, 1).fitted(2.2), theme.GOLD if index == lit else theme.FAINT
            )
            _sign(canvas, board.scaled(0.76, 0.5), OFFERED[index], len(OFFERED[index]) * (index == lit))


@piece
def _sign(canvas: Canvas, box: Box, sign: str, made: int, colour: Colour = theme.GOLD) -> None:
    """Dots for short presses and bars for long ones, filled in as far as they have been made."""
    lengths = [2.4 if mark == "-" else 1 for mark in sign]
    units = sum(lengths) + 0.35 * (len(sign) - 1)
    size = min(box.height, 84, box.width / max(1, units))
    left = (box.width - units * size) / 2
    for index, length in enumerate(lengths):
        mark = box.part(left, (box.height - size) / 2, length * size, size)
        canvas.shape(mark, colour if index < made else theme.MUTED, size, theme.INK, size * 0.12)
        left += (length + 0.35) * size


def _prefetch(frame: Frame) -> Iterator[None]:
    moves = [say(f"move.{move}") for move in CARDS_DRAWN]
    cues = [Cue(move, beats=beats) for move in moves for beats in (1, 3)]
    cues += [*(Cue(move, theme.GOLD, beats=3) for move in moves), middle.call(say("call.pigasus"))]
    return table.prefetch(frame, range(_FIRST_HAND, 5), cues, _ARROW)


SCREEN = GameScreen(
    draw=draw,
    stakes_art="pig/flying",
    lesson=Example(((0, 4, 8), (4, 5, 2)), ((0, 2, 8), (4, 5, 4)), 4),
    place="games/pigasus/sky",
    prefetch=_prefetch,
    word=WORD,
)
