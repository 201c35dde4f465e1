"""Reads a script's lines, from a file all at once or from standard input as they come."""

import re
from collections.abc import Iterator
from functools import cache
from io import BufferedReader, RawIOBase
from itertools import count
from pathlib import Path
from queue import Empty, Queue
from threading import Thread
from typing import BinaryIO, NamedTuple

from cabinet.arcade.events import act_name
from cabinet.arcade.modes.catalogue import ROUTES
from cabinet.games.catalogue import games
from cabinet.games.events import Event
from cabinet.support.errors import CabinetError, suggest
from cabinet.support.files import as_text, open_text
from cabinet.timing.edges import SEATS
from cabinet.timing.units import MS

MOST_BYTES = 1024 * 1024
LONGEST_LINE = 1000
LONGEST_WAIT_MS = 86_400_000
_FORMS = {
    "slap": "slap SEAT",
    "down": "down SEAT",
    "up": "up SEAT",
    "coin": "coin",
    "service": "service",
    "wait": "wait MS",
    "until": "until KIND, or until act NAME",
    "picture": "picture FILE",
}
_SEPARATORS = r"[\s,;:=]+"


class Step(NamedTuple):
    where: str
    """The file and the line, for messages."""
    verb: str
    number: int = 0
    """A seat, or a wait in nanoseconds."""
    text: str = ""
    """A picture's path, or what is waited for, such as "dealt" or "act lobby"."""


END = Step("", "end")


def read_line(line: str, where: str) -> Step | None:
    """None for an empty line or a comment."""
    if len(line) > LONGEST_LINE:
        raise CabinetError(f"{where}: a line can have at most {LONGEST_LINE:,} characters.")
    if not (line := re.sub(r"(^|\s)#.*", "", line).strip().strip(",;")):
        return None
    typed, rest = [*re.split(_SEPARATORS, line, maxsplit=1), ""][:2]
    verb, words = typed.lower(), " ".join(re.split(_SEPARATORS, rest.lower()))
    if verb not in _FORMS:
        raise CabinetError(f"{where}: {typed!r:.40} is not a command. {suggest(verb, _FORMS)}")
    if verb in ("slap", "down", "up") and words in map(str, SEATS):
        return Step(where, verb, int(words))
    if verb in ("coin", "service") and not words:
        return Step(where, verb)
    # Three digits after a point could be thousands, so they are refused.
    wait = re.fullmatch(r"([0-9]{1,8}(\.[0-9]{1,2})?|0\.[0-9]{1,6}) ?(ms)?", words) if verb == "wait" else None
    if wait and float(wait[1]) <= LONGEST_WAIT_MS:
        return Step(where, verb, round(float(wait[1]) * MS))
    if verb == "until" and words:
        if (awaited := words.replace("-", "_")) not in _awaitable():
            raise CabinetError(f"{where}: there is no event {rest!r:.40}. {suggest(awaited, _awaitable())}")
        return Step(where, verb, text=awaited)
    if verb == "picture" and (path := rest.strip("\"'")) and path.isprintable():
        return Step(where, verb, text=path)
    hints = {"SEAT": ", with a seat from 1 to 8", "MS": f", with milliseconds from 0 to {LONGEST_WAIT_MS}"}
    raise CabinetError(
        f"{where}: cannot read {line!r:.60}. Write {_FORMS[verb]}{hints.get(_FORMS[verb].split()[-1], '')}."
    )


def steps_in_file(path: Path) -> Iterator[Step | None]:
    """The whole file is checked before the cabinet starts."""
    with open_text(path, "script", MOST_BYTES) as file:
        steps = [read_line(line, f"{path}, line {number}") for number, line in enumerate(file, start=1)]
    return iter([*filter(None, steps), END])


def steps_from(stream: BinaryIO) -> Iterator[Step | None]:
    """It never blocks: it yields None while the next line has not come."""
    lines: Queue[bytes] = Queue(1000)
    # A thread that is stuck inside Python's own buffer would hold its lock, and the program could not exit.
    raw = getattr(stream, "raw", None)
    Thread(
        target=_queue_lines,
        args=(BufferedReader(raw) if isinstance(raw, RawIOBase) else stream, lines),
        daemon=True,
    ).start()
    numbers = count(1)
    while True:
        try:
            line = lines.get_nowait()
        except Empty:
            yield None
            continue
        where = f"standard input, line {next(numbers)}"
        if not line:
            yield END
        elif step := read_line(as_text(line, where).read(), where):
            yield step


def _queue_lines(stream: BinaryIO, lines: Queue[bytes]) -> None:
    try:
        while line := stream.readline(4 * LONGEST_LINE + 4):
            lines.put(line)
    finally:
        lines.put(b"")


@cache
def _awaitable() -> list[str]:
    for spec in games().values():
        spec.part("rules")  # A game may have events of its own.
    return [*sorted(set(_kinds(Event))), "act play", *sorted(f"act {act_name(act)}" for act in ROUTES)]


def _kinds(event: type[Event]) -> Iterator[str]:
    for child in event.__subclasses__():
        yield from (child.kind, *_kinds(child))
