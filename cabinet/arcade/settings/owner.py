"""What the owner has settled, and who has come to play."""

from collections.abc import Iterable, Mapping
from itertools import combinations
from typing import Any, NamedTuple

from cabinet.arcade.credits.till import Prices
from cabinet.arcade.settings.cafe import Cafe
from cabinet.games.catalogue import listed_games, spec_of
from cabinet.games.options import VARIANTS, Options
from cabinet.games.setup import Setup, has_secrets
from cabinet.support.structs import Struct, field, replace
from cabinet.timing.edges import SEATS

CUP, SPRINT, BIG_PARTY = "cup", "sprint", "party"
MODES = {CUP: SEATS, SPRINT: SEATS[:1], BIG_PARTY: SEATS[1:]}
"""What can be played other than one game, and how many people it is offered to."""
NO_BOTS = "none"


class Choice(NamedTuple):
    game: str
    variants: tuple[str, ...] = ()

    def options(self, usual: Options) -> Options:
        switches: dict[str, Any] = {variant: variant in self.variants for variant in VARIANTS}
        return replace(usual, **switches)


def choice_of(game: str, options: Options) -> Choice:
    return Choice(game, tuple(variant for variant in spec_of(game).variants if getattr(options, variant)))


def choices_for(game: str) -> list[Choice]:
    """Every mix of that game's variants, the plain game first."""
    variants = listed_games()[game].variants
    return [Choice(game, mix) for count in range(len(variants) + 1) for mix in combinations(variants, count)]


class OwnerSettings(Struct, frozen=True):
    pads: tuple[int, ...] = tuple(SEATS)
    """The seats that a person can play."""
    fill_to: int = 4
    game: str = "pigasus"
    """With `options`, what is played unless the players vote for something else."""
    options: Options = field(default_factory=Options)
    games: tuple[str, ...] = field(default_factory=lambda: tuple(listed_games()))
    """Those on offer."""
    bot_level: str = "auto"
    handicaps: Mapping[int, int] = field(default_factory=dict)
    unused: tuple[int, ...] = ()
    """Seats whose inputs are heard only in the service menu."""
    service_code: str = ""
    modes: tuple[str, ...] = tuple(MODES)
    """Those on offer."""
    mode: str = ""
    """If set, what is played unless the players vote for something else, in place of `game`."""
    prices: Prices = field(default_factory=Prices)
    cafe: Cafe = field(default_factory=Cafe)


class Party(Struct, frozen=True):
    """The people at the cabinet, and the game that they are set on so far."""

    owner_settings: OwnerSettings
    game: str
    options: Options
    handicaps: Mapping[int, int]
    people: tuple[int, ...] = ()
    why_open: str = ""
    """Why the hands are open in a house where they are usually private."""
    mode: str = ""
    """One of `MODES`, or nothing for one game."""
    level: str = ""
    """The bots that they asked for, which may be `NO_BOTS`. With nothing, they get the house's."""
    even: bool = False
    """Whether they asked for handicaps that set themselves."""

    @staticmethod
    def at(owner_settings: OwnerSettings) -> "Party":
        return Party(
            owner_settings,
            owner_settings.game,
            owner_settings.options,
            owner_settings.handicaps,
            mode=owner_settings.mode,
        )

    @property
    def bots(self) -> tuple[int, ...]:
        """The seats that bots will take. In a Cup they only keep company with somebody who is alone."""
        if self.mode and (self.mode != CUP or len(self.people) > 1):
            return ()
        size = max(
            0 if self.level == NO_BOTS else self.owner_settings.fill_to, listed_games()[self.game].fewest_players
        )
        return tuple(seat for seat in SEATS if seat not in self.people)[: max(0, size - len(self.people))]

    @property
    def bot_level(self) -> str:
        """A game that has too few people gets bots, whatever they asked for."""
        return self.owner_settings.bot_level if self.level in ("", NO_BOTS) else self.level

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(sorted(self.people + self.bots))

    @property
    def has_secrets(self) -> bool:
        return has_secrets(self.game, self.options)

    def with_open_hands(self) -> "Party":
        return replace(self, options=replace(self.options, hands="open"))

    def joined_by(self, *seats: int) -> "Party":
        return replace(self, people=tuple(sorted({*self.people, *seats})))

    def set_on(self, choice: Choice) -> "Party":
        return replace(self, game=choice.game, options=choice.options(self.options))

    def setup(self, seed: int) -> Setup:
        return self.setup_for(self.seats, seed)

    def setup_for(self, seats: Iterable[int], seed: int) -> Setup:
        handicaps = {seat: delay for seat, delay in self.handicaps.items() if delay and seat in self.people}
        return Setup(self.game, tuple(sorted(seats)), seed, self.options, handicaps=handicaps).hosted()
