"""The verdict, which has the whole screen: hands pile on the Rubber Pig, and the loser's face is stamped."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cabinet.arcade.table.verdict import Verdict
from cabinet.games.deck import WOLF, Cards, matched_kinds
from cabinet.games.race import FALSE_CALLS, Result, seats_of
from cabinet.screen.draw import parts, players, theme
from cabinet.screen.draw.boxes import CARD_ASPECT, Box, squares
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.display_list import piece
from cabinet.screen.draw.layout import SAFE, WIDTH, edges, sides
from cabinet.screen.draw.players import Mood, Player
from cabinet.screen.tabletop import pile, seats
from cabinet.screen.tabletop.frame import Frame
from cabinet.support.structs import replace
from cabinet.timing.ties import tied_first
from cabinet.timing.units import MS
from cabinet.words import say

PLACE = "places/burst"

_STAMP_FALLS_NS = 80 * MS
_SHAKE_NS, _SHAKE = 160 * MS, 14


class Ruling(NamedTuple):
    """What a verdict says, and of whom."""

    headline: str
    faces: tuple[int, ...]
    mood: Mood = "dizzy"


class _Column(NamedTuple):
    whole: Box
    headline: Box
    faces: Box
    name: Box
    score: Box
    evidence: Box
    first: Box


class _Stage(NamedTuple):
    pig: Box
    columns: tuple[_Column, ...]


def ruling_of(frame: Frame, result: Result) -> Ruling:
    """The usual reading of a result, which a game may change."""
    view = frame.view
    if result.slap_off:
        return Ruling(say("verdict.tie"), result.slap_off, mood="glare")
    if view.for_the_win or not view.word:
        saved = tuple(seat for seat in view.racers if seat not in result.losers)
        return Ruling(say("verdict.by_lot" if result.by_lot else "verdict.first"), saved, mood="cheer")
    reason = "by_lot" if result.by_lot else "wolf" if view.wolf and result.outcome == "no_match" else result.outcome
    faces = tuple(dict.fromkeys((*result.losers, *view.takers, *view.shielded)))
    return Ruling(say(f"verdict.{reason}"), faces or view.racers)


def draw(frame: Frame, timing: Verdict, result: Result, ruling: Ruling, alike: int) -> None:
    """`alike` is how many cards make a match."""
    canvas, stage = frame.canvas, _stage(frame.canvas.height, frame.flat)
    frame.backdrop(PLACE)
    if frame.flat:
        frame.speech = tuple(replace(edge, width=max(720, stage.pig.width)) for edge in edges(canvas.height))
    if frame.now_ns < timing.lands_ns + _SHAKE_NS:
        _scene(frame, timing, result, ruling, alike)
    else:
        key = (frame.layout, frame.play, frame.scene.characters, bool(frame.demo), ruling)
        canvas.still("verdict", key, lambda: _scene(frame, timing, result, ruling, alike))


def _scene(frame: Frame, timing: Verdict, result: Result, ruling: Ruling, alike: int) -> None:
    canvas, stage = frame.canvas, _stage(frame.canvas.height, frame.flat)
    false_call = result.outcome in FALSE_CALLS
    slaps = tied_first(result.ranked) if false_call else result.ranked
    lands_ns = timing.hands_ns(slaps)
    pile.draw(frame, stage.pig, lands_ns, "shocked" if false_call else "flattened")

    since_stamp_ns = _SHAKE_NS if frame.motion.calm else frame.now_ns - timing.lands_ns
    stamped = since_stamp_ns >= 0
    view = frame.view
    if not stamped:
        canvas.unseen(lambda: _prefetch_stamped(frame, stage.columns[0], ruling))
    evidence = _wolf(frame) if false_call else _match(frame, result, alike)
    for column in stage.columns:
        if len(ruling.faces) == 1:
            _slab(canvas, column.whole, ruling.faces[0])
            _name_and_score(frame, column, ruling.faces[0], stamped=stamped)
        first = len(canvas.sprites)
        _faces(frame, column, ruling, since_stamp_ns)
        if view.takers and 0 <= since_stamp_ns < _SHAKE_NS:
            canvas.slide(first, 0, _SHAKE * (1 - since_stamp_ns / _SHAKE_NS))
        _headline(canvas, column.headline, _stamped_headline(frame, ruling) if stamped else ruling.headline)
        if evidence:
            _evidence(canvas, column.evidence, *evidence)
    if (
        result.outcome in ("last", "no_slap")
        and result.losers
        and len(first_hands := tied_first(result.ranked)) == 1
    ):
        seat = first_hands[0].seat
        prize = "marks/shield" if view.twist == "armour" else "" if seat in view.relieved else "marks/star"
        for column in stage.columns:
            _first(canvas, column.first, frame.at(seat), prize)


def prefetch(frame: Frame, word: str) -> Iterator[None]:
    canvas, stage = frame.canvas, _stage(frame.canvas.height, frame.flat)
    column, [face] = stage.columns[0], squares(stage.columns[0].faces, 1)
    frame.backdrop(PLACE)
    yield
    yield from pile.prefetch(frame, stage.pig)
    for outcome in ("last", "no_match", "too_early", "no_slap"):
        _headline(canvas, column.headline, say(f"verdict.{outcome}"))
    for seat in frame.layout.cells:
        _slab(canvas, column.whole, seat)
        _face(canvas, face, frame.at(seat), "sweat")
        players.name_tag(canvas, column.name, frame.at(seat))
        _first(canvas, column.first, frame.at(seat), "marks/star")
        _score(canvas, column.score, seat, word, 0)
        yield
    for letter in word:
        canvas.stamp(letter, _forehead(face))
        yield


def prefetch_evidence(frame: Frame, alike: int) -> None:
    """Call it during a race, when the hands are known."""
    for seat, state in frame.view.seats.items():
        if kinds := matched_kinds(state.hand, alike):
            box = _stage(frame.canvas.height, frame.flat).columns[0].evidence
            _evidence(frame.canvas, box, seat, (min(kinds),) * alike)


def _prefetch_stamped(frame: Frame, column: _Column, ruling: Ruling) -> None:
    def draw() -> None:
        _faces(frame, column, ruling, _SHAKE_NS)
        _headline(frame.canvas, column.headline, _stamped_headline(frame, ruling))
        if len(ruling.faces) == 1:
            _name_and_score(frame, column, ruling.faces[0], stamped=True)

    frame.canvas.still("stamped", (frame.view, ruling), draw)


def _stamped_headline(frame: Frame, ruling: Ruling) -> str:
    view = frame.view
    if any(view.seats[seat].out for seat in view.takers):
        return say("verdict.out")
    return say("verdict.shielded") if view.shielded and not view.takers else ruling.headline


def _faces(frame: Frame, column: _Column, ruling: Ruling, since_stamp_ns: int) -> None:
    """A face sweats until its stamp comes down. That is a letter, a broken heart in a final, or a shield."""
    canvas, view = frame.canvas, frame.view
    room = column.faces if len(ruling.faces) == 1 else column.faces.around([column.score])
    for seat, box in zip(ruling.faces, squares(room, len(ruling.faces)), strict=True):
        if len(ruling.faces) > 1:
            _slab(canvas, box.scaled(1.02, 1.02), seat)
        player, state, is_stamped = frame.at(seat), view.seats[seat], seat in (*view.takers, *view.shielded)
        mood = "cheer" if seat in view.shielded and seat not in view.takers else ruling.mood
        if is_stamped and since_stamp_ns < 0:
            mood = "sweat"
        _face(canvas, box, player, mood)
        if len(ruling.faces) > 1:
            players.badge(canvas, box.area(0, 0.68, 0.3, 0.98), seat)
        if not is_stamped or since_stamp_ns <= -_STAMP_FALLS_NS:
            continue
        scale = 1 + 0.7 * max(0, -since_stamp_ns / _STAMP_FALLS_NS)
        if seat not in view.takers or state.lives is not None:
            mark = "marks/heart-broken" if seat in view.takers else "marks/shield"
            canvas.animated(mark, _forehead(box), scale=scale)
        else:
            canvas.stamp(view.word[state.letters - view.takers.count(seat) : state.letters], _forehead(box), scale)


def _name_and_score(frame: Frame, column: _Column, seat: int, *, stamped: bool) -> None:
    canvas, view = frame.canvas, frame.view
    state, taken = view.seats[seat], view.takers.count(seat)
    players.name_tag(canvas, column.name, frame.at(seat))
    if state.lives is not None:
        seats.lives(canvas, column.score, state.lives + taken * (not stamped), taken * stamped)
    elif view.word:
        _score(canvas, column.score, seat, view.word, state.letters - taken * (not stamped))


def _wolf(frame: Frame) -> tuple[int, Cards] | None:
    return next(((seat, (WOLF,)) for seat, state in frame.view.seats.items() if WOLF in state.hand), None)


def _match(frame: Frame, result: Result, alike: int) -> tuple[int, Cards] | None:
    """A hand in sight that holds a match, the caller's for choice, and the cards that make it."""
    view = frame.view
    for seat in (*seats_of(result.slaps[:1]), *view.seats):
        if kinds := matched_kinds(view.seats[seat].hand, alike):
            return seat, (min(kinds & set(view.golden) or kinds),) * alike
    return None


