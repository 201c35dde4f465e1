"""In the kernel lab: controllers as virtual devices. Those made with uhid get their codes from the real drivers."""

import os
import re
import struct
import time
from contextlib import ExitStack
from pathlib import Path
from select import select

from evdev import AbsInfo, UInput, ecodes
from helpers import next_event, running

from cabinet.pads.seats import DEFAULT_SEATS, Seat
from cabinet.pads.usb.driver import UsbPads
from cabinet.timing.merge import Merge
from cabinet.timing.units import MS

_CREATE, _INPUT, _SET_REPORT, _SET_REPORT_REPLY = 11, 12, 13, 14
JOYSTICK, GAMEPAD, KEYBOARD = 4, 5, 6


def buttons(usage, count):
    """A HID descriptor: two axes, then that many buttons in three bytes."""
    axes = "0930 0931 1500 26ff00 7508 9502 8102"
    body = f"0509 1901 29{count:02x} 1500 2501 7501 95{count:02x} 8102 95{24 - count:02x} 8101"
    return bytes.fromhex(
        f"0501 09{usage:02x} a101 a102 {axes} {body} c0 a102 0600ff 0902 26ff00 7508 9507 9102 c0 c0"
    )


class Hid:
    def __init__(self, descriptor, name, phys, vendor=0x1234, product=1, bus=ecodes.BUS_USB, uniq=""):
        self._file = os.open("/dev/uhid", os.O_RDWR)
        texts = (text.encode() for text in (name, phys, uniq))
        fields = (_CREATE, *texts, len(descriptor), bus, vendor, product, 0, 0, descriptor)
        os.write(self._file, struct.pack("<I128s64s64sHHIIII4096s", *fields))
        while select([self._file], [], [], 0.3)[0]:  # A driver waits for its lamps to be set.
            kind, number = struct.unpack_from("<II", os.read(self._file, 5000))
            if kind == _SET_REPORT:
                os.write(self._file, struct.pack("<IIH", _SET_REPORT_REPLY, number, 0))

    def hold(self, button, down):
        """By its number in the descriptor, from 1."""
        report = b"\x80\x80" + (down << button - 1).to_bytes(3, "little")
        os.write(self._file, struct.pack("<IH", _INPUT, len(report)) + report)

    def close(self):
        os.close(self._file)


class Evdev(UInput):
    def hold(self, code, down):
        self.write(
            *((ecodes.EV_ABS, code[0], code[1] * down) if isinstance(code, tuple) else (ecodes.EV_KEY, code, down))
        )
        self.syn()


class Bench(ExitStack):
    def add(self, device):
        self.callback(device.close)
        return device

    def listen(self, seats=DEFAULT_SEATS):
        self.pads, self.merge = self.add(UsbPads(seats, 10 * MS)), Merge()

    def tap(self, device, *codes):
        """What each press was, or None."""
        heard = []
        for code in codes:
            for down in (1, 0):
                device.hold(code, down)
                time.sleep(0.03)
            self.merge.report(self.pads, self.pads.poll(now_ns := time.monotonic_ns()), self.pads.tolerance_ns)
            presses = [press for _, press in self.merge.take(now_ns)]
            self.tolerance_ns = presses[0].tolerance_ns if presses else None
            heard.append(" and ".join(f"{press.button} {press.seat}" for press in presses) or None)
        return heard


def encoder(port, name="Generic USB Joystick"):
    return Hid(buttons(JOYSTICK, 12), name, f"usb-lab-{port}/input0")


def naming_keys():
    """Does what docs/usb.md says for a keyboard encoder, in the real program."""

    def press(key):
        for down in (1, 0):
            keys.hold(key, down)
            time.sleep(0.06)

    with Bench() as bench:
        keys = bench.add(Evdev({ecodes.EV_KEY: range(1, 120)}, "I-PAC", phys="usb-lab-1/input0"))
        names = []
        with running("pads", "--pads", "usb", limit_s=10**7) as program:
            for key in (ecodes.KEY_LEFTCTRL, ecodes.KEY_5):
                press(key)
                names.append(
                    next(found[1] for line in program.stderr if (found := re.search('"(.*)" has no', line)))
                )
        config = '[seats.1]\nslap_usb = "{}"\n[usb]\ncoin_button = "{}"\n[credits]\nprice = 1'
        Path("keys.toml").write_text(config.format(*names))
        options = ("--headless", "--json", "--pads", "usb", "--config", "keys.toml", "--data-dir", "keys")
        with running("play", *options, limit_s=10**7) as game:
            next_event(game, "act")
            press(ecodes.KEY_5)
            credits = next_event(game, "credit")["credits"]
            press(ecodes.KEY_LEFTCTRL)
            return {"advice": program.greeting, "credits": credits, "act": next_event(game, "act")["act"]}


