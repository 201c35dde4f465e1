"""What is settled before a game starts: which game, its options, its seats and its seed."""

from collections.abc import Mapping
from typing import NamedTuple

from cabinet.games.deck import Cards
from cabinet.games.options import VARIANTS, Options, variants_of
from cabinet.games.rulings import TIMES, Times
from cabinet.support.errors import CabinetError, suggest
from cabinet.support.structs import Struct, field
from cabinet.timing.edges import SEATS
from cabinet.timing.units import MS

MOST_HANDICAP_NS = 1000 * MS


class Box(NamedTuple):
    """What it says on a game's box."""

    fewest_players: int
    variants: tuple[str, ...]
    has_hands: bool = True


BOXES = {
    "pigasus": Box(2, variants_of("pigasus")),
    "oink": Box(2, variants_of("oink"), has_hands=False),
    "run-piggy-run": Box(3, variants_of("run-piggy-run")),
}


def has_secrets(game: str, options: Options) -> bool:
    return options.hands == "private" and BOXES[game].has_hands


def check_game(game: str, options: Options, players: int) -> None:
    if game not in BOXES:
        raise CabinetError(f'There is no game "{game}". {suggest(str(game), BOXES)}')
    if not (fewest := BOXES[game].fewest_players) <= players <= len(SEATS):
        raise CabinetError(f"{game} is for {fewest} to {len(SEATS)} players, not {players}.")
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

    def __post_init__(self) -> None:
        check_game(self.game, self.options, len(self.seats))
        if self.seats != tuple(seat for seat in SEATS if seat in self.seats):
            raise CabinetError(f"The seats must be from 1 to 8, in order, not {list(self.seats)}.")
        for what, by_seat in (("piles", self.tops), ("handicaps", self.handicaps)):
            if absent := by_seat.keys() - self.seats:
                raise CabinetError(f"{what}: there is no seat {min(absent)} in a game for {len(self.seats)}.")
        check_handicaps(self.handicaps)

    @property
    def times(self) -> Times:
        return TIMES[self.options.pace]
