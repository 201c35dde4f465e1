"""A setting and its values in words, for the service menu and the owner's page."""

from cabinet.arcade.settings.owner import Choice
from cabinet.games.catalogue import listed_games
from cabinet.words import say, title
from cabinet.words.choice import speaking
from cabinet.words.english import TEXT


def item_name(item: str) -> str:
    return say(f"game.{item}" if item in listed_games() else f"service.{item}")


def game_name(game: str) -> str:
    """Stored play can name a game that is no longer installed."""
    return say(key) if (key := f"game.{game}") in TEXT else game


def value_name(name: str, value: object) -> str:
    if isinstance(value, Choice):
        return title(*value) if value.game in listed_games() else item_name(value.game)
    if isinstance(value, bool):
        return say("on" if value else "off")
    if name == "language":  # Each in its own words, so that anybody can find their way back.
        with speaking(str(value)):
            return say("language.name")
    word = str(value).lower()
    if key := next((key for key in (f"service.{name}.{word}", f"choice.{word}") if key in TEXT), None):
        return say(key)
    return say(f"service.{name}.value", value=value) if f"service.{name}.value" in TEXT else str(value)
