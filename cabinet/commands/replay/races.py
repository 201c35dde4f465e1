"""A stored game's races, with their margins."""

from cabinet.games.events import Capture, Judged, PigPen
from cabinet.games.game import replay
from cabinet.games.journal import Journal
from cabinet.storage.queries import Row
from cabinet.timing.units import SECOND
from cabinet.words import duration


def races_in(journal: Journal) -> list[Row]:
    """Times are the true ones, from when the cards came up, or from the first slap if they had not."""
    rows = []
    for event in replay(journal).take_events():
        if isinstance(event, Judged | Capture | PigPen):
            result = event.result
            zero_ns = min([slap.time_ns for slap in result.slaps] + [result.shown_ns or event.time_ns])
            slaps = [
                {"seat": slap.seat, "time_ns": slap.time_ns - zero_ns, "tolerance_ns": slap.tolerance_ns}
                for slap in result.slaps
            ]
            outcome = result.outcome if isinstance(event, Judged) else event.kind
            rows.append(
                {
                    "at_ns": event.time_ns - journal.start_ns,
                    "outcome": outcome,
                    "losers": result.losers,
                    "slaps": slaps,
                }
            )
    return rows


def race_line(race: Row) -> str:
    minutes, seconds = divmod(race["at_ns"] // SECOND, 60)
    slaps: list[str] = []
    before_ns = 0
    for slap in race["slaps"]:
        gap = duration(slap["time_ns"] - before_ns, slap["tolerance_ns"])
        slaps.append(f"seat {slap['seat']} {'+' if slaps else ''}{gap}")
        before_ns = slap["time_ns"]
    lost = f" (lost by {', '.join(map(str, race['losers']))})" if race["losers"] else ""
    return f"{minutes:2}:{seconds:02}  {race['outcome'].replace('_', ' ')}{lost}: {', '.join(slaps)}"
