"""The service menu. Staff stand at one side, so it has one upright page in either layout."""

from math import ceil

from cabinet.arcade.acts import service_clock
from cabinet.arcade.acts.service import FEWEST_MAPPED, Service
from cabinet.arcade.acts.service_code import CODE_LENGTHS
from cabinet.arcade.acts.service_pages import WELCOME
from cabinet.arcade.settings.owner import SPRINT
from cabinet.arcade.settings.sections import PUBLISHED_CODE
from cabinet.arcade.settings.specs import SETTINGS
from cabinet.games.catalogue import listed_games
from cabinet.screen.acts import chips, test_card
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.layout import WIDTH, spread_out
from cabinet.support.structs import replace
from cabinet.timing.edges import SERVICE_SEAT
from cabinet.words import number, say, translated
from cabinet.words.choice import language
from cabinet.words.countries import zone_name
from cabinet.words.settings import item_name, value_name

_FEWEST_ROWS, _MOST_ROWS = 4, 7
_LETTERS_ACROSS = 9
_HEADLINES = {"sound": "volume", "prices": "price", "screen": "language"}
"""The setting whose value is shown beside a page's name."""


def draw(context: DrawContext, menu: Service) -> None:
    canvas, settings = context.canvas, menu.settings
    spread = spread_out(tuple(sorted((*settings.pads, *settings.unused))), canvas.height, False)
    if menu.page == "welcome":
        _welcome(context, spread.pages[0], menu)
        return
    if menu.page == "picture":
        test_card.draw(canvas)
    # Everything is drawn smaller there, to keep clear of the test card's corners.
    inward = 0.8 if menu.page == "picture" else 1
    for seat, box in spread.chips.items():
        x, y = WIDTH / 2 + (box.x - WIDTH / 2) * inward, canvas.height / 2 + (box.y - canvas.height / 2) * inward
        _chip(context, replace(box.scaled(inward, inward), x=x, y=y), menu, seat)
    parts.plate(canvas, page := spread.pages[0].scaled(inward, inward))
    canvas.picture("marks/spanner", page.area(0.02, 0.04, 0.08, 0.16))
    canvas.text(_heading(menu), page.area(0.09, 0.04, 0.55, 0.16), theme.GOLD, align=0)
    canvas.text(_hint(menu), page.area(0.57, 0.05, 0.97, 0.15), theme.MUTED, align=1)
    _body(context, page.area(0.02, 0.18, 0.98, 0.95), menu)


def _body(context: DrawContext, body: Box, menu: Service) -> None:
    canvas, seconds = context.canvas, context.seconds_until(menu.due_ns)
    match menu.page:
        case "test":
            canvas.text(say("service.test.how", seconds=seconds), body.band(0.1, 0.5))
            if (coins := menu.tested.get((SERVICE_SEAT, "coin"), 0)) or menu.settings.owner_settings.prices.charges:
                canvas.text(say("service.coins", count=coins), body.band(0.6, 0.76), theme.GOLD)
            canvas.text(say("pads", pads=translated(context.hud.pads)), body.band(0.84, 0.96), theme.MUTED)
        case "map":
            canvas.shout(say("service.map.next", seat=len(menu.mapped) + 1), body.band(0.1, 0.4))
            outcome = "saves" if len(menu.mapped) >= FEWEST_MAPPED else "gives_up"
            how = say(f"service.map.{outcome}", seconds=seconds, count=len(menu.mapped))
            canvas.text(how, body.band(0.52, 0.8), theme.MUTED)
        case "owner_page":
            _owner_page(canvas, body, menu)
        case "picture":
            _list(canvas, body.band(0, 0.66), menu, len(menu.items))
            canvas.text(say("service.picture.how"), body.band(0.71, 0.97), theme.MUTED)
        case "code":
            canvas.shout("  ".join(menu.code) or say("off"), body.band(0.04, 0.5), theme.GOLD)
            _list(canvas, body.band(0.58, 1), menu, len(menu.items))
        case "wifi_country":
            _initials(canvas, body, menu)
        case _:
            _list(canvas, body, menu)


def _welcome(context: DrawContext, page: Box, menu: Service) -> None:
    canvas, how = context.canvas, say("service.welcome.how", seconds=context.seconds_until(menu.due_ns))
    side = page.column(0, 0.44) if menu.code else page
    canvas.picture("pig/cheering", side.band(-0.1, 0.45))
    canvas.shout(say("service.welcome"), side.band(0.47, 0.75), theme.GOLD)
    canvas.shout(how, page.band(0.82, 1.04))
    if menu.code:
        parts.plate(canvas, plate := page.area(0.48, 0, 0.98, 0.74), theme.GOLD)
        canvas.text(say("service.code"), plate.area(0.06, 0.08, 0.94, 0.24), theme.MUTED)
        canvas.shout("  ".join(menu.code), plate.area(0.06, 0.26, 0.94, 0.62), theme.GOLD)
        canvas.text(say("service.welcome.code"), plate.area(0.06, 0.64, 0.94, 0.9))


def _heading(menu: Service) -> str:
    name = say("service.wifi_country" if menu.page == "countries" else f"service.{menu.page}")
    return f"{WELCOME.index(menu.page)}/{len(WELCOME) - 1}  {name}" if menu.guided else name


def _hint(menu: Service) -> str:
    if menu.page == "new_code":
        too_well_known = say("service.new_code.known") if menu.typed == PUBLISHED_CODE else ""
        return too_well_known or " ".join(menu.typed) or say("service.new_code.how")
    if menu.adjusting:
        return say("service.adjusting")
    if menu.guided and menu.code and menu.page != "sound":
        return say("service.your_code", code=menu.code)
    if menu.page == "setup" and menu.item in SETTINGS and SETTINGS[menu.item].shown.restarts:
        return say("service.restarts")
    return say(f"service.{menu.page}.how") if menu.page in ("sound", "wifi_country") else ""


