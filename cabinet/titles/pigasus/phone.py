"""What a phone says in Pigasus."""

from cabinet.games.view import View
from cabinet.phones.prompts import Prompt, call_prompt, usual_prompt
from cabinet.titles.pigasus.views import Detail


def prompt(view: View[Detail], seat: int) -> Prompt:
    return _prompt(view, seat)._replace(sign=view.detail.sign)


def _prompt(view: View[Detail], seat: int) -> Prompt:
    usual = usual_prompt(view, seat)
    match view.stage:
        case "up" if view.detail.sign:
            return call_prompt(view, seat, "sign")
        case "race" if view.detail.sign and usual.say == "race":
            return Prompt("race.sign")
        case "up" if view.dare:
            return call_prompt(view, seat, "dare")
        case "race" if view.dare and usual.say == "race":
            return Prompt("race.dare")
        case "pick_dare":
            return Prompt("pick_dare" if seat in view.beckons else "picking_dare")
        case "pig_out":
            return Prompt("deal")
        case "before_challenge":
            return Prompt("hands_off")
        case "challenge":
            return Prompt("called") if seat in view.detail.callers else Prompt("challenge", pose="pig/shocked")
        case "invent":
            return Prompt("invent" if seat in view.beckons else "inventing")
        case "try" if seat in view.beckons:
            return Prompt("try")
        case _:
            return usual
