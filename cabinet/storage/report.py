"""The figures on the owner's page."""

from collections import Counter
from datetime import date, timedelta
from pathlib import Path

from cabinet.arcade.scores.boards import Best, Span, boards_of
from cabinet.storage.dates import SWITCH_ON
from cabinet.storage.export import PAD_HEALTH, cup_rows
from cabinet.storage.queries import Queries, reading
from cabinet.storage.tallies import switch_on_of
from cabinet.support.structs import Struct, field

_CAUSES = ("coins", "given", "spent", "returned")


class DayPlays(Struct, frozen=True):
    day: str
    plays: int = 0
    minutes: float = 0.0


class DayTakings(Struct, frozen=True):
    """The counts are of credits."""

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


class Figures(Struct, frozen=True, kw_only=True):
    """The pads, the boards, `total`, `undated` and `ever` are of all time. The rest is of the rows in `days`."""

    dated: bool
    """If false, each row is a switching-on, the last is this one, and no hour is known."""
    days: list[DayPlays]
    takings: list[DayTakings]
    week: int | None
    hours: list[int] = field(default_factory=lambda: [0] * 24)
    favourites: list[tuple[str, int]] = field(default_factory=list)
    """The most played comes first. A Cup that was won counts once, and its heats do not count."""
    players: int = 0
    stayed: int = 0
    """How many of the `players`, on finishing a game, played the next one too."""
    pads: list[PadHealth] = field(default_factory=list)
    boards: dict[str, dict[Span, tuple[Best, ...]]] = field(default_factory=dict)
    total: int = 0
    undated: int = 0
    """How many plays are counted by switching-on, and so are in no day."""
    ever: DayTakings = DayTakings("ever")


def read_report(folder: Path, today: date | None, days: int, boot_id: str) -> Figures:
    """`today` is None while the clock cannot be trusted. `boot_id` then tells which switching-on is this one."""
    with reading(folder) as queries:
        if queries:
            return _figures(
                queries, today, _dates(today, days) if today else _switchings_on(queries, boot_id, days)
            )
    labels = _dates(today, days) if today else [f"{SWITCH_ON}1"]
    return Figures(
        dated=bool(today),
        days=list(map(DayPlays, labels)),
        takings=list(map(DayTakings, labels)),
        week=0 if today else None,
    )


def _dates(today: date, days: int) -> list[str]:
    return [str(today - timedelta(back)) for back in reversed(range(days))]


def _switchings_on(queries: Queries, boot_id: str, most: int) -> list[str]:
    """The latest ones that have no date, and this one last."""
    present, _ = switch_on_of(queries.database, boot_id)
    earlier = queries.rows(
        "SELECT day FROM (SELECT day FROM days UNION SELECT day FROM takings) "
        "WHERE day LIKE ? AND day != ? ORDER BY length(day), day",
        f"{SWITCH_ON}%",
        present,
    )
    return [*(row["day"] for row in earlier), present][-most:]


def _figures(queries: Queries, today: date | None, labels: list[str]) -> Figures:
    games, hours, takings = (
        queries.rows(f"SELECT * FROM {table} WHERE day IN ({', '.join('?' * len(labels))})", *labels)
        for table in ("days", "hours", "takings")
    )
    plays, played_ms = Counter[str](), Counter[str]()
    favourites = Counter(cup["game"] for cup in cup_rows(queries) if cup["champion"] and cup["day"] in labels)
    for row in games:
        plays[row["day"]] += row["plays"]
        played_ms[row["day"]] += row["total_ms"]
        favourites[row["game"]] += row["plays"] - row["heats"]
    taken = {row["day"]: DayTakings(**row) for row in takings}
    records, players = queries.records(), sum(row["players"] for row in hours)
    (ever,) = queries.rows(
        f"SELECT {', '.join(f'coalesce(sum({cause}), 0) AS {cause}' for cause in _CAUSES)} FROM takings"
    )
    (undated,) = queries.rows("SELECT coalesce(sum(plays), 0) AS plays FROM days WHERE day LIKE ?", f"{SWITCH_ON}%")
    return Figures(
        dated=bool(today),
        days=[DayPlays(day, plays[day], round(played_ms[day] / 60_000, 1)) for day in labels],
        takings=[taken.get(day, DayTakings(day)) for day in labels],
        week=sum(queries.plays_between(today - timedelta(6), today).values()) if today else None,
        hours=[sum(row["plays"] for row in hours if today and row["hour"] == hour) for hour in range(24)],
        favourites=(+favourites).most_common(),
        players=players,
        stayed=min(
            players, sum(row["stayed"] for row in hours)
        ),  # Somebody may have stayed over the first midnight.
        pads=[PadHealth(**row) for row in queries.rows(PAD_HEALTH)],
        boards={
            game: boards_of(game, records.scores, records.plays)
            for game in sorted({score.game for score in records.scores})
        },
        total=records.plays.total(),
        undated=undated["plays"],
        ever=DayTakings("ever", **ever),
    )
