"""The solo sprint."""

from cabinet.games.spec import GameSpec

GAME = GameSpec(
    package=__name__,
    order=4,
    fewest_players=1,
    most_players=1,
    has_hands=False,
    everyone_races=False,
    listed=False,
)
