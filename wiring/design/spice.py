"""Turns a KiCad netlist into an ngspice deck, so that what is simulated is what was drawn."""

import re
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from design.netlist import Component

_MODELS = {
    "BAT46W": "BAT46",
    "BAT46": "BAT46",
    "SS34": "RECTIFIER",
    "1N5819": "RECTIFIER",
    "4.7V": "ZENER",
    "BZX55C4V7": "ZENER",
    "SMF15A": "SUPPRESSOR",
    "P6KE18A": "SUPPRESSOR",
    "Red": "RED_LED",
    "AO3400A": "N_FET",
    "TN0702": "SMALL_N_FET",
    "AO3401A": "P_FET",
    "IRF9Z34N": "POWER_P_FET",
}
_FUSE_OHMS = 0.2
_OPTIONS = ".options method=gear rshunt=1G abstol=1u vntol=100u"
"""The 12 V side floats, and does not converge at the default precision."""


@dataclass(frozen=True)
class Circuit:
    """Part of a netlist. Its nodes have the nets' names, without their sheet or seat."""

    name: str
    components: list[Component]
    supply_return: str
    """The node that the 12 V supply's negative side is on."""

    def run(self, bench: str, commands: str, scale: Mapping[str, float] | None = None) -> dict[str, float]:
        """Add the bench, run the commands, and return the values that they print.

        `scale` multiplies the values of resistors and capacitors, by role.
        """
        elements = "\n".join(_element(each, (scale or {}).get(each.role, 1)) for each in self.components)
        models = Path(__file__).with_name("models.lib").read_text()
        deck = f"{self.name}\n{models}\n{elements}\n{bench}\n{_OPTIONS}\n.control\n{commands}\nquit\n.endc\n.end\n"
        result = subprocess.run(["ngspice", "-b"], input=deck, capture_output=True, text=True, check=False)
        if re.search("error|aborted|failed!", result.stderr + result.stdout, re.IGNORECASE):
            raise RuntimeError(f"ngspice could not run this:\n{deck}\n{result.stderr}{result.stdout}")
        return {name: float(value) for name, value in re.findall(r"(?m)^(\w+) += +(\S+)", result.stdout)}


def _node(net: str) -> str:
    name = re.sub(r"^(SLAP|LAMP|OUT)\d$", r"\1", net.rsplit("/")[-1])
    return {"GND": "0", "0V": "ZERO", "+12V": "RAIL12", "+3V3": "RAIL"}.get(name) or re.sub(r"\W", "_", name)


def _element(part: Component, scale: float) -> str:
    def nodes(*pins: str) -> str:
        return " ".join(_node(part.nets[part.pin_numbers.get(pin, pin)]) for pin in pins)

    name = part.reference
    if part.symbol in ("R", "C"):
        value = part.value.split()[0].removesuffix("F").replace("M", "Meg")
        return f"{name} {nodes('1', '2')} {{{value}*{scale}}}"
    if part.symbol in ("Fuse", "Polyfuse"):
        return f"R{name} {nodes('1', '2')} {_FUSE_OHMS}"
    if part.symbol == "PC817":
        return f"X{name} {nodes('1', '2', '3', '4')} OPTOCOUPLER"
    if part.symbol == "ULN2803A":
        return f"X{name} {nodes('I1', 'O1', 'COM', 'GND')} DRIVER"
    if name.startswith("D"):
        return f"{name} {nodes('A', 'K')} {_MODELS[part.value]}"
    if name.startswith("Q"):
        return f"M{name} {nodes('D', 'G', 'S')} {_MODELS[part.value]}"
    return f"* {name} is not simulated."
