"""What the cabinet knows of the people who are at it now. It forgets a seat when its player has gone."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from cabinet.arcade.seats.characters import changed, with_characters
from cabinet.arcade.seats.moves import Moves
from cabinet.arcade.settings.owner import Choice
from cabinet.arcade.table.memory import Memory


class Guests:
    def __init__(self) -> None:
        self.memory = Memory()
        self.moves = Moves()
        self._characters: Mapping[int, int] = {}
        self._taught: set[tuple[int, Choice]] = set()
        self._names: dict[int, str] = {}
        self._wins: Counter[int] = Counter()

    @property
    def characters(self) -> Mapping[int, int]:
        """The pig that each seat plays as. It is replaced, never changed in place."""
        return self._characters

    @property
    def wins(self) -> dict[int, int]:
        """The table's running score: the games and Cups that each seat has won."""
        return dict(self._wins)

    @property
    def names(self) -> Collection[str]:
        return self._names.values()

    def give_pigs(self, seats: Iterable[int]) -> None:
        """Seats that have a pig keep it."""
        self._characters = with_characters(self._characters, seats)

    def change_pig(self, seat: int) -> None:
        self._characters = changed(self._characters, seat)

    def seat(self, characters: Mapping[int, int]) -> None:
        """Puts exactly these pigs at these seats. A pig that has changed pads takes what is known of it along."""
        if characters == self._characters:
            return
        seat_of = {character: seat for seat, character in characters.items()}
        moves = {old: seat_of[pig] for old, pig in self._characters.items() if pig in seat_of}
        self._taught = {(moves[seat], choice) for seat, choice in self._taught if seat in moves}
        self._names = {moves[seat]: name for seat, name in self._names.items() if seat in moves}
        self._wins = Counter({moves[seat]: wins for seat, wins in self._wins.items() if seat in moves})
        self._characters = dict(characters)

    def finish_moves(self) -> dict[int, int]:
        """Whoever has borrowed a pad now takes its seat. Returns the new seat for each one that has changed."""
        swaps, self.moves = self.moves.swaps(), Moves()
        self.seat({swaps.get(seat, seat): pig for seat, pig in self._characters.items()})
        return swaps

    def keep_only(self, people: Collection[int]) -> None:
        """The other seats' players have gone, and whoever takes their pads is somebody new."""
        if not self._characters.keys() & people:
            self.memory = Memory()
        self.moves = Moves()
        self.memory.auto_handicap.keep_only(people)
        self.seat({seat: pig for seat, pig in self._characters.items() if seat in people})

    def teach(self, seats: Iterable[int], choice: Choice) -> None:
        self._taught.update((seat, choice) for seat in seats)

    def all_know(self, seats: Iterable[int], choice: Choice) -> bool:
        return all((seat, choice) in self._taught for seat in seats)

    def sign(self, seat: int, name: str) -> None:
        self._names[seat] = name

    def forget_names(self, names: Collection[str]) -> None:
        self._names = {seat: name for seat, name in self._names.items() if name not in names}

    def has_signed(self, seat: int) -> bool:
        """Whether they have been asked for a name. Nobody is asked twice in an evening."""
        return seat in self._names

    def name_at(self, seat: int) -> str:
        return self._names.get(seat, "")

    def count_win(self, seats: Iterable[int]) -> None:
        self._wins.update(seats)
