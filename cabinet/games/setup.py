"""What is settled before a game starts: which game, its options, its seats and its seed."""

from collections.abc import Iterable, Mapping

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
from cabinet.games.twists import TWISTS
from cabinet.support.errors import CabinetError, suggest
from cabinet.support.structs import Struct, field, replace
from cabinet.timing.edges import SEATS
from cabinet.timing.units import MS, SECOND

MOST_LIVES = 4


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
    """The nanoseconds that are added to each seat's slaps when they are ranked."""
    rules_version: int = PRINTED_VERSION
    limit_ns: int | None = None
    """How long a heat is played for, not counting pauses. The race in hand is then its last."""
    bounded: bool = False
    """True when neither slap-offs nor the game itself may go on without limit. Every hosted game is bounded."""
    twist: str = ""
    """One of the game's `GameSpec.twists`, or nothing."""
    pairs: tuple[tuple[int, int], ...] = ()
    """The seats that play as partners."""
    shields: dict[int, int] = field(default_factory=dict)
    """How many shields each seat starts with. A shield cancels one letter, or one penalty."""
    lives: dict[int, int] = field(default_factory=dict)
    """In a final, how many races each seat can lose."""
    teams: bool = False
    """True when each pad is shared by a team, whose players are told to swap every few races."""

    def __post_init__(self) -> None:
        # A stored game whose plugin has gone can still be read, though it cannot be played.
        if self.game in games():
            check_game(self.game, self.options, len(self.seats))
            self._check_cup_rules()
        if self.seats != tuple(seat for seat in SEATS if seat in self.seats):
            raise CabinetError(f"The seats must be from 1 to 8, in order, not {list(self.seats)}.")
        for what, by_seat in (("piles", self.tops), ("handicaps", self.handicaps), ("shields", self.shields)):
            if absent := by_seat.keys() - self.seats:
                raise CabinetError(f"{what}: there is no seat {min(absent)} in a game for {len(self.seats)}.")
        check_handicaps(self.handicaps)
        if self.rules_version not in RULINGS:
            raise CabinetError(f"There is no version {self.rules_version} of the rules. Upgrade to play it.")
        if self.limit_ns is not None and self.limit_ns <= 0:
            raise CabinetError(f"A heat must last for some time, not {self.limit_ns} ns.")

    def _check_cup_rules(self) -> None:
        spec = self.spec
        if self.twist and self.twist not in spec.twists:
            raise CabinetError(f'{self.game} has no twist "{self.twist}". {suggest(self.twist, spec.twists)}')
        if self.twist and not TWISTS[self.twist].suits(len(self.seats)):
            raise CabinetError(f"{self.twist} cannot be played by {len(self.seats)}.")
        if self.pairs and sorted(seat for pair in self.pairs for seat in pair) != list(self.seats):
            raise CabinetError("pairs: every seat must be in exactly one pair.")
        if self.lives and not spec.plays_for_lives:
            raise CabinetError(f"{self.game} cannot be played for lives.")
        if self.lives and not all(1 <= self.lives.get(seat, 0) <= MOST_LIVES for seat in self.seats):
            raise CabinetError(f"lives: every seat must have from 1 to {MOST_LIVES}.")

    def hosted(self) -> "Setup":
        """As the cabinet deals it to guests: under the newest rules, unless the owner wants the printed game."""
        version = PRINTED_VERSION if self.options.rulings == "printed" else RULES_VERSION
        return replace(self, rules_version=version, bounded=True)

    def as_heat(self, seconds: float = 50) -> "Setup":
        """A short hosted game, which has exactly one winner under any version of the rules."""
        options = replace(self.options, length="quick")
        return replace(self.hosted(), options=options, limit_ns=round(seconds * SECOND))

    def with_partners(self, seats: Iterable[int]) -> tuple[int, ...]:
        chosen = set(seats)
        return tuple(sorted(chosen.union(*(pair for pair in self.pairs if chosen.intersection(pair)))))

    def is_one_side(self, seats: tuple[int, ...]) -> bool:
        """Whether these seats are one player, or one pair of partners."""
        return set(seats) <= set(self.with_partners(seats[:1]))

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
        twist = "new_sign" if self.options.new_sign and self.rulings.dares else self.twist
        return times_at(self.rules_version, self.options.pace, TWISTS[twist].time_percent if twist else 100)
