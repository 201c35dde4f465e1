"""The drivers for buttons and lamps, with a module for each kind of device."""
