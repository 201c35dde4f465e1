"""Runs inside the kernel lab, and prints what each named experiment found as JSON for the tests to judge."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
import traceback
from itertools import permutations
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

import gpiod
from helpers import has_match, next_event, pigasus, running
from system.controllers import controllers, naming_keys  # noqa: F401
from system.races import fast_races, inject, spin

from cabinet.config.reading import read_config
from cabinet.config.schema import Config
from cabinet.machine.devices import Devices
from cabinet.machine.real_time import run
from cabinet.pads.gpio import GpioPads
from cabinet.pads.seats import DEFAULT_SEATS, SPARE_COIN_PIN, button_pins
from cabinet.pads.usb.driver import UsbPads
from cabinet.timing.merge import Merge
from cabinet.timing.units import MS, US

SEATS = list(DEFAULT_SEATS)
GAP_NS = 200 * US
PRESS = [(0, 0), (70 * US, 1), (130 * US, 0), (690 * US, 1), (1550 * US, 0)]
RELEASE = [(8 * MS, 1), (8 * MS + 90 * US, 0), (8 * MS + 350 * US, 1)]
RACE_NS = 30 * MS
NO_LIMIT_S = 10**7
"""The lab's clock leaps whenever it waits for a file from the host. The whole lab has a limit in real time."""

# Every ordered pair, every order of four, and all eight from each start in both directions.
ORDERS = [
    *permutations(SEATS, 2),
    *permutations((1, 2, 7, 8)),
    *(ring[start:] + ring[:start] for ring in (SEATS, SEATS[::-1]) for start in range(8)),
]


class Injector:
    """Drives races of bouncing presses onto the lines from another process."""

    def __init__(self, orders):
        self.rows = sorted(
            (race * RACE_NS + place * GAP_NS + offset_ns, 19 + seat, level, offset_ns == 0)
            for race, order in enumerate(orders)
            for place, seat in enumerate(order)
            for offset_ns, level in PRESS + RELEASE
        )
        Path("edges").write_text("".join(f"{at} {pin} {level}\n" for at, pin, level, _ in self.rows))
        self.process = subprocess.Popen("inject <edges >times", shell=True)

    def first_contacts(self):
        assert self.process.wait() == 0
        times = [int(line.split()[0]) for line in Path("times").read_text().splitlines()]
        return [(pin - 19, at_ns) for (_, pin, _, first), at_ns in zip(self.rows, times, strict=True) if first]


def capture(pads, orders, *, busy):
    done, spins = threading.Event(), [0]

    def hog():
        while busy and not done.is_set():
            spins[0] += 1

    thread = threading.Thread(target=hog)
    thread.start()
    merge, presses, injector, polls_left = Merge(), [], Injector(orders), 10
    while polls_left:
        polls_left -= injector.process.poll() is not None
        time.sleep(0.016)
        now_ns = time.monotonic_ns()
        merge.report(pads, pads.poll(now_ns), pads.tolerance_ns)
        presses += [(press.seat, press.time_ns, press.tolerance_ns) for _, press in merge.take(now_ns)]
    done.set()
    thread.join()
    return {"orders": orders, "driven": injector.first_contacts(), "presses": presses, "spins": spins[0]}


def ordering():
    with Devices(("gpio",), Config()) as devices:
        return capture(devices.open_pads().sources[0], ORDERS, busy=True)


def overflow():
    """Seat 1's release is pushed out of the kernel's queue by a storm on seat 2."""
    pads = GpioPads(button_pins(DEFAULT_SEATS), None, 0)

    def drive(rows):
        subprocess.run("inject", input="".join(rows), text=True, check=True, capture_output=True)
        for _ in range(5):
            time.sleep(0.06)
            now_ns = time.monotonic_ns()
            presses.extend(merge.report(pads, pads.poll(now_ns), 0))

    merge, presses = Merge(), []
    drive(["0 20 0\n"])
    drive(["0 20 1\n", *(f"{(index + 1) * 100 * US} 21 {index % 2}\n" for index in range(1200))])
    drive(["0 20 0\n", f"{30 * MS} 20 1\n"])
    pads.close()
    return [press.seat for press in presses]


def pads_command():
    with running("pads", "--json", "--record", "recorded.csv", limit_s=NO_LIMIT_S) as process:
        driven = Injector([(8, 3, 5)]).first_contacts()
        live = [process.stdout.readline() for _ in driven]
        time.sleep(0.1)
        process.send_signal(signal.SIGTERM)
        return {
            "greeting": process.greeting,
            "live": "".join(live) + process.stdout.read(),
            "status": process.wait(),
            "replayed": pigasus("pads", "--json", "--trace", "recorded.csv").stdout,
        }


def real_rounds():
    Path("three.toml").write_text('[table]\nfill_to = 2\ngame = "pigasus"')
    with running("--headless", "--json", "--seed", 4, "--config", "three.toml", limit_s=NO_LIMIT_S) as process:
        Injector([(1, 2, 3)]).first_contacts()
        rounds = []
        for order in ((2, 1, 3), (3, 2, 1)):
            while not has_match(next_event(process, "shown")["cards"]):
                pass
            Injector([order]).first_contacts()
            result = next_event(process, "judged")["result"]
            rounds.append([[slap["seat"] for slap in result["slaps"]], next_event(process, "letter")["seat"]])
        process.send_signal(signal.SIGTERM)
        return {"greeting": process.greeting, "rounds": rounds, "status": process.wait()}


