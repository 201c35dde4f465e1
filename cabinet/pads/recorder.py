"""Records raw edges as a trace, which `trace.py` can read back."""

from collections.abc import Sequence
from operator import attrgetter
from pathlib import Path

from cabinet.pads.trace import COLUMNS
from cabinet.support.errors import CabinetError
from cabinet.timing.edges import Edge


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
