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

CUP, SPRINT, TEAMS = "cup", "sprint", "party"
MODES = {CUP: SEATS, SPRINT: SEATS[:1], TEAMS: SEATS[1:]}
"""What can be played other than one game, and how many people it is offered to."""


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
    game: str = field(default_factory=lambda: next(iter(listed_games())))
    """With `options`, what is played unless the players vote for something else."""
    options: Options = field(default_factory=Options)
    games: tuple[str, ...] = field(default_factory=lambda: tuple(listed_games()))
    """The games on offer."""
    bot_level: str = "auto"
    handicaps: Mapping[int, int] = field(default_factory=dict)
    unused: tuple[int, ...] = ()
    """Seats whose inputs are heard only in the service menu."""
    service_code: str = ""
    modes: tuple[str, ...] = tuple(MODES)
    """The modes on offer."""
    mode: str = ""
    """If set, what is played unless the players vote for something else, in place of `game`."""
    prices: Prices = field(default_factory=Prices)
    cafe: Cafe = field(default_factory=Cafe)

    @property
    def usual(self) -> Choice:
        return choice_of(self.game, self.options)


class Party(Struct, frozen=True, kw_only=True):
    """The people at the cabinet, and the game that they are set on so far."""

    owner_settings: OwnerSettings
    game: str
    options: Options
    handicaps: Mapping[int, int]
    people: tuple[int, ...] = ()
    why_open: str = ""
    """Why the hands are open on a cabinet where they are usually private."""
    mode: str = ""
    """It is one of `MODES`, or empty for a single game."""
    mixed_ages: bool = False
    """True when they have asked for help, which is the gentle pace and handicaps that set themselves."""
    wins: Mapping[int, int] = field(default_factory=dict)
    """The games and Cups that each seat has won since they sat down."""

    @staticmethod
    def at(owner_settings: OwnerSettings) -> "Party":
        return Party(
            owner_settings=owner_settings,
            game=owner_settings.game,
            options=owner_settings.options,
            handicaps=owner_settings.handicaps,
            mode=owner_settings.mode,
        )

    @property
    def bots(self) -> tuple[int, ...]:
        """The seats that bots will take. In a Cup they only keep company with somebody who is alone."""
        if self.mode and (self.mode == SPRINT or len(self.people) > 1):
            return ()
        size = max(self.owner_settings.fill_to, listed_games()[self.game].fewest_players)
        return tuple(seat for seat in SEATS if seat not in self.people)[: max(0, size - len(self.people))]

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(sorted(self.people + self.bots))

    @property
    def has_secrets(self) -> bool:
        """Whether it needs phones. A Cup with private hands does, whichever game the party came from."""
        return self.options.hands == "private" if self.mode == CUP else has_secrets(self.game, self.options)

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
        options = replace(self.options, pace="gentle") if self.mixed_ages else self.options
        return Setup(self.game, tuple(sorted(seats)), seed, options, handicaps=handicaps).hosted()