def refusals():
    def said(*arguments):
        result = pigasus("pads", "--pads", "gpio", *arguments)
        return [result.exit_code, result.stderr]

    with gpiod.request_lines("/dev/gpiochip0", {22: gpiod.LineSettings()}, consumer="doorbell"):
        found = {"busy": said()}
    Path("chip.toml").write_text('[gpio]\nchip = "pinctrl-other"')
    found["chip"] = said("--config", "chip.toml")
    os.seteuid(65534)
    try:
        return found | {"permission": said()}
    finally:
        os.seteuid(0)


def on_lgpio():
    from gpiozero.pins.local import LocalPiFactory

    LocalPiFactory._get_revision = lambda self: 0xC04170  # The lab has no board to read a Pi 5's code from.
    lamp = Path("/sys/devices/platform/gpio-sim.0/gpiochip0/sim_gpio10/value")
    with Devices(("gpiozero",), Config()) as devices:
        bank, lamps, levels = devices.open_pads(), devices.open_lamps()[0], []
        for seats in ({2}, {1}):
            lamps.light(frozenset(seats))
            levels.append(int(lamp.read_text()))
        time.sleep(0.2)
        found = capture(bank.sources[0], ORDERS[:14], busy=False)
        return found | {
            "description": bank.description,
            "lamp": levels,
            "litter": list(map(str, Path().glob(".lgd*"))),
        }


def usb_encoders():
    """Two encoders with one id. Each race is over before the cabinet looks, so only timestamps can order it."""
    from evdev import UInput, ecodes

    def encoder(port):
        keys = {ecodes.EV_KEY: list(range(288, 300))}
        return UInput(
            keys, "Generic USB Joystick", 0x0079, 0x0006, bustype=ecodes.BUS_USB, phys=f"usb-lab-{port}/input0"
        )

    def race(*devices):
        for value, wait_s in ((1, 0.03), (0, 0.03)):
            for device in devices:
                device.write(ecodes.EV_KEY, 288, value)
                device.syn()
                time.sleep(0.001)
            time.sleep(wait_s)
        merge.report(pads, report := pads.poll(now_ns := time.monotonic_ns()), pads.tolerance_ns)
        return [[press.seat, press.time_ns] for _, press in merge.take(now_ns)], report.fault

    second, first = encoder(2), encoder(1)
    pads, merge = UsbPads(DEFAULT_SEATS, 100 * US), Merge()
    races = [race(first, second)[0], race(second, first)[0]]
    first.close()
    lost = sorted(race()[1].seats)
    first = encoder(1)
    time.sleep(0.6)
    race()
    races.append(race(first, second)[0])
    for each in (pads, first, second):
        each.close()
    return {"races": races, "lost": lost}


def fast_bounce():
    return {held: fast_races(races, spin, held) for held, races in (("", 100), ("all", 40), ("some", 40))}


def lamp():
    from system.lamp import contact_to_lamp, idle_wakes

    return contact_to_lamp(40) | idle_wakes()


def odd_lines():
    """An amplifier has seat 2's pin. Seats 3 and 4 are normally closed, and seat 3's cable is off."""
    from system.lamp import hosting

    def notices_and_guests(seat_2):
        config = read_config(
            f"[seats.1]\nlamp_pin = 9\nlamp_active_low = true\n[seats.2]\n{seat_2}\n"
            "[seats.3]\nnormally_closed = true\n[seats.4]\nnormally_closed = true"
        )
        with hosting(config) as cabinet:
            dark = Path("/sys/devices/platform/gpio-sim.0/gpiochip0/sim_gpio9/value").read_text()
            rows = [(0, 4, 0), (100, 4, 1), (110, 1, 0), (160, 4, 0), (170, 1, 1), (300, 1, 1)]
            injector, times = inject([(at_ms * MS, seat, level) for at_ms, seat, level in rows])
            run(cabinet.loop, cabinet.show, lambda: injector.poll() is not None)
            joined_ns, notices = cabinet.arcade.showing.joined_ns, cabinet.loop.notices
        return {"notices": notices, "guests": sorted(joined_ns), "late_ns": joined_ns[4] - times()[1], "dark": dark}

    with gpiod.request_lines("/dev/gpiochip0", {21: gpiod.LineSettings()}, consumer="i2s"):
        return [notices_and_guests(seat_2) for seat_2 in ("", "in_use = false")]


def coins():
    """An acceptor's pulses at each width, with a spike after each."""
    rows = [
        (turn * 200 * MS + at_ns, SPARE_COIN_PIN - 19, level)
        for turn, width_ns in enumerate((20 * MS, 50 * MS, 100 * MS))
        for at_ns, level in (*PRESS, (width_ns, 1), (150 * MS, 0), (152 * MS, 1))
    ]
    with Devices(("gpio",), read_config(f"[gpio]\ncoin_pin = {SPARE_COIN_PIN}")) as devices:
        pads, merge = devices.open_pads().sources[0], Merge()
        inject(rows)[0].wait()
        time.sleep(0.05)
        return [press.button for press in merge.report(pads, pads.poll(time.monotonic_ns()), 0)]


for experiment in (globals()[name] for name in sys.argv[1:]):
    try:
        outcome = {"found": experiment()}
    except Exception:
        outcome = {"error": traceback.format_exc()}
    print(f"\nexperiment {experiment.__name__} {json.dumps(outcome)}", flush=True)
