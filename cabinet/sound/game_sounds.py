"""What a game tells the speaker and the host about itself. Every part has a default."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Literal, NamedTuple

from cabinet.arcade.table.play import Play
from cabinet.games.catalogue import games
from cabinet.games.events import Event
from cabinet.sound.player_stats import Moment, PlayerStats

Cue = tuple[int, str]
"""A time, and the name of a recording. The names of the host's lines begin with `say-`."""


class HostLine(NamedTuple):
    """Something that the host says whenever its cue comes, unlike a remark."""

    spoken: str
    on_screen: str
    """The key of the words that are on the screen while it is said."""
    kind: Literal["shout", "chant", "prompt"] = "prompt"
    """Shouts and chants are heard in every language. A chant gives way to any other line."""
    takes: int = 1


class GameSounds(NamedTuple):
    """Its functions are given only what the whole room can see."""

    theme: str = "pigasus"
    """Its music is the recording `music/THEME`."""
    lines: Mapping[str, HostLine] = {}
    """`rule-GAME` and `shout-GAME` are said in the lesson, and `call-GAME` at the first slap of a race."""
    stages: Mapping[str, tuple[str, ...]] = {}
    """The sounds that begin each of its own stages."""
    cues: Callable[[Play], Iterable[Cue]] = lambda play: ()
    """Its other sounds."""
    tense_ns: Callable[[Play], int | None] = lambda play: None
    """The time from which the music is tense, for a reason other than a last letter."""
    moments: Callable[[Event, Play, PlayerStats], Iterable[Moment]] = lambda event, play, stats: ()
    """What is worth a remark, besides the verdicts of races and the win."""


@cache
def sounds_of(game: str) -> GameSounds:
    sounds: GameSounds = games()[game].part("sounds")
    return sounds
