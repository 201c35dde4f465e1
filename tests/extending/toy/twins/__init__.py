from cabinet.games.spec import GameSpec

GAME = GameSpec(package=__name__, has_hands=False, everyone_races=False)
