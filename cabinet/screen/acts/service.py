"""The service menu. Staff stand at one side, so it has one upright page in either layout."""

from math import ceil

from cabinet.arcade.acts.service import FEWEST_MAPPED, Service
from cabinet.arcade.acts.service_code import CODE_LENGTHS
from cabinet.arcade.acts.service_pages import WELCOME
from cabinet.arcade.settings.owner import SPRINT
from cabinet.arcade.settings.specs import SETTINGS
from cabinet.games.catalogue import listed_games
from cabinet.screen.acts import chips, test_card
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.layout import WIDTH, spread_out
from cabinet.words import number, say, translated
from cabinet.words.settings import item_name, value_name

_FEWEST_ROWS, _MOST_ROWS = 5, 7
_HEADLINES = {"sound": "volume", "prices": "price", "screen": "language"}
"""The dial whose value is shown beside a page's name."""


def draw(context: DrawContext, menu: Service) -> None:
    canvas, owner_settings = context.canvas, menu.settings.owner_settings
    spread = spread_out(tuple(sorted((*owner_settings.pads, *owner_settings.unused))), canvas.height, False)
    if menu.page == "welcome":
        _welcome(context, spread.pages[0], menu)
        return
    if menu.page == "picture":
        test_card.draw(canvas)
    # Clear of the test card's corners.
    inward = 0.8 if menu.page == "picture" else 1
    for seat, box in spread.chips.items():
        x, y = WIDTH / 2 + (box.x - WIDTH / 2) * inward, canvas.height / 2 + (box.y - canvas.height / 2) * inward
        _chip(context, box.scaled(inward, inward)._replace(x=x, y=y), menu, seat)
    parts.plate(canvas, page := spread.pages[0].scaled(inward, inward))
    canvas.picture("marks/spanner", page.area(0.02, 0.03, 0.08, 0.15))
    canvas.text(_heading(menu), page.area(0.09, 0.03, 0.55, 0.15), theme.GOLD, align=0)
    canvas.text(_hint(menu), page.area(0.57, 0.04, 0.97, 0.14), theme.MUTED, align=1)
    body = page.area(0.02, 0.18, 0.98, 0.97)
    seconds = context.seconds_until(menu.due_ns)
    if menu.page == "test":
        canvas.text(say("service.test.how", seconds=seconds), body.band(0.2, 0.65))
        canvas.text(say("pads", pads=translated(context.hud.pads)), body.band(0.84, 0.96), theme.MUTED)
    elif menu.page == "map":
        canvas.shout(say("service.map.next", seat=len(menu.mapped) + 1), body.band(0.1, 0.4))
        outcome = "saves" if len(menu.mapped) >= FEWEST_MAPPED else "gives_up"
        canvas.text(
            say(f"service.map.{outcome}", seconds=seconds, count=len(menu.mapped)),
            body.band(0.52, 0.8),
            theme.MUTED,
        )
    elif menu.page == "owner_page":
        _owner_page(canvas, body, menu)
    elif menu.page == "picture":
        _list(canvas, body.band(0, 0.66), menu, len(menu.items))
        canvas.text(say("service.picture.how"), body.band(0.71, 0.97), theme.MUTED)
    else:
        _list(canvas, body, menu)


def _welcome(context: DrawContext, page: Box, menu: Service) -> None:
    context.canvas.picture("pig/cheering", page.band(-0.1, 0.45))
    context.canvas.shout(say("service.welcome"), page.band(0.47, 0.75), theme.GOLD)
    context.canvas.text(
        say("service.welcome.how", seconds=context.seconds_until(menu.due_ns)), page.band(0.8, 1.02)
    )


def _heading(menu: Service) -> str:
    name = say(f"service.{menu.page}")
    return f"{WELCOME.index(menu.page)}/{len(WELCOME) - 1}  {name}" if menu.guided else name


def _hint(menu: Service) -> str:
    if menu.page == "new_code":
        return " ".join(menu.typed) or say("service.new_code.how")
    if menu.adjusting:
        return say("service.adjusting")
    restarts = menu.items and menu.item in SETTINGS and SETTINGS[menu.item].shown.restarts
    return say("service.restarts") if restarts else say("service.sound.how") if menu.page == "sound" else ""


def _chip(context: DrawContext, box: Box, menu: Service, seat: int) -> None:
    lit, small = theme.SEAT_COLOURS[seat], ""
    if menu.page == "test":
        slaps, picks = menu.tested.get((seat, "slap"), 0), menu.tested.get((seat, "pick"), 0)
        large, small, on = say("service.slaps", count=slaps), say("service.picks", count=picks), slaps > 0
    elif menu.page == "map":
        on = seat in menu.mapped
        large = say("service.mapped", seat=menu.mapped.index(seat) + 1) if on else say("service.unmapped")
    else:
        on = seat in menu.choosers
        jobs = ("less", "more") if menu.adjusting else ("next", "choose")
        large = say(f"service.{jobs[on]}") if len(menu.items) > 1 else say("service.back").upper() if on else ""
    chips.chip(context, box, seat, large, small, lit if on else None)


