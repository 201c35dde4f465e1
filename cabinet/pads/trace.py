"""Traces: raw edges as CSV, or as `gpiomon` prints them. The header row marks the CSV as version 1."""

import csv
import re
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from itertools import chain, islice
from operator import attrgetter
from pathlib import Path

from cabinet.pads.seats import DEFAULT_SEATS, button_pins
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
_SEATS = {str(seat): seat for seat in SEATS}
_BUTTONS: dict[str, Button] = {button: button for button in BUTTONS}
_SEATLESS: dict[str, Button] = {"service": "service", "coin": "coin"}
_WHOLE_NUMBER = re.compile(r"^(\d+)[.,]0{1,2}$")
_GPIOMON = re.compile(
    r"(?i)(?P<seconds>[1-3]?\d{1,9})\.(?P<fraction>\d{1,9})\s+(?P<edge>rising|falling)\s+"
    r'(?:gpiochip\d+\s+(?P<offset>\d+)(?:\s.*)?|"?(?P<name>[^"]+)"?)'
)
"""libgpiod 2 prints a line's name, or with `--chip` its chip and offset first."""
_LIKE_GPIOMON = re.compile(r"\t(?:rising|falling)\t")
_COMMENT = re.compile(r"(?i)\s*#(?!n/a|div/0!|value!|ref!|name\?|num!)")
"""A spreadsheet's error in a row's first cell is a lost edge, and no comment."""
_CLOSED = {"1": True, "0": False, "true": True, "false": False}


class _BadRow(Exception):
    pass


def read_trace(path: Path, wiring: Wiring | None = None, inverted: Collection[ButtonName] = ()) -> Iterator[Report]:
    """The file's edges, a few at a time, as a live source would report them.

    `gpiomon` tells only of pins, so it needs the wiring, and the buttons that are normally closed.
    """
    with open_text(path, "trace") as file:
        lines = _Lines(iter(partial(file.readline, LONGEST_LINE + 1), ""))
        edges: list[Edge] = []
        newest_ns = 0
        latest_ns: dict[tuple[int, Button], int] = {}
        try:
            for edge in _edges(lines, wiring or button_pins(DEFAULT_SEATS), inverted):
                time_ns, button = edge.time_ns, edge[1:3]
                if time_ns < latest_ns.get(button, 0):
                    raise _BadRow(
                        f"time_ns {time_ns} is before the previous row of seat {edge.seat}'s {edge.button} "
                        "button. Sort the rows by time_ns."
                    )
                if time_ns < newest_ns - DISORDER_NS:
                    raise _BadRow(f"time_ns {time_ns} is over 5 ms out of order. Sort the rows by time_ns.")
                latest_ns[button] = time_ns
                newest_ns = max(newest_ns, time_ns)
                edges.append(edge)
                if len(edges) == _EDGES_A_REPORT:
                    yield Report(edges, newest_ns - DISORDER_NS)
                    edges = []
        except (_BadRow, csv.Error) as error:
            raise CabinetError(f"{path}, line {max(1, lines.number)}: {error}") from None
        yield Report(edges, newest_ns - DISORDER_NS)


class _Lines:
    """Counts lines, and refuses one that is too long before it is all in memory."""

    def __init__(self, lines: Iterator[str]) -> None:
        self._lines = lines
        self.number = 0

    def __iter__(self) -> Iterator[str]:
        for line in self._lines:
            self.number += 1
            if len(line) > LONGEST_LINE:
                raise _BadRow(f"the line is over {LONGEST_LINE} characters long. Is this a CSV trace?")
            yield line


def _edges(lines: _Lines, wiring: Wiring, inverted: Collection[ButtonName]) -> Iterator[Edge]:
    rest = (line for line in lines if not _COMMENT.match(line))
    for line in islice(filter(str.strip, rest), _LINES_BEFORE_HEADER):
        if _GPIOMON.fullmatch(line.strip()) or _LIKE_GPIOMON.search(line):
            return _monitored_edges(chain([line], rest), wiring, inverted)
        if header := _header_in(line):
            return _csv_edges(rest, *header)
    raise _BadRow(
        f"found no header up to here, and no line of gpiomon's. Start the file with the line {','.join(COLUMNS)}"
    )


