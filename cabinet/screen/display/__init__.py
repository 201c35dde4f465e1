"""The TV and the Linux console behind the window."""
