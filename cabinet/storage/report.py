"""The figures on the owner's page."""

from collections import Counter
from datetime import date, timedelta
from pathlib import Path

from cabinet.arcade.scores.boards import Best, Span, boards_of
from cabinet.storage.export import PAD_HEALTH, cup_rows
from cabinet.storage.queries import Queries, reading
from cabinet.support.structs import Struct, field


class DayPlays(Struct, frozen=True):
    day: str
    plays: int = 0
    minutes: float = 0.0


class DayTakings(Struct, frozen=True):
    """In credits."""

    day: str
    coins: int = 0
    given: int = 0
    spent: int = 0
    returned: int = 0


class PadHealth(Struct, frozen=True):
    seat: int
    button: str
    presses: int
    stuck: int
    chatter: int
    silent_games: int
    health: str


class Report(Struct, frozen=True):
    """The pads, the boards and the total are of all time. The rest is of the days that were asked for."""

    days: list[DayPlays]
    takings: list[DayTakings]
    hours: list[int] = field(default_factory=lambda: [0] * 24)
    favourites: list[tuple[str, int]] = field(default_factory=list)
    """The most played first. A Cup that was won counts once, and its heats do not count."""
    players: int = 0
    stayed: int = 0
    """How many of the `players`, on finishing a game, played the next one too."""
    pads: list[PadHealth] = field(default_factory=list)
    boards: dict[str, dict[Span, tuple[Best, ...]]] = field(default_factory=dict)
    week: int = 0
    total: int = 0


def read_report(folder: Path, today: date, days: int = 30) -> Report:
    with reading(folder) as queries:
        if queries is None:
            dates = _dates(today, days)
            return Report(list(map(DayPlays, dates)), list(map(DayTakings, dates)))
        return _report(queries, today, _dates(today, days))


def _dates(today: date, days: int) -> list[str]:
    return [str(today - timedelta(back)) for back in reversed(range(days))]


def _report(queries: Queries, today: date, dates: list[str]) -> Report:
    games, hours, takings = (
        queries.rows(f"SELECT * FROM {table} WHERE day BETWEEN ? AND ?", dates[0], dates[-1])
        for table in ("days", "hours", "takings")
    )
    plays, played_ms = Counter[str](), Counter[str]()
    favourites = Counter(cup["game"] for cup in cup_rows(queries) if cup["champion"] and cup["day"] in dates)
    for row in games:
        plays[row["day"]] += row["plays"]
        played_ms[row["day"]] += row["total_ms"]
        favourites[row["game"]] += row["plays"] - row["heats"]
    taken = {row["day"]: DayTakings(**row) for row in takings}
    records, week = queries.records(), _dates(today, 7)
    players = sum(row["players"] for row in hours)
    return Report(
        [DayPlays(day, plays[day], round(played_ms[day] / 60_000, 1)) for day in dates],
        [taken.get(day, DayTakings(day)) for day in dates],
        [sum(row["plays"] for row in hours if row["hour"] == hour) for hour in range(24)],
        (+favourites).most_common(),
        players,
        min(players, sum(row["stayed"] for row in hours)),  # Somebody may have stayed over the first midnight.
        [PadHealth(**row) for row in queries.rows(PAD_HEALTH)],
        {game: boards_of(game, records.scores, records.plays) for game in sorted({s.game for s in records.scores})},
        sum(count for day, count in queries.plays_since(week[0]).items() if day in week),
        records.plays.total(),
    )
