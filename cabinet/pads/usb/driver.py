"""All the encoders as one source of presses. They may come and go; only the seats of a missing one are at fault."""

import logging
import time
from collections.abc import Iterable, Mapping

from cabinet.pads.seats import Seat, has_own_keys
from cabinet.pads.settings import SourceContext
from cabinet.pads.sources import PadSource, seats_wired
from cabinet.pads.usb.encoder import Change, Encoder
from cabinet.pads.usb.kinds import KEYBOARD_KEYS, is_keyboard_encoder, may_be_idle, players, sends_keys
from cabinet.pads.usb.ports import PortNames
from cabinet.pads.usb.seating import Seating, UsbButton, UsbWiring, usb_wiring
from cabinet.pads.usb.system import Inputs, LinuxInputs, Plug, key_name
from cabinet.support.errors import CabinetError
from cabinet.support.phrases import phrase
from cabinet.timing.edges import SERVICE_SEAT, ButtonName, Edge, Fault, LoosePress, Report
from cabinet.timing.units import MS, NEVER, US

log = logging.getLogger(__name__)

DELIVERY_NS = 2 * MS
"""How long the kernel is given to queue a report that it has stamped."""
SCAN_EVERY_NS = 500 * MS


class UsbPads:
    name: str = phrase("USB encoders, kernel timestamps")
    due_ns = NEVER

    def __init__(
        self,
        seats: Mapping[int, Seat],
        tolerance_ns: int,
        service_button: str | None = None,
        inputs: Inputs | None = None,
        now_ns: int | None = None,
        coin_button: str | None = None,
    ) -> None:
        """`inputs` and `now_ns` default to this machine's devices and clock."""
        self._seating = Seating(list(seats), usb_wiring(seats, service_button, coin_button))
        self.seats = frozenset(seats) if self._seating.automatic else seats_wired(self._seating.wiring.values())
        self.tolerance_ns = self._least_tolerance_ns = tolerance_ns
        self.learning = False
        """While this is true, keyboards are read too, and presses are kept for `take_presses`."""
        self._port_names = PortNames(button.port for button in self.wiring)
        self._keys_are_mapped = has_own_keys(seats)
        self._naming = False
        self._presses: list[UsbButton] = []
        self._down: set[UsbButton] = set()
        self._found: dict[ButtonName, bool] = {}
        self._pressed_ports: set[str] = set()
        self._loose: list[LoosePress] = []
        self._inputs = inputs or LinuxInputs()
        self._plugs: dict[str, Plug] = {}
        self._encoders: dict[str, Encoder] = {}
        self._refusals: dict[str, str] = {}
        self._announced: set[str] = set()
        self._scan(time.monotonic_ns() if now_ns is None else now_ns)
        for refusal in self._refusals.values():
            self.close()
            raise CabinetError(refusal)

    def poll(self, now_ns: int) -> Report:
        edges: list[Edge] = []
        for port, encoder in list(self._encoders.items()):
            try:
                edges += self._edges(port, encoder.read(now_ns))
            except OSError:
                edges += self._close_encoder(port, now_ns)
        # Judged before the scan, so that an encoder that is back already has still been missed.
        fault = self._fault()
        if now_ns - self._scanned_ns >= SCAN_EVERY_NS:
            edges += self._scan(now_ns)
        loose, self._loose = self._loose, []
        found, self._found = self._found, {}
        return Report(edges, now_ns - DELIVERY_NS, fault or self._fault(), signals=loose, early=edges, levels=found)

    @property
    def descriptors(self) -> list[int]:
        return [encoder.fileno() for encoder in self._encoders.values()]

    @property
    def wiring(self) -> UsbWiring:
        return self._seating.wiring

    def name_keys(self) -> None:
        """From now on, hear keyboards too, and log the name of each key that has no seat."""
        self._naming = True
        self._scan(self._scanned_ns)

    def take_presses(self) -> list[UsbButton]:
        """The buttons that have closed while `learning`, with a seat or without. They are not debounced."""
        presses, self._presses = self._presses, []
        return presses

    def close(self) -> None:
        while self._encoders:
            self._encoders.popitem()[1].close()

    def _scan(self, now_ns: int) -> list[Edge]:
        self._scanned_ns, self._refusals = now_ns, {}
        plugs = self._port_names.assign(self._inputs.plugs(), self._plugs)
        stale = [port for port, encoder in self._encoders.items() if plugs.get(port) != encoder.plug]
        edges = [edge for port in stale for edge in self._close_encoder(port, now_ns)]
        self._plugs = plugs
        self._admit_encoders()
        for port, plug in plugs.items():
            wanted = (
                bool(plug.buttons) or self._has_job(port) or ((self.learning or self._naming) and not plug.is_mouse)
            )
            if wanted and port not in self._encoders:
                self._open(port, plug, now_ns)
            elif not wanted and port in self._encoders:
                edges += self._close_encoder(port, now_ns)
        self._seats_changed()
        return edges

    def _admit_encoders(self) -> None:
        plugs = self._plugs
        self._seating.admit(
            {
                port: plug.buttons
                for port, plug in plugs.items()
                if plug.buttons
                and not players(plug)
                and (port in self._pressed_ports or not may_be_idle(plug, plugs.values()))
            }
        )

    def _first_press(self, port: str) -> None:
        self._pressed_ports.add(port)
        if holders := players(self._plugs[port]):
            self._seating.seat(port, holders, self._encoders)
        else:
            self._admit_encoders()
        self._seats_changed()

    def _seats_changed(self) -> None:
        intervals = [encoder.plug.interval_ns for port, encoder in self._encoders.items() if self._has_job(port)]
        self.tolerance_ns = max([self._least_tolerance_ns, *intervals])
        self._announce_seats()

    def _open(self, port: str, plug: Plug, now_ns: int) -> None:
        # Without a grab, an encoder that sends keys would press the keyboard pads too, and Escape. One that is
        # named only for a coin or service key is left alone, since its other keys may be the keyboard pads.
        grab = self._has_slap_button(port) and not plug.buttons
        try:
            self._encoders[port] = Encoder(plug, self._inputs.open(plug), now_ns, grab=grab)
            closed = self._encoders[port].found_closed
            self._found |= {
                job: code in closed
                for (where, code), job in self.wiring.items()
                if where == port and not players(plug)
            }
        except PermissionError:
            self._refusals[port] = phrase(
                "No permission to open {device}. Run `sudo usermod -aG {group} $USER`, then log in again.",
                device=f"{plug.node} ({plug.name})",
                group="input",
            )
        except OSError as error:
            self._refusals[port] = phrase(
                "Cannot open {device}: {cause}. Stop any other program that has it, or plug it in again.",
                device=f"{plug.node} ({plug.name})",
                cause=error.strerror,
            )

    def _close_encoder(self, port: str, now_ns: int) -> list[Edge]:
        encoder = self._encoders.pop(port)
        encoder.close()
        return self._edges(port, encoder.release_all(now_ns))

    def _edges(self, port: str, changes: Iterable[Change]) -> list[Edge]:
        edges = []
        for change in changes:
            button = UsbButton(port, change.code)
            unclaimed = button not in self.wiring and not self._has_slap_button(port)
            if change.closed and unclaimed and change.code not in KEYBOARD_KEYS:
                self._first_press(port)
            self._down.discard(button)
            # A gamepad's slap is down while any of its slap buttons is.
            if (job := self._seating.use(button)) and job not in map(self.wiring.get, self._down):
                edges.append(Edge(change.time_ns, *job, change.closed, change.doubt_ns))
            if change.closed:
                self._down.add(button)
            if change.closed and self.learning:
                self._presses.append(button)
                if not job:
                    self._loose.append(LoosePress(change.time_ns, str(button)))
            elif (
                change.closed
                and not job
                and (self._naming or change.code not in KEYBOARD_KEYS or self._has_job(port))
            ):
                self._announce(
                    f'USB button "{button}" has no seat. It is {key_name(change.code)}. '
                    "To give it one, set slap_usb or pick_usb."
                )
        return edges

    def _fault(self) -> Fault | None:
        troubles: dict[int, str] = {}
        for (port, _), (seat, _) in self._seating.wiring.items():
            if port not in self._encoders:
                troubles[seat] = self._refusals.get(port) or _missing(port, seat)
            elif self._encoders[port].overflowed:
                troubles[seat] = phrase(
                    "The USB encoder on {port} sent more than could be read in time.", port=port
                )
        if troubles:
            return Fault(frozenset(troubles) - {SERVICE_SEAT}, next(iter(troubles.values())))
        return None if self.wiring else self._nothing_to_read()

    def _nothing_to_read(self) -> Fault | None:
        """Say what to do when no button has a job. A gamepad that is waiting for its first press is no fault."""
        plugs = self._plugs.values()
        has_buttons = any(plug.buttons for plug in plugs)
        encoder = next(filter(is_keyboard_encoder, plugs), None)
        if encoder and not self._keys_are_mapped:
            message = phrase(
                '{device} sends keys, which must be named. Use "Assign pads to seats" in the service menu, '
                "or run `pigasus pads --pads usb`.",
                device=encoder.name,
            )
        elif encoder or has_buttons:
            return None
        elif any(map(sends_keys, plugs)):
            message = phrase(
                "Only a keyboard is plugged in. If it is an encoder, name its keys: run `pigasus pads --pads usb`."
            )
        else:
            message = phrase("No USB encoder is plugged in. Plug one in.")
        return Fault(frozenset(), message)

    def _has_slap_button(self, port: str) -> bool:
        return any(button.port == port and role == "slap" for button, (_, role) in self.wiring.items())

    def _has_job(self, port: str) -> bool:
        return any(button.port == port for button in self._seating.wiring)

    def _announce_seats(self) -> None:
        for port, plug in self._plugs.items():
            jobs = [
                f"{button.code} is {role if seat == SERVICE_SEAT else f'{role} {seat}'}"
                for button, (seat, role) in self._seating.wiring.items()
                if button.port == port
            ]
            idle = "no seats until it is pressed" if plug.buttons and self._seating.automatic else "no seats"
            self._announce(f'USB port "{port}" has {plug.name}: {", ".join(jobs) or idle}')

    def _announce(self, message: str) -> None:
        if message not in self._announced:
            self._announced.add(message)
            log.info("%s", message)


def _missing(port: str, seat: int) -> str:
    if port.startswith("bluetooth"):
        return phrase("The Bluetooth pad of seat {seat} is off. Turn it on.", seat=seat)
    return phrase("The USB encoder on {port} is unplugged. Plug it in.", port=port)


def open_pads(context: SourceContext) -> UsbPads:
    seats, usb = context.config.seats, context.config.usb
    return UsbPads(seats, usb.tolerance_us * US, usb.service_button, coin_button=usb.coin_button)


SOURCE = PadSource(open_pads)
