"""The sounds of Run Piggy Run."""

from collections.abc import Iterator

from cabinet.arcade.table.play import Play
from cabinet.sound.game_sounds import Cue, GameSounds, HostLine


def _cues(play: Play) -> Iterator[Cue]:
    view, detail = play.view, play.view.detail
    if view.stage == "lap":
        yield detail.lap_started_ns, "say-lap"
    elif view.stage == ("up" if detail.live_chant else "chant"):
        yield from ((view.since_ns, "trot"), (view.since_ns, "say-chant"))


SOUNDS = GameSounds(
    "run-piggy-run",
    {
        "rule-run-piggy-run": HostLine("Any hand with five alike?", "rule.run-piggy-run"),
        "call-run-piggy-run": HostLine("Noses!", "call.piggy", "shout", 4),
        "shout-run-piggy-run": HostLine("And shout, noses!", "shout.run-piggy-run"),
        "chant": HostLine("Run, piggy, run!", "piggy.slide", "chant", 6),
        "lap": HostLine("Run around the table!", "lap.how"),
    },
    {"stuck": ("oink",), "lap": ("oink",)},
    _cues,
)
