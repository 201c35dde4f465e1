"""What the lobby can ask: each question's choices, the one that stands if nobody votes, and what an answer does."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from cabinet.arcade.settings.owner import MODES, NO_BOTS, Choice, Party, choice_of, choices_for
from cabinet.games.catalogue import listed_games
from cabinet.games.options import OPTIONS
from cabinet.support.structs import replace

PLAIN, MORE = "plain", "more"
"""Two of the twists. `MORE` brings up the `FURTHER` questions. A mix of variants is named with "+"."""
EVEN, UNEVEN = "even", "uneven"
_LEVELS = ("auto", "easy", "medium", "hard")


class Poll(NamedTuple):
    choices: Callable[[Party], tuple[str, ...]]
    usual: Callable[[Party], str]
    settle: Callable[[Party, str], Party]


def _games(party: Party) -> tuple[str, ...]:
    """Never one that this many cannot play."""
    owner_settings, players = party.owner_settings, max(party.owner_settings.fill_to, len(party.people))
    offered = {game for game in owner_settings.games if listed_games()[game].fewest_players <= players}
    games = (game for game in listed_games() if game in offered or game == party.game)
    return (*games, *(mode for mode in MODES if mode in owner_settings.modes and len(party.people) in MODES[mode]))


def _usual_game(party: Party) -> str:
    return party.mode if party.mode in _games(party) else party.game


def _settle_game(party: Party, answer: str) -> Party:
    if answer in MODES:
        return replace(party, mode=answer)
    return replace(party if answer == party.game else party.set_on(Choice(answer)), mode="")


def _twist(choice: Choice) -> str:
    return "+".join(choice.variants) or PLAIN


def _twists(party: Party) -> tuple[str, ...]:
    """What helps a family comes first, so that it is the fewest slaps away."""
    plain, *variants = map(_twist, choices_for(party.game))
    even = (UNEVEN if party.even else EVEN,) if len(party.people) > 1 else ()
    return (plain, *even, "normal" if party.options.pace == "gentle" else "gentle", *variants)


def _usual_twist(party: Party) -> str:
    return _twist(choice_of(party.game, party.options))


def _settle_twist(party: Party, answer: str) -> Party:
    if answer in (EVEN, UNEVEN):
        return replace(party, even=answer == EVEN)
    if answer in OPTIONS["pace"].values:
        return _settle_option("pace", party, answer)
    return party.set_on(next(choice for choice in choices_for(party.game) if _twist(choice) == answer))


def _levels(party: Party) -> tuple[str, ...]:
    """Nothing to ask if no bot would play."""
    if not replace(party, level="").bots:
        return ()
    return (*_LEVELS, *((NO_BOTS,) if len(party.people) >= listed_games()[party.game].fewest_players else ()))


def _usual_level(party: Party) -> str:
    return party.level if party.level in _levels(party) else party.owner_settings.bot_level


def _settle_option(name: str, party: Party, answer: str) -> Party:
    settled: dict[str, Any] = {name: answer}
    return replace(party, options=replace(party.options, **settled))


def _option_poll(name: str) -> Poll:
    return Poll(
        lambda _: OPTIONS[name].values, lambda party: getattr(party.options, name), partial(_settle_option, name)
    )


FURTHER = {
    **{name: _option_poll(name) for name, option in OPTIONS.items() if option.offered.in_lobby},
    "bots": Poll(_levels, _usual_level, lambda party, answer: replace(party, level=answer)),
}
POLLS = {
    "game": Poll(_games, _usual_game, _settle_game),
    "twist": Poll(_twists, _usual_twist, _settle_twist),
    **FURTHER,
}
