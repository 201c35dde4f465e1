"""A stored Cup's heats and standings."""

from cabinet.arcade.modes.cup.state import Cup, Heat
from cabinet.storage.export import pig_name
from cabinet.storage.queries import Queries, Row, StoredCup


def story_of(stored: StoredCup, queries: Queries) -> Row:
    """A heat's `number` is that of its game, or None once that is too old to be kept."""
    cup = stored.cup
    games = queries.rows("SELECT number FROM games WHERE cup = ? ORDER BY number", stored.number)
    numbers = [None] * (len(cup.heats) - len(games)) + [game["number"] for game in games]
    heats = [
        {
            "heat": "final" if heat.final else str(count),
            "number": number,
            "game": "+".join((heat.choice.game, *([heat.twist] if heat.twist else heat.choice.variants))),
            "places": _places(heat),
        }
        for count, (heat, number) in enumerate(zip(cup.heats, numbers, strict=False), start=1)
    ]
    champion = pig_name(cup.champion)
    return {
        "cup": stored.number,
        "day": stored.day,
        "champion": champion,
        "heats": heats,
        "standings": _standings(cup),
    }


def _places(heat: Heat) -> list[Row]:
    return [
        {"place": place, "seat": seat, "pig": pig_name(heat.seats.get(seat)) or "a bot"}
        for seat, place in sorted(heat.places.items(), key=lambda pair: pair[::-1])
    ]


def _standings(cup: Cup) -> list[Row]:
    """Those who left early come last."""
    gone = sorted((entrant for entrant in cup.entrants if not entrant.here), key=lambda entrant: -entrant.points)
    return [
        {
            "place": place,
            "pig": pig_name(entrant.character),
            "player": "bot" if entrant.bot else "guest" if entrant.here else "left early",
            "points": cup.score(entrant),
        }
        for place, entrant in enumerate(cup.ranked + gone, start=1)
    ]
