"""The cards in the players' hands, and on their way there.

Cards turn up at once, because that is the starting gun. All the flipping and sliding is done while they are down.
"""

from collections.abc import Callable, Iterator, Sequence

from cabinet.games.deck import KINDS, matched_kinds
from cabinet.games.view import SeatView
from cabinet.screen.draw import parts
from cabinet.screen.draw.boxes import Box, card_slots
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.layout import Layout
from cabinet.screen.tabletop.races import Frame
from cabinet.timing.units import MS

_MOVE_NS = 260 * MS
"""Shorter than the cards are ever down, so that they are at rest when they turn up."""
_FLIP_NS = 110 * MS
_DEAL_CARD_NS = 300 * MS
_DEAL_SPREAD_NS = 500 * MS
_CARDS_DEALT_IN_SIGHT = 24


def draw(
    frame: Frame,
    *,
    alike: int,
    drawn: int = 0,
    taker_of: Callable[[int, Sequence[int]], int] | None = None,
    arrow: str = "marks/pass",
) -> None:
    """While cards are being passed, `taker_of` says to whom. `drawn` cards are coming from each pile."""
    canvas, view, panels, motion = frame.canvas, frame.view, frame.layout.panels, frame.motion
    if view.stage in ("pig_out", "stuck"):
        _gather(frame)
    elif view.stage == "down" and (share := motion.eased(view.since_ns, _MOVE_NS)) < 1:
        _move(frame, share, drawn, taker_of)
    else:
        lit = alike if frame.verdict and view.result and view.result.outcome != "no_match" else 0
        on_phones = frame.play.options.hands == "private" and view.stage in ("up", "wait", "chant")

        def at_rest() -> None:
            for seat, state in view.seats.items():
                if state.hand:
                    _face_up(canvas, panels[seat].hand, state, lit, arrow)
                else:
                    _face_down(canvas, panels[seat].hand, state.hand_size + (0 if state.out else drawn), on_phones)

        canvas.still("hands", (view.seats, frame.layout, lit, drawn, on_phones), at_rest)
    if view.stage == "deal":
        deal(frame)


def deal(frame: Frame) -> None:
    seats = [seat for seat, state in frame.view.seats.items() if not state.out]
    middle = _in_the_middle(frame)
    for index in range(_CARDS_DEALT_IN_SIGHT):
        share = frame.motion.eased(
            frame.view.since_ns + index * _DEAL_SPREAD_NS // _CARDS_DEALT_IN_SIGHT, _DEAL_CARD_NS
        )
        if 0 < share < 1:
            seat = seats[index % len(seats)]
            panel = frame.layout.panels[seat]
            end = panel.pile if frame.view.seats[seat].pile else panel.pile._replace(x=panel.hand.x, y=panel.hand.y)
            frame.canvas.card(None, panel.pile, middle.towards(end, share))


def rehearse(canvas: Canvas, layout: Layout, sizes: Sequence[int]) -> Iterator[None]:
    area = next(iter(layout.panels.values())).hand
    for slot in {round(slot.height): slot for size in sizes for slot in card_slots(area, size)}.values():
        for kind in (None, *KINDS):
            canvas.card(kind, slot)
            yield
        for arrow in ("marks/pass", "marks/pass-right"):
            _marker(canvas, slot, arrow)
        parts.lit_card(canvas, KINDS[0], slot)


def _move(frame: Frame, share: float, drawn: int, taker_of: Callable[[int, Sequence[int]], int] | None) -> None:
    canvas, view, panels = frame.canvas, frame.view, frame.layout.panels
    turned = 0.2 + 0.8 * frame.motion.eased(view.since_ns, _FLIP_NS)
    playing = [seat for seat, state in view.seats.items() if not state.out]
    trips: list[tuple[Box, Box]] = []
    for seat in playing:
        state = view.seats[seat]
        slots = card_slots(panels[seat].hand, state.hand_size + drawn)
        passed = (state.marker or 0) if taker_of else None
        trips += [(panels[seat].pile, slot) for slot in slots[state.hand_size :]]
        if taker_of and passed is not None:
            taker = taker_of(seat, playing)
            trips.append((slots[passed], card_slots(panels[taker].hand, len(slots))[view.seats[taker].marker or 0]))
        (_staying if turned < 1 else _staying_at_rest)(canvas, slots[: state.hand_size], passed, turned)
    for start, end in trips:
        canvas.card(None, end, start.towards(end, share))


def _staying(canvas: Canvas, slots: tuple[Box, ...], passed: int | None, turned: float) -> None:
    for index, slot in enumerate(slots):
        if index != passed:
            canvas.card(None, slot, slot.scaled(turned, 1))


_staying_at_rest = piece(_staying)


def _gather(frame: Frame) -> None:
    share, middle = frame.motion.eased(frame.view.since_ns + _MOVE_NS, 2 * _MOVE_NS), _in_the_middle(frame)
    for seat, state in frame.view.seats.items() if share < 1 else ():
        area = frame.layout.panels[seat].hand
        if share == 0:
            _face_down(frame.canvas, area, state.hand_size, False)
        for slot in card_slots(area, state.hand_size) if share else ():
            frame.canvas.card(None, slot, slot.towards(middle, share))


@piece
def _face_down(canvas: Canvas, area: Box, count: int, on_phone: bool) -> None:
    for slot in card_slots(area, count):
        canvas.card(None, slot)
    if on_phone and count:
        canvas.picture("marks/phone", area.scaled(0.6, 0.6))


def _face_up(canvas: Canvas, area: Box, state: SeatView, alike: int, arrow: str) -> None:
    """At a verdict, `alike` cards are lit as a match and the rest are dimmed."""
    matched = matched_kinds(state.hand, alike) if alike else ()
    slots = card_slots(area, len(state.hand))
    for slot, kind in zip(slots, state.hand, strict=True):
        if kind in matched:
            parts.lit_card(canvas, kind, slot)
        else:
            canvas.card(kind, slot, dimmed=bool(alike))
    if state.marker is not None:
        _marker(canvas, slots[state.marker], arrow)


@piece
def _marker(canvas: Canvas, slot: Box, arrow: str) -> None:
    side = min(52, slot.width * 0.45)
    canvas.picture(arrow, slot.part(slot.width - side + 4, -4, side, side))


def _in_the_middle(frame: Frame) -> Box:
    return frame.layout.pig._replace(width=60, height=84)
