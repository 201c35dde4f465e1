"""The source of the circuit board and the hand-wired circuits. `make -C wiring` runs it."""
