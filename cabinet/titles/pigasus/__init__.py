"""Pigasus, with Bluff and Challenge and with New Sign."""

from cabinet.games.options import variants_of
from cabinet.games.spec import GameSpec

GAME = GameSpec(
    package=__name__,
    order=1,
    variants=variants_of("pigasus"),
    figures=("letters_per_game", "opening_match_share", "pig_out_share"),
)