def _csv_edges(lines: Iterator[str], separator: str, names: list[str]) -> Iterator[Edge]:
    places = [names.index(column) for column in COLUMNS]
    for row in csv.reader(lines, delimiter=separator, skipinitialspace=True):
        cells = [cell.strip().lower() for cell in row]
        if any(cells) and cells != names and not _COMMENT.match(cells[0]):
            if len(cells) <= max(places) or any(cells[len(names) :]):
                raise _BadRow(f"the row has {len(cells)} values. Give one each for {', '.join(names)}.")
            wanted = [cells[place] for place in places]
            yield _edge(*[cell if cell.isalnum() else _WHOLE_NUMBER.sub(r"\1", cell) for cell in wanted])


def _monitored_edges(lines: Iterator[str], wiring: Wiring, inverted: Collection[ButtonName]) -> Iterator[Edge]:
    """Lines that the config gives no button are passed over, since `gpiomon` may have watched lamps too."""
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


def _header_in(line: str) -> tuple[str, list[str]] | None:
    """Its separator and its columns' names."""
    for separator in ",;\t| ":
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
        names = [re.sub(r"[ -]", "_", cell.strip().lower()) for cell in cells]
        if all(names.count(column) == 1 for column in COLUMNS):
            return separator, names
        if len(unclear := [column for column in COLUMNS if names.count(column) != 1]) == 1:
            raise _BadRow(f"the header must name {unclear[0]} once. Use {','.join(COLUMNS)}")
    return None


def _edge(time: str, seat: str, button: str, closed: str) -> Edge:
    if not time.isdecimal() or int(time) >= _LATEST_NS:
        raise _BadRow(
            f"time_ns is {time!r}. Use whole nanoseconds below 2^62, in plain digits, "
            "since a form like 1.2E+08 may have lost some."
        )
    if button in _SEATLESS and closed in _CLOSED:
        return Edge(int(time), SERVICE_SEAT, _SEATLESS[button], _CLOSED[closed])
    if seat.lstrip("0") not in _SEATS:
        raise _BadRow(f"seat is {seat!r}. Use 1 to 8.")
    if button not in _BUTTONS:
        raise _BadRow(f"button is {button!r}. Use slap or pick.")
    if closed not in _CLOSED:
        raise _BadRow(f"closed is {closed!r}. Use 1 for closed or 0 for open.")
    return Edge(int(time), int(seat), _BUTTONS[button], _CLOSED[closed])


class Recorder:
    """Writes the edges of several sources as one trace, in time order."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._waiting: list[Edge] = []
        self._written_ns = 0
        if path.is_file() and path.stat().st_size:
            raise CabinetError(f"{path} already exists. Record to another file, or remove that one.")
        self._append([",".join(COLUMNS)])

    def add(self, edges: Sequence[Edge]) -> None:
        self._waiting += edges

    def write(self, before_ns: int) -> None:
        self._waiting.sort(key=attrgetter("time_ns"))
        rows = []
        for edge in self._waiting:
            if edge.time_ns < before_ns:
                # An edge that came very late is moved up, so that the file can always be read back.
                self._written_ns = max(self._written_ns, edge.time_ns)
                rows.append(f"{self._written_ns},{edge.seat},{edge.button},{edge.closed:d}")
        del self._waiting[: len(rows)]
        if rows:
            self._append(rows)

    def _append(self, rows: list[str]) -> None:
        try:
            with self._path.open("a", encoding="utf-8") as file:
                file.writelines(f"{row}\n" for row in rows)
        except OSError as error:
            raise CabinetError(f"Cannot record to {self._path}: {error.strerror}. Try another place.") from None
