"""`pigasus play`: opens the display, and runs the main loop on the real clock."""

import logging
import select
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from typing import TYPE_CHECKING

from cabinet.arcade.scene import Listener, Scene
from cabinet.config.schema import Config
from cabinet.kiosk.first_screen import FirstScreen
from cabinet.kiosk.notices import MachineNotices, standing_notices
from cabinet.kiosk.notify import Notifier
from cabinet.machine.devices import Devices, choose_pads
from cabinet.machine.display_wait import wait_for_display
from cabinet.machine.heap import starting_up
from cabinet.machine.launch import Ending, Launch
from cabinet.machine.plugged import PlugWatch, plugged_pads
from cabinet.machine.script.runner import Script
from cabinet.machine.wifi import WifiWatch
from cabinet.pads.catalogue import pad_sources
from cabinet.support.errors import CabinetError
from cabinet.support.structs import replace
from cabinet.timing.pacing import FRAME_NS, Pacer
from cabinet.timing.units import SECOND

if TYPE_CHECKING:
    from cabinet.machine.loop import Loop

log = logging.getLogger(__name__)


def play(
    launch: Launch,
    config: Config,
    stopping: Callable[[], bool],
    notice: str,
    script: Script | None,
    listeners: Sequence[Listener],
) -> Ending | None:
    """Runs the cabinet once, until it is stopped or wants to be started again."""
    if launch.headless:
        names = choose_pads(launch.pads, config, on_pi=("gpio",), elsewhere="sim")
        for name in names:
            if pad_sources()[name].needs_window:
                raise CabinetError(f"The {name} needs a window. Leave out --headless, or choose other pads.")
    else:
        names = choose_pads(launch.pads, config, on_pi=("gpio", "keyboard"), elsewhere="keyboard")
    launch = replace(launch, bots_only=names == ("sim",) and not script)
    watch, wifi = None, WifiWatch(config.phones)
    if launch.kiosk and not (launch.pads or config.table.pads or launch.headless):
        names += plugged_pads(config)
        watch = PlugWatch(config, names)

    with closing(Notifier()) as notifier, Devices(names, config, kiosk=launch.kiosk) as devices:
        if not launch.headless and not wait_for_display(devices, notifier, stopping, kiosk=launch.kiosk):
            return None
        with starting_up():
            if window := None if launch.headless else devices.window:
                keyed = config.seats if "keyboard" in names else {}
                window.prefetch_title({number: seat.slap_key for number, seat in keyed.items()})
            from cabinet.machine.assembly import Cabinet  # It is imported while another core draws the title.

            cabinet = Cabinet(launch, config, devices, notice)
            standing = standing_notices(launch.data_dir) if launch.kiosk else []
            cabinet.loop.listeners += [
                notifier,
                wifi,
                MachineNotices(standing),
                *filter(None, [watch, script]),
                *listeners,
            ]
            if launch.kiosk and launch.data_dir:
                cabinet.loop.listeners.append(FirstScreen(cabinet.arcade, launch.data_dir, time.monotonic_ns()))
            cabinet.loop.present(time.monotonic_ns(), cabinet.show)
        for trouble in standing:
            log.warning("%s", trouble)
        if window:
            log.info("Display: %s", window.mode)
        notifier.ready(f"Playing on {window.driver if window else 'no screen'} with {cabinet.sources.description}")
        log.info("listening")
        cabinet.start_workers()
        if script:
            script.attach(devices.simulated_pads.schedule, config.seats, cabinet.save_picture)

        def devices_changed() -> bool:
            return wifi.changed or bool(watch and watch.found)

        run(
            cabinet.loop,
            cabinet.show,
            lambda: bool(stopping() or cabinet.ending or (window and window.closed()) or devices_changed()),
            window.frame_ns if window else FRAME_NS,
        )
        # When another console comes to the front, restarting saves the game and frees the devices.
        afresh = (window and window.hidden) or devices_changed()
        ending = None if stopping() else cabinet.ending or ("restart" if afresh else None)
        if ending != "restart":
            notifier.stopping()
    return ending


def run(loop: "Loop", show: Callable[[Scene], int], stopped: Callable[[], bool], frame_ns: int = FRAME_NS) -> None:
    """Draws a frame at each refresh. Between frames it sleeps until a pad moves or a slap is confirmed."""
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
    """Uses `select`, because `poll` and `epoll` round the time up to a whole millisecond."""
    if (wait_s := (until_ns - time.monotonic_ns()) / SECOND) <= 0:
        return
    if descriptors:
        select.select(descriptors, (), (), wait_s)
    else:
        time.sleep(wait_s)  # On Windows, `select` needs something to wait on.
