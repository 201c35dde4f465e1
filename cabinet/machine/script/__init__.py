"""`pigasus play --script`: presses the real program's simulated pins from a file. See docs/simulation.md."""