def _list(canvas: Canvas, body: Box, menu: Service, fewest_rows: int = _FEWEST_ROWS) -> None:
    rows = [_row(menu, item) for item in menu.items]
    if menu.page == "counts":
        week = menu.page_status.week
        rows[:0] = [
            (say("service.week"), "?" if week is None else number(week)),
            *((item_name(game), number(menu.plays.get(game, 0))) for game in (*listed_games(), SPRINT)),
            (say("service.version"), menu.page_status.version),
        ]
    cursor = len(rows) - len(menu.items) + menu.place
    down = len(rows) if len(rows) <= _FEWEST_ROWS else min(_MOST_ROWS, ceil(len(rows) / 2))
    body = body.band(0, min(1, down / fewest_rows))
    first = cursor - cursor % (2 * down)
    shown = rows[first : first + 2 * down]
    columns = body.cells(ceil(len(shown) / down), 0.6)
    edge = 0.16 if down <= _FEWEST_ROWS else 0.07
    for index, (name, value) in enumerate(shown):
        row = columns[index // down].band(index % down / down, (index % down + 1) / down).grown(-4)
        chosen = first + index == cursor
        ink = theme.INK if chosen else theme.CREAM
        canvas.shape(row, (theme.GREEN if menu.adjusting else theme.GOLD) if chosen else theme.WELL, 16)
        if chosen:
            canvas.picture("pig/idle", row.area(0.01, 0.08, 0.11, 0.92))
        name_ends = 0.97 if not value else 0.78 if len(value) < 5 and not (chosen and menu.adjusting) else 0.55
        canvas.text(name, row.area(0.12, edge, name_ends, 1 - edge), ink, align=0)
        value = f"-  {value}  +" if chosen and menu.adjusting else value
        canvas.text(value, row.area(min(0.96, name_ends + 0.01), edge, 0.97, 1 - edge), ink, align=1)


def _row(menu: Service, item: str) -> tuple[str, str]:
    if menu.page in ("names", "new_code") and item not in ("back", "save_code"):
        return item, ""
    if item == "back" and menu.guided:
        return say("service.onward"), ""
    if item == "back" and menu.page == "main":
        return say("service.close"), ""
    if (dial := _HEADLINES.get(item, item)) in SETTINGS:
        return item_name(item), value_name(dial, menu.settings.reading(dial))
    return item_name(item), str(menu.credits) if item == "credit" else ""


def _owner_page(canvas: Canvas, body: Box, menu: Service) -> None:
    """Once the phone has come, the code is put away, so that nobody else can scan it."""
    page_status, picture, words = (
        menu.page_status,
        body.area(0.02, 0.03, 0.42, 0.97),
        body.area(0.47, 0.12, 0.98, 0.88),
    )
    if page_status.used_ns > menu.touched_ns:
        canvas.picture("marks/tick", picture.scaled(0.6, 0.6))
        canvas.text(say("service.owner_page.open"), words)
    elif page_status.link and page_status.wifi:
        steps = (
            (page_status.wifi, say("service.owner_page.join")),
            (page_status.link, say("service.owner_page.then")),
        )
        for (code, caption), cell in zip(steps, body.cells(2), strict=True):
            canvas.code(code, cell.band(0, 0.83))
            canvas.text(caption, cell.area(0.04, 0.86, 0.96, 0.99))
    elif page_status.link:
        canvas.code(page_status.link, picture)
        canvas.text(say("service.owner_page.scan"), words)
    else:
        canvas.picture("marks/phone", picture.scaled(0.6, 0.6))
        canvas.text(say(f"service.owner_page.{'off' if page_status.trouble == 'off' else 'no_network'}"), words)


def draw_code_progress(context: DrawContext) -> None:
    """A dot for each digit of the service code that has been tapped, over whatever is showing."""
    if digits := context.hud.code_digits:
        canvas = context.canvas
        strip = Box(WIDTH / 2, canvas.height - 50, 340, 68)
        canvas.shape(strip, theme.INK, strip.height / 2, theme.GOLD)
        for place, cell in enumerate(strip.scaled(0.9, 0.5).cells(max(CODE_LENGTHS))):
            canvas.shape(cell.fitted(1), theme.GOLD if place < digits else theme.FAINT, cell.height)
