"""What a phone says in Run Piggy Run."""

from cabinet.games.view import View
from cabinet.phones.prompts import Prompt, usual_prompt
from cabinet.titles.run_piggy_run.views import Detail


def prompt(view: View[Detail], seat: int) -> Prompt:
    match view.stage:
        case "chant" if view.seats[seat].marker is not None:
            return Prompt("choose")
        case "wait":
            return Prompt("play")
        case "stuck":
            return Prompt("deal")
        case "lap":
            return Prompt("lap", pose="pig/running") if seat == view.detail.piggies[0] else Prompt("lap.other")
        case _:
            return usual_prompt(view, seat)
