"""A game of Oink, in the farmyard. The top cards are always live, so nothing is ever drawn over one."""

from collections.abc import Iterator
from functools import lru_cache

from cabinet.games.events import Capture, Penalty, PigPen, Shuffled
from cabinet.screen.draw import parts, players, theme
from cabinet.screen.draw.boxes import CARD_ASPECT, Box, squares
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.layout import WIDTH, footer
from cabinet.screen.draw.players import Player
from cabinet.screen.game_screen import Example, GameScreen
from cabinet.screen.tabletop import hands, pile, table, verdict
from cabinet.screen.tabletop.frame import Frame
from cabinet.screen.tabletop.middle import Cue
from cabinet.screen.tabletop.seats import Extras, Note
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
    frame.canvas.still("piles", (view.seats, frame.layout, detail.callers), lambda: _piles(frame, detail))
    _pen(frame.canvas, frame.layout.ends[1], detail.pen_top)


def _cue(frame: Frame, detail: Detail, penalty: Penalty | None) -> Cue:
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
            mood="sulk" if seat == fined else "sweat" if count <= _FEW_CARDS else None,
            total=count,
            note=_FROZEN if seat in detail.frozen else None,
            sticker="marks/cross" if seat == fined else "marks/trophy" if seat == leader else "",
            out=not count and seat not in detail.callers,
        )
        for seat, count in counts.items()
    }


def _piles(frame: Frame, detail: Detail) -> None:
    """A seat with nothing face up shows the back of the card that it will flip."""
    for seat, state in frame.view.seats.items():
        station = frame.station(seat, 1)
        if state.hand or state.pile:
            frame.canvas.card(state.hand[0] if state.hand else None, station.slots[0])
        elif seat in detail.callers:
            hands.empty(frame.canvas, station, seat)


def _pay(frame: Frame, penalty: Penalty) -> None:
    if (share := frame.motion.eased(penalty.time_ns, _PAYING_NS)) < 1:
        for taker in penalty.paid:
            hands.fly(frame.canvas, None, _top(frame, penalty.seat), _top(frame, taker), share)


@piece
def _pen(canvas: Canvas, box: Box, top: int | None) -> None:
    """It is there only while it holds cards."""
    if top is not None:
        canvas.card(top, box.band(0, 0.94).fitted(CARD_ASPECT))
        canvas.picture("pig/pen", box.band(0.72, 1.02).scaled(1.08, 1))


def _moment(frame: Frame, detail: Detail, news: Capture | PigPen) -> None:
    """It has the whole screen, but for the top cards that are left, which stay where they are."""
    canvas, live = frame.canvas, {seat: state.hand[0] for seat, state in frame.view.seats.items() if state.hand}
    frame.backdrop(verdict.PLACE)
    if frame.flat:
        frame.speech = (footer(canvas.height),)
    room = _room(frame, tuple(live))
    if isinstance(news, Capture):
        _capture(frame, room, news)
    else:
        _collision(frame, room, news)
    for seat, kind in live.items():
        _live_card(canvas, _top(frame, seat), seat, kind)
    _pen(canvas, frame.layout.ends[1], detail.pen_top)


def _room(frame: Frame, live: tuple[int, ...]) -> Box:
    """The whole screen if no card is left, and otherwise the widest band that is clear of every top card."""
    height = frame.canvas.height
    return _clear_band(tuple(_top(frame, seat) for seat in frame.layout.cells) if live else (), height)


@lru_cache(maxsize=4)
def _clear_band(cards: tuple[Box, ...], height: float) -> Box:
    foot = footer(height).y - 40
    tops = [*sorted(card.y - card.height / 2 - _RIM for card in cards), foot]
    feet = [20, *sorted(card.y + card.height / 2 + _RIM for card in cards)]
    start, end = max(zip(feet, tops, strict=True), key=lambda gap: gap[1] - gap[0])
    return Box(WIDTH / 2, (start + end) / 2, WIDTH * 0.83, end - start)


def _places(frame: Frame, room: Box) -> tuple[Box, list[Box]]:
    """The place of the Rubber Pig, and of the winner for each side."""
    if frame.flat:
        far, pig, near = room.split(1, 1, 1)
        return _pig_in(pig), [far._replace(turned=True), near]
    pig, winner = room.split(1, 1.1 if room.width < 3 * room.height else 1.8)
    return _pig_in(pig), [winner]


def _pig_in(box: Box) -> Box:
    side = min(box.width, box.height * 1.35)
    return box._replace(width=side, height=side)


def _capture(frame: Frame, room: Box, news: Capture) -> None:
    pig, places = _places(frame, room)
    pile.draw(frame, pig, pile.landings(news.result.ranked, news.time_ns - 50 * MS, _PILING_NS))
    for box in places:
        _winner(frame.canvas, box, frame.at(news.seat), say("oink" if news.piles else "oink.pen"))
        frame.canvas.shout(f"+{news.count}", _winner_parts(box)[2], theme.GREEN)


def _winner_parts(box: Box) -> tuple[Box, Box, Box]:
    """The places of the face, the call and the gain."""
    if box.width > 1.3 * box.height:
        face, words = box.split(1, max(0.9, box.width / box.height - 1))
        return face, words.band(0.04, 0.54), words.band(0.5, 0.96)
    return box.band(0.19, 0.82), box.band(0, 0.21), box.band(0.8, 1)


@piece
def _winner(canvas: Canvas, box: Box, player: Player, call: str) -> None:
    face, words, _ = _winner_parts(box)
    players.badged_portrait(canvas, face, player, "cheer")
    canvas.shout(call, words, theme.GOLD)


def _collision(frame: Frame, room: Box, news: PigPen) -> None:
    """Hands that came at once crash into each other."""
    canvas, half = frame.canvas, (len(news.seats) + 1) // 2
    room = room._replace(height=min(room.height, room.width * 0.6))
    left, middle, right = room.split(1, 1.5, 1)
    to_go = 1 - frame.motion.eased(news.time_ns, _CRASH_NS)
    length = min(middle.width * 0.8, room.height * 1.7)
    if not to_go:
        canvas.picture("marks/bang", middle.scaled(1.1, 1.2))
    for sign, box, seats in (
        (-1, left._replace(turned=frame.flat), news.seats[:half]),
        (1, right, news.seats[half:]),
    ):
        first = len(canvas.sprites)
        for index, seat in enumerate(seats):
            palm = Box(middle.x + sign * length * 0.24, middle.y + length * (0.1 + 0.12 * index), 0, length)
            players.arm(canvas, palm, seat, 90 * sign, frame.is_muddy(seat))
        canvas.slide(first, sign * to_go * length, 0)
        for seat, face in zip(seats, squares(box, len(seats)), strict=True):
            players.badged_portrait(canvas, face, frame.at(seat), "dizzy")
    canvas.shout(say("verdict.tie"), middle.band(0, 0.34), theme.WHITE)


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
    pig, places = _places(frame, _room(frame, seats if len(seats) > 3 else ()))
    yield from pile.prefetch(frame, pig)
    for seat in seats:
        _winner(frame.canvas, places[0], frame.at(seat), say("oink"))
        _live_card(frame.canvas, _top(frame, seat), seat, 0)
        yield


SCREEN = GameScreen(
    draw=draw,
    stakes_art="marks/trophy",
    lesson=Example(((6,), (1,), (9,)), ((6,), (1,), (6,)), 6),
    place="games/oink/farm",
    prefetch=_prefetch,
)
