"""What a phone tells its holder to do in a game. A game with stages of its own has a `prompt` in its phone.py."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from cabinet.games.catalogue import spec_of
from cabinet.games.race import seats_of
from cabinet.games.view import View


class Prompt(NamedTuple):
    say: str
    """The main line, as the end of a `phone.` key of the words."""
    also: str = ""
    """A second line. With none, the words of `phone.SAY.how` are shown if there are any."""
    pose: str = "pig/idle"
    """The picture that is shown while there are no cards."""
    about_cards: bool = False
    """True if the lines are to wait until the cards turn up."""
    sign: str = ""
    """Short and long presses to show, as dots and dashes."""


def usual_prompt(view: View[Any], seat: int) -> Prompt:
    """The prompt for the stages that games share. `view` is that seat's own."""
    match view.stage:
        case "deal" | "down":
            return Prompt(view.stage)
        case "up":
            return call_prompt(view, seat)
        # The signal is on the big screen alone, since no link could bring it to every phone at once.
        case "get_ready" | "signal" | "race" if view.slap_off:
            return Prompt("slap_off", pose="pig/shocked") if seat in view.racers else Prompt("watch")
        case "race" if seat not in seats_of(view.slaps):
            return Prompt("race")
        case _:
            return Prompt("watch")


def call_prompt(view: View[Any], seat: int, call: str = "play") -> Prompt:
    """The prompt while cards are up: how to call a match, and how to choose a card if there is one to pass."""
    own = view.seats[seat]
    return Prompt(call, "choose" if own.hand and own.marker is not None else "", about_cards=True)


@cache
def prompter(game: str) -> Callable[[View[Any], int], Prompt]:
    spec = spec_of(game)
    return spec.part("phone") if spec.has_part("phone") else usual_prompt
