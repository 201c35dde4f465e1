"""Run Piggy Run."""

from cabinet.games.spec import GameSpec

GAME = GameSpec(
    package=__name__,
    order=3,
    fewest_players=3,
    twists=("lights_out", "zoom", "spin", "partners", "armour", "payback", "double_trouble"),
    figures=("letters_per_game", "mean_passes"),
)
