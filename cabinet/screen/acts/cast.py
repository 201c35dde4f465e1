"""Between games, the players' pigs stand at the front of the stage, and the rest of it is a page."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from cabinet.arcade.seats.places import rows_of
from cabinet.arcade.settings.owner import Party
from cabinet.screen.draw import parts, players, prose, theme
from cabinet.screen.draw.boxes import Box, squares
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.display_list import piece
from cabinet.screen.draw.layout import sides
from cabinet.screen.draw.players import FIGURE_ASPECT, Mood, Player
from cabinet.screen.draw.theme import Colour
from cabinet.support.structs import replace
from cabinet.words import number

_CAST_SHARE = 0.33
_WIDEST_SPOT = 520
_MOST_TROPHIES = 3


class Page(NamedTuple):
    heading: Box
    body: Box
    foot: Box


class Stage(NamedTuple):
    pages: tuple[Page, ...]
    """One for each side that is read from."""
    spots: Mapping[int, Box]


class Actor(NamedTuple):
    """What stands on a seat's spot."""

    player: Player
    mood: Mood = "happy"
    pose: str = ""
    awaited: bool = False
    """True for a pad that is waiting for a slap. Its button is drawn."""
    absent: bool = False
    """True when there is no pig, but only the button."""
    marks: tuple[str, ...] = ()
    """Small pictures beside the pig, such as its lives."""
    score: str = ""
    """It is written across the pig's chest."""
    letter: str = ""
    """A letter to stamp on its face."""


def stage_of(context: DrawContext, seats: Iterable[int] = ()) -> Stage:
    return _stage(tuple(sorted(set(seats))), context.canvas.height, context.flat, context.scene.pads)


def of_party(context: DrawContext, party: Party, *, open_to_all: bool = True) -> dict[int, Actor]:
    """The people with a trophy for each win, the bots, and a button at each free pad."""
    actors = {}
    for seat in party.owner_settings.pads if open_to_all else ():
        actors[seat] = Actor(context.player(seat, bot=True), awaited=True, absent=seat not in party.bots)
    for seat in party.bots:
        actors.setdefault(seat, Actor(context.player(seat, bot=True)))
    for seat in party.people:
        wins = party.wins.get(seat, 0)
        many = wins > _MOST_TROPHIES
        trophies = ("marks/trophy",) * (1 if many else wins)
        actors[seat] = Actor(context.player(seat), marks=trophies, score=number(wins) if many else "")
    return actors


def draw(context: DrawContext, actors: Mapping[int, Actor]) -> tuple[Page, ...]:
    """Draws the actors, who jump at a slap on their pads, and bounce as they cheer. Returns the pages."""
    canvas, stage = context.canvas, stage_of(context, actors)
    for seat, spot in stage.spots.items():
        first, key = len(canvas.sprites), context.hud.slap_keys.get(seat, "")
        _actor(canvas, spot, actors[seat], key if seat in context.scene.pads else "")
        bounce = 0.3 * abs(context.motion.wave(900, seat / 5)) if actors[seat].mood == "cheer" else 0
        jump = max(bounce, context.motion.pop(context.slapped_ns(seat), 1) - 1) * spot.height * 0.12
        canvas.slide(first, 0, jump if spot.turned else -jump)
    return stage.pages


@piece
def headline(canvas: Canvas, box: Box, text: str, colour: Colour = theme.GOLD) -> None:
    if text:
        canvas.shout(prose.fitted(text, box), box, colour)


def prompt(context: DrawContext, page: Page, text: str, colour: Colour = theme.CREAM) -> None:
    """A call to slap at the foot of the page. A narrow foot has its words on two lines."""
    if page.foot.width > 6 * page.foot.height:
        parts.slap_prompt(context, page.foot, text, colour)
        return
    button = "marks/button-pressed" if context.motion.cycle(1000) > 0.6 else "marks/button"
    context.canvas.picture(button, page.foot.column(0, 0.2), theme.BUTTON)
    headline(context.canvas, page.foot.column(0.21, 1), text, colour)


def pair(box: Box, beside: float, above: float) -> tuple[Box, Box]:
    """Two parts of a box. The first has one share if they are side by side, and the other if they are stacked."""
    if box.width > 1.5 * box.height:
        return box.column(0, beside), box.column(beside, 1)
    return box.band(0, above), box.band(above, 1)


