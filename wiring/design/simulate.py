"""Simulates the board and the hand-wired circuits, writes simulation.md, and fails if a figure is out of bounds."""

import math
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, permutations, product
from typing import NamedTuple

from design.netlist import read_netlist
from design.paths import BUILD, NETLIST, WIRING
from design.spice import Circuit

SUPPLIES = (10.8, 12, 13.2)
READS_LOW, READS_HIGH = 0.8, 2.0
PAD_WIRES = ("SLAP_WIRE", "0", "LAMP_PLUS", "LAMP_MINUS")
"""In the order of the spades that they belong on: the switch's NO and COM, and the lamp's plus and minus."""

_INLET_ROLES = (
    "fuse", "reverse diode", "supply suppressor", "supply capacitor", "bleed resistor", "bridge capacitor"
)  # fmt: skip


class Figure(NamedTuple):
    what: str
    value: float
    unit: str
    least: float = -math.inf
    most: float = math.inf

    @property
    def limit(self) -> str:
        bounds = (("at least", self.least), ("at most", self.most))
        return ", ".join(f"{words} {bound:g}" for words, bound in bounds if math.isfinite(bound))


def on_the_board(sheet: str) -> Circuit:
    wanted = [
        each
        for each in read_netlist(NETLIST)
        if each.sheet == sheet or (not each.sheet and each.role in _INLET_ROLES)
    ]
    return Circuit("board", wanted, "ZERO")


def _bench(circuit: Circuit, pin: str, supply: float, rail: float = 3.3) -> str:
    """Both supplies, and the Pi's input behind an ammeter."""
    return (
        f"Vsupply INLET {circuit.supply_return} {supply}\nVrail RAIL 0 {rail}\n"
        f"Vpin {pin} PIN 0\nXpin PIN RAIL PI_INPUT\n"
    )


def _press(pad: Circuit, scale: dict[str, float], settings: str = "", metres: float = 3) -> dict[str, float]:
    """A switch closes and opens at the far end of a twisted pair. Times are in microseconds."""
    stretch = max(scale.get("filter capacitor", 1) / 2, 1)
    hold = 3e-6 * stretch
    bench = _bench(pad, "SLAP", 12) + (
        f"{settings}\nVlamp LAMP 0 0\nXcable SLAP_WIRE FAR PAIR metres={metres}\n"
        f"Vhand HAND 0 PULSE(0 1 0.1u 1n 1n {hold} 1)\nBswitch FAR 0 I=V(FAR)*V(HAND)*10\n"
    )
    found = pad.run(
        bench,
        f"tran {10e-9 * stretch} {4 * hold}\nmeas tran press when v(pin)={READS_LOW} fall=last\n"
        f"meas tran release when v(pin)={READS_HIGH} rise=last\nmeas tran low find v(pin) at={hold}",
        scale,
    )
    return {
        "press": found["press"] * 1e6 - 0.1,
        "release": (found["release"] - hold) * 1e6 - 0.1,
        "low": found["low"],
    }


def delays(pad: Circuit) -> Iterator[Figure]:
    usual = _press(pad, {})
    corners = [
        _press(pad, {"filter resistor": r, "pull-up": 2 - r, "filter capacitor": c}, f".param {diodes}")
        for r, c, diodes in product(
            (0.99, 1.01),
            (0.95, 1.05),
            [f"leak={leak} suppressor_c={farads}" for leak in (0.2, 5) for farads in ("250p", "1n")],
        )
    ]
    presses = [corner["press"] for corner in corners]
    yield Figure("A press is seen after", usual["press"], "µs", most=1)
    yield Figure("Its spread over the parts' tolerances", max(presses) - min(presses), "µs", most=0.5)
    longer = _press(pad, {}, metres=10)["press"] - usual["press"]
    yield Figure("A 10 m cable is later than a 3 m one by", longer, "µs", most=0.5)
    yield Figure("A release is seen after", usual["release"], "µs", most=10)
    yield Figure("The pin, pressed, at worst", max(corner["low"] for corner in corners), "V", most=0.6)


