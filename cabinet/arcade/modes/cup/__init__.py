"""The Pigasus Cup: short heats for points, and then a final for everybody. Pads may be shared by teams."""
