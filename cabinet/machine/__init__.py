"""The running cabinet: its loop, its one assembly, its devices and its clocks."""
