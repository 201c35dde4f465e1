"""Simulated pins beside real ones change nothing about the real ones."""

import time

from cabinet.config.reading import read_config
from cabinet.machine.devices import Devices
from cabinet.timing.edges import Edge


def test_only_the_real_switch_is_normally_closed(monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    with Devices(("gpiozero", "sim"), read_config("[seats.1]\nnormally_closed = true\n[seats.2]")) as devices:
        sources, now_ns = devices.open_pads(), time.monotonic_ns()
        devices.simulated_pads.schedule.add(slap := Edge(now_ns, 1, "slap", True))
        real, simulated = (report for _, report in sources.poll(now_ns))
    assert [real.levels[1, "slap"], real.levels[2, "slap"]] == [True, False]
    assert simulated.edges == [slap]
