"""The sounds of Pigasus."""

from collections.abc import Iterator

from cabinet.arcade.table.play import Play
from cabinet.games.events import Event, PigOut
from cabinet.games.rulings import DARES
from cabinet.sound.game_sounds import Cue, GameSounds, HostLine
from cabinet.sound.player_stats import Moment, PlayerStats
from cabinet.titles.pigasus.words import TEXT


def _cues(play: Play) -> Iterator[Cue]:
    view, detail = play.view, play.view.detail
    if view.stage == "up":
        yield from ((view.since_ns + count * detail.length_ns // 3, f"beat-{count + 1}") for count in range(3))
    elif view.stage == "down":
        yield view.since_ns, "say-pass" if detail.move == "pass" else "say-draw"
    elif view.stage == "dare":
        yield view.since_ns, f"say-dare-{view.dare}"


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
        "shout-pigasus": HostLine("And shout, Pigasus!", "shout.pigasus"),
        "pick-dare": HostLine("Pick a dare!", "dare.pick"),
        **{f"dare-{dare}": HostLine(f"{TEXT[f'dare.{dare}']} Then slap!", f"dare.{dare}") for dare in DARES},
        "challenge": HostLine("Any challengers?", "challenge", takes=3),
        "invent": HostLine("Make up a new sign!", "invent", takes=2),
        "try": HostLine("Everybody try it!", "try", takes=2),
    },
    {
        "pig_out": ("oink",),
        "challenge": ("chime", "say-challenge"),
        "invent": ("say-invent",),
        "try": ("say-try",),
        "pick_dare": ("chime", "say-pick-dare"),
    },
    _cues,
    moments=_moments,
)