def controllers():
    found = {}
    with Bench() as bench:
        idle, pad = (bench.add(Hid(buttons(GAMEPAD, 12), "Pad", f"usb-lab-{port}/input0")) for port in (1, 2))
        bench.listen()
        found["gamepads"] = bench.tap(pad, 1, 2, 4, 12) + bench.tap(idle, 1)
    with Bench() as bench:
        buzz = bench.add(Hid(buttons(JOYSTICK, 20), "Buzz", "usb-lab-1/input0", 0x054C, 0x1000))
        bench.listen()
        found["buzz"] = bench.tap(buzz, 11, 1, 6, 16, 2, 3)
        found["buzz_codes"] = sorted(button.code for button, job in bench.pads.wiring.items() if job[1] == "slap")
    with Bench() as bench:
        bench.add(encoder(1, "ASRock LED Controller"))
        bench.add(Evdev({ecodes.EV_KEY: range(1, 120)}, "I-PAC", phys="usb-lab-2/input0"))
        bench.add(Hid(buttons(JOYSTICK, 16), "I-PAC", "usb-lab-2/input2"))
        panel = bench.add(encoder(3))
        bench.listen()
        found["beside_idle_devices"] = bench.tap(panel, 1, 2, 8, 9)
    with Bench() as bench:
        pads = [
            bench.add(Hid(buttons(GAMEPAD, 12), "Pad", "dc:a6:32:00:00:01", bus=ecodes.BUS_BLUETOOTH, uniq=uniq))
            for uniq in ("AA:00:00:00:00:01", "AA:00:00:00:00:02")
        ]
        bench.listen({5: Seat(slap_usb="bluetooth-aa:00:00:00:00:02:304")})
        found["bluetooth"] = [*bench.tap(pads[0], 1), *bench.tap(pads[1], 1), bench.tolerance_ns]
    with Bench() as bench:
        # As xpad.c declares an Xbox 360 pad.
        keys = [304, 305, 307, 308, 310, 311, 314, 315, 316, 317, 318]
        axes = [(axis, AbsInfo(0, 0, 255, 0, 0, 0)) for axis in (ecodes.ABS_Z, ecodes.ABS_RZ)]
        axes.append((ecodes.ABS_X, AbsInfo(0, -32768, 32767, 16, 128, 0)))
        xbox = bench.add(
            Evdev({ecodes.EV_KEY: keys, ecodes.EV_ABS: axes}, "X-Box 360 pad", phys="usb-lab-1/input0")
        )
        bench.listen()
        found["triggers"] = bench.tap(xbox, (ecodes.ABS_X, 30000), (ecodes.ABS_RZ, 60), (ecodes.ABS_RZ, 255))
    with Bench() as bench:
        host = {"bustype": ecodes.BUS_HOST, "phys": "gpio-keys/input0"}
        bench.add(Evdev({ecodes.EV_KEY: [ecodes.KEY_POWER]}, "pwr_button", **host))
        hat = bench.add(Evdev({ecodes.EV_KEY: [ecodes.KEY_LEFTCTRL, ecodes.KEY_Z]}, "picade", **host))
        bench.listen({2: Seat(slap_usb="gpio-keys/input0:29")})
        found["hat"] = [*bench.tap(hat, ecodes.KEY_LEFTCTRL), bench.tolerance_ns]
    with Bench() as bench:
        retro = bench.add(Hid(buttons(JOYSTICK, 10), "USB Gamepad", "usb-lab-1/input0", 0x081F, 0xE401))
        plain = bench.add(Hid(buttons(GAMEPAD, 12), "Pad", "usb-lab-2/input0"))
        bench.listen()
        found["hand_held"] = bench.tap(retro, 2, 3, 6) + bench.tap(plain, 3)
    with Bench() as bench:
        pads = [bench.add(Hid(buttons(GAMEPAD, 12), "Pad", "usb-lab-1/input0", uniq=uniq)) for uniq in ("BB", "AA")]
        bench.listen({1: Seat(slap_usb="usb-lab-1/input0:304"), 2: Seat(slap_usb="usb-lab-1/input0@bb:304")})
        found["one_receiver"] = bench.tap(pads[0], 1) + bench.tap(pads[1], 1)
    return found