def time_left(context: DrawContext, page: Page, since_ns: int, due_ns: int) -> None:
    """A thin bar under the foot of the page, which runs down."""
    bar = page.foot.part(page.foot.width * 0.35, page.foot.height, page.foot.width * 0.3, 10)
    parts.meter(context.canvas, bar, (due_ns - context.now_ns) / max(1, due_ns - since_ns))


@lru_cache(maxsize=16)
def _stage(seats: tuple[int, ...], height: float, flat: bool, pads: tuple[int, ...]) -> Stage:
    """A TV has one row, in the order of the seats. On a flat table, each pig is in front of its pad."""
    rooms, share = sides(height, flat), _CAST_SHARE if seats else 0
    pages, spots = tuple(_page(room.band(0, 1 - share)) for room in rooms), {}
    floors = [room.band(1 - share, 1) for room in rooms]
    if flat:
        for floor, row in zip(floors, rows_of(pads, seats), strict=True):
            cells = floor.cells(len(row))[:: -1 if floor.turned else 1]
            for seat, cell in zip(row, cells, strict=True):
                if seat in seats:
                    spots[seat] = replace(cell, width=min(cell.width - 8, _WIDEST_SPOT))
    elif floors[0].width > 3 * floors[0].height:
        cells = floors[0].cells(len(seats), 1.2 * floors[0].height / floors[0].width)
        spots = dict(zip(seats, cells, strict=True))
    else:
        spots = dict(zip(seats, squares(floors[0], len(seats), 0.9), strict=True))
    return Stage(pages, spots)


def _page(box: Box) -> Page:
    """A long, low page has its words at the left, which leaves the picture the full height."""
    if box.width > 3.4 * box.height:
        words = box.column(0.01, 0.27)
        return Page(words.band(0.02, 0.56), box.area(0.28, 0.01, 1, 0.98), words.band(0.57, 0.93))
    line = min(0.18, 0.15 * box.width / box.height, 130 / box.height if box.width > box.height else 1)
    words = box.column(0.08, 0.92)
    return Page(words.band(0, line), box.band(line, 1 - 0.9 * line), words.band(1 - 0.88 * line, 1 - 0.12 * line))


def _places(spot: Box) -> tuple[Box, Box, Box]:
    """The places of a spot's pig, of its name, and of its marks."""
    if spot.width > 1.8 * spot.height:
        figure = spot.part(0, 0, spot.height * FIGURE_ASPECT, spot.height)
        rest = spot.column(figure.width / spot.width, 1)
        return figure, rest.band(0.55, 0.95), rest.area(0.05, 0.05, 0.95, 0.52)
    spot = replace(spot, height=min(spot.height, spot.width * 1.4))
    figure = spot.band(0, 0.85).fitted(FIGURE_ASPECT)
    marks = figure.area(0.8, 0, 1.22, 0.72) if spot.width > 1.3 * figure.width else figure.area(0.74, 0, 1, 0.72)
    return figure, spot.area(0.02, 0.83, 0.98, 1), marks


@piece
def _actor(canvas: Canvas, spot: Box, actor: Actor, key: str) -> None:
    figure, name, marks = _places(spot)
    if not actor.absent:
        players.figure(canvas, figure, actor.player, actor.mood, actor.pose)
        players.name_tag(canvas, name, actor.player)
    canvas.shout(actor.score, figure.area(0.04, 0.53, 0.96, 0.73), theme.GOLD)
    if actor.letter:
        canvas.stamp(actor.letter, figure.area(0.3, 0, 0.7, 0.34))
    if actor.absent:
        button = figure.area(0.08, 0.4, 0.92, 1)
        canvas.picture("marks/button", button, actor.player.colour)
        canvas.picture("marks/hand", figure.area(0.4, 0.08, 0.9, 0.55), lean=-140)
        players.badge(canvas, name.fitted(1), actor.player.seat)
    elif actor.awaited:
        canvas.picture("marks/button", figure.area(0.64, 0.72, 1.04, 1), theme.BUTTON)
    if key:
        parts.key_cap(canvas, figure.area(0, 0.72, 0.26 if len(key) == 1 else 0.44, 0.95), key)
    for mark, cell in zip(actor.marks, squares(marks, len(actor.marks)), strict=True):
        canvas.picture(mark, cell)
