"""Between heats: the bars grow by the points just won, and then the rows change places."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from cabinet.arcade.acts.standings import COUNTED_NS, Standings
from cabinet.arcade.cup.state import Cup, Entrant
from cabinet.screen.acts import chips
from cabinet.screen.acts.call_up import heading, worth
from cabinet.screen.draw import parts, prose, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.portraits import Mood, colour, numbered_portrait, portrait
from cabinet.words import number, say, title

_MOST_IN_A_COLUMN = 8
_FEWEST_ROWS = 4


class _Row(NamedTuple):
    """An entrant, as they stand at this point in the counting."""

    entrant: Entrant
    mood: Mood
    points: int
    gain: int
    leads: bool
    """In one of the two places that go to the final."""


def draw(context: DrawContext, standings: Standings) -> None:
    canvas, cup, spread = context.canvas, standings.cup, context.spread()
    chips.flanks(context, spread)
    line = say("cup.sign_in_late" if cup.big else "cup.join")
    if cup.big and standings.holding:
        line = say("cup.signed_in", who=say(f"character.{cup.entrants[-1].character}"))
    for page in spread.pages:
        canvas.shout(say("cup.standings"), page.area(0, 0, 0.3, 0.12))
        canvas.shout(say("cup.top_two"), page.area(0.33, 0.02, 0.7, 0.115), theme.GOLD)
        _table(context, page.area(0, 0.13, 0.72, 0.92), standings)
        _coming(context, page.area(0.74, 0, 1, 0.92), standings)
        canvas.text(line, page.band(0.925, 1), theme.GOLD if standings.holding else theme.CREAM)


def _gain(cup: Cup, entrant: Entrant) -> int:
    played = cup.heats and entrant.character in cup.heats[-1].seats.values()
    return entrant.gains[-1] if played and entrant.gains else 0


def _table(context: DrawContext, box: Box, standings: Standings) -> None:
    half_ns, motion = COUNTED_NS // 2, context.motion
    starts_ns = (standings.since_ns, standings.since_ns + half_ns * (not motion.calm))
    grown, moved = (motion.eased(start_ns, half_ns) for start_ns in starts_ns)
    context.canvas.still(
        f"standings-{box.turned}",
        (standings.cup, box, grown, moved),
        lambda: _rows(context.canvas, box, standings.cup, grown, moved),
    )


def _rows(canvas: Canvas, box: Box, cup: Cup, grown: float, moved: float) -> None:
    ranked, settled = cup.ranked, moved == 1
    gains = {entrant.character: _gain(cup, entrant) for entrant in ranked}
    before = sorted(ranked, key=lambda entrant: gains[entrant.character] - entrant.points)
    shelves, wide = _shelves(box, len(ranked)), len(ranked) <= _MOST_IN_A_COLUMN
    was = {entrant.character: place for place, entrant in enumerate(before)}
    # Those who climb are drawn last, and pass in front.
    for place, entrant in sorted(enumerate(ranked), key=lambda pair: was[pair[1].character] - pair[0]):
        gain = gains[entrant.character]
        mood: Mood = "cheer" if place == 0 else "sulk" if entrant is ranked[-1] else "happy"
        points = entrant.points - gain * (grown < 1)
        row = _Row(entrant, mood if settled else "happy", points, gain, settled and place < 2)
        (shelf, lane), start = shelves[place if moved else was[entrant.character]], len(canvas.sprites)
        _row(canvas, shelf, row, wide)
        share = max(0.01, (entrant.points - gain * (1 - grown)) / max(1, ranked[0].points))
        canvas.bar(lane.column(0, share), colour(entrant.character))
        old = shelves[was[entrant.character]][0]
        canvas.slide(start, (old.x - shelf.x) * (1 - moved), (old.y - shelf.y) * (1 - moved))


@lru_cache(maxsize=4)
def _shelves(box: Box, count: int) -> list[tuple[Box, Box]]:
    """The place of each row, and of its bar."""
    columns = ceil(count / _MOST_IN_A_COLUMN) or 1
    rows = ceil(count / columns) or 1
    cells = box.scaled(1, min(1, rows / _FEWEST_ROWS)).cells(columns)
    shelves = (cell.band(row / rows, (row + 0.94) / rows).scaled(0.99, 1) for cell in cells for row in range(rows))
    lane = (0.32, 0.26, 0.78, 0.74) if columns == 1 else (0, 0.76, 0.78, 0.88)
    return [(shelf, _rest(shelf).area(*lane)) for shelf in shelves]


def _rest(box: Box) -> Box:
    """What the portrait leaves of a row."""
    return box.column(box.height / box.width + 0.015, 0.985)


@piece
def _row(canvas: Canvas, box: Box, row: _Row, wide: bool) -> None:
    entrant, rest, face = row.entrant, _rest(box), box.part(3, 0, box.height, box.height)
    name = say(f"character.{entrant.character}")
    parts.plate(canvas, box, theme.GOLD if row.leads else theme.FAINT)
    if entrant.seat:
        numbered_portrait(canvas, face, entrant.seat, entrant.character, row.mood)
    else:
        portrait(canvas, face, entrant.character, row.mood)
    if wide:
        words = rest._replace(height=min(rest.height * 0.86, 62))
        canvas.text(name, words.column(0, 0.31), align=0)
        canvas.text(f"+{row.gain}" if row.gain else "", words.column(0.79, 0.88), theme.GREEN)
        canvas.text(number(row.points), rest.column(0.89, 1)._replace(height=min(rest.height, 96)), theme.GOLD, 1)
    else:
        words = rest.area(0, 0.04, 0.78, 0.8)
        canvas.text(name, words._replace(height=min(words.height, 44)), align=0)
        canvas.text(number(row.points), rest.area(0.8, 0.05, 1, 0.95), theme.GREEN if row.gain else theme.GOLD, 1)


def _coming(context: DrawContext, box: Box, standings: Standings) -> None:
    canvas, choices = context.canvas, standings.choices
    picked = choices.index(standings.choice)
    canvas.still(
        f"coming-{box.turned}",
        (standings, box, context.scene.characters),
        lambda: _choices(context, box, standings, picked),
    )
    art, _ = _tile_parts(_tile(box, picked))
    canvas.picture(f"games/{choices[picked].game}", art, tilt=5 * context.motion.wave(1300))
    left = (standings.due_ns - context.now_ns) / (standings.due_ns - standings.since_ns)
    parts.meter(canvas, box.band(0.98, 0.995), left)


def _tile(box: Box, index: int) -> Box:
    return box.band(0.205 + 0.195 * index, 0.39 + 0.195 * index)


def _tile_parts(tile: Box) -> tuple[Box, Box]:
    """The places of its picture and of its name."""
    side = min(0.34, tile.height / tile.width)
    return tile.area(0.02, 0.08, side, 0.92), tile.area(side + 0.02, 0.08, 0.96, 0.92)


def _choices(context: DrawContext, box: Box, standings: Standings, picked: int) -> None:
    """All but the picture of the one that is picked, which rocks."""
    canvas, cup, choices = context.canvas, standings.cup, standings.choices
    canvas.shout(heading(cup), box.band(0, 0.115), theme.GOLD)
    canvas.text(worth(cup), box.band(0.115, 0.195), theme.PINK)
    for index, choice in enumerate(choices):
        art, words = _tile_parts(tile := _tile(box, index))
        parts.plate(canvas, tile, theme.GOLD if index == picked else theme.FAINT)
        if index != picked:
            canvas.picture(f"games/{choice.game}", art)
        name = title(*choice).replace(" + ", "\n+ ")
        prose.write(canvas, name, words, theme.GOLD if index == picked else theme.CREAM, line=60)
    if standings.chooser and len(choices) > 1:
        chips.faces(context, box.area(0, 0.79, 0.24, 0.97), (standings.chooser,))
        prose.write(canvas, say("cup.chooses", who=context.who([standings.chooser])), box.area(0.26, 0.79, 1, 0.97))
