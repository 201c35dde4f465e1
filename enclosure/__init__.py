"""The slap pad, the café table and the printed matter. See docs/furniture.md.

Lengths are in millimetres. X runs to the screen's right, Y to its far side, and Z up from the ground.
"""
