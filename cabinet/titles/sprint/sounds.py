"""The sounds of the sprint."""

from cabinet.sound.game_sounds import GameSounds, HostLine
from cabinet.timing.units import SECOND

SOUNDS = GameSounds(
    "sprint",
    {"rule-sprint": HostLine("Two cards alike?", "rule.sprint"), "time": HostLine("Time is up!", "sprint.over")},
    {"hit": ("spot",), "slip": ("buzzer",), "over": ("say-time",)},
    tense_ns=lambda play: play.ends_ns - 12 * SECOND,
)
