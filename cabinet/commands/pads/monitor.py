"""`pigasus pads`: prints presses from live pads or a trace, after the same debounce and merge as a game."""

import json
import logging
import time
from collections.abc import Sequence
from pathlib import Path

from cabinet.arcade.seats.health import closed_at_start
from cabinet.commands.pads.calibration import PRESSES, Calibration
from cabinet.config.pads import PadsName
from cabinet.config.schema import Config
from cabinet.machine.devices import Devices, choose_pads
from cabinet.machine.signals import stop_requests
from cabinet.pads.seats import button_pins
from cabinet.pads.settings import normally_closed
from cabinet.pads.sources import is_clean
from cabinet.pads.trace import Recorder, read_trace
from cabinet.support.errors import CabinetError
from cabinet.timing.edges import Press, Report
from cabinet.timing.merge import Merge
from cabinet.timing.ties import clearly_before
from cabinet.timing.units import MS, NEVER, SECOND, US

log = logging.getLogger(__name__)

_POLL_S = 0.002
_REDRAW_NS = 200 * MS
_LONGEST_DELAY_NS = 100 * MS


class _Printer:
    def __init__(self, record: Path | None, config: Config, *, as_json: bool, calibrate: bool) -> None:
        self._recorder = Recorder(record) if record else None
        self._as_json = as_json
        self._merge = Merge(lambda _: config.debounce.times)
        self._tolerances: dict[object, int] = {}
        self.calibration = Calibration() if calibrate else None
        self.latest: Press | None = None

    def report(self, source: object, report: Report, tolerance_ns: int) -> None:
        if source not in self._tolerances and is_clean(source):
            self._merge.trust(source)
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
        """Whether there were any presses."""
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
            return json.dumps(
                {
                    "seat": press.seat,
                    "button": press.button,
                    "time_ns": press.time_ns,
                    "tolerance_ns": press.tolerance_ns,
                }
            )
        line = f"{press.time_ns / SECOND:14.6f} s  seat {press.seat}  {press.button}"
        if previous is not None and (gap_ns := press.time_ns - previous.time_ns) < SECOND:
            tied = "" if clearly_before(previous, press) else " (tied)"
            line += f"  {gap_ns / US:,.0f} µs after seat {previous.seat}{tied}"
        return line


def show_trace(
    path: Path, record: Path | None, *, as_json: bool, calibrate: bool, config: Config | None = None
) -> None:
    config = config or Config()
    printer = _Printer(record, config, as_json=as_json, calibrate=calibrate)
    pins = button_pins(config.seats, config.gpio.service_pin, config.gpio.coin_pin)
    for report in read_trace(path, pins, normally_closed(config)):
        printer.report(path, report, tolerance_ns=0)
        printer.print_until(report.complete_ns)
    printer.finish()


def show_live(
    asked: Sequence[PadsName], config: Config, record: Path | None, *, as_json: bool, calibrate: bool
) -> None:
    names = choose_pads(asked, config, on_pi=("gpio",), elsewhere="keyboard")
    with stop_requests() as stopping, Devices(names, config) as devices:
        bank = devices.open_pads()
        if devices.usb:
            devices.usb.name_keys()
        printer = _Printer(record, config, as_json=as_json, calibrate=calibrate)
        window = devices.window if "keyboard" in names else None
        keys = {number: seat.slap_key for number, seat in config.seats.items()}
        if calibrate:
            log.info("Press the switch %d times, with a pause after each.", PRESSES)
        for pads, report in bank.poll(time.monotonic_ns()):
            printer.report(pads, report, pads.tolerance_ns)
            for notice in report.notices:  # A game goes on without the button, but here it is what is being tested.
                if not notice.seats or not notice.seats.issubset(config.owner_settings.unused):
                    raise CabinetError(notice.message)
        log.info("listening")
        redraw_ns = 0
        running, calibrated = True, False
        while running:
            running = not (stopping() or calibrated or (window and window.closed()))
            now_ns = time.monotonic_ns()
            # The last poll looks ahead, to shake loose the edges that a source is still holding.
            for pads, report in bank.poll(now_ns if running else now_ns + _LONGEST_DELAY_NS):
                printer.report(pads, report, pads.tolerance_ns)
            heard = printer.print_until(now_ns)
            if now_ns >= redraw_ns:
                redraw_ns = now_ns + _REDRAW_NS
                if window:
                    window.show_key_test(keys, printer.latest.seat if printer.latest else None)
            if printer.calibration and heard:
                calibrated = printer.calibration.has_enough()
            time.sleep(_POLL_S)
        printer.finish()
