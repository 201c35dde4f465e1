"""`pigasus pads --calibrate`: what the presses say about the switch, and about the skew between inputs."""

import json
from collections.abc import Sequence

from cabinet.support.errors import CabinetError
from cabinet.support.structs import asdict
from cabinet.timing.bounce import Bounce, measure_bounce
from cabinet.timing.edges import Edge, Press
from cabinet.timing.skew import Skew, measure_skew
from cabinet.timing.units import MS, US

PRESSES = 30


class Calibration:
    def __init__(self) -> None:
        self.edges: list[Edge] = []
        self._presses: list[Press] = []

    def add(self, presses: Sequence[Press]) -> None:
        self._presses += presses

    def has_enough(self) -> bool:
        skew, bounce = measure_skew(self._presses), measure_bounce(self.edges)
        return (skew.presses if skew else bounce.slaps if bounce else 0) >= PRESSES

    def print(self, *, as_json: bool) -> None:
        skew, bounce = measure_skew(self._presses), measure_bounce(self.edges)
        if not (skew or bounce):
            raise CabinetError(
                "No switch was pressed and let go. Press one, and pause after each press. "
                "Wire one switch to every slap input to measure their skew too."
            )
        if as_json:
            found = asdict(skew) | {"tolerance_us": skew.tolerance_us} if skew else {}
            if bounce:
                found |= {"bounce": bounce._asdict(), "debounce": bounce.suggested_ms}
            print(json.dumps(found))
            return
        if skew:
            _print_skew(skew)
        if bounce:
            _print_bounce(bounce)


def _print_skew(skew: Skew) -> None:
    for seat, late_ns in skew.late_ns.items():
        print(f"seat {seat}  {late_ns / US:9,.1f} µs late on average")
    print(f"The widest of {skew.presses} presses was spread over {skew.worst_ns / US:,.1f} µs.")
    print(f"Suggested for this source's section of the config: tolerance_us = {skew.tolerance_us}")


def _print_bounce(bounce: Bounce) -> None:
    print(
        f"In {bounce.slaps} slaps, a contact took up to {bounce.settle_ns / MS:.1f} ms to close, "
        f"and dropped out for up to {bounce.gap_ns / MS:.1f} ms. Suggested for the config:\n\n[debounce]"
    )
    for key, value in bounce.suggested_ms.items():
        print(f"{key} = {value}")
