"""What is settled before a game starts: which game, its options, its seats and its seed."""

from collections.abc import Mapping

from cabinet.games.catalogue import games, spec_of
from cabinet.games.deck import Cards
from cabinet.games.options import VARIANTS, Options
from cabinet.games.rulings import (
    MOST_HANDICAP_NS,
    PRINTED_VERSION,
    RULES_VERSION,
    RULINGS,
    Rulings,
    Times,
    times_at,
)
from cabinet.games.spec import GameSpec
from cabinet.support.errors import CabinetError
from cabinet.support.structs import Struct, field, replace
from cabinet.timing.edges import SEATS
from cabinet.timing.units import MS, SECOND


def has_secrets(game: str, options: Options) -> bool:
    return options.hands == "private" and spec_of(game).has_hands


def check_game(game: str, options: Options, players: int) -> None:
    spec = spec_of(game)
    fewest, most = spec.fewest_players, spec.most_players
    if not fewest <= players <= most:
        fitting = f"{fewest} to {most} players" if fewest < most else f"exactly {most}"
        raise CabinetError(f"{game} is for {fitting}, not {players}.")
    for variant, owner in VARIANTS.items():
        if getattr(options, variant) and owner != game:
            raise CabinetError(f"{variant} is a variant of {owner}, not of {game}. Turn it off, or play {owner}.")


def check_handicaps(handicaps: Mapping[int, int]) -> None:
    if not all(0 <= handicap_ns <= MOST_HANDICAP_NS for handicap_ns in handicaps.values()):
        raise CabinetError(f"handicaps: each must be from 0 to {MOST_HANDICAP_NS // MS} ms.")


class Setup(Struct, frozen=True):
    game: str
    seats: tuple[int, ...]
    seed: int
    options: Options = Options()
    tops: dict[int, Cards] = field(default_factory=dict)
    """The top cards of some seats' piles in the first deal, for tests."""
    handicaps: dict[int, int] = field(default_factory=dict)
    """Nanoseconds added to a seat's slaps when they are ranked."""
    rules_version: int = PRINTED_VERSION
    limit_ns: int | None = None
    """How long a heat is played for, not counting pauses. The race in hand is then its last."""

    def __post_init__(self) -> None:
        # A stored game whose plugin has gone can still be read, though it cannot be played.
        if self.game in games():
            check_game(self.game, self.options, len(self.seats))
        if self.seats != tuple(seat for seat in SEATS if seat in self.seats):
            raise CabinetError(f"The seats must be from 1 to 8, in order, not {list(self.seats)}.")
        for what, by_seat in (("piles", self.tops), ("handicaps", self.handicaps)):
            if absent := by_seat.keys() - self.seats:
                raise CabinetError(f"{what}: there is no seat {min(absent)} in a game for {len(self.seats)}.")
        check_handicaps(self.handicaps)
        if self.rules_version not in RULINGS:
            raise CabinetError(f"There is no version {self.rules_version} of the rules. Upgrade to play it.")
        if self.limit_ns is not None and self.limit_ns <= 0:
            raise CabinetError(f"A heat must last for some time, not {self.limit_ns} ns.")

    def hosted(self) -> "Setup":
        """As the cabinet deals it to guests: under the newest rules, unless the owner wants the printed game."""
        return replace(self, rules_version=PRINTED_VERSION if self.options.rulings == "printed" else RULES_VERSION)

    def as_heat(self, seconds: float = 50) -> "Setup":
        """A short hosted game, which has exactly one winner under any version of the rules."""
        options = replace(self.options, length="quick")
        return replace(self.hosted(), options=options, limit_ns=round(seconds * SECOND))

    @property
    def spec(self) -> GameSpec:
        return spec_of(self.game)

    @property
    def rulings(self) -> Rulings:
        return RULINGS[self.rules_version]

    @property
    def one_winner(self) -> bool:
        return self.rulings.one_winner or self.limit_ns is not None

    @property
    def times(self) -> Times:
        return times_at(self.rules_version, self.options.pace)
