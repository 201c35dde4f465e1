"""The cards on the trays, and on their way there.

Cards turn up at once, because that is the starting gun. All the flipping and sliding is done while they are down.
"""

from collections.abc import Callable, Iterator, Sequence
from math import cos, sin, tau

from cabinet.games.deck import KINDS, WOLF
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.boxes import CARD_ASPECT, Box
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.display_list import piece
from cabinet.screen.tabletop import twists
from cabinet.screen.tabletop.frame import Frame
from cabinet.screen.tabletop.stations import Station
from cabinet.timing.units import MS

TakerOf = Callable[[int, Sequence[int]], int]
"""Given a seat and all who are playing, it returns the seat that is passed to."""

_MOVE_NS = 260 * MS
"""Shorter than the cards are ever down, so that they are at rest when they turn up."""
_DEAL_SPREAD_NS = 200 * MS
_SHUFFLED_IN_SIGHT = 8


def draw(frame: Frame, cards: int, arrow: str, *, choosing: bool = False) -> None:
    """Every hand at rest. The `arrow` marks the card that will be passed, and is larger while `choosing` it."""
    canvas, view = frame.canvas, frame.view
    on_phones = frame.play.options.hands == "private" and view.stage != "down"
    pick_keys = {} if frame.demo else frame.hud.pick_keys

    def face_down() -> None:
        for seat, state in view.seats.items():
            if not (state.hand or state.out):
                _face_down(canvas, frame.station(seat, cards), on_phones)

    def markers() -> None:
        for seat, state in view.seats.items():
            if state.hand and state.marker is not None:
                key = "" if seat in frame.play.bots else pick_keys.get(seat, "")
                _marker(canvas, frame.station(seat, cards).slots[state.marker], arrow, key, choosing)

    key = (view.seats, frame.layout, cards, on_phones, pick_keys, choosing)
    canvas.still("face down", key, face_down)
    twists.darken(frame)
    twists.draw_cards(frame, face_up(frame, cards))
    canvas.still("markers", key, markers)


def face_up(frame: Frame, cards: int) -> list[tuple[int, Box]]:
    """Each card that can be seen, as its kind and its place."""
    return [
        placed
        for seat, state in frame.view.seats.items()
        if state.hand
        for placed in zip(state.hand, frame.station(seat, cards).slots, strict=False)
    ]


def is_moving(frame: Frame) -> bool:
    """Whether cards that went down at the start of this stage are still on their way."""
    return frame.motion.eased(frame.view.since_ns, _MOVE_NS) < 1


def move(frame: Frame, cards: int, taker_of: TakerOf | None = None) -> None:
    """Each seat's marked card goes to its taker, and the Rubber Pig deals to any places that are empty."""
    canvas, view = frame.canvas, frame.view
    playing = [seat for seat, state in view.seats.items() if not state.out]
    trips: list[tuple[Box, Box]] = []
    for seat in playing:
        state, slots = view.seats[seat], frame.station(seat, cards).slots
        passed = (state.marker or 0) if taker_of else None
        _staying(canvas, slots[: state.hand_size], passed)
        trips += [(_deck(frame), slot) for slot in slots[state.hand_size :]]
        if taker_of and passed is not None:
            taker = taker_of(seat, playing)
            trips.append((slots[passed], frame.station(taker, cards).slots[view.seats[taker].marker or 0]))
    share = frame.motion.eased(view.since_ns, _MOVE_NS)
    for start, end in trips:
        fly(canvas, None, start, end, share)
    twists.darken(frame)
    canvas.unseen(lambda: whole_deck(canvas, frame.station(playing[0], cards).slots[0]))


def fly(canvas: Canvas, kind: int | None, start: Box, end: Box, share: float) -> None:
    """A card of the size of `end`, part of the way there. It is not scaled, which is slow in software."""
    x, y = start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share
    canvas.card(kind, end, Box(x, y, end.width, end.height, end.turned))


def deal(frame: Frame, cards: int) -> None:
    seats = [seat for seat, state in frame.view.seats.items() if not state.out]
    slots = [frame.station(seat, cards).slots[index] for index in range(cards) for seat in seats]
    for index, slot in enumerate(slots):
        if share := frame.motion.eased(frame.view.since_ns + index * _DEAL_SPREAD_NS // len(slots), _MOVE_NS):
            fly(frame.canvas, None, _deck(frame), slot, share)


def shuffle(frame: Frame, cards: int) -> None:
    """The trays are empty, and the deck circles the Rubber Pig."""
    for seat, state in frame.view.seats.items():
        if not state.out:
            empty(frame.canvas, frame.station(seat, cards), seat)
    deck = _deck(frame)
    for index in range(_SHUFFLED_IN_SIGHT):
        angle = tau * frame.motion.cycle(1400, index / _SHUFFLED_IN_SIGHT)
        frame.canvas.card(None, deck, deck.nudged(deck.height * 1.3 * cos(angle), deck.height * 0.5 * sin(angle)))
    twists.darken(frame)


@piece
def empty(canvas: Canvas, station: Station, seat: int) -> None:
    """A hollow for each card that is to come."""
    for slot in station.slots:
        canvas.shape(slot, theme.mixed(theme.SEAT_COLOURS[seat], theme.INK, 0.22), slot.width * 0.1)


def prefetch(frame: Frame, cards: int, arrow: str) -> Iterator[None]:
    slots = (frame.station(seat, cards).slots[0] for seat in frame.layout.cells)
    for slot in {round(slot.height): slot for slot in slots}.values():
        whole_deck(frame.canvas, slot)
        for large in (False, True):
            _marker(frame.canvas, slot, arrow, "", large)
        yield


@piece
def whole_deck(canvas: Canvas, slot: Box) -> None:
    """Every card at one size. Drawn unseen, it has them ready for when they turn up."""
    for kind in (None, *KINDS, WOLF):
        canvas.card(kind, slot)


@piece
def _staying(canvas: Canvas, slots: tuple[Box, ...], passed: int | None) -> None:
    for index, slot in enumerate(slots):
        if index != passed:
            canvas.card(None, slot)


@piece
def _face_down(canvas: Canvas, station: Station, on_phone: bool) -> None:
    for slot in station.slots:
        canvas.card(None, slot)
    if on_phone:
        canvas.picture("marks/phone", station.hand.scaled(0.6, 0.6))


@piece
def _marker(canvas: Canvas, slot: Box, arrow: str, key: str, large: bool) -> None:
    """On a keyboard, the key that moves it is shown under it."""
    side = slot.width * 0.52 if large else max(40, min(64, slot.width * 0.3))
    cap = min(side, 56)
    canvas.picture(arrow, slot.part(slot.width - side + 6, -6, side, side))
    if len(key) == 1:
        parts.key_cap(canvas, slot.part(slot.width - cap + 12, side - 6, cap - 6, cap - 2), key)


def _deck(frame: Frame) -> Box:
    return frame.layout.pig.scaled(1, 0.6).fitted(CARD_ASPECT)
