"""Between games, each seat has a chip at its edge of the screen."""

from collections.abc import Mapping

from cabinet.arcade.house import Party
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.easel import Easel
from cabinet.screen.draw.layout import Box, Spread
from cabinet.screen.draw.portraits import Mood, numbered_portrait, seat_portrait
from cabinet.screen.draw.theme import Colour
from cabinet.timing.units import MS
from cabinet.words import say


def party_spread(easel: Easel, party: Party, says: Mapping[int, str], hint: str = "") -> Spread:
    """Draws the chips and the flanks. `says` has a line for some of the people, and the rest are named."""
    spread = easel.spread((*party.house.pads, *party.seats))
    for seat, box in spread.chips.items():
        key = easel.legend.slap_keys.get(seat, "")
        if seat in party.people:
            handicap_ms = party.handicaps.get(seat, 0) // MS
            small = say("handicap", ms=handicap_ms) if handicap_ms else hint
            chip(easel, box, seat, says.get(seat) or easel.who([seat]), small, theme.SEAT_COLOURS[seat], key)
        elif seat in party.house.pads:
            small = say("chip.or_bot") if seat in party.bots else ""
            chip(easel, box, seat, say("chip.press" if key else "chip.join"), small, None, key)
        else:
            chip(easel, box, seat, say("bot"), "", None, "")
    flanks(easel, spread)
    return spread


def chip(
    easel: Easel,
    box: Box,
    seat: int,
    large: str,
    small: str,
    lit: Colour | None,
    key: str = "",
    character: int | None = None,
) -> None:
    """A chip that is lit shows its seat's pig, or `character`."""
    _chip(easel.canvas, box, large, small, lit, key)
    if lit and character is None:
        character = easel.scene.characters.get(seat)
    pop = easel.motion.pop(easel.slapped_ns(seat), 0.25)
    face = box.area(0.03, 0.14, 0.23, 0.86) if character is None else box.area(0.015, 0.06, 0.25, 0.94)
    numbered_portrait(easel.canvas, face, seat, character, scale=pop)


def faces(easel: Easel, box: Box, seats: tuple[int, ...], mood: Mood = "happy") -> None:
    for seat, cell in zip(seats, box.cells(len(seats), 1.1 * box.height / box.width), strict=True):
        seat_portrait(easel, cell.scaled(0.94, 1), seat, mood)


def countdown(easel: Easel, page: Box, due_ns: int) -> None:
    clock = page.area(0.9, 0, 1, 0.15).fitted(1)
    easel.canvas.label(str(easel.seconds_until(due_ns)), clock, theme.GOLD, radius=clock.height)


def flanks(easel: Easel, spread: Spread) -> None:
    for index, flank in enumerate(spread.flanks):
        flap = "pig/flying" if easel.motion.cycle(900, index / 2) < 0.5 else "pig/flying-down"
        easel.canvas.picture(flap, flank.nudged(0, 24 * easel.motion.wave(2700, index / 2)))


@piece
def _chip(canvas: Canvas, box: Box, large: str, small: str, lit: Colour | None, key: str) -> None:
    parts.plate(canvas, box, lit or theme.FAINT)
    words = box.column(0.26, 0.78 if key else 0.95)
    canvas.text(
        large, words.band(0.1, 0.58) if small else words.band(0.22, 0.78), theme.CREAM if lit else theme.MUTED
    )
    canvas.text(small, words.band(0.58, 0.88), theme.PINK if lit else theme.MUTED)
    if key:
        parts.key_cap(canvas, box.area(0.8, 0.22, 0.96, 0.78), key)
