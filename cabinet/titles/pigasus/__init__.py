"""Pigasus, with Bluff and Challenge and with New Sign."""

from cabinet.games.options import variants_of
from cabinet.games.spec import GameSpec

GAME = GameSpec(
    package=__name__,
    order=1,
    variants=variants_of("pigasus"),
    twists=(
        "lights_out",
        "zoom",
        "spin",
        "blink",
        "wolf",
        "golden",
        "stampede",
        "partners",
        "armour",
        "payback",
        "double_trouble",
    ),
    plays_for_lives=True,
    figures=("letters_per_game", "opening_match_share", "pig_out_share"),
)
