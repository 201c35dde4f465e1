"""What a Cup plays: a shuffled programme of games and twists, and how each heat is set for those who are there."""

from collections.abc import Collection, Sequence

from cabinet.arcade.modes.cup.state import DUEL_HEATS, WORTHS, Billing, Cup, Heat
from cabinet.arcade.settings.owner import Choice
from cabinet.games.catalogue import games as installed_games
from cabinet.games.catalogue import listed_games
from cabinet.games.chance import Chance
from cabinet.games.twists import TWISTS

HEAT_SECONDS, FINAL_SECONDS = 50, 150
"""A final nearly always ends sooner, when one pig is left."""
MOST_TWISTS = 4
_LIVES_BY_RANK = (4, 3, 2, 2, 1, 1, 1, 1)
_TWO_SHIELDS_FROM, _TWO_SHIELDS_AT_MIXED_AGES_FROM = 6, 4
_DUEL_SHIELD_GAP = 2
"""In a duel, whoever is this many heats behind gets a shield."""


def draw(
    offered: Collection[str], players: int, chance: Chance, *, known: Collection[str], barred: Collection[str]
) -> tuple[Billing, ...]:
    """The games come round in a shuffled order. A game has a twist only once the table knows how it is played."""
    fitting = _fitting(offered, players)
    order: list[str] = []
    while len(order) < DUEL_HEATS:
        lap = chance.shuffled(fitting)
        order += lap[::-1] if order and lap[0] == order[-1] else lap
    programme = [Billing(game) for game in order[:DUEL_HEATS]]
    ready = [turn for turn in range(1, len(WORTHS)) if order[turn] in (*known, *order[:turn])]
    # The games with the fewest twists choose first, so that the others do not use theirs up.
    for turn in sorted(chance.shuffled(ready)[:MOST_TWISTS], key=lambda turn: len(_twists(order[turn], players))):
        used = {*barred, *(billing.twist for billing in programme)}
        if fresh := [twist for twist in _twists(order[turn], players) if twist not in used]:
            programme[turn] = Billing(order[turn], fresh[chance.below(len(fresh))])
    return tuple(programme)


def next_heat(cup: Cup, offered: Collection[str], *, barred: Collection[str]) -> Heat:
    """The programme gives way where the table has changed since it was drawn."""
    ranked = [entrant.seat for entrant in cup.ranked]
    seats = {seat: entrant.character for seat, entrant in cup.seated.items()}
    if cup.at_the_final:
        shields = _shielded(cup) if cup.mixed_ages else ()
        choice = Choice(_game_for_lives(offered))
        return Heat(choice=choice, seats=seats, final=True, lives=lives_for(ranked), shields=shields)
    game, twist = cup.programme[cup.turn]
    if game not in (fitting := _fitting(offered, len(seats))):
        game, twist = fitting[cup.turn % len(fitting)], ""
    if twist in barred or twist not in _twists(game, len(seats)):
        twist = ""
    # The leader is paired with the last, the second with the last but one, and so on.
    pairs = tuple(zip(ranked[: len(ranked) // 2], reversed(ranked), strict=False))
    return Heat(
        choice=Choice(game, (twist,) if twist in listed_games()[game].variants else ()),
        seats=seats,
        twist=twist,
        shields=_shielded(cup),
        pairs=pairs if twist and TWISTS[twist].in_pairs else (),
    )


def lives_for(ranked: Sequence[int]) -> dict[int, int]:
    """The lives of each seat in the final, from the leader down. The last of three or more has one."""
    lives = dict(zip(ranked, _LIVES_BY_RANK, strict=False))
    return lives | {ranked[-1]: 1} if len(ranked) > 2 else lives


def _shielded(cup: Cup) -> tuple[int, ...]:
    ranked, gap = cup.ranked, _DUEL_SHIELD_GAP if cup.duel else 1
    two = len(ranked) >= (_TWO_SHIELDS_AT_MIXED_AGES_FROM if cup.mixed_ages else _TWO_SHIELDS_FROM)
    trailing = ranked[-2:] if two else ranked[-1:]
    return tuple(one.seat for one in trailing if cup.score(ranked[0]) - cup.score(one) >= gap)


def _fitting(offered: Collection[str], players: int) -> list[str]:
    """If no game on offer suits so few, bots make up the numbers."""
    specs = {game: spec for game, spec in listed_games().items() if game in offered} or listed_games()
    suited = [game for game, spec in specs.items() if spec.fewest_players <= max(2, players) <= spec.most_players]
    return suited or list(specs)


def _twists(game: str, players: int) -> list[str]:
    spec = listed_games()[game]
    return [twist for twist in (*spec.twists, *spec.variants) if TWISTS[twist].suits(max(2, players))]


def _game_for_lives(offered: Collection[str]) -> str:
    """A Cup must have a final, even if the owner offers no game that can be one."""
    able = (game for game, spec in installed_games().items() if spec.plays_for_lives)
    return min(able, key=lambda game: game not in offered)
