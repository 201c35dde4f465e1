"""What a game announces. Every event has a `kind` and a `time_ns`."""

from typing import ClassVar

from cabinet.games.deck import Cards
from cabinet.games.race import Result
from cabinet.support.structs import Struct


class Event(Struct, frozen=True):
    kind: ClassVar[str]
    time_ns: int


class Dealt(Event, frozen=True):
    kind = "dealt"
    dealer: int


class CardsShown(Event, frozen=True):
    kind = "shown"
    cards: dict[int, Cards]


class CardsCovered(Event, frozen=True):
    kind = "covered"
    move: str


class PigOut(Event, frozen=True):
    kind = "pig_out"


class Judged(Event, frozen=True):
    kind = "judged"
    result: Result


class SlapOffBegun(Event, frozen=True):
    kind = "slap_off"
    seats: tuple[int, ...]


class SlapOffSignal(Event, frozen=True):
    kind = "slap_off_signal"


class Letter(Event, frozen=True):
    kind = "letter"
    seat: int
    word: str


class Shielded(Event, frozen=True):
    """That seat's shield has cancelled a letter or a penalty."""

    kind = "shielded"
    seat: int


class LetterBack(Event, frozen=True):
    kind = "letter_back"
    seat: int
    word: str


class SwapCalled(Event, frozen=True):
    kind = "swap"


class Out(Event, frozen=True):
    kind = "out"
    seat: int


class GameOver(Event, frozen=True):
    kind = "game_over"
    winners: tuple[int, ...]


class Paused(Event, frozen=True):
    kind = "paused"


class Resumed(Event, frozen=True):
    kind = "resumed"


class StoodIn(Event, frozen=True):
    kind = "stand_in"
    seat: int


class Returned(Event, frozen=True):
    kind = "returned"
    seat: int


class Flipped(CardsShown, frozen=True):
    kind = "shown"
    flipper: int | None
    """The seat that flipped, or None when everyone flips at once."""


class ChallengeOpen(Event, frozen=True):
    kind = "challenge_open"


class Challenged(Event, frozen=True):
    kind = "challenge"
    seats: tuple[int, ...]
    caught: bool


class SignWanted(Event, frozen=True):
    kind = "sign_wanted"
    dealer: int


class SignChosen(Event, frozen=True):
    kind = "sign"
    sign: str


class DareChosen(Event, frozen=True):
    kind = "dare"
    dare: str


class Capture(Event, frozen=True):
    kind = "capture"
    seat: int
    count: int
    piles: tuple[int, ...]
    """The seats whose piles were won. It is empty when the Pen was won."""
    card: int
    """The kind that matched."""
    result: Result
    """The slaps that were gathered with the call."""


class PigPen(Event, frozen=True):
    kind = "pig_pen"
    seats: tuple[int, ...]
    piles: tuple[int, ...]
    card: int
    result: Result


class Penalty(Event, frozen=True):
    kind = "penalty"
    seat: int
    paid: tuple[int, ...]
    shielded: bool = False


class Shuffled(Event, frozen=True):
    kind = "shuffled"


class Chant(Event, frozen=True):
    kind = "chant"


class Piggy(Event, frozen=True):
    kind = "piggy"
    seats: tuple[int, ...]


class LapRun(Event, frozen=True):
    kind = "lap"
    lap_ns: int
