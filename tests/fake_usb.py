"""Stands in for Linux's input devices: `UsbPads(seats, tolerance_ns, inputs=FakeInputs(), now_ns=0)`."""

import errno
from pathlib import Path
from types import SimpleNamespace

from cabinet.pads.usb.system import EV_KEY, EV_SYN, SYN_DROPPED, SYN_REPORT, Plug
from cabinet.timing.units import MS, SECOND, US

FIRST_BUTTON = 288
JOYSTICK = range(FIRST_BUTTON, FIRST_BUTTON + 12)
KEYBOARD = range(1, 120)
MOUSE = range(272, 291)
"""A gaming mouse has so many buttons that they run on into a joystick's codes."""


class FakeDevice:
    def __init__(self, plug):
        self.plug = plug
        self.plugged = True
        self.opened = self.grabbed = False
        self.refusal = None
        self.queue, self.held = [], set()

    def key(self, code, value, at_ns):
        self.held = self.held | {code} if value else self.held - {code}
        self.send(at_ns, (EV_KEY, code, value), (EV_SYN, SYN_REPORT, 0))

    def tap(self, code, at_ns):
        self.key(code, 1, at_ns)
        self.key(code, 0, at_ns + 40 * MS)

    def overflow(self, at_ns):
        self.queue.clear()
        self.send(at_ns, (EV_SYN, SYN_DROPPED, 0))

    def send(self, at_ns, *events):
        time = {"sec": at_ns // SECOND, "usec": at_ns % SECOND // US}
        self.queue += [SimpleNamespace(type=kind, code=code, value=value, **time) for kind, code, value in events]

    def read(self):
        if not self.plugged:
            raise OSError(errno.ENODEV, "No such device")
        if not self.queue:
            raise BlockingIOError
        events, self.queue = self.queue[:64], self.queue[64:]
        return events

    def active_keys(self):
        return sorted(self.held)

    def grab(self):
        self.grabbed = True

    def close(self):
        self.opened = self.grabbed = False


class FakeInputs:
    def __init__(self):
        self.devices = []

    def plug_in(self, port, keys=JOYSTICK, interval_ns=0, **details):
        serial = len(self.devices)
        plug = Plug(serial, Path(f"/dev/input/event{serial}"), port, "Encoder", frozenset(keys), interval_ns)
        self.devices.append(FakeDevice(plug._replace(**details)))
        return self.devices[-1]

    def plugs(self):
        return [device.plug for device in self.devices if device.plugged]

    def open(self, plug):
        device = self.devices[plug.serial]
        if device.refusal:
            raise device.refusal
        device.opened, device.queue = True, []
        return device
