"""Each game's sounds."""

from cabinet.sound.games import oink, pigasus, run_piggy_run, sprint
from cabinet.sound.games.record import GameSounds

GAME_SOUNDS = {
    "pigasus": pigasus.SOUNDS,
    "oink": oink.SOUNDS,
    "run-piggy-run": run_piggy_run.SOUNDS,
    "sprint": sprint.SOUNDS,
}
_PLAIN = GameSounds()


def sounds_of(game: str) -> GameSounds:
    """A game with no row has the cards, the races and the host's remarks on them."""
    return GAME_SOUNDS.get(game, _PLAIN)
