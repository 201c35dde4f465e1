"""Between games, each seat has a chip at its edge of the screen."""

from collections.abc import Collection, Mapping

from cabinet.arcade.settings.owner import Party
from cabinet.screen.draw import parts, prose, theme
from cabinet.screen.draw.boxes import Box, squares
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.layout import Spread
from cabinet.screen.draw.portraits import Mood, numbered_portrait, seat_portrait
from cabinet.screen.draw.theme import Colour
from cabinet.words import say


def party_spread(
    context: DrawContext,
    party: Party,
    says: Mapping[int, str],
    *,
    open_to_all: bool = True,
    expected: Collection[int] = (),
    moods: Mapping[int, Mood] | None = None,
) -> Spread:
    """Draws the chips and the flanks. `says` has a line for some of the people, to go under their names.

    Those who are `expected` have their pigs waiting for them.
    """
    spread = context.spread((*party.owner_settings.pads, *party.seats))
    for seat, box in spread.chips.items():
        key, name = context.hud.slap_keys.get(seat, ""), context.who([seat])
        if seat in party.people:
            small = says.get(seat) or (say("cup.wins", count=party.wins[seat]) if party.wins.get(seat) else "")
            mood = (moods or {}).get(seat, "happy")
            chip(context, box, seat, name, small, theme.SEAT_COLOURS[seat], key, mood=mood)
        elif seat in expected:
            chip(context, box, seat, say("chip.again"), "", None, key, context.scene.characters.get(seat), "sweat")
        elif seat in party.owner_settings.pads and open_to_all:
            small = say("chip.or_bot") if seat in party.bots else ""
            chip(context, box, seat, say("chip.press" if key else "chip.join"), small, None, key)
        elif seat in party.bots and open_to_all:
            chip(context, box, seat, say("bot"), "", None, "")
    flanks(context, spread)
    return spread


def chip(
    context: DrawContext,
    box: Box,
    seat: int,
    large: str,
    small: str,
    lit: Colour | None,
    key: str = "",
    character: int | None = None,
    mood: Mood = "happy",
) -> None:
    """A chip that is lit shows its seat's pig, or `character`."""
    _chip(context.canvas, box, large, small, lit, key)
    if lit and character is None:
        character = context.scene.characters.get(seat)
    face = box.part(8, 6, box.height - 12, box.height - 12).grown(-12 if character is None else 0)
    numbered_portrait(
        context.canvas, face, seat, character, mood, context.motion.pop(context.slapped_ns(seat), 0.25)
    )


def faces(context: DrawContext, box: Box, seats: tuple[int, ...], mood: Mood = "happy") -> None:
    for seat, cell in zip(seats, squares(box, len(seats)), strict=True):
        seat_portrait(context, cell, seat, mood)


def countdown(context: DrawContext, page: Box, due_ns: int) -> None:
    clock = page.area(0.9, 0, 1, 0.15).fitted(1)
    context.canvas.label(str(context.seconds_until(due_ns)), clock, theme.GOLD, radius=clock.height)


def flanks(context: DrawContext, spread: Spread) -> None:
    for index, flank in enumerate(spread.flanks):
        flap = "pig/flying" if context.motion.cycle(1000, index / 2) < 0.5 else "pig/flying-down"
        context.canvas.picture(flap, flank.nudged(0, 24 * context.motion.wave(2700, index / 2)))


@piece
def _chip(canvas: Canvas, box: Box, large: str, small: str, lit: Colour | None, key: str) -> None:
    parts.plate(canvas, box, lit or theme.FAINT)
    cap = (56 if len(key) == 1 else 90) if key else 0
    words = box.part(box.height + 2, 0, box.width - box.height - cap - 20, box.height)
    if small:
        canvas.text(large, words.band(0.08, 0.52), theme.CREAM if lit else theme.MUTED)
        canvas.text(small, words.band(0.52, 0.9), theme.PINK if lit else theme.MUTED)
    else:
        prose.write(canvas, large, words.band(0.1, 0.9), theme.CREAM if lit else theme.MUTED, line=62)
    if key:
        parts.key_cap(canvas, box.part(box.width - cap - 14, box.height * 0.25, cap, box.height / 2), key)
