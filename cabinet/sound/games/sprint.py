"""The sounds of the sprint."""

from cabinet.sound.games.record import GameSounds, Line
from cabinet.timing.units import SECOND

SOUNDS = GameSounds(
    "sprint",
    {"rule-sprint": Line("Two cards alike?", "rule.sprint"), "time": Line("Time is up!", "sprint.over")},
    {"hit": ("spot",), "slip": ("buzzer",), "over": ("say-time",)},
    tense_ns=lambda play: play.ends_ns - 12 * SECOND,
)
