"""A game of Oink, in the farmyard. The top cards are always live, so nothing is ever drawn over one."""

from collections.abc import Iterator
from functools import lru_cache, partial

from cabinet.arcade.table.verdict import landings
from cabinet.games.events import Capture, Penalty, PigPen, Shuffled
from cabinet.screen.draw import parts, players, theme
from cabinet.screen.draw.boxes import CARD_ASPECT, Box, squares
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.display_list import piece
from cabinet.screen.draw.layout import WIDTH
from cabinet.screen.draw.players import Player
from cabinet.screen.game_screen import Example, GameScreen
from cabinet.screen.tabletop import hands, pile, table, twists, verdict
from cabinet.screen.tabletop.frame import Frame
from cabinet.screen.tabletop.layout import Layout
from cabinet.screen.tabletop.middle import Cue
from cabinet.screen.tabletop.seats import Extras, Note
from cabinet.support.structs import replace
from cabinet.timing.units import MS
from cabinet.titles.oink.views import Detail
from cabinet.words import say

_MOMENT_SHARE = 0.8
"""The flips wait a while after a capture. The moment takes this share of it, so the table is back in good time."""
_PENALTY_NS = 2000 * MS
"""The flips do not wait for a wrong call, so it stays on show beside them."""
_PAYING_NS, _PILING_NS, _CRASH_NS = 450 * MS, 200 * MS, 110 * MS
_FEW_CARDS = 2
_FROZEN = Note("oink.frozen", "marks/snowflake", theme.ICE)
_FACES = (820, 520, 380)
"""The sizes of the winner's face. There are few, so that their images can be made ahead."""
_RIM = 20
"""The width of what is left of a tray, round a live card that lies over a moment."""


def draw(frame: Frame) -> None:
    view = frame.view
    detail: Detail = view.detail
    if table.draw_moment(frame):
        return
    news = detail.news
    has_the_screen = view.stage == "news" and frame.age_ns < frame.play.times.late * _MOMENT_SHARE
    if has_the_screen and isinstance(news, Capture | PigPen):
        _moment(frame, detail, news)
        return
    penalty = news if isinstance(news, Penalty) and frame.now_ns - news.time_ns < _PENALTY_NS else None
    table.draw(frame, 1, _cue(frame, detail, penalty), _extras(frame, detail, penalty))
    if view.stage == "deal":
        hands.deal(frame, 1)
        return
    if penalty:
        _pay(frame, penalty)
    frame.canvas.still("piles", (view.seats, frame.layout, detail), lambda: _piles(frame, detail))
    twists.darken(frame)
    twists.draw_cards(frame, hands.face_up(frame, 1))
    _pen(frame.canvas, frame.layout.ends[1], detail.pen_top)


def _cue(frame: Frame, detail: Detail, penalty: Penalty | None) -> Cue:
    if penalty and penalty.shielded:
        return Cue(say("verdict.shielded"), theme.GREEN, art="marks/shield")
    if penalty and detail.wrong:
        return Cue(say(f"why.oink.{detail.wrong.why}"), theme.PINK, art="marks/cross", pose="shocked")
    if frame.view.stage == "news" and isinstance(detail.news, Shuffled):
        return Cue(say("oink.shuffle"), theme.GOLD)
    if detail.flips_left is not None and detail.flips_left <= 10:
        return Cue(str(detail.flips_left), art="marks/flag")
    return Cue(say("hint.oink.own")) if detail.own_card_only else Cue()


def _extras(frame: Frame, detail: Detail, penalty: Penalty | None) -> dict[int, Extras]:
    counts = {seat: state.pile + state.hand_size for seat, state in frame.view.seats.items()}
    most = max(counts.values())
    leader = next(seat for seat in counts if counts[seat] == most) if [*counts.values()].count(most) == 1 else None
    fined = penalty.seat if penalty else None
    return {
        seat: Extras(
            mood="sweat" if count <= _FEW_CARDS else None,
            total=count,
            note=_FROZEN if seat in detail.frozen else None,
            sticker="marks/cross" if seat == fined else "marks/trophy" if seat == leader else "",
            out=not count and seat not in detail.callers,
        )
        for seat, count in counts.items()
    }


