"""`pigasus play`: opens the display, and runs the main loop on the real clock."""

import logging
import select
import time
from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING

from cabinet.arcade.scene import Scene
from cabinet.config.whole import Config
from cabinet.kiosk.first_screen import FirstScreen
from cabinet.kiosk.notices import MachineNotices, standing_notices
from cabinet.kiosk.notify import Notifier
from cabinet.machine.devices import Devices, choose_pads
from cabinet.machine.display_wait import wait_for_display
from cabinet.machine.heap import starting_up
from cabinet.machine.launch import Launch
from cabinet.machine.plugged import PlugWatch, plugged_pads
from cabinet.pads.bank import POLL_NS
from cabinet.pads.catalogue import SOURCES
from cabinet.support.errors import CabinetError
from cabinet.timing.pacing import FRAME_NS, Pacer
from cabinet.timing.units import SECOND

if TYPE_CHECKING:
    from cabinet.machine.loop import Loop
    from cabinet.machine.settings_saver import Ending

log = logging.getLogger(__name__)

__all__ = ["POLL_NS", "play", "run"]


def play(plan: Launch, config: Config, stopping: Callable[[], bool], notice: str = "") -> "Ending | None":
    if plan.headless:
        names = choose_pads(plan.pads, config, on_pi=("gpio",), elsewhere="sim")
        for name in names:
            if SOURCES[name].needs_window:
                raise CabinetError(f"The {name} needs a window. Leave out --headless, or choose other pads.")
    else:
        names = choose_pads(plan.pads, config, on_pi=("gpio", "keyboard"), elsewhere="keyboard")
    watch = None
    if plan.kiosk and not (plan.pads or config.table.pads or plan.headless):
        names += plugged_pads(config)
        watch = PlugWatch(config, names)

    with closing(Notifier()) as notifier, Devices(names, config, kiosk=plan.kiosk) as rig:
        if not plan.headless and not wait_for_display(rig, notifier, stopping, kiosk=plan.kiosk):
            return None
        with starting_up():
            if window := None if plan.headless else rig.window:
                window.foresee_title()
            # Only now, while another core draws the backdrop and the title.
            from cabinet.machine.assembly import Cabinet

            cabinet = Cabinet(plan, config, rig, notice)
            standing = standing_notices(plan.data_dir) if plan.kiosk else []
            cabinet.loop.attendants += [notifier, MachineNotices(standing), *([watch] if watch else [])]
            if plan.kiosk and plan.data_dir:
                cabinet.loop.attendants.append(FirstScreen(cabinet.arcade, plan.data_dir, time.monotonic_ns()))
            cabinet.loop.present(time.monotonic_ns(), cabinet.show)
        for trouble in standing:
            log.warning("%s", trouble)
        if window:
            log.info("Display: %s", window.mode)
        notifier.ready(f"Playing on {window.driver if window else 'no screen'} with {cabinet.bank.description}")
        log.info("listening")
        if cabinet.mixer:
            cabinet.mixer.start()
        run(
            cabinet.loop,
            cabinet.show,
            lambda: bool(stopping() or cabinet.ending or (window and window.closed()) or (watch and watch.found)),
            window.frame_ns if window else FRAME_NS,
        )
        # Behind another console the game is saved, and all the devices are left free until it is in front again.
        afresh = (window and window.hidden) or (watch and watch.found)
        ending = None if stopping() else cabinet.ending or ("restart" if afresh else None)
        if ending != "restart":
            notifier.stopping()
    return ending


def run(loop: "Loop", show: Callable[[Scene], int], stopped: Callable[[], bool], frame_ns: int = FRAME_NS) -> None:
    """Between frames it sleeps, until a pad has news or a slap that has begun is due its answer."""
    pacer = Pacer(frame_ns)
    while not stopped():
        now_ns, spent_ns = time.monotonic_ns(), time.thread_time_ns()
        loop.tick(now_ns)
        loop.present(now_ns, show)
        pacer.drew(now_ns, time.monotonic_ns(), time.thread_time_ns() - spent_ns)
        _listen(loop, pacer.due_ns)
        if loop.resting(pacer.due_ns):
            pacer.skip()
            _listen(loop, pacer.due_ns)


def _listen(loop: "Loop", until_ns: int) -> None:
    while (now_ns := time.monotonic_ns()) < until_ns:
        descriptors, due_ns = loop.waits(now_ns)
        _sleep(descriptors, min(due_ns, until_ns))
        if (now_ns := time.monotonic_ns()) < until_ns:
            loop.listen(now_ns)


def _sleep(descriptors: list[int], until_ns: int) -> None:
    """`select`, because `poll` and `epoll` round the time up to a whole millisecond."""
    if (wait_s := (until_ns - time.monotonic_ns()) / SECOND) <= 0:
        return
    if descriptors:
        select.select(descriptors, (), (), wait_s)
    else:
        time.sleep(wait_s)  # On Windows, `select` needs something to wait on.