def _forehead(face: Box) -> Box:
    return face.area(0.27, 0, 0.73, 0.46)


@piece
def _slab(canvas: Canvas, box: Box, seat: int) -> None:
    """So much of the seat's colour can be seen from across a room."""
    parts.sticker(canvas, box, theme.SEAT_COLOURS[seat])


@piece
def _face(canvas: Canvas, box: Box, player: Player, mood: Mood) -> None:
    players.portrait(canvas, box, player, mood)


@piece
def _headline(canvas: Canvas, box: Box, text: str) -> None:
    canvas.shout(text, box, theme.WHITE)


@piece
def _score(canvas: Canvas, box: Box, seat: int, word: str, taken: int) -> None:
    canvas.letters(word, box, taken, theme.faint_on(theme.SEAT_COLOURS[seat]))


@piece
def _first(canvas: Canvas, box: Box, player: Player, prize: str) -> None:
    """The first hand has a moment too. With no `prize` to show, it has got rid of a letter."""
    face = box.fitted(1)
    players.portrait(canvas, face, player, "cheer")
    if prize:
        canvas.picture(prize, face.area(0.6, 0.5, 1.1, 1), theme.GOLD if prize == "marks/star" else None)
    else:
        canvas.shout("\N{MINUS SIGN}1", face.area(0.45, 0.45, 1.15, 1.05), theme.GREEN)


