"""What may be played next. Every game comes up plain first, and then the twists, one at a time."""

from collections import Counter
from collections.abc import Collection

from cabinet.arcade.cup.state import Cup
from cabinet.arcade.settings.owner import Choice
from cabinet.games.catalogue import listed_games

HEAT_SECONDS, BIG_HEAT_SECONDS, FINAL_SECONDS = 50, 40, 70
_MOST_CHOICES = 3


def choices(cup: Cup, games: Collection[str], players: int) -> tuple[Choice, ...]:
    """The first is what is played if nobody chooses."""
    fitting = [game for game in listed_games() if listed_games()[game].fewest_players <= players]
    plain = [Choice(game) for game in fitting if game in games] or [Choice(fitting[0])]
    if cup.at_the_final:
        return tuple(plain)
    played = Counter(heat.choice for heat in cup.heats)
    unplayed = [choice for choice in plain if not played[choice]]
    if len(unplayed) >= len(cup.worths) - cup.turn or (cup.big and not cup.turn):
        return tuple(sorted(plain, key=played.__getitem__))[: len(unplayed) or None]
    twists = [
        Choice(choice.game, (variant,))
        for choice in plain
        if played[choice]
        for variant in listed_games()[choice.game].variants
    ]
    latest = cup.heats[-1].choice.game if cup.heats else ""
    ordered = sorted((*plain, *twists), key=lambda one: (played[one], bool(one.variants), one.game == latest))
    return tuple(ordered[:_MOST_CHOICES])
