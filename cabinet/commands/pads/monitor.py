"""`pigasus pads`: prints presses from live pads or a trace, after the same debounce and merge as a game."""

import json
import logging
import time
from collections.abc import Sequence
from pathlib import Path

from cabinet.config.pads import PadsName
from cabinet.config.whole import Config
from cabinet.machine.devices import Devices, choose_pads
from cabinet.machine.signals import stop_requests
from cabinet.pads.trace import Recorder, read_trace
from cabinet.support.errors import CabinetError
from cabinet.support.structs import asdict
from cabinet.timing.edges import Press, Report
from cabinet.timing.merge import Merge
from cabinet.timing.skew import Skew, measure_skew
from cabinet.timing.ties import clearly_before
from cabinet.timing.units import MS, NEVER, SECOND, US

log = logging.getLogger(__name__)

_POLL_S = 0.002
_REDRAW_NS = 200 * MS
_LONGEST_DELAY_NS = 100 * MS
_CALIBRATION_PRESSES = 30


class _Printer:
    def __init__(self, record: Path | None, *, as_json: bool, calibrate: bool) -> None:
        self._recorder = Recorder(record) if record else None
        self._as_json = as_json
        self._merge = Merge()
        self._tolerances: dict[object, int] = {}
        self._kept: list[Press] | None = [] if calibrate else None
        self.latest: Press | None = None

    def report(self, source: object, report: Report, tolerance_ns: int) -> None:
        self._tolerances[source] = tolerance_ns
        self._merge.report(source, report, tolerance_ns)
        if self._recorder:
            self._recorder.add(report.edges)

    def print_until(self, now_ns: int) -> None:
        presses = [press for _, press in self._merge.take(now_ns) if isinstance(press, Press)]
        if self._recorder:
            self._recorder.write(self._merge.horizon_ns)
        if self._kept is not None:
            self._kept += presses
        elif presses:
            print("\n".join(map(self._line, presses)), flush=True)

    @property
    def calibrated(self) -> bool:
        skew = measure_skew(self._kept or ())
        return skew is not None and skew.presses >= _CALIBRATION_PRESSES

    def finish(self) -> None:
        """No more edges will come, so every contact stays as it is."""
        for source, tolerance_ns in self._tolerances.items():
            self._merge.report(source, Report((), NEVER), tolerance_ns)
        self.print_until(NEVER)
        if self._kept is not None:
            _print_skew(measure_skew(self._kept), as_json=self._as_json)

    def _line(self, press: Press) -> str:
        previous, self.latest = self.latest, press
        if self._as_json:
            return json.dumps({"seat": press.seat, "button": press.button, "time_ns": press.time_ns})
        line = f"{press.time_ns / SECOND:14.6f} s  seat {press.seat}  {press.button}"
        if previous is not None and (gap_ns := press.time_ns - previous.time_ns) < SECOND:
            tied = "" if clearly_before(previous, press) else " (tied)"
            line += f"  {gap_ns / US:,.0f} µs after seat {previous.seat}{tied}"
        return line


def _print_skew(skew: Skew | None, *, as_json: bool) -> None:
    if skew is None:
        raise CabinetError("No press reached two seats at once. Wire one switch to every slap input, and press it.")
    if as_json:
        print(json.dumps(asdict(skew) | {"tolerance_us": skew.tolerance_us}))
        return
    for seat, late_ns in skew.late_ns.items():
        print(f"seat {seat}  {late_ns / US:9,.1f} µs late on average")
    print(f"The widest of {skew.presses} presses was spread over {skew.worst_ns / US:,.1f} µs.")
    print(f"Suggested for this source's section of the config: tolerance_us = {skew.tolerance_us}")


def show_trace(path: Path, record: Path | None, *, as_json: bool, calibrate: bool) -> None:
    printer = _Printer(record, as_json=as_json, calibrate=calibrate)
    for report in read_trace(path):
        printer.report(path, report, tolerance_ns=0)
        printer.print_until(report.complete_ns)
    printer.finish()


def show_live(
    asked: Sequence[PadsName], config: Config, record: Path | None, *, as_json: bool, calibrate: bool
) -> None:
    names = choose_pads(asked, config, on_pi=("gpio",), elsewhere="keyboard")
    with stop_requests() as stopping, Devices(names, config) as rig:
        bank = rig.open_pads()
        printer = _Printer(record, as_json=as_json, calibrate=calibrate)
        window = rig.window if "keyboard" in names else None
        keys = {number: seat.slap_key for number, seat in config.seats.items()}
        if calibrate:
            log.info("Press the switch %d times.", _CALIBRATION_PRESSES)
        log.info("listening")
        redraw_ns = 0
        running = True
        while running:
            running = not (stopping() or printer.calibrated or (window and window.closed()))
            now_ns = time.monotonic_ns()
            # The last poll looks ahead, to shake loose the edges that a source is still holding.
            for pads, report in bank.poll(now_ns if running else now_ns + _LONGEST_DELAY_NS):
                printer.report(pads, report, pads.tolerance_ns)
            printer.print_until(now_ns)
            if window and now_ns >= redraw_ns:
                window.show_key_test(keys, printer.latest.seat if printer.latest else None)
                redraw_ns = now_ns + _REDRAW_NS
            time.sleep(_POLL_S)
        printer.finish()