def _piles(frame: Frame, detail: Detail) -> None:
    """A seat with nothing face up shows the back of the card that it will flip. The latest flip has a rim.

    A player with no cards at all stands on the tray, ready to slap back in.
    """
    for seat, state in frame.view.seats.items():
        station = frame.station(seat, 1)
        if state.hand and detail.flippers == (seat,):
            slot = station.slots[0]
            frame.canvas.shape(slot.grown(9), theme.WHITE, slot.width * 0.1 + 9, theme.INK, 2)
        elif state.pile and not state.hand:
            frame.canvas.card(None, station.slots[0])
        elif seat in detail.callers and not state.hand:
            hands.empty(frame.canvas, station, seat)
            players.figure(frame.canvas, station.slots[0].band(0.02, 0.76), frame.at(seat), "glare")
            frame.canvas.picture("marks/button", station.slots[0].band(0.68, 0.98), theme.BUTTON)


def _pay(frame: Frame, penalty: Penalty) -> None:
    """The cards are small, or a masher's fines would make the screen flicker."""
    small = Box(0, 0, 80, 80 / CARD_ASPECT)
    if (share := frame.motion.eased(penalty.time_ns, _PAYING_NS)) < 1:
        for taker in penalty.paid:
            start, end = (
                replace(small, x=top.x, y=top.y) for top in (_top(frame, penalty.seat), _top(frame, taker))
            )
            hands.fly(frame.canvas, None, start, end, share)


@piece
def _pen(canvas: Canvas, box: Box, top: int | None) -> None:
    """It is there only while it holds cards."""
    if top is not None:
        canvas.card(top, box.band(0, 0.94).fitted(CARD_ASPECT))
        canvas.picture("pig/pen", box.band(0.72, 1.02).scaled(1.08, 1))


def _moment(frame: Frame, detail: Detail, news: Capture | PigPen) -> None:
    """It has the whole screen, but for the top cards that are left, which stay where they are."""
    canvas, live = frame.canvas, {seat: state.hand[0] for seat, state in frame.view.seats.items() if state.hand}
    if len(live) == 1 and detail.pen_top is None:  # One card on its own can match nothing.
        live = {}
    frame.backdrop(verdict.PLACE)
    frame.speech = None
    taken = tuple(_top(frame, seat).grown(_RIM) for seat in live)
    if detail.pen_top is not None:
        taken += (frame.layout.ends[1],)
    if isinstance(news, Capture):
        _capture(frame, news, taken)
    else:
        _collision(frame, news, taken)
    for seat, kind in live.items():
        _live_card(canvas, _top(frame, seat), seat, kind)
    _pen(canvas, frame.layout.ends[1], detail.pen_top)


def _capture(frame: Frame, news: Capture, taken: tuple[Box, ...]) -> None:
    canvas, layout = frame.canvas, frame.layout
    left, right = (_clear_square(layout, canvas.height, taken, side, frame.flat) for side in (-1, 1))
    faces = (replace(left, turned=True), right) if frame.flat else (max(right, left, key=lambda box: box.width),)
    pig = _pig_beside(canvas.height, None if frame.flat else faces[0])
    pile.draw(frame, pig, landings(news.result.ranked, news.time_ns - 50 * MS, _PILING_NS))
    for face in faces:
        _winner(canvas, face, frame.at(news.seat), say("oink" if news.piles else "oink.pen"))
        canvas.optional(partial(canvas.shout, f"+{news.count}", face.area(0.5, 0.7, 1, 1), theme.GREEN))


