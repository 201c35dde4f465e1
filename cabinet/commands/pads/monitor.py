"""`pigasus pads` on live buttons."""

import logging
import time
from collections.abc import Sequence
from pathlib import Path

from cabinet.commands.pads.calibration import PRESSES
from cabinet.commands.pads.printer import Printer
from cabinet.config.pads import PadsName
from cabinet.config.schema import Config
from cabinet.machine.devices import Devices, choose_pads
from cabinet.machine.signals import stop_requests
from cabinet.pads.catalogue import failed_sources
from cabinet.support.errors import CabinetError
from cabinet.timing.units import MS

log = logging.getLogger(__name__)

_POLL_S = 0.002
_REDRAW_NS = 200 * MS
_LONGEST_DELAY_NS = 100 * MS


def show_live(
    asked: Sequence[PadsName], config: Config, record: Path | None, *, as_json: bool, calibrate: bool
) -> None:
    for name, failure in failed_sources().items():
        if name in (asked or config.table.pads):
            raise CabinetError(failure)
    names = choose_pads(asked, config, on_pi=("gpio",), elsewhere="keyboard")
    with stop_requests() as stopping, Devices(names, config) as devices:
        bank = devices.open_pads()
        if devices.usb:
            devices.usb.name_keys()
        printer = Printer(record, config, as_json=as_json, calibrate=calibrate)
        window = devices.window if "keyboard" in names else None
        keys = {number: seat.slap_key for number, seat in config.seats.items()}
        if calibrate:
            log.info("Press the switch %d times, with a pause after each.", PRESSES)
        for pads, report in bank.poll(time.monotonic_ns()):
            printer.report(pads, report, pads.tolerance_ns)
            for notice in report.notices:  # A game goes on without the button, but here it is what is being tested.
                if not notice.seats or not notice.seats.issubset(config.settings.unused):
                    raise CabinetError(notice.message)
        coins = devices.open_coin_enable(bank, charging=lambda: True)
        log.info("listening")
        redraw_ns = 0
        running, calibrated = True, False
        while running:
            running = not (stopping() or calibrated or (window and window.closed()))
            now_ns = time.monotonic_ns()
            # The last poll looks ahead, to shake loose the edges that a source is still holding.
            for pads, report in bank.poll(now_ns if running else now_ns + _LONGEST_DELAY_NS):
                printer.report(pads, report, pads.tolerance_ns)
            if coins:
                coins.beat(now_ns)
            heard = printer.print_until(now_ns)
            if now_ns >= redraw_ns:
                redraw_ns = now_ns + _REDRAW_NS
                if window:
                    window.show_key_test(keys, printer.latest.seat if printer.latest else None)
            if printer.calibration and heard:
                calibrated = printer.calibration.has_enough()
            time.sleep(_POLL_S)
        printer.finish()
