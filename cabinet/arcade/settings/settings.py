"""The value of every dial. Whatever is set, the result is a cabinet that can be played."""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Any

from cabinet.arcade.settings.dials import DIALS
from cabinet.arcade.settings.owner import Choice, OwnerSettings, choice_of, choices_for
from cabinet.games.catalogue import listed_games
from cabinet.support.structs import Struct, field, replace

_CUP = Choice("cup")


class Settings(Struct, frozen=True):
    owner_settings: OwnerSettings = field(default_factory=OwnerSettings)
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
            return (
                Choice(self.owner_settings.mode)
                if self.owner_settings.mode
                else choice_of(self.owner_settings.game, self.owner_settings.options)
            )
        if (row := DIALS.get(dial)) is None or not row.held_as:
            return self.others.get(dial)
        held = attrgetter(row.held_as)(self)
        return dial in held if row.member else held

    def values(self, dial: str) -> Sequence[Any]:
        """Those that it can take, as the other dials stand."""
        owner_settings = self.owner_settings
        if dial == "usual":
            singles = [choice for game in owner_settings.games for choice in choices_for(game)]
            return [*singles, _CUP] if _CUP.game in owner_settings.modes else singles
        if dial == "fill_to":
            return [
                seats for seats in DIALS[dial].values if seats >= listed_games()[owner_settings.game].fewest_players
            ]
        return self.languages if dial == "language" else DIALS[dial].values

    def set(self, dial: str, value: Any) -> "Settings":
        row = DIALS[dial]
        if dial == "usual":
            return replace(self, owner_settings=_playable(_set_on(self.owner_settings, value)))
        if not row.held_as:
            return replace(self, others={**self.others, dial: value})
        if row.member:
            fellows = (name for name, other in DIALS.items() if other.held_as == row.held_as)
            value = tuple(name for name in fellows if (value if name == dial else self.reading(name)))
        changed: Settings = _with(self, row.held_as, value)
        return (
            replace(changed, owner_settings=_playable(changed.owner_settings))
            if changed.owner_settings.games
            else self
        )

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
        owner_settings = self.owner_settings
        saved = {
            row.saved_as: list(attrgetter(row.held_as)(self)) if row.member else self.reading(dial)
            for dial, row in DIALS.items()
        }
        twists = (twist for spec in listed_games().values() for twist in spec.variants)
        saved |= {f"rules.{twist}": getattr(owner_settings.options, twist) for twist in twists}
        saved["table.game"] = owner_settings.mode or owner_settings.game
        return {tuple(key.split(".")): value for key, value in saved.items()}


def _size(value: float | None) -> float:
    return float("-inf") if value is None else value


def _with(holder: Any, path: str, value: object) -> Any:
    name, _, rest = path.partition(".")
    change = {name: _with(getattr(holder, name), rest, value) if rest else value}
    return replace(holder, **change)


def _set_on(owner_settings: OwnerSettings, choice: Choice) -> OwnerSettings:
    if choice == _CUP:
        return replace(_set_on(owner_settings, Choice(owner_settings.games[0])), mode=choice.game)
    return replace(owner_settings, game=choice.game, options=choice.options(owner_settings.options), mode="")


def _playable(owner_settings: OwnerSettings) -> OwnerSettings:
    mode = owner_settings.mode if owner_settings.mode in owner_settings.modes else ""
    if owner_settings.game not in owner_settings.games:
        owner_settings = _set_on(owner_settings, Choice(owner_settings.games[0]))
    return replace(
        owner_settings,
        mode=mode,
        fill_to=max(owner_settings.fill_to, listed_games()[owner_settings.game].fewest_players),
    )
