"""Run Piggy Run."""

from cabinet.games.run_piggy_run.extras import EXTRAS
from cabinet.games.run_piggy_run.rules import cue, deadline, resume, start, step
from cabinet.games.run_piggy_run.state import cards
from cabinet.games.run_piggy_run.views import view

__all__ = ["EXTRAS", "cards", "cue", "deadline", "resume", "start", "step", "view"]
