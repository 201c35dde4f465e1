"""Oink, with Speedy Oinker."""

from cabinet.games.oink.extras import EXTRAS
from cabinet.games.oink.rules import cue, deadline, resume, start, step
from cabinet.games.oink.state import cards
from cabinet.games.oink.views import view

__all__ = ["EXTRAS", "cards", "cue", "deadline", "resume", "start", "step", "view"]
