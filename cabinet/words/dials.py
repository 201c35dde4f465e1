"""A dial and its values in words, for the service menu and the owner's page."""

from cabinet.arcade.house import Choice
from cabinet.games.setup import BOXES
from cabinet.words import say, title
from cabinet.words.english import TEXT


def item_name(item: str) -> str:
    return say(f"game.{item}" if item in BOXES else f"service.{item}")


def value_name(dial: str, value: object) -> str:
    if isinstance(value, Choice):
        return title(*value) if value.game in BOXES else item_name(value.game)
    if isinstance(value, bool):
        return say("on" if value else "off")
    word = str(value).lower()
    return next((say(key) for key in (f"service.{dial}.{word}", f"choice.{word}") if key in TEXT), str(value))
