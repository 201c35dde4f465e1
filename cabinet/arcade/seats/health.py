"""Takes a stuck or chattering button out of play, lets it back in, and reports ghost presses and silent pads."""

from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterable, Mapping
from typing import Literal

from cabinet.arcade.scores.records import PadName, PadRecord, Records
from cabinet.support.phrases import phrase
from cabinet.timing.debounce import CLOSED_TO_PRESS_NS
from cabinet.timing.edges import SEATS, SERVICE_SEAT, Edge, Fault, Press
from cabinet.timing.symptoms import Symptom, Symptoms
from cabinet.timing.units import SECOND

STUCK_AFTER_NS = 20 * SECOND
STUCK_IN_LOBBY_NS = 5 * SECOND
"""This is less than the lobby waits, so that a pad that sticks starts no game."""
RECOVERS_AFTER_S = 3
JAMMED_AFTER_NS = 2 * SECOND
SILENT_GAMES = 30
GHOSTS_FOR_NOTICE = 3
GHOST_REMEMBERED_NS = 3600 * SECOND
_COIN: PadName = (SERVICE_SEAT, "coin")

ButtonFault = Literal["stuck", "chatter", "closed"]


class Health:
    def __init__(self, records: Records, press_ns: int = CLOSED_TO_PRESS_NS) -> None:
        self.out_of_play: dict[PadName, ButtonFault] = {}
        self.ghost_presses: dict[PadName, deque[int]] = {}
        """The buttons that have lately closed by themselves, and when."""
        self.faults: list[Fault] = []
        self.due_ns = 0
        self._records = records
        self._symptoms: defaultdict[PadName, Symptoms] = defaultdict(lambda: Symptoms(press_ns))
        self._presses: Counter[PadName] = Counter()
        self._inverted: Collection[PadName] = ()
        self._coin_jammed = False

    def note_levels(self, levels: Mapping[PadName, bool], inverted: Collection[PadName] = ()) -> None:
        """Takes out any button that was down when its source was opened. `inverted` are normally closed."""
        self._inverted = inverted
        for pad, closed in levels.items():
            if closed:
                self._symptoms[pad].closed, self.out_of_play[pad] = True, "closed"
                self._list_faults()

    def observe(self, edges: Iterable[Edge], presses: Iterable[Press]) -> None:
        # After a stall there may be seconds of edges and presses, so they are taken together in time order.
        both: list[Edge | Press] = [*edges, *presses]
        for item in sorted(both, key=lambda item: item.time_ns):
            symptoms = self._symptoms[pad := (item.seat, item.button)]
            if isinstance(item, Press):
                self._presses[pad] += 1
                symptom = symptoms.press(item.time_ns)
            else:
                symptom = symptoms.move(item)
                if (
                    pad in self._inverted and self.out_of_play.get(pad) == "closed"
                ):  # Its cable has been plugged in.
                    del self.out_of_play[pad]
                    self._list_faults()
            if symptom and item.button != "coin":
                self._note(pad, symptom, item.time_ns)

    def check(self, held_ns: Mapping[int, int], now_ns: int, stuck_after_ns: int = STUCK_AFTER_NS) -> None:
        """Call this at `due_ns`, once a second. It takes stuck buttons out of play, and lets good ones back in."""
        self.due_ns = now_ns + SECOND
        for seat, since_ns in held_ns.items():
            if now_ns - since_ns >= stuck_after_ns:
                self._take_out((seat, "slap"), "stuck")
        for pad, symptoms in self._symptoms.items():
            if pad[1] != "coin" and not symptoms.closed and (symptom := symptoms.rest(now_ns)):
                self._note(pad, symptom, now_ns)
        for pad, fault in list(self.out_of_play.items()):
            symptoms = self._symptoms[pad]
            faulty_ns = symptoms.noisy_ns if fault == "chatter" else symptoms.opened_ns
            # A keyboard's edges are not observed, so only `held_ns` knows that its key is still down.
            down = symptoms.closed or (fault == "stuck" and pad[0] in held_ns)
            if not down and now_ns - faulty_ns >= RECOVERS_AFTER_S * SECOND:
                del self.out_of_play[pad]
        self.ghost_presses = {
            pad: seen for pad, seen in self.ghost_presses.items() if now_ns - seen[-1] < GHOST_REMEMBERED_NS
        }
        coin = self._symptoms[_COIN]
        self._coin_jammed = coin.closed and now_ns - coin.moved_ns >= JAMMED_AFTER_NS
        self._list_faults()
        presses, self._presses = self._presses, Counter()
        for pad in presses.keys() - self.out_of_play.keys():
            if pad[1] != "coin":
                record = self._record(pad)
                self._records.keep_pads(
                    {pad: record._replace(presses=record.presses + presses[pad], silent_games=0)}
                )

    def silence_notices(self, seats: Iterable[int]) -> list[str]:
        """A pad that has never been pressed may never have been fitted, and is not mentioned."""
        pads = self._records.pads
        return [
            phrase(
                "Pad {seat} has not been pressed for {games} games. Test it.", seat=seat, games=record.silent_games
            )
            for seat in seats
            if (record := pads.get((seat, "slap"))) and record.presses and record.silent_games >= SILENT_GAMES
        ]

    def _record(self, pad: PadName) -> PadRecord:
        return self._records.pads.get(pad, PadRecord())

    def _note(self, pad: PadName, symptom: Symptom, now_ns: int) -> None:
        if symptom == "chatter":
            self._take_out(pad, symptom)
        elif pad not in self.out_of_play:
            self.ghost_presses.setdefault(pad, deque(maxlen=GHOSTS_FOR_NOTICE)).append(now_ns)

    def _take_out(self, pad: PadName, fault: ButtonFault) -> None:
        if pad not in self.out_of_play:
            self.out_of_play[pad] = fault
            self.ghost_presses.pop(pad, None)
            record = self._record(pad)
            self._records.keep_pads({pad: record._replace(**{fault: getattr(record, fault) + 1})})
            self._list_faults()

    def _list_faults(self) -> None:
        # Only a slap button that is out of play stops a game, so the other faults name no seat.
        self.faults = [
            Fault(frozenset([pad[0]] if pad[1] == "slap" and pad[0] in SEATS else []), _message(pad, fault))
            for pad, fault in self.out_of_play.items()
        ] + [
            Fault(frozenset(), phrase("{button} closes by itself. Check its cable.", button=_name(pad)))
            for pad, seen in self.ghost_presses.items()
            if len(seen) == GHOSTS_FOR_NOTICE
        ]
        # A jammed coin switch stays in play, so that a coin just after it is freed still counts.
        if self._coin_jammed and _COIN not in self.out_of_play:
            self.faults.append(Fault(frozenset(), phrase("The coin switch is jammed shut. Clear the acceptor.")))


def closed_at_start(pad: PadName) -> str:
    return phrase("{button} was down at the start. Free it, or check normally_closed.", button=_name(pad))


def _message(pad: PadName, fault: ButtonFault) -> str:
    if fault == "stuck":
        return phrase("{button} is stuck, and is out of play.", button=_name(pad))
    if fault == "chatter":
        return phrase("{button} is chattering, and is out of play.", button=_name(pad))
    return closed_at_start(pad)


def _name(pad: PadName) -> str:
    match pad:
        case (seat, "slap"):
            return phrase("Pad {seat}'s slap button", seat=seat)
        case (seat, "pick"):
            return phrase("Pad {seat}'s pick button", seat=seat)
        case (_, "coin"):
            return phrase("The coin switch")
    return phrase("The service button")
