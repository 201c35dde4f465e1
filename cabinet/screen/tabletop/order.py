"""The photo finish: everyone's slap on one timeline, the margins, and why the loser lost."""

from collections.abc import Callable, Mapping
from math import atan2, degrees, hypot

from cabinet.games.race import FALSE_CALLS, Result
from cabinet.games.rulings import CLOSE_RACE_NS, TOO_EARLY_NS
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.layout import Layout
from cabinet.screen.draw.portraits import numbered_portrait
from cabinet.support.structs import replace
from cabinet.timing.edges import Press
from cabinet.timing.ties import clearly_before, tied_first, tolerance_between
from cabinet.words import duration, ordinal, say, who


def rank(slaps: tuple[Press, ...], slap: Press) -> int:
    """Those who cannot be told apart share one."""
    return 1 + sum(clearly_before(other, slap) for other in slaps)


def place(slaps: tuple[Press, ...], slap: Press) -> str:
    return ordinal(rank(slaps, slap))


def margin(earlier: Press, later: Press) -> str:
    return duration(later.time_ns - earlier.time_ns, tolerance_between(earlier, later))


def verdict(result: Result, who: Callable[[tuple[int, ...]], str] = who) -> tuple[str, str]:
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


def contenders(result: Result, *, first_wins: bool = False) -> tuple[Press, ...]:
    """The slaps that a close race turned on. Any other race has none, and needs no figures."""
    ranked = result.ranked
    if result.slap_off:
        return tuple(slap for slap in ranked if slap.seat in result.slap_off)
    if result.outcome in FALSE_CALLS or len(ranked) < 2:
        return ()
    if not (first_wins or result.outcome == "not_first"):
        return ranked[-2:] if result.close else ()
    if not clearly_before(*ranked[:2]):
        return tuple(tied_first(ranked))
    return ranked[:2] if ranked[1].time_ns - ranked[0].time_ns < CLOSE_RACE_NS else ()


def draw(
    canvas: Canvas,
    layout: Layout,
    result: Result,
    racers: tuple[int, ...],
    close: tuple[Press, ...] | None = None,
    characters: Mapping[int, int] | None = None,
) -> None:
    """Every slap is a dot on the timeline. The `close` ones, or else all, have their figures."""
    table = rows(result, racers) if close is None else rows(replace(result, ranked=close), ())
    for board in layout.boards if table else ():
        parts.plate(canvas, board, theme.GOLD)
        _timeline(canvas, board.grown(-12), result, table, characters or {})


def _timeline(
    canvas: Canvas, board: Box, result: Result, table: list[tuple[int, str]], characters: Mapping[int, int]
) -> None:
    """Close slaps would lie on top of each other, so each has a pin, with a thread to its true place."""
    axis = board.area(0.04, 0.9, 0.96, 0.9)._replace(height=4)
    canvas.bar(axis, theme.MUTED)
    times_ns = {slap.seat: slap.time_ns for slap in result.ranked}
    start_ns = min([*times_ns.values(), *([] if result.shown_ns is None else [result.shown_ns])], default=0)
    span_ns = max(max(times_ns.values(), default=0) - start_ns, 2 * TOO_EARLY_NS)
    spots = {seat: axis.column(*[(time_ns - start_ns) / span_ns] * 2) for seat, time_ns in times_ns.items()}
    for (seat, time), cell in zip(table, board.band(0, 0.72).cells(len(table), 0.5), strict=True):
        if len(table) <= 2:
            side = min(0.42, cell.height / cell.width)
            pin, figure = cell.column(0.02, side), cell.column(side + 0.02, 0.98).fitted(2.6)
        else:
            pin, figure = cell.area(0.04, 0.42, 0.96, 1), cell.area(0.03, 0, 0.97, 0.42)
        if seat in spots:
            _thread(canvas, pin, spots[seat], seat)
        lost = seat in result.losers
        canvas.text(time, figure, theme.PINK if lost else theme.CREAM)
        numbered_portrait(canvas, pin, seat, characters.get(seat), "sulk" if lost else "sweat")
    for seat, spot in spots.items():
        canvas.shape(Box(spot.x, spot.y, 18, 18), theme.SEAT_COLOURS[seat], 9)


def _thread(canvas: Canvas, pin: Box, spot: Box, seat: int) -> None:
    foot = pin.band(1, 1)
    across, down = spot.x - foot.x, spot.y - foot.y
    line = Box(foot.x + across / 2, foot.y + down / 2, hypot(across, down), 3)
    canvas.bar(line, theme.SEAT_COLOURS[seat], tilt=degrees(atan2(down, across)))
