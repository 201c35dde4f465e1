"""The service menu. Staff stand at one side, so it has one upright page in either layout."""

from math import ceil

from cabinet.arcade.acts.service import FEWEST_MAPPED, Service
from cabinet.arcade.house import Choice
from cabinet.games.setup import BOXES
from cabinet.screen.acts import chips
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.easel import Easel
from cabinet.screen.draw.layout import Box, spread_out
from cabinet.words import say, title
from cabinet.words.english import TEXT

_ROWS = 7


def draw(easel: Easel, menu: Service) -> None:
    canvas, house = easel.canvas, menu.settings.house
    spread = spread_out(tuple(sorted((*house.pads, *house.unused))), canvas.height, False)
    for seat, box in spread.chips.items():
        _chip(easel, box, menu, seat)
    parts.plate(canvas, page := spread.pages[0])
    canvas.picture("marks/spanner", page.area(0.02, 0.03, 0.08, 0.15))
    canvas.text(say(f"service.{menu.page}"), page.area(0.09, 0.03, 0.98, 0.15), theme.GOLD, align=0)
    body = page.area(0.02, 0.18, 0.98, 0.97)
    seconds = easel.seconds_until(menu.due_ns)
    if menu.page == "test":
        canvas.text(say("service.test.how", seconds=seconds), body.band(0.25, 0.7))
    elif menu.page == "map":
        canvas.shout(say("service.map.next", seat=len(menu.mapped) + 1), body.band(0.1, 0.4))
        outcome = "saves" if len(menu.mapped) >= FEWEST_MAPPED else "gives_up"
        canvas.text(
            say(f"service.map.{outcome}", seconds=seconds, count=len(menu.mapped)),
            body.band(0.52, 0.8),
            theme.MUTED,
        )
    else:
        _list(easel, body, menu)


def _chip(easel: Easel, box: Box, menu: Service, seat: int) -> None:
    lit, small = theme.SEAT_COLOURS[seat], ""
    if menu.page == "test":
        slaps, picks = menu.tested.get((seat, "slap"), 0), menu.tested.get((seat, "pick"), 0)
        large, small, on = say("service.slaps", count=slaps), say("service.picks", count=picks), slaps > 0
    elif menu.page == "map":
        on = seat in menu.mapped
        large = say("service.mapped", seat=menu.mapped.index(seat) + 1) if on else say("service.unmapped")
    else:
        on = seat in menu.choosers
        large = say("service.choose" if on else "service.next")
    chips.chip(easel, box, seat, large, small, lit if on else None)


def _list(easel: Easel, body: Box, menu: Service) -> None:
    rows = [
        (item if menu.page == "names" and item != "back" else _name(item), _value(menu, item))
        for item in menu.items
    ]
    cursor = menu.cursor
    if menu.page == "counts":
        rows, cursor = [(say(f"game.{game}"), f"{menu.plays.get(game, 0):,}") for game in BOXES] + rows, len(BOXES)
    columns = body.cells(ceil(len(rows) / _ROWS), 0.6)
    for index, (name, value) in enumerate(rows):
        row = columns[index // _ROWS].band(index % _ROWS / _ROWS, (index % _ROWS + 1) / _ROWS).grown(-5)
        ink = theme.INK if index == cursor else theme.CREAM
        easel.canvas.shape(row, theme.GOLD if index == cursor else theme.WELL, 16)
        if index == cursor:
            easel.canvas.picture("pig/idle", row.area(0.01, 0.08, 0.11, 0.92))
        easel.canvas.text(name, row.area(0.12, 0.16, 0.55 if value else 0.97, 0.84), ink, align=0)
        easel.canvas.text(value, row.area(0.56, 0.16, 0.97, 0.84), ink, align=1)


def _name(item: str) -> str:
    return say(f"game.{item}" if item in BOXES else f"service.{item}")


def _value(menu: Service, item: str) -> str:
    match reading := menu.settings.reading(item):
        case None:
            return ""
        case bool():
            return say("on" if reading else "off")
        case Choice():
            return title(*reading)
        case _:
            return TEXT.get(f"choice.{reading}", str(reading))
