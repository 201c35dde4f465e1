"""The value of every dial. Whatever is set, the result is a cabinet that can be played."""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Any

from cabinet.arcade.dials import DIALS
from cabinet.arcade.house import Choice, House, choice_of, choices_for
from cabinet.games.setup import BOXES
from cabinet.support.structs import Struct, field, replace

_CUP = Choice("cup")


class Settings(Struct, frozen=True):
    house: House = field(default_factory=House)
    volume: int = 7
    layout: str = "tv"
    display_lag_ms: int = 0
    reduced_motion: bool = False
    others: Mapping[str, Any] = field(default_factory=dict)
    """The dials that have no attribute of their own."""
    languages: tuple[str, ...] = ("en",)
    """Those on offer."""

    def reading(self, dial: str) -> Any:
        """None if that is no dial."""
        if dial == "usual":
            return Choice(self.house.way) if self.house.way else choice_of(self.house.game, self.house.options)
        if (row := DIALS.get(dial)) is None or not row.held_as:
            return self.others.get(dial)
        held = attrgetter(row.held_as)(self)
        return dial in held if row.member else held

    def values(self, dial: str) -> Sequence[Any]:
        """Those that it can take, as the other dials stand."""
        house = self.house
        if dial == "usual":
            singles = [choice for game in house.games for choice in choices_for(game)]
            return [*singles, _CUP] if _CUP.game in house.ways else singles
        if dial == "fill_to":
            return [seats for seats in DIALS[dial].values if seats >= BOXES[house.game].fewest_players]
        return self.languages if dial == "language" else DIALS[dial].values

    def set(self, dial: str, value: Any) -> "Settings":
        row = DIALS[dial]
        if dial == "usual":
            return replace(self, house=_playable(_set_on(self.house, value)))
        if not row.held_as:
            return replace(self, others={**self.others, dial: value})
        if row.member:
            fellows = (name for name, other in DIALS.items() if other.held_as == row.held_as)
            value = tuple(name for name in fellows if (value if name == dial else self.reading(name)))
        changed: Settings = _with(self, row.held_as, value)
        return replace(changed, house=_playable(changed.house)) if changed.house.games else self

    def turned(self, dial: str) -> "Settings":
        """One step on, and from the last value round to the first."""
        values, reading = self.values(dial), self.reading(dial)
        return self.set(dial, values[(values.index(reading) + 1) % len(values)] if reading in values else values[0])

    def nudged(self, dial: str, *, up: bool) -> "Settings":
        """A number's next value either way, even from one between two steps. It stops at the ends."""
        now = _size(self.reading(dial))
        beyond = [value for value in self.values(dial) if (_size(value) > now if up else _size(value) < now)]
        return self.set(dial, beyond[0 if up else -1]) if beyond else self

    def as_config(self) -> dict[tuple[str, ...], object]:
        """Each value by its section and key."""
        house = self.house
        saved = {
            row.saved_as: list(attrgetter(row.held_as)(self)) if row.member else self.reading(dial)
            for dial, row in DIALS.items()
        }
        twists = (twist for box in BOXES.values() for twist in box.variants)
        saved |= {f"rules.{twist}": getattr(house.options, twist) for twist in twists}
        saved["table.game"] = house.way or house.game
        return {tuple(key.split(".")): value for key, value in saved.items()}


def _size(value: float | None) -> float:
    return float("-inf") if value is None else value


def _with(holder: Any, path: str, value: object) -> Any:
    name, _, rest = path.partition(".")
    change = {name: _with(getattr(holder, name), rest, value) if rest else value}
    return replace(holder, **change)


def _set_on(house: House, choice: Choice) -> House:
    if choice == _CUP:
        return replace(_set_on(house, Choice(house.games[0])), way=choice.game)
    return replace(house, game=choice.game, options=choice.options(house.options), way="")


def _playable(house: House) -> House:
    way = house.way if house.way in house.ways else ""
    if house.game not in house.games:
        house = _set_on(house, Choice(house.games[0]))
    return replace(house, way=way, fill_to=max(house.fill_to, BOXES[house.game].fewest_players))
