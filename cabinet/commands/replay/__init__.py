"""`pigasus replay`."""

import json
from pathlib import Path

import click

from cabinet.commands.options import config_option, data_dir_option
from cabinet.commands.tables import print_table
from cabinet.config.reading import load_config
from cabinet.games.events import Capture, Judged, PigPen
from cabinet.games.game import replay
from cabinet.games.journal import Journal
from cabinet.storage.queries import GAMES_KEPT, Row, reading
from cabinet.support.errors import CabinetError
from cabinet.timing.units import SECOND
from cabinet.words import duration

_GAMES = "SELECT number, day, game, seats, people, round(length_ms / 6e4, 1) AS minutes, winners FROM games"


@click.command("replay")
@click.argument("game", required=False)
@click.option("--races", is_flag=True, help="Print the game's races, and do not open a window.")
@click.option("--json", "as_json", is_flag=True, help="Print the list or the races as JSON.")
@data_dir_option
@config_option
def command(game: str | None, races: bool, as_json: bool, data_dir: Path, config: Path | None) -> None:
    """Watch a stored game. GAME is its number or "last". With none, the stored games are listed."""
    with reading(data_dir) as ledger:
        games = ledger.rows(_GAMES) if ledger else []
        if game is None and not races:
            if as_json or not games:
                click.echo(json.dumps(games) if as_json else f"No games are stored in {data_dir}.")
            else:
                print_table("Stored games. One with no winners was abandoned.", games)
            return
        numbers = {str(row["number"]): row["number"] for row in games} | {
            "last": games[-1]["number"] if games else 0
        }
        sheet = ledger.sheet(numbers.get((game or "last").lower(), 0)) if ledger else None
    if sheet is None:
        raise CabinetError(
            f'There is no game "{game or "last"}" in {data_dir}. `pigasus replay` lists the last {GAMES_KEPT}.'
        )
    if as_json:
        click.echo(json.dumps(_races(sheet.journal)))
    elif races:
        for race in _races(sheet.journal):
            click.echo(_line(race))
    else:
        from cabinet.commands.replay.watch import watch  # Only watching needs pygame.

        watch(sheet, load_config(config))


def _races(journal: Journal) -> list[Row]:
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


def _line(race: Row) -> str:
    minutes, seconds = divmod(race["at_ns"] // SECOND, 60)
    slaps: list[str] = []
    before_ns = 0
    for slap in race["slaps"]:
        gap = duration(slap["time_ns"] - before_ns, slap["tolerance_ns"])
        slaps.append(f"seat {slap['seat']} {'+' if slaps else ''}{gap}")
        before_ns = slap["time_ns"]
    lost = f" (lost by {', '.join(map(str, race['losers']))})" if race["losers"] else ""
    return f"{minutes:2}:{seconds:02}  {race['outcome'].replace('_', ' ')}{lost}: {', '.join(slaps)}"