def _pig_beside(height: float, face: Box | None) -> Box:
    """The giant Rubber Pig has the half of the screen that the face has not. With no face, it has the middle."""
    if face is None:
        return Box(WIDTH / 2, height / 2, 720, 720)
    if height > WIDTH:
        return Box(WIDTH / 2, height * (0.28 if face.y > height / 2 else 0.72), 1300, 1300)
    return Box(WIDTH * (0.29 if face.x > WIDTH / 2 else 0.71), height * 0.53, 900, 900)


@lru_cache(maxsize=64)
def _clear_square(layout: Layout, height: float, taken: tuple[Box, ...], side: int, flat: bool) -> Box:
    """The largest of a few squares on that side, -1 for the left, that no live card touches."""
    for size in _FACES[flat:]:
        edge = size / 2 + 24
        across = [
            WIDTH / 2 + side * min(WIDTH / 2 - edge, reach) for reach in ((720,) if flat else (500, 720, 240))
        ]
        middle = height / 2 if height < WIDTH else height * (0.5 + side * 0.27)
        for y in (middle, edge, height - edge, layout.pig.y):
            for x in across:
                square = Box(x, min(height - edge, max(edge, y)), size, size)
                if not any(square.touches(box) for box in taken):
                    return square
    return replace(layout.wings[side > 0].fitted(1), turned=False)


@piece
def _winner(canvas: Canvas, box: Box, player: Player, call: str) -> None:
    players.badged_portrait(canvas, box.band(0.16, 1), player, "cheer")
    canvas.shout(call, box.band(0, 0.28), theme.GOLD)


def _collision(frame: Frame, news: PigPen, taken: tuple[Box, ...]) -> None:
    """Hands that came at once crash into each other."""
    canvas, half = frame.canvas, (len(news.seats) + 1) // 2
    spot = Box(WIDTH / 2, canvas.height * (0.5 if frame.flat else 0.66), 900, 900)
    to_go = 1 - frame.motion.eased(news.time_ns - 30 * MS, _CRASH_NS)
    if not to_go:
        canvas.picture("marks/bang", spot)
    for side, seats in ((-1, news.seats[:half]), (1, news.seats[half:])):
        first = len(canvas.sprites)
        for index, seat in enumerate(seats):
            palm = Box(spot.x + side * 230, spot.y + 70 * index, 0, 1000, frame.flat and side < 0)
            players.arm(canvas, palm, seat, 90 * side, frame.is_muddy(seat))
        canvas.slide(first, side * to_go * 500, 0)
        room = replace(
            _clear_square(frame.layout, canvas.height, (*taken, spot.scaled(2, 0.1)), side, True),
            turned=frame.flat and side < 0,
        )
        for seat, face in zip(seats, squares(room.band(0.16, 1), len(seats)), strict=True):
            players.badged_portrait(canvas, face, frame.at(seat), "dizzy")
        canvas.shout(say("oink.tie"), room.band(0, 0.26), theme.GOLD)


@piece
def _live_card(canvas: Canvas, slot: Box, seat: int, kind: int) -> None:
    parts.sticker(canvas, slot.grown(_RIM), theme.SEAT_COLOURS[seat])
    canvas.card(kind, slot)


def _top(frame: Frame, seat: int) -> Box:
    return frame.station(seat, 1).slots[0]


def _prefetch(frame: Frame) -> Iterator[None]:
    yield from table.prefetch(frame, (1,), [])
    frame.backdrop(verdict.PLACE)
    seats = tuple(frame.layout.cells)
    yield from pile.prefetch(frame, _pig_beside(frame.canvas.height, None if frame.flat else frame.layout.pig))
    for size in _FACES[frame.flat or len(seats) > 4 : 2]:
        for seat in seats:
            _winner(frame.canvas, Box(0, 0, size, size), frame.at(seat), say("oink"))
            _live_card(frame.canvas, _top(frame, seat), seat, 0)
            yield


SCREEN = GameScreen(
    draw=draw,
    stakes_art="marks/trophy",
    lesson=Example(((6,), (1,), (9,)), ((6,), (1,), (6,)), 6),
    place="games/oink/farm",
    prefetch=_prefetch,
)