def _chip(context: DrawContext, box: Box, menu: Service, seat: int) -> None:
    lit, small = theme.SEAT_COLOURS[seat], ""
    if menu.page == "test":
        slaps, picks = menu.tested.get((seat, "slap"), 0), menu.tested.get((seat, "pick"), 0)
        large, small, on = say("service.slaps", count=slaps), say("service.picks", count=picks), slaps > 0
    elif menu.page == "map":
        on = seat in menu.mapped
        large = say("service.mapped", seat=menu.mapped.index(seat) + 1) if on else say("service.unmapped")
    elif menu.page_status.in_use:
        large, on = say("service.lock"), False
    else:
        on = seat in menu.choosers
        jobs = ("less", "more") if menu.adjusting else ("next", "choose")
        large = say(f"service.{jobs[on]}") if len(menu.items) > 1 else say("service.back").upper() if on else ""
    chips.chip(context, box, seat, large, small, lit if on else None)


def _list(canvas: Canvas, body: Box, menu: Service, fewest_rows: int = _FEWEST_ROWS) -> None:
    rows = [_row(menu, item) for item in menu.items]
    if menu.page == "counts":
        week = menu.machine.week
        rows[:0] = [
            (say("service.week"), "?" if week is None else number(week)),
            *((item_name(game), number(menu.plays.get(game, 0))) for game in (*listed_games(), SPRINT)),
            (say("service.version"), menu.machine.version),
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


def _initials(canvas: Canvas, body: Box, menu: Service) -> None:
    """The alphabet is too long for a list."""
    *letters, _ = menu.items
    rows = [letters[start : start + _LETTERS_ACROSS] for start in range(0, len(letters), _LETTERS_ACROSS)]
    keys = [
        (letter, cell)
        for place, row in enumerate(rows)
        for letter, cell in zip(row, body.band(place / 4, (place + 1) / 4).cells(_LETTERS_ACROSS), strict=False)
    ]
    for place, (words, cell) in enumerate([*keys, (say("service.back"), body.area(0.35, 0.77, 0.65, 1))]):
        chosen = place == menu.place
        canvas.shape(cell.grown(-5), theme.GOLD if chosen else theme.WELL, 16)
        canvas.text(words, cell.scaled(0.7, 0.66), theme.INK if chosen else theme.CREAM)


def _row(menu: Service, item: str) -> tuple[str, str]:
    """An item's name and its value."""
    if item == "back":
        return say(
            "service.onward" if menu.guided else "service.close" if menu.page == "main" else "service.back"
        ), ""
    if menu.page in ("names", "new_code", "countries") and item != "save_code":
        return _country(menu, item) if menu.page == "countries" else item, ""
    return item_name(item), _value(menu, item)


def _value(menu: Service, item: str) -> str:
    if item == "credit":
        return str(menu.credits)
    if item == "wifi_country":
        return _country(menu, menu.settings.phones.wifi_country) or say("service.unset")
    if item == "clock" and (now := menu.machine.time):
        return "{}-{:02}-{:02}  {:02}:{:02}".format(*now) if menu.machine.time_is_trusted else say("service.unset")
    if item == "zone" and menu.time:
        return zone_name(menu.time.zone, language())
    if item in service_clock.PARTS:
        return f"{getattr(menu.time, item):02}"
    name = _HEADLINES.get(item, item)
    return value_name(name, menu.settings.reading(name)) if name in SETTINGS and name != "code" else ""


def _country(menu: Service, code: str) -> str:
    return next((country.name for country in menu.machine.countries if country.code == code), code)


def _owner_page(canvas: Canvas, body: Box, menu: Service) -> None:
    status = menu.page_status
    picture, words = body.area(0.08, 0.2, 0.32, 0.8), body.area(0.4, 0.15, 0.98, 0.85)
    if status.in_use:
        canvas.picture("marks/tick", picture)
        canvas.text(say("service.owner_page.open"), words)
    elif status.link:
        codes = [*([(status.wifi, "join")] if status.wifi else []), (status.link, "then")]
        *cells, last = body.cells(len(codes) + 1)
        for step, ((code, name), cell) in enumerate(zip(codes, cells, strict=True), start=1):
            canvas.code(code, cell.area(0.04, 0, 0.96, 0.82))
            canvas.text(f"{step}. {say(f'service.owner_page.{name}')}", cell.area(0.03, 0.85, 0.97, 0.98))
        canvas.text(say("service.owner_page.warns"), last.area(0.04, 0.04, 0.96, 0.78), theme.GOLD)
        canvas.text(f"{len(codes) + 1}. {say('service.owner_page.go_on')}", last.area(0.03, 0.85, 0.97, 0.98))
    elif "start_wifi" in menu.items:
        canvas.text(say("service.owner_page.needs_wifi"), body.area(0.04, 0.04, 0.96, 0.5))
        _list(canvas, body.band(0.58, 1), menu, len(menu.items))
    else:
        canvas.picture("marks/phone", picture)
        canvas.text(say("service.owner_page.off" if status.trouble else "service.owner_page.wait"), words)


def draw_code_progress(context: DrawContext) -> None:
    """A dot for each digit of the service code that has been tapped, over whatever is showing."""
    if digits := context.hud.code_digits:
        canvas = context.canvas
        strip = Box(WIDTH / 2, canvas.height - 50, 340, 68)
        canvas.shape(strip, theme.INK, strip.height / 2, theme.GOLD)
        for place, cell in enumerate(strip.scaled(0.9, 0.5).cells(max(CODE_LENGTHS))):
            canvas.shape(cell.fitted(1), theme.GOLD if place < digits else theme.FAINT, cell.height)
