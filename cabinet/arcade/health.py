"""Takes a stuck or chattering button out of play, lets it back in, and notices one that has gone silent."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Literal

from cabinet.arcade.records import PadName, PadRecord, Records
from cabinet.timing.edges import SEATS, Edge, Fault, Press
from cabinet.timing.units import SECOND

STUCK_AFTER_NS = 20 * SECOND
CHATTER_PRESSES = 18
"""In one second. The quickest mashers manage about twelve."""
CHATTER_EDGES = 40
"""In each of `WELL_AFTER_S` seconds, with no press among them. Such noise would backdate a real press."""
WELL_AFTER_S = 3
SILENT_GAMES = 30

Ailment = Literal["stuck", "chatter"]

_MESSAGES = {
    "stuck": "Pad {seat}'s {button} button is stuck, and is out of play.",
    "chatter": "Pad {seat}'s {button} button is chattering, and is out of play.",
    "silent": "Pad {seat} has not been pressed for {games} games. Test it.",
}


class Health:
    def __init__(self, records: Records) -> None:
        self.out: dict[PadName, Ailment] = {}
        self.faults: list[Fault] = []
        self.due_ns = 0
        self._records = records
        self._edges: Counter[PadName] = Counter()
        self._presses: Counter[PadName] = Counter()
        self._noisy_s: Counter[PadName] = Counter()
        self._well_s: Counter[PadName] = Counter()

    def hear(self, edges: Iterable[Edge], presses: Iterable[Press]) -> None:
        self._edges.update((edge.seat, edge.button) for edge in edges if edge.button != "coin")
        for press in presses:
            if press.button == "coin":
                continue
            self._presses[pad := (press.seat, press.button)] += 1
            if self._presses[pad] >= CHATTER_PRESSES:
                self._take_out(pad, "chatter")

    def examine(self, held_ns: Mapping[int, int], now_ns: int) -> None:
        """Once a second, from `due_ns`."""
        self.due_ns = now_ns + SECOND
        edges, presses, self._edges, self._presses = self._edges, self._presses, Counter(), Counter()
        noisy = [pad for pad in edges if edges[pad] >= CHATTER_EDGES and not presses[pad]]
        self._noisy_s = Counter({pad: self._noisy_s[pad] + 1 for pad in noisy})
        for pad in noisy:
            if self._noisy_s[pad] >= WELL_AFTER_S:
                self._take_out(pad, "chatter")
        for seat, since_ns in held_ns.items():
            if now_ns - since_ns >= STUCK_AFTER_NS:
                self._take_out((seat, "slap"), "stuck")
        for pad in list(self.out):
            down = pad[1] == "slap" and pad[0] in held_ns
            ill = down or pad in noisy or presses[pad] >= CHATTER_PRESSES // 3
            self._well_s[pad] = 0 if ill else self._well_s[pad] + 1
            if self._well_s[pad] >= WELL_AFTER_S:
                del self.out[pad]
                self._list_faults()
        for pad in presses.keys() - self.out.keys():
            record = self._record(pad)
            self._records.keep_pads({pad: record._replace(presses=record.presses + presses[pad], silent_games=0)})

    def silences(self, seats: Iterable[int]) -> list[str]:
        """A pad that has never been pressed may never have been fitted, and is not mentioned."""
        records = ((seat, self._record((seat, "slap"))) for seat in seats)
        return [
            _MESSAGES["silent"].format(seat=seat, games=record.silent_games)
            for seat, record in records
            if record.presses and record.silent_games >= SILENT_GAMES
        ]

    def _record(self, pad: PadName) -> PadRecord:
        return self._records.pads.get(pad, PadRecord())

    def _take_out(self, pad: PadName, ailment: Ailment) -> None:
        if pad not in self.out:
            self.out[pad], self._well_s[pad] = ailment, 0
            record = self._record(pad)
            self._records.keep_pads({pad: record._replace(**{ailment: getattr(record, ailment) + 1})})
            self._list_faults()

    def _list_faults(self) -> None:
        """A game can go on without a pick button."""
        self.faults = [
            Fault(
                frozenset([seat] if button == "slap" and seat in SEATS else []),
                _MESSAGES[ailment].format(seat=seat, button=button),
            )
            for (seat, button), ailment in self.out.items()
        ]
