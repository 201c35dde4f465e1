"""The games that ship with the cabinet, a folder for each. See docs/extending.md."""
