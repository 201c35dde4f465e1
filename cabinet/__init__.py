"""The Pigasus cabinet. Makers start at `cabinet.sim.SimulatedCabinet`."""

from cabinet import moved

moved.install()
