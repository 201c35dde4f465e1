"""Reads traces: raw edges as CSV, or as `gpiomon` prints them. The header row marks the CSV as version 1."""

import csv
import re
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from cabinet.pads.sources import Wiring
from cabinet.support.errors import CabinetError
from cabinet.support.files import open_text
from cabinet.timing.edges import BUTTONS, SEATS, SERVICE_SEAT, Button, ButtonName, Edge, Report
from cabinet.timing.units import MS, NEVER, SECOND

COLUMNS = ("time_ns", "seat", "button", "closed")
DISORDER_NS = 5 * MS
"""How far the rows of different buttons may be out of order."""
LONGEST_LINE = 1000

_LATEST_NS = NEVER // 2
_LINES_BEFORE_HEADER = 20
_EDGES_A_REPORT = 500
_MOST_ENDINGS = 200
_SEATS = {str(seat): seat for seat in SEATS}
_BUTTONS: dict[str, Button] = {button: button for button in BUTTONS}
_SEATLESS: dict[str, Button] = {"service": "service", "coin": "coin"}
_CLOSED = {"1": True, "0": False, "true": True, "false": False}
_WHOLE_NUMBER = re.compile(r"^(\d+)[.,]0{1,2}$")
_GPIOMON = re.compile(
    r"(?i)(?P<seconds>[1-3]?\d{1,9})\.(?P<fraction>\d{1,9})\s+(?P<edge>rising|falling)\s+"
    r'(?:gpiochip\d+\s+(?P<offset>\d+)(?:\s.*)?|"?(?P<name>[^"]+)"?)'
)
"""libgpiod 2 prints a line's name, or with `--chip` its chip and offset first."""
_LIKE_GPIOMON = re.compile(r"\t(?:rising|falling)\t")
_COMMENT = re.compile(r"(?i)\s*#(?!n/a|div/0!|value!|ref!|name\?|num!)")
"""A spreadsheet's error, such as #N/A, is a lost edge and not a comment."""


class _BadRow(Exception):
    pass


def read_trace(path: Path, wiring: Wiring, inverted: Collection[ButtonName]) -> Iterator[Report]:
    """Yields the file's edges, a few at a time, as a live source would report them.

    `gpiomon` names only pins, so its output needs the wiring and the buttons that are normally closed.
    """
    with open_text(path, "trace") as file:
        lines = _Lines(file)
        try:
            yield from _reports(_edges(iter(lines), wiring, inverted))
        except (_BadRow, csv.Error) as error:
            raise CabinetError(f"{path}, line {lines.number}: {error}") from None


class _Lines:
    """A file's lines without its comments. `number` is that of the line being read."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._lines = lines
        self.number = 1

    def __iter__(self) -> Iterator[str]:
        for self.number, line in enumerate(self._lines, start=1):  # noqa: B020
            if len(line) > LONGEST_LINE:
                raise _BadRow(f"the line is over {LONGEST_LINE} characters long. Is this a CSV trace?")
            if "#" not in line or not _COMMENT.match(line):
                yield line


def _reports(edges: Iterator[Edge]) -> Iterator[Report]:
    """Checks that the edges are in order, and groups them."""
    batch: list[Edge] = []
    newest_ns = 0
    latest_ns: dict[ButtonName, int] = {}
    for edge in edges:
        time_ns = edge.time_ns
        if time_ns >= newest_ns:
            newest_ns = time_ns
        elif time_ns < latest_ns.get((edge.seat, edge.button), 0):
            raise _BadRow(
                f"time_ns {time_ns} is before the previous row of seat {edge.seat}'s {edge.button} button. "
                "Sort the rows by time_ns."
            )
        elif time_ns < newest_ns - DISORDER_NS:
            raise _BadRow(f"time_ns {time_ns} is over 5 ms out of order. Sort the rows by time_ns.")
        latest_ns[edge.seat, edge.button] = time_ns
        batch.append(edge)
        if len(batch) == _EDGES_A_REPORT:
            yield Report(batch, newest_ns - DISORDER_NS)
            batch = []
    yield Report(batch, newest_ns - DISORDER_NS)


def _edges(lines: Iterator[str], wiring: Wiring, inverted: Collection[ButtonName]) -> Iterator[Edge]:
    for line in islice(filter(str.strip, lines), _LINES_BEFORE_HEADER):
        if _GPIOMON.fullmatch(line.strip()) or _LIKE_GPIOMON.search(line):
            return _gpiomon_edges(chain([line], lines), wiring, inverted)
        if header := _header_in(line):
            return _csv_edges(lines, *header)
    raise _BadRow(
        f"found no header up to here, and no line of gpiomon's. Start the file with the line {','.join(COLUMNS)}"
    )


def _header_in(line: str) -> tuple[str, list[str]] | None:
    """Returns the separator and the columns' names, if the line is a header."""
    for separator in ",;\t| ":
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
        names = [re.sub(r"[ -]", "_", cell.strip().lower()) for cell in cells]
        if all(names.count(column) == 1 for column in COLUMNS):
            return separator, names
        if len(unclear := [column for column in COLUMNS if names.count(column) != 1]) == 1:
            raise _BadRow(f"the header must name {unclear[0]} once. Use {','.join(COLUMNS)}")
    return None


