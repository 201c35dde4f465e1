"""The Pigasus cabinet. Makers start at `cabinet.sim.SimulatedCabinet`."""
