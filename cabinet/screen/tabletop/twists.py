"""How a twist changes the look of the cards that are up. It treats every card alike, match or no match."""

from collections.abc import Sequence

from cabinet.screen.draw import parts
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.layout import WIDTH
from cabinet.screen.draw.theme import Colour
from cabinet.screen.tabletop.frame import Frame
from cabinet.timing.units import MS

Placed = Sequence[tuple[int, Box]]
"""Cards, each as its kind and its place."""

_ZOOM_NS, _TURN_NS, _SWEEP_NS = 1200 * MS, 1800 * MS, 1100 * MS
_STEP_NS = 50 * MS
"""The effects move in steps, since scaling or turning every card in every frame is slow in software."""
_SHIFTS = 3
"""Spinning cards take their steps in this many shifts, so that no frame has to turn them all."""
_DOT = 0.08
_WHILE_TURNING = 0.66
"""A turning card is this much smaller, so that it stays on its own tray."""
_TORCH, _DARKNESS = 620, 0.86
_UNLIT: Colour = (22, 16, 52)
_GILDED: Colour = (255, 226, 96)
_TWILIGHT: Colour = (90, 80, 110)


def draw_cards(frame: Frame, cards: Placed) -> None:
    """Once somebody has called, every card is shown plainly."""
    view = frame.view
    effect = None if view.racing else _EFFECTS.get(view.twist)
    if effect:
        now_ns = frame.now_ns - frame.now_ns % (_STEP_NS // _SHIFTS if effect is _spin else _STEP_NS)
        key = (cards, view.twist, view.since_ns, now_ns, frame.motion.calm)
        frame.canvas.still("cards", key, lambda: effect(frame, cards, now_ns))
    else:
        frame.canvas.still("cards", (cards, view.golden), lambda: _plainly(frame, cards))


def darken(frame: Frame) -> None:
    """Call it when all but the cards has been drawn. The dark stays while they are down, or it would flash."""
    if frame.view.twist == "lights_out" and not frame.view.racing:
        frame.canvas.bar(frame.canvas.whole, _UNLIT, alpha=_DARKNESS)


def _plainly(frame: Frame, cards: Placed) -> None:
    for kind, slot in cards:
        if kind in frame.view.golden:
            parts.lit_card(frame.canvas, kind, slot, _GILDED)
        else:
            frame.canvas.card(kind, slot)


def _zoom(frame: Frame, cards: Placed, now_ns: int) -> None:
    """With reduced motion, the cards stay small."""
    grown = max(0, min(1, (now_ns - frame.view.since_ns) / _ZOOM_NS)) if frame.view.stage == "up" else 1
    scale = 0.4 if frame.motion.calm else _DOT + (1 - _DOT) * grown**2
    for kind, slot in cards:
        frame.canvas.card(kind, slot, slot.scaled(scale, scale))


def _spin(frame: Frame, cards: Placed, now_ns: int) -> None:
    """Each card starts at an angle that depends on its place. With reduced motion, it stays there."""
    for index, (kind, slot) in enumerate(cards):
        shift = index * _SHIFTS // len(cards)
        steps = (now_ns // (_STEP_NS // _SHIFTS) + shift) // _SHIFTS
        turned = 0 if frame.motion.calm else 360 * steps * _STEP_NS / _TURN_NS
        tilt = (137 * index + 60 + (turned if index % 2 else -turned)) % 360
        frame.canvas.card(kind, slot, slot.scaled(_WHILE_TURNING, _WHILE_TURNING), tilt=tilt)


def _lights_out(frame: Frame, cards: Placed, now_ns: int) -> None:
    """A torch sweeps along each row. With reduced motion, there is twilight instead."""
    canvas = frame.canvas
    if frame.motion.calm:
        for kind, slot in cards:
            canvas.card(kind, slot, shade=_TWILIGHT)
        return
    x = WIDTH * (0.08 + 0.84 * abs(1 - now_ns / _SWEEP_NS % 2))
    for y in sorted({cell.y for cell in frame.layout.cells.values()}):
        canvas.picture("marks/torch", Box(x, y, _TORCH, _TORCH))
    for kind, slot in cards:
        canvas.card(kind, slot, shade=None if abs(slot.x - x) < _TORCH / 2 else _UNLIT)


_EFFECTS = {"zoom": _zoom, "spin": _spin, "lights_out": _lights_out}
