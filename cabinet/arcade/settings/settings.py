"""The settings in force, and how they change. Whatever is set, the result is a cabinet that can be played."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from cabinet.arcade.credits.till import Prices
from cabinet.arcade.settings.owner import CUP, MODES, Choice, OwnerSettings, choice_of, choices_for
from cabinet.arcade.settings.sections import Sections, TableSection
from cabinet.arcade.settings.specs import SETTINGS
from cabinet.games.catalogue import listed_games
from cabinet.games.options import VARIANTS, Options
from cabinet.support.structs import field, replace
from cabinet.support.validation import without_secrets
from cabinet.timing.edges import SEATS


class Settings(Sections, frozen=True, dict=True):
    """The config's sections that an owner can change, with what the arcade needs to know of the others."""

    pads: tuple[int, ...] = tuple(SEATS)
    """The seats that a person can play."""
    unused: tuple[int, ...] = ()
    handicaps: Mapping[int, int] = field(default_factory=dict)
    languages: tuple[str, ...] = ("en",)

    @cached_property
    def owner_settings(self) -> OwnerSettings:
        table, game = self.table, usual_game(self.table, self.rules)
        return OwnerSettings(
            pads=self.pads,
            fill_to=max(table.fill_to, listed_games()[game].fewest_players),
            game=game,
            options=choice_of(game, self.rules).options(self.rules),
            games=games_on_offer(table),
            bot_level=table.bots,
            handicaps=self.handicaps,
            unused=self.unused,
            service_code=self.service.code or "",
            modes=table.ways,
            mode=CUP if table.game == CUP and CUP in table.ways else "",
            prices=Prices(self.credits.price, self.credits.cup_price),
            cafe=self.cafe,
        )

    @cached_property
    def public(self) -> "Settings":
        """The same settings, with the service code and the passwords blanked."""
        return without_secrets(self)

    def reading(self, name: str) -> Any:
        """The value of that setting that is in force."""
        spec, told = SETTINGS[name], self.owner_settings
        if name == "usual":
            return Choice(told.mode) if told.mode else choice_of(told.game, told.options)
        if name == "fill_to":
            return told.fill_to
        if spec.kind == "member":
            return name in (*told.games, *told.modes)
        return getattr(getattr(self, spec.section), spec.key)

    def values(self, name: str) -> Sequence[Any]:
        """The values that it can take, as the other settings stand."""
        told = self.owner_settings
        if name == "usual":
            singles = [choice for game in told.games for choice in choices_for(game)]
            return [*singles, Choice(CUP)] if CUP in told.modes else singles
        if name == "fill_to":
            return [seats for seats in SETTINGS[name].values if seats >= listed_games()[told.game].fewest_players]
        return self.languages if name == "language" else SETTINGS[name].values

    def set(self, name: str, value: Any) -> "Settings":
        """Turning off the last game on offer changes nothing."""
        spec = SETTINGS[name]
        if name == "usual":
            return self._with_usual(value)
        if spec.kind == "member":
            return self._with_offer(name, on=value)
        return replace(self, **{spec.section: replace(getattr(self, spec.section), **{spec.key: value})})

    def turned(self, name: str) -> "Settings":
        """One step on, and from the last value round to the first."""
        values, reading = self.values(name), self.reading(name)
        return self.set(name, values[(values.index(reading) + 1) % len(values)] if reading in values else values[0])

    def nudged(self, name: str, *, up: bool) -> "Settings":
        """A number's next value either way, even from one between two steps. It stops at the ends."""
        now = _size(self.reading(name))
        beyond = [value for value in self.values(name) if (_size(value) > now if up else _size(value) < now)]
        return self.set(name, beyond[0 if up else -1]) if beyond else self

    def _with_usual(self, choice: Choice) -> "Settings":
        fewest = 0 if choice.game == CUP else listed_games()[choice.game].fewest_players
        table = replace(self.table, game=choice.game, fill_to=max(self.table.fill_to, fewest))
        return replace(self, table=table, rules=choice.options(self.rules))

    def _with_offer(self, name: str, *, on: bool) -> "Settings":
        known = MODES if name in MODES else listed_games()
        offered = tuple(each for each in known if (on if each == name else self.reading(each)))
        if name in MODES:
            return replace(self, table=replace(self.table, ways=offered))
        # A plugin that has gone keeps its place, for when it comes back.
        missing = tuple(game for game in self.table.games if game not in known)
        return replace(self, table=replace(self.table, games=offered + missing)) if offered else self


def games_on_offer(table: TableSection) -> tuple[str, ...]:
    """The games in the config that are installed, or every game if none of them is."""
    return tuple(game for game in table.games if game in listed_games()) or tuple(listed_games())


def usual_game(table: TableSection, options: Options) -> str:
    """The config's usual game. If that is the Cup, or is not on offer, it is the next in line."""
    offered = games_on_offer(table)
    twisted = [game for variant, game in VARIANTS.items() if getattr(options, variant)]
    fitting = [game for game in offered if listed_games()[game].fewest_players <= table.fill_to]
    return next(game for game in (table.game, *twisted, *fitting, *offered) if game in offered)


def _size(value: float | None) -> float:
    return float("-inf") if value is None else value
