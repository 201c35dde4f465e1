"""The one assembly on a virtual clock, around pads that a test has made."""

from cabinet.config.reading import read_config
from cabinet.machine.launch import Launch
from cabinet.machine.virtual import GivenDevices, VirtualCabinet


def wired(sources, config="", lamps=(), now_ns=0, player=None):
    config = read_config(config)
    devices = GivenDevices(config, sources, lamps, player=player)
    return VirtualCabinet(Launch(seed=1, headless=True), config, devices, now_ns)
