"""The check-up on the owner's page: what is wrong, and what an owner with no keyboard can do about it."""

from typing import NamedTuple

from cabinet.arcade.scores.records import PadRecord
from cabinet.arcade.seats.health import SILENT_GAMES
from cabinet.owner.context import Snapshot
from cabinet.owner.visit import Visit
from cabinet.words import say, translated
from cabinet.words.english import TEXT


class Row(NamedTuple):
    title: str
    detail: str
    is_fault: bool
    remedy: str = ""


class PadRow(NamedTuple):
    seat: int
    button: str
    record: PadRecord
    health: str


def findings(visit: Visit) -> list[Row]:
    """The faults come first. A check that passes is left out if the cabinet has a notice about the same part."""
    cabinet, context = visit.cabinet, visit.context
    about = dict.fromkeys(cabinet.pad_notices, "pads")
    about |= dict.fromkeys((*context.writer.notices, *context.saver.notices), "storage")
    found = [(about.get(notice, ""), "fault", notice) for notice in cabinet.notices]
    if cabinet.settings.sound.volume == 0:
        found.append(("audio", "fault", say("owner.silent")))
    if context.clock.source is None:
        found.append(("clock", "fault", say("owner.clock.unset")))
    found += [finding for finding in context.checkup() if finding[2] not in cabinet.notices]
    faults: dict[str, list[str]] = {}
    for check, state, detail in found:
        if state == "fault":
            faults.setdefault(check or detail, []).append(translated(detail))
    return [
        *(
            Row(_words(f"check.{check}"), " ".join(details), True, _words(f"remedy.{check}"))
            for check, details in faults.items()
        ),
        *(
            Row(_words(f"check.{check}") or check, translated(detail), False)
            for check, state, detail in found
            if state == "ok" and check not in faults
        ),
    ]


def pad_rows(cabinet: Snapshot) -> list[PadRow]:
    records = {(seat, "slap"): PadRecord() for seat in cabinet.settings.pads} | {
        (seat, button): record for (seat, button), record in cabinet.records.pads.items() if seat
    }
    return [PadRow(seat, button, record, _health(record)) for (seat, button), record in sorted(records.items())]


def _words(name: str) -> str:
    return say(key) if (key := f"owner.{name}") in TEXT else ""


def _health(record: PadRecord) -> str:
    if record.presses and record.silent_games >= SILENT_GAMES:
        return "silent"
    return "troubled" if record.stuck + record.chatter else "fine" if record.presses else "new"
