"""Between heats: the bars grow by the points just won, and then the rows change places."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from cabinet.arcade.acts.standings import COUNTED_NS, Standings
from cabinet.arcade.modes.cup.state import Cup, Entrant
from cabinet.screen.acts import chips
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.portraits import Mood, colour, numbered_portrait, portrait
from cabinet.support.structs import replace
from cabinet.words import number, say

_MOST_IN_A_COLUMN = 8
_FEWEST_ROWS = 4


class _Row(NamedTuple):
    """An entrant, as they stand at this point in the counting."""

    entrant: Entrant
    mood: Mood
    points: int
    gain: int
    leads: bool


def draw(context: DrawContext, standings: Standings) -> None:
    canvas, cup, spread = context.canvas, standings.cup, context.spread()
    chips.flanks(context, spread)
    leaving = [hold.seat for hold in standings.leaving]
    line = say("cup.leave", who=context.who(leaving)) if leaving else "" if cup.at_the_final else say("cup.join")
    for page in spread.pages:
        canvas.shout(say("cup.standings"), page.band(0, 0.12))
        _table(context, page.area(0.1, 0.13, 0.9, 0.92), standings)
        canvas.text(line, page.band(0.925, 1), theme.GOLD if leaving else theme.CREAM)


def _gain(cup: Cup, entrant: Entrant) -> int:
    return (
        cup.score(entrant) - replace(cup, heats=cup.heats[:-1]).score(entrant)
        if cup.duel
        else _points(cup, entrant)
    )


def _points(cup: Cup, entrant: Entrant) -> int:
    return entrant.gains[-1] if entrant.gains and entrant.turns == cup.turn else 0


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
    before = sorted(ranked, key=lambda entrant: gains[entrant.character] - cup.score(entrant))
    shelves, wide = _shelves(box, len(ranked)), len(ranked) <= _MOST_IN_A_COLUMN
    was = {entrant.character: place for place, entrant in enumerate(before)}
    # Those who climb are drawn last, and pass in front.
    for place, entrant in sorted(enumerate(ranked), key=lambda pair: was[pair[1].character] - pair[0]):
        gain = gains[entrant.character]
        mood: Mood = "cheer" if place == 0 else "sulk" if entrant is ranked[-1] else "happy"
        points = cup.score(entrant) - gain * (grown < 1)
        row = _Row(entrant, mood if settled else "happy", points, gain, settled and place == 0)
        (shelf, lane), start = shelves[place if moved else was[entrant.character]], len(canvas.sprites)
        _row(canvas, shelf, row, wide)
        share = max(0.01, (cup.score(entrant) - gain * (1 - grown)) / max(1, cup.score(ranked[0])))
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
