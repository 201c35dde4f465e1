"""Oink, with Speedy Oinker."""

from cabinet.games.options import variants_of
from cabinet.games.spec import GameSpec

GAME = GameSpec(
    package=__name__,
    order=2,
    variants=variants_of("oink"),
    twists=("lights_out", "zoom", "spin", "stampede", "clean_sweep"),
    has_hands=False,
    everyone_races=False,
    figures=("median_flips", "opening_match_share", "penalties_per_game"),
)
