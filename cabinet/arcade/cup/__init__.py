"""The Pigasus Cup: short heats for points, then a final. In a big party, guests take turns at the pads."""
