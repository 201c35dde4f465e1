"""Coloured light through WLED: a ring for each pad, and a strip round the table."""
