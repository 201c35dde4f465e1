"""`pigasus play`: opens the display, and runs the main loop on the real clock."""

import logging
import time
from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING

from cabinet.arcade.scene import Scene
from cabinet.config.whole import Config
from cabinet.kiosk.notify import Notifier
from cabinet.machine.devices import Devices, choose_pads
from cabinet.machine.heap import starting_up
from cabinet.machine.launch import Launch
from cabinet.pads.catalogue import SOURCES
from cabinet.support.errors import CabinetError, NoDisplay
from cabinet.timing.pacing import Pacer
from cabinet.timing.units import MS, SECOND

if TYPE_CHECKING:
    from cabinet.machine.loop import Loop
    from cabinet.machine.settings_saver import Ending

log = logging.getLogger(__name__)

POLL_NS = 2 * MS
_DISPLAY_RETRY_S = 2.0


def play(plan: Launch, config: Config, stopping: Callable[[], bool], notice: str = "") -> "Ending | None":
    if plan.headless:
        names = choose_pads(plan.pads, config, on_pi=("gpio",), elsewhere="sim")
        for name in names:
            if SOURCES[name].needs_window:
                raise CabinetError(f"The {name} needs a window. Leave out --headless, or choose other pads.")
    else:
        names = choose_pads(plan.pads, config, on_pi=("gpio", "keyboard"), elsewhere="keyboard")

    with closing(Notifier()) as notifier, Devices(names, config, kiosk=plan.kiosk) as rig:
        if plan.kiosk and not plan.headless and not _wait_for_display(rig, notifier, stopping):
            return None
        with starting_up():
            window = None if plan.headless else rig.window
            from cabinet.machine.assembly import (
                Cabinet,  # Only now, while another core draws the window's backdrop.
            )

            cabinet = Cabinet(plan, config, rig, notice)
            cabinet.loop.present(time.monotonic_ns(), cabinet.show)
        cabinet.loop.attendants.append(notifier)
        notifier.ready(f"Playing on {window.driver if window else 'no screen'} with {cabinet.bank.description}")
        log.info("listening")
        if cabinet.mixer:
            cabinet.mixer.start()
        run(
            cabinet.loop,
            cabinet.show,
            lambda: bool(stopping() or cabinet.ending or (window and window.closed())),
        )
        if stopping() or cabinet.ending != "restart":
            notifier.stopping()
    return None if stopping() else cabinet.ending


def run(loop: "Loop", show: Callable[[Scene], int], stopped: Callable[[], bool]) -> None:
    """Listen often, so that a slap is answered between frames."""
    pacer = Pacer()
    while not stopped():
        now_ns = time.monotonic_ns()
        if now_ns >= pacer.due_ns:
            spent_ns = time.thread_time_ns()
            loop.tick(now_ns)
            loop.present(now_ns, show)
            pacer.drew(now_ns, time.monotonic_ns(), time.thread_time_ns() - spent_ns)
        else:
            loop.listen(now_ns)
            time.sleep(max(0, min(POLL_NS, pacer.due_ns - time.monotonic_ns())) / SECOND)


def _wait_for_display(rig: Devices, notifier: Notifier, stopping: Callable[[], bool]) -> bool:
    """The TV may be off, or slower to start than the Pi."""
    said, retry_s = "", 0.0
    while not stopping():
        if time.monotonic() >= retry_s:
            try:
                return bool(rig.window)
            except NoDisplay as error:
                if str(error) != said:
                    log.warning("Waiting for a display. %s", said := str(error))
                notifier.waiting("Waiting for a display")
                retry_s = time.monotonic() + _DISPLAY_RETRY_S
        time.sleep(0.05)
    return False