def larger_capacitor(pad: Circuit) -> Iterator[Figure]:
    fast, usual, slow = (
        _press(pad, {"filter capacitor": 47 * c, "filter resistor": r}, f".param leak={leak}")
        for c, r, leak in ((0.95, 0.99, 5), (1, 1, 1), (1.05, 1.01, 0.2))
    )
    yield Figure("With 47 nF, a press is seen after", usual["press"], "µs", most=20)
    yield Figure("With 47 nF, its spread", slow["press"] - fast["press"], "µs", most=5)
    yield Figure("With 47 nF, an opening is hidden for", usual["release"], "µs", least=30)


def _pad_at_rest(pad: Circuit, wiring: str, lamp: float, rail: float, supply: float = 13.2) -> dict[str, float]:
    return pad.run(
        f"{_bench(pad, 'SLAP', supply, rail)}Vlamp LAMP 0 {lamp}\n{wiring}",
        "op\nlet pin_ma=1000*abs(i(vpin))\nlet supply_ma=1000*abs(i(vsupply))\nlet rail_ma=1000*i(vrail)\n"
        "let feed_v=v(rail12)-v(lamp_plus)\nprint pin_ma supply_ma rail_ma feed_v",
    )


def _spades(wires: tuple[str, ...], *, pressed: bool) -> str:
    return f"Rswitch {wires[0]} {wires[1]} {0.5 if pressed else '1G'}\nXlamp {wires[2]} {wires[3]} LAMP\n"


def wrong_connections(pad: Circuit) -> Iterator[Figure]:
    right = _spades(PAD_WIRES, pressed=False)
    outside = f"{right}Vstray SLAP_WIRE 0 13.2"
    faults = {
        "the four spades in each of their 24 orders": [
            _spades(order, pressed=pressed) for order in permutations(PAD_WIRES) for pressed in (False, True)
        ],
        "any two wires shorted": [f"{right}Rshort {one} {other} 0.1" for one, other in combinations(PAD_WIRES, 2)],
        "another supply's 13.2 V on the slap wire": [outside],
    }
    every = []
    for name, wirings in faults.items():
        # The lamp is on, the lamp is off, or the Pi is unplugged.
        runs = [_pad_at_rest(pad, each, *pi) for each in wirings for pi in ((3.3, 3.3), (0, 3.3), (0, 0))]
        yield Figure(f"The pin's current with {name}", max(run["pin_ma"] for run in runs), "mA", most=0.5)
        every += runs
    feeds = [float(each.value.split()[0]) for each in pad.components if each.role.startswith("feed")]
    rating = min(float(each.value.split()[1][:-1]) for each in pad.components if each.role.startswith("feed"))
    watts = max(run["feed_v"] for run in every) ** 2 / min(feeds)
    yield Figure(
        "The supply's current in the worst of those", max(run["supply_ma"] for run in every), "mA", most=140
    )
    yield Figure("A feed resistor's share of its rated power then", 100 * watts / rating, "%", most=90)
    yield Figure(
        "The supply's current when reversed", _pad_at_rest(pad, right, 0, 3.3, -13.2)["supply_ma"], "mA", most=1
    )
    # This shows that the bench can see the fault which the diode is there to prevent.
    no_diode = [
        replace(each, symbol="R", value="0.1", reference="Rlink") if each.role == "blocking diode" else each
        for each in pad.components
    ]
    unprotected = _pad_at_rest(replace(pad, components=no_diode), outside, 0, 3.3)["pin_ma"]
    yield Figure("For comparison, the pin's current at 13.2 V with no diode", unprotected, "mA", least=5)
    lit, dark = (_pad_at_rest(pad, f"{right}.param ctr=0.3", lamp, 3.3, 12)["supply_ma"] for lamp in (3.3, 0))
    yield Figure("A lamp that would take 23 mA at 12 V is given", lit - dark, "mA", least=15)


def _discharges(circuit: Circuit, bench: str, wires: tuple[str, ...], watched: str) -> list[dict[str, float]]:
    return [
        circuit.run(
            f"{bench}Vbody BODY 0 PULSE(0 {volts} 10n 0.8n 1n 1 2)\n"
            f"Cbody BODY FINGER 150p\nRbody FINGER {wire} 330\n"
            # The 12 V side may float, and needs some capacitance to the room.
            f"Croom {circuit.supply_return} 0 20p",
            f"tran 0.2n 400n\nlet pin_ma=1000*vecmax(abs(i(vpin)))\n"
            f"let volts=vecmax({watched})\nprint pin_ma volts",
        )
        for wire in wires
        for volts in (4000, -4000)
    ]


