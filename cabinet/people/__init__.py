"""Modelled people at a hosted cabinet, for figures and tests. They are guesses, not measurements of anybody."""
