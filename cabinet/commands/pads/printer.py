"""Prints presses, after the same debounce and merge as a game."""

import logging
from pathlib import Path

from cabinet.arcade.seats.health import closed_at_start
from cabinet.commands.pads.calibration import Calibration
from cabinet.config.schema import Config
from cabinet.pads.recorder import Recorder
from cabinet.pads.seats import button_pins
from cabinet.pads.settings import normally_closed
from cabinet.pads.sources import is_clean
from cabinet.pads.trace import read_trace
from cabinet.timing.edges import Press, Report
from cabinet.timing.merge import Merge
from cabinet.timing.ties import clearly_before
from cabinet.timing.units import NEVER, SECOND, US

log = logging.getLogger(__name__)


class Printer:
    def __init__(self, record: Path | None, config: Config, *, as_json: bool, calibrate: bool) -> None:
        self._recorder = Recorder(record) if record else None
        self._as_json = as_json
        self._merge = Merge(lambda _: config.debounce.times)
        self._tolerances: dict[object, int] = {}
        self.calibration = Calibration() if calibrate else None
        self.latest: Press | None = None

    def report(self, source: object, report: Report, tolerance_ns: int) -> None:
        if source not in self._tolerances and is_clean(source):
            self._merge.mark_clean(source)
        self._tolerances[source] = tolerance_ns
        for pad, closed in (report.levels or {}).items():
            if closed:
                log.warning("%s", closed_at_start(pad))
        if self.calibration:
            self.calibration.edges += report.edges
        self._merge.report(source, report, tolerance_ns)
        if self._recorder:
            self._recorder.add(report.edges)

    def print_until(self, now_ns: int) -> bool:
        """Returns True if there were any presses."""
        presses = [press for _, press in self._merge.take(now_ns) if isinstance(press, Press)]
        if self._recorder:
            self._recorder.write(self._merge.horizon_ns)
        if self.calibration:
            self.calibration.add(presses)
        elif presses:
            print("\n".join(map(self._line, presses)), flush=True)
        return bool(presses)

    def finish(self) -> None:
        """No more edges will come, so every contact stays as it is."""
        for source, tolerance_ns in self._tolerances.items():
            self._merge.report(source, Report((), NEVER), tolerance_ns)
        self.print_until(NEVER)
        if self.calibration:
            self.calibration.print(as_json=self._as_json)

    def _line(self, press: Press) -> str:
        previous, self.latest = self.latest, press
        if self._as_json:
            return (
                f'{{"seat": {press.seat}, "button": "{press.button}", '
                f'"time_ns": {press.time_ns}, "tolerance_ns": {press.tolerance_ns}}}'
            )
        line = f"{press.time_ns / SECOND:14.6f} s  seat {press.seat}  {press.button}"
        if previous is not None and (gap_ns := press.time_ns - previous.time_ns) < SECOND:
            tied = "" if clearly_before(previous, press) else " (tied)"
            line += f"  {gap_ns / US:,.0f} µs after seat {previous.seat}{tied}"
        return line


def show_trace(path: Path, record: Path | None, *, as_json: bool, calibrate: bool, config: Config) -> None:
    printer = Printer(record, config, as_json=as_json, calibrate=calibrate)
    pins = button_pins(config.seats, config.gpio.service_pin, config.gpio.coin_pin)
    for report in read_trace(path, pins, normally_closed(config)):
        printer.report(path, report, tolerance_ns=0)
        printer.print_until(report.complete_ns)
    printer.finish()