def pad_discharges(pad: Circuit) -> Iterator[Figure]:
    bench = f"{_bench(pad, 'SLAP', 13.2)}Vlamp LAMP 0 0\n{_spades(PAD_WIRES, pressed=False)}"
    across = f"v(lamp_minus,{pad.supply_return})".replace(",0)", ")")
    runs = _discharges(pad, bench, ("SLAP_WIRE", "LAMP_PLUS", "LAMP_MINUS"), across)
    yield Figure("The pin's peak current at ±4 kV on any wire", max(run["pin_ma"] for run in runs), "mA", most=5)
    rated = 50 if any(each.role == "driver" for each in pad.components) else 30
    yield Figure("The lamp driver's peak voltage then", max(run["volts"] for run in runs), "V", most=rated)


def _coin_bench(coin: Circuit, supply: float, last_beat: float, stuck_at: float = 0) -> str:
    """The heartbeat changes every 0.1 s until `last_beat`. The acceptor takes 50 mA."""
    beats = " ".join(
        f"{tick / 10} {3.3 * (tick % 2 == 0)} {tick / 10 + 1e-4} {3.3 * (tick % 2)}"
        for tick in range(1, round(10 * last_beat) + 1)
    )
    return _bench(coin, "COIN", supply) + (
        f"Vbeat HEARTBEAT 0 PWL(0 0 {beats} {last_beat + 0.1} 0 {last_beat + 0.1001} {stuck_at})\n"
        "Racceptor COIN_12V ZERO 240\nCacceptor COIN_12V ZERO 100u\nRearth ZERO 0 10Meg\n"
    )


def coin_pulses(coin: Circuit) -> Iterator[Figure]:
    def pin(supply: float, wire: str, ctr: float) -> float:
        bench = f"{_coin_bench(coin, supply, 1)}{wire}\n.param ctr={ctr}"
        return coin.run(bench, "tran 2m 0.9\nmeas tran level find v(pin) at=0.85")["level"]

    rests = ("", "Vrest COIN_WIRE ZERO 4.5", "Vrest COIN_WIRE ZERO 5", "Rrest COIN_WIRE COIN_12V 4.7k")
    for supply in SUPPLIES:
        resting = min(pin(supply, rest, 6) for rest in rests)
        yield Figure(f"On {supply} V, the pin while COIN rests open or at 4.5, 5 or 12 V", resting, "V", least=3)
        pulsed = pin(supply, "Vpulse COIN_WIRE ZERO 1", 0.3)
        yield Figure(f"On {supply} V, the pin while a pulse takes COIN to 1 V", pulsed, "V", most=0.4)
    runs = _discharges(coin, _coin_bench(coin, 13.2, 1), ("COIN_WIRE", "COIN_12V", "ZERO"), "v(pin)")
    yield Figure("The pin's peak current at ±4 kV on any wire", max(run["pin_ma"] for run in runs), "mA", most=5)


def coin_inhibit(coin: Circuit) -> Iterator[Figure]:
    runs = [
        coin.run(
            f"{_coin_bench(coin, 12, 2, stuck_at)}.param threshold={threshold} ctr={ctr}",
            "tran 2m 9\nlet power=v(coin_12v,zero)\nmeas tran rises when power=10 rise=last\n"
            "meas tran falls when power=6 fall=last\nmeas tran lowest min power from=1 to=2",
            {"hold capacitor": capacitor},
        )
        for stuck_at in (0, 3.3)
        for threshold, ctr, capacitor in ((0.65, 6, 1.1), (1.45, 0.3, 0.8))
    ]
    yield Figure(
        "The acceptor has power this soon after the first beat", max(r["rises"] for r in runs) - 0.1, "s", most=1
    )
    yield Figure("Its lowest voltage on a 12 V supply", min(run["lowest"] for run in runs), "V", least=11.4)
    yield Figure("It rides out a pause in the beat of", min(run["falls"] for run in runs) - 2, "s", least=0.4)
    yield Figure(
        "It is off, with the pin stuck high or low, within", max(r["falls"] for r in runs) - 2, "s", most=4
    )
    # An acceptor's 5 V lags its supply by its regulator's drop, which could light the LED and give a free credit.
    lagging = "Bregulator FIVE ZERO V=min(5,max(0,V(COIN_12V,ZERO)-2.5))\nRrest FIVE COIN_WIRE 100\n.param ctr=6"
    cycled = coin.run(_coin_bench(coin, 13.2, 1) + lagging, "tran 2m 6\nmeas tran lowest min v(pin)")
    yield Figure("The pin while the acceptor's power comes and goes", cycled["lowest"], "V", least=3)


