"""Small things that many scenes draw."""

from cabinet.arcade.acts.attract import Attract
from cabinet.screen.draw import prose, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.display_list import piece
from cabinet.screen.draw.raster import Layer
from cabinet.screen.draw.theme import Colour
from cabinet.support.structs import replace
from cabinet.timing.units import MS
from cabinet.words import say

_CONFETTI = 36


def sticker(canvas: Canvas, box: Box, fill: Colour, border: Colour = theme.CREAM) -> None:
    """A rounded slab with a border, an ink outline and a darker lip. Trays and plates are made of it."""
    edge = min(6, min(box.width, box.height) * 0.035)
    layers = (
        Layer(border),
        Layer(theme.INK, edge),
        Layer(theme.mixed(fill, theme.INK, 0.3), 2 * edge),
        Layer(fill, 2 * edge, 1.5 * edge),
    )
    canvas.layered(box, min(46, min(box.width, box.height) * 0.26), layers)


def plate(canvas: Canvas, box: Box, rim: Colour = theme.FAINT) -> None:
    """A dark slab to write on."""
    sticker(canvas, box, theme.PANEL, rim)


@piece
def bubble(canvas: Canvas, box: Box, text: str, fill: Colour = theme.CREAM) -> None:
    """A sentence on a light shape that is no larger than it needs."""
    lines = prose.fitted(text, box.grown(-6)).split("\n")
    line = min(64, box.height / len(lines))
    width = min(box.width, line * (1.2 + 0.42 * max(map(len, lines))))
    snug = replace(box, width=width, height=min(box.height, line * (len(lines) + 0.3)))
    canvas.shape(snug, fill, min(34, snug.height / 2), theme.INK, 4)
    canvas.text("\n".join(lines), replace(snug, width=width - 32, height=snug.height - 8), theme.INK)


@piece
def key_cap(canvas: Canvas, box: Box, key: str) -> None:
    cap = box.fitted(1.1) if len(key) == 1 else box
    canvas.shape(cap, theme.INK, radius=cap.height * 0.22)
    canvas.label(prose.fitted(key.upper(), cap), cap.band(0, 0.9), theme.CREAM, radius=cap.height * 0.22)


def lit_card(canvas: Canvas, kind: int, slot: Box, shade: Colour | None = None) -> None:
    """A card of a match has a rim and a glint, so that it stands out in any light."""
    canvas.shape(slot.grown(slot.width * 0.045), theme.GOLD, slot.width * 0.14, theme.INK, slot.width * 0.012)
    canvas.card(kind, slot, shade=shade)
    side = slot.width * 0.4
    canvas.picture("marks/glint", slot.part(-side * 0.3, -side * 0.3, side, side))


def meter(canvas: Canvas, box: Box, share: float, colour: Colour = theme.GOLD) -> None:
    canvas.bar(box, theme.INK)
    if share > 0:
        canvas.bar(box.column(0, min(1, share)), colour)


def slap_prompt(context: DrawContext, box: Box, text: str, colour: Colour = theme.GOLD) -> None:
    """A button that is pressed once a second, beside the words for what a press does."""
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
