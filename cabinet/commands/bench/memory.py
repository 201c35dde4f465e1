"""Resident memory after 10 games and after 100, with the screen, the sound and the storage all at work."""

import subprocess
import time
from itertools import cycle
from os import getpid
from pathlib import Path

from cabinet.arcade.settings.owner import Choice
from cabinet.commands.bench.stage import Figures, staged_with_extras
from cabinet.games.catalogue import listed_games

_READINGS = {10: "memory_after_10_mb", 100: "memory_after_100_mb"}
_DRAWN = {"judged", "capture", "letter", "game_over", "act", "dealt"}
_SHOWINGS_PER_FRAME = 16
_FIRST_DEAL_FRAMES, _LATER_DEAL_FRAMES = 60, 10
"""In its first deal of each game, a real cabinet makes its cards' textures."""


def measure_memory() -> Figures:
    """The games take turns. The clock leaps, so a frame is drawn at each verdict and at some of the reveals."""
    figures, games, over, showings = {}, cycle(listed_games()), 0, 0
    dealt_in = -1
    with staged_with_extras(4) as (cabinet, window):
        arcade, loop, now_ns = cabinet.arcade, cabinet.loop, time.monotonic_ns()

        def show() -> None:
            window.draw(loop.scene(now_ns), cabinet.hud)
            window.present()

        while over < max(_READINGS):
            now_ns = max(now_ns + 1, loop.due_ns(now_ns))
            kinds = {event.kind for event in loop.tick(now_ns)}
            showings += "shown" in kinds
            if kinds & _DRAWN or ("shown" in kinds and showings % _SHOWINGS_PER_FRAME == 0):
                show()
            if "dealt" in kinds and dealt_in != over:
                dealt_in = over
                for _ in range(_FIRST_DEAL_FRAMES if over < len(listed_games()) else _LATER_DEAL_FRAMES):
                    show()
            arcade.presented(now_ns)
            if "game_over" in kinds:
                arcade.settings = arcade.settings.set("usual", Choice(next(games)))
                if (over := over + 1) in _READINGS:
                    figures[_READINGS[over]] = _resident_kib() * 1024 / 1e6
    return figures


def _resident_kib() -> int:
    if (status := Path("/proc/self/status")).exists():
        return int(status.read_text().partition("VmRSS:")[2].split()[0])
    return int(subprocess.run(["ps", "-o", "rss=", "-p", str(getpid())], capture_output=True, check=True).stdout)