def spare_output(output: Circuit) -> Iterator[Figure]:
    bell = "Rcoil RAIL12 COIL 53\nLcoil COIL LOAD 100m\nVpin OUT DRIVE 0\n"
    supplies = "Vsupply INLET ZERO 13.2\nVrail RAIL 0 3.3\n"
    rung = output.run(
        f"{supplies}{bell}Vdrive DRIVE 0 PULSE(0 3.3 1m 1u 1u 20m 1)\n.param ctr=0.3",
        "tran 20u 40m\nlet across=v(load,zero)\nmeas tran kick max across\nmeas tran drop find across at=20m",
    )
    yield Figure("The switch's drop at 250 mA", rung["drop"], "V", most=0.1)
    yield Figure("Its peak voltage when a 100 mH coil is switched off", rung["kick"], "V", most=30)
    # At boot GPIO 6 and 7 are pulled up. So weak a current gives far less than the usual transfer ratio.
    idle = output.run(
        f"{supplies}{bell}Rboot RAIL DRIVE 50k\n.param ctr=0.5 threshold=0.65", "op\nlet ma=1000*i(lcoil)\nprint ma"
    )
    yield Figure("The load's current while the Pi boots", idle["ma"], "mA", most=1)


def sections() -> Iterator[tuple[str, list[Figure]]]:
    pad, coin = on_the_board("Pad 1"), on_the_board("Coin")
    seats = [
        Figure(f"Pad {seat}: a press is seen after", _press(on_the_board(f"Pad {seat}"), {})["press"], "µs", most=1)
        for seat in range(1, 9)
    ]
    yield "The board: delay", [*seats, *list(delays(pad))[1:]]
    yield "The board: wrong connections and static", [*wrong_connections(pad), *pad_discharges(pad)]
    yield "The board: coins", [*coin_pulses(coin), *coin_inhibit(coin)]
    yield "The board: spare outputs", [*spare_output(on_the_board("Output 1"))]
    pad = Circuit("hand-wired", read_netlist(BUILD / "hand-wired-pad.xml"), "0")
    coin = Circuit("hand-wired", read_netlist(BUILD / "hand-wired-coin.xml"), "ZERO")
    yield "Hand-wired: delay", [*delays(pad), *larger_capacitor(pad)]
    yield "Hand-wired: wrong connections and static", [*wrong_connections(pad), *pad_discharges(pad)]
    yield "Hand-wired: coins", [*coin_pulses(coin), *coin_inhibit(coin)]


_INTRODUCTION = """# Simulation

`make -C wiring` writes this page with ngspice, from the schematics' own netlists, and fails if a figure is
outside its limit. Nothing here was measured on hardware.

- The [models](design/models.lib) are simple ones, fitted to typical figures. The Pi's clamp diodes are assumed.
- A pin is taken to read low under 0.8 V and high over 2.0 V. The cable is 3 m of Cat 5e.
- Resistors vary by 1%, capacitors by 5%, the blocking diode's saturation current 25-fold, and the suppressor's
  capacitance from 250 pF to 1 nF. An optocoupler's transfer ratio is 30% or 600%, whichever is worse, but 50%
  at the 45 µA that a pin's pull-up gives during boot.
- Each wrong connection is tried on 13.2 V, with the lamp on, with the lamp off, and with the Pi unplugged.
- A discharge is 150 pF through 330 Ω. The tracks' inductance is left out.
"""


def main() -> None:
    lines, failures = [_INTRODUCTION], []
    for title, figures in sections():
        lines += [f"## {title}\n", "| | result | limit |", "| --- | --- | --- |"]
        for figure in figures:
            shown = "under 0.01" if abs(figure.value) < 0.01 else f"{figure.value:.3g}"
            lines.append(f"| {figure.what} | {shown} {figure.unit} | {figure.limit} |")
            if not figure.least <= figure.value <= figure.most:
                failures.append(f"{title}: {lines[-1]}")
        lines.append("")
    (WIRING / "simulation.md").write_text("\n".join(lines))
    if failures:
        sys.exit("\n".join(("These are outside their limits:", *failures)))


if __name__ == "__main__":
    main()
