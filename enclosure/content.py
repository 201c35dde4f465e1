"""The words, colours and seat shapes of the printed matter, all taken from the game."""

from typing import Any

from cabinet import words
from cabinet.games.catalogue import spec_of
from cabinet.screen.draw import theme
from cabinet.support.resources import ASSETS
from cabinet.support.seat_styles import SEAT_STYLES
from cabinet.words.choice import speaking

EXAMPLES = {
    "pigasus": ([[3, 7, 0, 3]], "lesson.follow.pigasus"),
    "oink": ([[5], [1], [5]], "tip.penalty"),
    "run-piggy-run": ([[9, 9, 9, 9, 9]], "lesson.follow.run-piggy-run"),
}
"""For each game, some hands or piles of cards that hold a match, and the key of its most useful tip."""


def colours() -> dict[str, str]:
    names = ("PANEL", "WELL", "INK", "CREAM", "GOLD", "PINK")
    return {name.lower(): _hex(getattr(theme, name)) for name in names}


def seats() -> list[dict[str, Any]]:
    return [
        {
            "number": seat,
            "colour": style.hex,
            "shape": (ASSETS / "seats" / f"{style.shape}.svg")
            .read_text("utf-8")
            .replace("currentColor", style.hex),
        }
        for seat, style in SEAT_STYLES.items()
    ]


def wording(language: str) -> dict[str, Any]:
    with speaking(language):
        return {
            "language": language,
            "invitation": words.say("attract.slap"),
            "steps": [words.say(key) for key in ("chip.join", "lobby.vote", "tip.early", "pause.hold")],
            "games": [
                {
                    "name": words.say(f"game.{game}"),
                    "icon": (spec_of(game).folder / "art" / "icon.svg").read_text("utf-8"),
                    "question": words.say(f"rule.{game}"),
                    "tip": words.say(tip),
                    "stakes": words.say(f"stakes.{game}"),
                    "hands": [[_card(kind) for kind in hand] for hand in hands],
                }
                for game, (hands, tip) in EXAMPLES.items()
            ],
            "cards": [_card(kind) for kind in (0, 3, 3)],
            "slap": words.say("signal"),
        }


def _card(kind: int) -> dict[str, str]:
    return {"picture": f"/assets/cards/{kind:02}.svg", "name": words.say(f"character.{kind}")}


def _hex(colour: tuple[int, int, int]) -> str:
    return f"#{bytes(colour).hex()}"
