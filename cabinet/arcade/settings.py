"""What the staff can change from the service menu, and the values that each dial turns through."""

from collections.abc import Sequence
from typing import Any, TypeVar, get_args

from cabinet.arcade.bots.skills import Level
from cabinet.arcade.house import Choice, House, choice_of, choices_for
from cabinet.games.setup import BOXES
from cabinet.support.structs import Struct, field, replace

T = TypeVar("T")

_OWN: dict[str, Sequence[Any]] = {
    "volume": range(11),
    "layout": ("tv", "table"),
    "display_lag_ms": (*range(0, 100, 10), *range(100, 251, 25)),
    "reduced_motion": (False, True),
}
_RULES = {"length": ("quick", "classic"), "pace": ("gentle", "normal", "frantic"), "hands": ("open", "private")}


class Settings(Struct, frozen=True):
    house: House = field(default_factory=House)
    volume: int = 7
    layout: str = "tv"
    display_lag_ms: int = 0
    reduced_motion: bool = False

    def reading(self, dial: str) -> object:
        """None if that is no dial. Each game's name is a dial for whether it is on offer."""
        house = self.house
        if dial in _OWN or dial in _RULES:
            return getattr(self if dial in _OWN else house.options, dial)
        if dial in BOXES:
            return dial in house.games
        usual = choice_of(house.game, house.options)
        return {"usual": usual, "bots": house.bot_level, "fill_to": house.fill_to}.get(dial)

    def turned(self, dial: str) -> "Settings":
        """One step on, and always to a cabinet that can be played."""
        house, reading = self.house, self.reading(dial)
        if dial in _OWN or dial in _RULES:
            change: dict[str, Any] = {dial: _after(reading, _OWN.get(dial) or _RULES[dial])}
            if dial in _OWN:
                return replace(self, **change)
            house = replace(house, options=replace(house.options, **change))
        elif dial in BOXES:
            games = tuple(game for game in BOXES if (game in house.games) != (game == dial)) or house.games
            house = replace(house, games=games)
            house = house if house.game in games else _set_on(house, Choice(games[0]))
        elif dial == "usual":
            house = _set_on(
                house, _after(reading, [choice for game in house.games for choice in choices_for(game)])
            )
        elif dial == "bots":
            house = replace(house, bot_level=_after(reading, get_args(Level)))
        else:
            house = replace(house, fill_to=_after(reading, range(BOXES[house.game].fewest_players, 9)))
        return replace(self, house=house)


def _after(value: object, values: Sequence[T]) -> T:
    return values[(values.index(value) + 1) % len(values)] if value in values else values[0]


def _set_on(house: House, choice: Choice) -> House:
    fill_to = max(house.fill_to, BOXES[choice.game].fewest_players)
    return replace(house, game=choice.game, options=choice.options(house.options), fill_to=fill_to)
