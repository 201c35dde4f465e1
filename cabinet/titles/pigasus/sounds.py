"""The sounds of Pigasus."""

from collections.abc import Iterator

from cabinet.arcade.table.play import Play
from cabinet.games.events import Event, PigOut
from cabinet.sound.game_sounds import Cue, GameSounds, HostLine
from cabinet.sound.player_stats import Moment, PlayerStats


def _cues(play: Play) -> Iterator[Cue]:
    view, detail = play.view, play.view.detail
    if view.stage == "up":
        yield from ((view.since_ns + count * detail.length_ns // 3, f"beat-{count + 1}") for count in range(3))
    elif view.stage == "down":
        yield view.since_ns, "say-pass" if detail.move == "pass" else "say-draw"


def _moments(event: Event, play: Play, stats: PlayerStats) -> Iterator[Moment]:
    if isinstance(event, PigOut):
        yield Moment(event.time_ns, [("pig-out", None)])


SOUNDS = GameSounds(
    "pigasus",
    {
        "rule-pigasus": HostLine("Two alike in one hand?", "rule.pigasus"),
        "call-pigasus": HostLine("Pigasus!", "call.pigasus", "shout", 4),
        "pass": HostLine("Pass it!", "move.pass", "chant", 6),
        "draw": HostLine("Draw!", "move.draw", "chant", 6),
        "challenge": HostLine("Any challengers?", "challenge", takes=3),
        "invent": HostLine("Make up a new sign!", "invent", takes=2),
        "try": HostLine("Everybody try it!", "try", takes=2),
    },
    {"pig_out": ("oink",), "challenge": ("chime", "say-challenge"), "invent": ("say-invent",), "try": ("say-try",)},
    _cues,
    moments=_moments,
)