def _csv_edges(lines: Iterator[str], separator: str, names: list[str]) -> Iterator[Edge]:
    # The rows that the cabinet writes differ only in their times and a few endings, so each ending is parsed once.
    endings: dict[str, tuple[int, Button, bool]] = {}
    usual_columns = tuple(names) == COLUMNS
    for line in lines:
        time, _, ending = line.partition(separator)
        if ending in endings and time.isdecimal() and (time_ns := int(time)) < _LATEST_NS:
            seat, button, closed = endings[ending]
            yield Edge(time_ns, seat, button, closed)
            continue
        row = next(csv.reader(chain([line], lines), delimiter=separator, skipinitialspace=True))
        if edge := _edge(row, names):
            if usual_columns and time.isdecimal() and '"' not in ending and len(endings) < _MOST_ENDINGS:
                endings[ending] = (edge.seat, edge.button, edge.closed)
            yield edge


def _edge(row: list[str], names: list[str]) -> Edge | None:
    """Returns None for a row that is empty, a comment, or the header again."""
    cells = [cell.strip().lower() for cell in row]
    if not any(cells) or cells == names or _COMMENT.match(cells[0]):
        return None
    places = [names.index(column) for column in COLUMNS]
    if len(cells) <= max(places) or any(cells[len(names) :]):
        raise _BadRow(f"the row has {len(cells)} values. Give one each for {', '.join(names)}.")
    time, seat, button, closed = [_without_point(cells[place]) for place in places]
    if not time.isdecimal() or len(time) > LONGEST_LINE or int(time) >= _LATEST_NS:
        raise _BadRow(
            f"time_ns is {time!r:.40}. Use whole nanoseconds below 2^62, in plain digits, "
            "since a form like 1.2E+08 may have lost some."
        )
    if button not in _SEATLESS and seat.lstrip("0") not in _SEATS:
        raise _BadRow(f"seat is {seat!r:.40}. Use 1 to 8.")
    if button not in _SEATLESS and button not in _BUTTONS:
        raise _BadRow(f"button is {button!r:.40}. Use slap or pick.")
    if closed not in _CLOSED:
        raise _BadRow(f"closed is {closed!r:.40}. Use 1 for closed or 0 for open.")
    if button in _SEATLESS:
        return Edge(int(time), SERVICE_SEAT, _SEATLESS[button], _CLOSED[closed])
    return Edge(int(time), _SEATS[seat.lstrip("0")], _BUTTONS[button], _CLOSED[closed])


def _without_point(cell: str) -> str:
    """A spreadsheet may save 1 as 1.0."""
    return cell if cell.isalnum() else _WHOLE_NUMBER.sub(r"\1", cell)


def _gpiomon_edges(lines: Iterator[str], wiring: Wiring, inverted: Collection[ButtonName]) -> Iterator[Edge]:
    """Pins that have no button in the config are skipped, since `gpiomon` may have watched lamps too."""
    for line in filter(None, map(str.strip, lines)):
        if line == "^C":
            continue
        if not (found := _GPIOMON.fullmatch(line)):
            raise _BadRow(f'gpiomon prints lines like 812.000100000 falling "GPIO21", not {line[:40]!r}.')
        pin = found["offset"] or found["name"].lower().removeprefix("gpio")
        if not pin.isdecimal():
            raise _BadRow(f'there is no telling which pin "{found["name"]}" is. Use `gpiomon --chip` and numbers.')
        if button := wiring.get(int(pin)):
            time_ns = int(found["seconds"]) * SECOND + int(found["fraction"].ljust(9, "0"))
            yield Edge(time_ns, *button, (found["edge"].lower() == "falling") != (button in inverted))
