"""Which encoder button belongs to which seat. An encoder is known by its port, since cheap ones share one id."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from cabinet.pads.seats import Seat
from cabinet.pads.usb.kinds import Player
from cabinet.support.errors import CabinetError
from cabinet.timing.edges import BUTTONS, SERVICE_SEAT, Button

_KEY_CODES = range(1, 0x300)


class UsbButton(NamedTuple):
    port: str
    code: int

    def __str__(self) -> str:
        """The button's name, as it is written in the config."""
        return f"{self.port}:{self.code}"


UsbWiring = dict[UsbButton, tuple[int, Button]]


def usb_wiring(seats: Mapping[int, Seat], service_button: str | None, coin_button: str | None = None) -> UsbWiring:
    """The buttons that the config names. Each must be well formed, and have one job."""
    named: list[tuple[str | None, str, int, Button]] = [
        (service_button, "service_button", SERVICE_SEAT, "service"),
        (coin_button, "coin_button", SERVICE_SEAT, "coin"),
    ]
    for number, seat in seats.items():
        named.append((seat.slap_usb, f"seat {number}'s slap_usb", number, "slap"))
        named.append((seat.pick_usb, f"seat {number}'s pick_usb", number, "pick"))
    wiring: UsbWiring = {}
    jobs: dict[UsbButton, str] = {}
    for text, job, number, role in named:
        if text is None:
            continue
        found = re.fullmatch(r"(\S.*?)\s*:\s*(\d{1,3})", text)
        if not found or int(found[2]) not in _KEY_CODES:
            raise CabinetError(
                f'{job} is "{text}". Give a port and a code from 1 to 767, like "usb-xhci-hcd.0-1/input0:288". '
                "`pigasus pads --pads usb` shows them."
            )
        button = UsbButton(found[1], int(found[2]))
        if jobs.setdefault(button, job) != job:
            raise CabinetError(f'"{button}" is used twice: as {jobs[button]} and as {job}. Give each its own.')
        wiring[button] = (number, role)
    return wiring


class Seating:
    """Gives buttons their jobs. If the config names no slap button, seats are dealt round the encoders.

    Whoever holds a gamepad or a buzzer takes a seat with their first press.
    """

    def __init__(self, seats: Sequence[int], named: UsbWiring) -> None:
        self.wiring = dict(named)
        self.automatic = all(role != "slap" for _, role in named.values())
        self._seats = seats
        self._named = named
        self._encoders: dict[str, Sequence[int]] = {}
        self._used: UsbWiring = {}
        self._held: UsbWiring = {}
        """The buttons of gamepads and buzzers."""

    def seat(self, port: str, players: Sequence[Player], present: Collection[str]) -> None:
        """Seats a pad's players: in a missing pad's seats, then in free ones, then in an encoder's unused ones."""
        if not self.automatic or any(button.port == port for button in self._held):
            return
        wired = {seat for seat, role in self.wiring.values() if role == "slap"}
        gone = {seat for button, (seat, _) in self._held.items() if button.port not in present}
        taken = {seat for seat, _ in (self._used | self._held).values()}
        free = [seat for seat in self._seats if seat in gone] + [seat for seat in self._seats if seat not in wired]
        free += [seat for seat in reversed(self._seats) if seat in wired - taken]
        for seat, player in zip(sorted(free[: len(players)]), players, strict=False):
            self._held = {button: job for button, job in self._held.items() if job[0] != seat}
            self._used = {button: job for button, job in self._used.items() if job[0] != seat}
            self._held |= {UsbButton(port, code): (seat, role) for code, role in player.items()}
        self.wiring = self._deal(self._encoders)

    def use(self, button: UsbButton) -> tuple[int, Button] | None:
        """The job of a button that has just moved. From now on it keeps that job."""
        if job := self.wiring.get(button):
            self._used[button] = job
        return job

    def admit(self, present: Mapping[str, Sequence[int]]) -> None:
        """Find seats for any new encoders. `present` has the buttons on each port in use."""
        for port in _in_order(present):
            if not self.automatic or self._encoders.get(port) == present[port]:
                continue
            gone = [other for other in self._encoders if other not in present]
            if port in self._encoders or gone:
                self._replace(port if port in self._encoders else gone[0], port, present[port])
                continue
            grown = self._encoders | {port: present[port]}
            # Port order is what the next start will give, so it is tried first.
            for encoders in ({each: grown[each] for each in _in_order(grown)}, grown):
                if self._used.items() <= (wiring := self._deal(encoders)).items():
                    self._encoders, self.wiring = encoders, wiring
                    break

    def _replace(self, old: str, port: str, buttons: Sequence[int]) -> None:
        """An encoder that was moved to another port, or swapped for a spare, takes over the seats."""
        places = [(port, buttons) if each == old else (each, codes) for each, codes in self._encoders.items()]
        self._encoders = dict(places)
        self._used = {button: job for button, job in self._used.items() if button.port != old}
        self.wiring = self._deal(self._encoders)

    def _deal(self, encoders: Mapping[str, Sequence[int]]) -> UsbWiring:
        wiring: UsbWiring = {}
        for place, (port, codes) in enumerate(encoders.items()):
            jobs = [(seat, role) for role in BUTTONS for seat in self._seats[place :: len(encoders)]]
            wiring |= {UsbButton(port, code): job for code, job in zip(codes, jobs, strict=False)}
        held = {seat for seat, _ in self._held.values()}
        return {button: job for button, job in wiring.items() if job[0] not in held} | self._held | self._named


def _in_order(ports: Mapping[str, object]) -> list[str]:
    """Sorts ports by their numbers, so that 1.10 comes after 1.2."""
    return sorted(ports, key=lambda port: re.sub(r"\d+", lambda digits: digits[0].zfill(8), port))
