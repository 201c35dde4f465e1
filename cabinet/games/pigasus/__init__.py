"""Pigasus, with Bluff and Challenge and with New Sign."""

from cabinet.games.pigasus.extras import EXTRAS
from cabinet.games.pigasus.rules import cue, deadline, resume, start, step
from cabinet.games.pigasus.state import cards
from cabinet.games.pigasus.views import view

__all__ = ["EXTRAS", "cards", "cue", "deadline", "resume", "start", "step", "view"]
