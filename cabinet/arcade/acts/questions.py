"""What the lobby can ask: each question's choices, the one that stands if nobody votes, and what an answer does."""

from collections.abc import Callable
from typing import NamedTuple

from cabinet.arcade.settings.owner import MODES, Choice, Party, choice_of
from cabinet.games.catalogue import listed_games
from cabinet.games.options import VARIANTS
from cabinet.games.twists import TWISTS
from cabinet.support.structs import replace

WITH_A_TWIST = "twists"
"""The choice among the games that leads to the question of which variant."""
PLAIN = "plain"
NO, YES = "no", "yes"


class Poll(NamedTuple):
    choices: Callable[[Party], tuple[str, ...]]
    usual: Callable[[Party], str]
    settle: Callable[[Party, str], Party]


def _playable(party: Party) -> list[str]:
    owner_settings, players = party.owner_settings, max(party.owner_settings.fill_to, len(party.people))
    offered = {game for game in owner_settings.games if listed_games()[game].fewest_players <= players}
    return [game for game in listed_games() if game in offered or game == party.game]


def _games(party: Party) -> tuple[str, ...]:
    modes = (mode for mode in MODES if mode in party.owner_settings.modes and len(party.people) in MODES[mode])
    return (*_playable(party), *modes, *([WITH_A_TWIST] if _twists(party) else []))


def _usual_game(party: Party) -> str:
    return party.mode if party.mode in _games(party) else party.game


def _settle_game(party: Party, answer: str) -> Party:
    """The game that stands keeps the variants that it has. Any other is played plain."""
    if answer in MODES:
        return replace(party, mode=answer)
    return replace(party if answer in (party.game, WITH_A_TWIST) else party.set_on(Choice(answer)), mode="")


def _twists(party: Party) -> tuple[str, ...]:
    """A variant that needs phones is offered only with them, or where it is the owner's usual game."""
    allowed = party.owner_settings.usual.variants
    variants = [
        variant
        for game in _playable(party)
        for variant in listed_games()[game].variants
        if party.options.hands == "private" or variant in allowed or not TWISTS[variant].needs_phones
    ]
    return (PLAIN, *variants) if choice_of(party.game, party.options).variants else tuple(variants)


def _settle_twist(party: Party, answer: str) -> Party:
    return party.set_on(Choice(party.game) if answer == PLAIN else Choice(VARIANTS[answer], (answer,)))


POLLS = {
    "game": Poll(_games, _usual_game, _settle_game),
    "twist": Poll(_twists, lambda party: _twists(party)[0], _settle_twist),
    "ages": Poll(
        lambda party: (NO, YES),
        lambda party: YES if party.mixed_ages else NO,
        lambda party, answer: replace(party, mixed_ages=answer == YES),
    ),
}
