"""The photo finish: everyone's slap on one timeline, the margins, and why the loser lost."""

from math import atan2, degrees, hypot

from cabinet.games.race import FALSE_CALLS, Result
from cabinet.games.rulings import TOO_EARLY_NS
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.layout import Box, Layout
from cabinet.timing.edges import Press
from cabinet.timing.ties import clearly_before, tolerance_between
from cabinet.words import PLACES, duration, say, who


def place(slaps: tuple[Press, ...], slap: Press) -> str:
    """Those who cannot be told apart share a place."""
    return PLACES[sum(clearly_before(other, slap) for other in slaps)]


def margin(earlier: Press, later: Press) -> str:
    return duration(later.time_ns - earlier.time_ns, tolerance_between(earlier, later))


def verdict(result: Result) -> tuple[str, str]:
    """The headline, and the line under it."""
    if result.slap_off:
        close = result.outcome in ("last", "not_first") and result.ranked
        return say("tie" if close else "tie.save"), say("tie.next", who=who(result.slap_off))
    by = margin(*result.ranked[-2:]) if result.outcome == "last" else ""
    return say(f"loser.{result.outcome}", who=who(result.losers)), say(f"why.{result.outcome}", margin=by)


def rows(result: Result, racers: tuple[int, ...]) -> list[tuple[int, str]]:
    """Seat and time, in order: the first's reaction, then each one's gap to the one before."""
    table = []
    for index, slap in enumerate(result.ranked):
        if result.outcome in FALSE_CALLS:
            blamed = not clearly_before(result.ranked[0], slap)
            fault = "order.early" if result.outcome == "too_early" else "order.false"
            time = say(fault if blamed else "order.forgiven")
        elif index == 0:
            shown_ns = slap.time_ns if result.shown_ns is None else result.shown_ns
            time = duration(max(0, slap.time_ns - shown_ns), slap.precision_ns)
        elif clearly_before(result.ranked[index - 1], slap):
            time = "+" + margin(result.ranked[index - 1], slap)
        else:
            time = say("order.tied")
        table.append((slap.seat, time))
    if result.outcome not in FALSE_CALLS:
        slapped = {slap.seat for slap in result.ranked}
        table += [(seat, say("order.absent")) for seat in racers if seat not in slapped]
    return table


def draw(canvas: Canvas, layout: Layout, result: Result, racers: tuple[int, ...]) -> None:
    if result.ranked or result.losers:
        for board in layout.boards:
            parts.plate(canvas, board)
            _timeline(canvas, board.grown(-10), result, rows(result, racers))


def _timeline(canvas: Canvas, board: Box, result: Result, table: list[tuple[int, str]]) -> None:
    """Close slaps would lie on top of each other, so each has a pin, with a thread to its true place."""
    axis = board.area(0.04, 0.8, 0.96, 0.82)
    canvas.bar(axis, theme.MUTED)
    times_ns = [slap.time_ns for slap in result.ranked]
    start_ns = min([*times_ns, *([] if result.shown_ns is None else [result.shown_ns])], default=0)
    span_ns = max(max(times_ns, default=0) - start_ns, 2 * TOO_EARLY_NS) * (
        1.15 if len(table) > len(times_ns) else 1
    )
    caption = board.area(0.02, 0.85, 0.98, 1)
    if result.outcome == "too_early":
        canvas.bar(axis.column(0, TOO_EARLY_NS / span_ns).grown(3), theme.RED)
        canvas.text(say("order.too_soon"), caption, theme.PINK, align=0)
    elif result.shown_ns is not None:
        canvas.bar(axis.column(0, 0.006).scaled(1, 5), theme.MUTED)
        canvas.text(say("order.start"), caption, theme.MUTED, align=0)
    for index, cell in enumerate(board.cells(len(table), 0.25)):
        seat, time = table[index]
        marked = seat in result.losers or seat in result.slap_off
        pin = cell.band(0.35, 0.61).scaled(0.86, 1).fitted(1)
        if index < len(times_ns):
            share = (times_ns[index] - start_ns) / span_ns
            _thread(canvas, pin, axis.column(share, share), seat)
        if marked:
            fill = theme.RED if seat in result.losers else theme.WELL
            canvas.shape(cell.band(0, 0.64), fill, 14, theme.WHITE if seat in result.losers else theme.GOLD, 3)
        crowded = len(table) > 4
        canvas.text(
            time.replace(" ", "\n") if crowded else time, cell.area(0.1, 0.04 if crowded else 0.08, 0.9, 0.32)
        )
        parts.badge(canvas, pin, seat)


def _thread(canvas: Canvas, pin: Box, spot: Box, seat: int) -> None:
    across, down, colour = spot.x - pin.x, spot.y - pin.y, theme.SEAT_COLOURS[seat]
    line = Box(pin.x + across / 2, pin.y + down / 2, hypot(across, down), 3)
    canvas.bar(line, colour, tilt=degrees(atan2(down, across)))
    canvas.shape(Box(spot.x, spot.y, 16, 16), colour, 8)