@piece
def _evidence(canvas: Canvas, box: Box, seat: int, cards: Cards) -> None:
    """The match, on a small tray in the colour of the hand that held it."""
    hand = box.grown(-20).fitted(len(cards) * CARD_ASPECT)
    parts.sticker(canvas, hand.grown(20), theme.SEAT_COLOURS[seat])
    for kind, cell in zip(cards, hand.cells(len(cards)), strict=True):
        canvas.card(kind, cell.scaled(0.95, 0.95))


@lru_cache(maxsize=4)
def _stage(height: float, flat: bool) -> _Stage:
    """A TV has the pile beside the face. A table has it in the middle, with a face for each side."""
    if flat:
        whole = Box(
            WIDTH / 2, height / 2, WIDTH - 60, height * 0.96 if height < WIDTH else height * (1 - 2 * SAFE) - 120
        )
        far, pig, near = whole.split(0.3, 0.4, 0.3)
        columns = tuple(_column(box.band(0, 0.82), box.band(0.825, 1)) for box in (replace(far, turned=True), near))
        return _Stage(pig.fitted(1).scaled(0.94, 0.94), columns)
    [whole] = sides(height, flat)
    if whole.width > whole.height:
        pig, column = whole.split(0.57, 0.43)
        side = min(pig.width * 0.86, pig.height * 0.92)
        return _Stage(Box(pig.x + 20, pig.y + 80, side, side), (_column(column, pig.band(0.77, 1)),))
    pig, column = whole.split(0.45, 0.55)
    return _Stage(pig.fitted(1).scaled(0.86, 0.86), (_column(column, pig.band(0.8, 1)),))


def _column(box: Box, foot: Box) -> _Column:
    """The `foot` has the match at its left and the first hand at its right."""
    share = 0.38 if foot.width > 800 else 0.66
    evidence, first = foot.column(0, share), foot.column(max(share, 0.72), 0.98)
    whole = replace(box, width=min(box.width, box.height * 1.05))
    inner = whole.grown(-26)
    name, score = inner.area(0.1, 0.77, 0.9, 0.88), inner.band(0.885, 1)
    return _Column(whole, inner.band(-0.02, 0.17), inner.band(0.165, 0.82), name, score, evidence, first)
