"""Small things that many scenes draw."""

from cabinet.arcade.acts.attract import Attract
from cabinet.screen.draw import prose, theme
from cabinet.screen.draw.boxes import CARD_ASPECT, Box, letter_tiles, squares
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.panel import Panel
from cabinet.screen.draw.theme import Colour
from cabinet.timing.units import MS
from cabinet.words import say

_CONFETTI = 36


@piece
def panel_base(canvas: Canvas, panel: Panel, seat: int, lit: Colour | None = None) -> None:
    """With the seat's number in a corner, and the rest left free."""
    panel_plate(canvas, panel, lit)
    badge(canvas, panel.whole.part(14, 14, 58, 58), seat)


@piece
def panel_plate(canvas: Canvas, panel: Panel, lit: Colour | None = None) -> None:
    canvas.shape(panel.whole.grown(4 if lit else 0), theme.PANEL, 28, lit or theme.FAINT, 9 if lit else 3)


def plate(canvas: Canvas, box: Box, rim: Colour = theme.FAINT) -> None:
    width = min(box.width, box.height)
    canvas.shape(box, theme.PANEL, min(32, width * 0.18), rim, 3 if rim == theme.FAINT else min(9, width * 0.05))


def badge(canvas: Canvas, box: Box, seat: int, scale: float = 1) -> None:
    """A seat is always shown by its number as well as its colour."""
    canvas.label(str(seat), box.fitted(1), theme.SEAT_COLOURS[seat], radius=box.height, scale=scale)


def badges(canvas: Canvas, box: Box, seats: tuple[int, ...]) -> None:
    for seat, cell in zip(seats, squares(box, len(seats)), strict=True):
        badge(canvas, cell, seat)


@piece
def key_cap(canvas: Canvas, box: Box, key: str) -> None:
    cap = box.fitted(1.1) if len(key) == 1 else box
    canvas.shape(cap, theme.MUTED, radius=cap.height * 0.2)
    canvas.label(prose.fitted(key.upper(), cap), cap.band(0, 0.88), theme.CREAM, radius=cap.height * 0.2)


def letter_tile(word_box: Box, word: str, index: int) -> Box:
    """Where that letter lies once it has been taken."""
    return letter_tiles(word_box, len(word), index + 1)[index]


@piece
def pile(canvas: Canvas, box: Box, count: int) -> None:
    if not count:
        canvas.shape(box, theme.WELL, radius=8)
        return
    if count > 1:
        canvas.card(None, box.nudged(0, 6))
    canvas.card(None, box)
    disc = box.grown(-box.width * 0.1).fitted(1)
    canvas.label(str(count), disc, theme.INK, theme.CREAM, radius=disc.height)


@piece
def pen(canvas: Canvas, box: Box, count: int, caption: str, top: int | None = None) -> None:
    card = box.band(0.06, 0.62).fitted(CARD_ASPECT)
    for lean in (0, -2, 2)[:count]:
        canvas.leaning_card(None, card.nudged(lean * box.width * 0.075, abs(lean) * 7), lean * 6)
    if top is not None:
        canvas.card(top, box.band(0, 0.72).fitted(CARD_ASPECT))
    canvas.picture("pig/pen", box.band(0.46, 0.79))
    canvas.text(caption, box.band(0.78, 1), theme.MUTED)


def lit_card(canvas: Canvas, kind: int, slot: Box) -> None:
    """A card of a match has a rim and a star, so that it stands out in any light."""
    canvas.shape(slot.grown(4), theme.GOLD, radius=slot.width * 0.09 + 4)
    canvas.card(kind, slot)
    side = slot.width * 0.34
    canvas.picture("marks/star", slot.part(-4, -4, side, side), theme.GOLD)


def meter(canvas: Canvas, box: Box, share: float, colour: Colour = theme.GOLD) -> None:
    canvas.bar(box, theme.PANEL)
    if share > 0:
        canvas.bar(box.column(0, min(1, share)), colour)


def rays(context: DrawContext, box: Box, tint: Colour = theme.GOLD) -> None:
    """They are soft, so a small texture does for a large box."""
    context.canvas.picture(
        "marks/rays", box.scaled(0.5, 0.5), tint, 2, tilt=360 * context.motion.slow.cycle(40_000)
    )


def slap_prompt(context: DrawContext, box: Box, text: str, colour: Colour = theme.GOLD) -> None:
    """A button that is pressed once a second, and what pressing it does, which jumps with it."""
    line = box.fitted(min(box.width / box.height, 1.6 + (0.48 if text.isupper() else 0.37) * len(text)))
    button = 1.3 * line.height / line.width
    down = context.motion.cycle(1000) > 0.6
    pressed_ns = context.now_ns - (context.now_ns - 600 * MS) % (1000 * MS)
    context.canvas.picture("marks/button-pressed" if down else "marks/button", line.column(0, button), theme.BUTTON)
    context.canvas.shout(text, line.column(button + 0.01, 1), colour, context.motion.pop(pressed_ns, 0.05))


def invitation(context: DrawContext, attract: Attract) -> str:
    """What a passer-by has to do."""
    short = attract.owner_settings.prices.game - context.hud.credits
    return say("pay.more", count=short) if short > 0 else say("attract.slap")


def keys_line(context: DrawContext, attract: Attract) -> str:
    """The keys that start a game, or nothing when there is no keyboard."""
    keys = [
        context.hud.slap_keys[seat].upper() for seat in attract.owner_settings.pads if seat in context.hud.slap_keys
    ]
    return say("attract.keys", keys="  ".join(keys)) if keys else ""


def confetti(context: DrawContext, since_ns: int) -> None:
    if context.motion.calm:
        return
    canvas, age_s = context.canvas, (context.now_ns - since_ns) / (1000 * MS)
    for index in range(_CONFETTI):
        y = age_s * (260 + index * 37 % 200) - index * 83 % 500
        if 0 < y < canvas.height:
            x = (index * 0.618 % 1) * 1800 + 60 + 30 * context.motion.wave(1500, index / 7)
            canvas.bar(Box(x, y, 24, 13), theme.SEAT_COLOURS[index % 8 + 1], tilt=age_s * 200 + index * 47)
