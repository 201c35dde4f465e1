"""Who plays each seat of a game: a person, a bot, or a bot that is standing in for a person."""

from collections.abc import Mapping

from cabinet.arcade.bots.crowd import Bots
from cabinet.games.game import Game


class Lineup:
    def __init__(self, game: Game, bots: Bots, bot_kinds: Mapping[int, str], stand_in: str | None) -> None:
        """`stand_in` is the kind of bot that takes an absent person's seat. With None, no bot ever does."""
        self.bot_kinds = bot_kinds
        self.people = tuple(seat for seat in game.setup.seats if seat not in bot_kinds)
        self.stand_ins: set[int] = set()
        """The people's seats that a bot is playing for now."""
        self.waiting: set[int] = set()
        """The free pads that have been slapped, by people who want the next game."""
        self._game, self._bots, self._stand_in = game, bots, stand_in

    @property
    def present(self) -> tuple[int, ...]:
        """The people who are playing for themselves."""
        return tuple(seat for seat in self.people if seat not in self.stand_ins)

    @property
    def still_in(self) -> set[int]:
        """The people who have not spelt the word, whether or not a bot is standing in for them."""
        view = self._game.view
        return {seat for seat in self.people if not view.word or view.seats[seat].letters < len(view.word)}

    @property
    def playing(self) -> set[int]:
        """The people who are playing for themselves, and are not out."""
        return self.still_in - self.stand_ins

    def is_bot(self, seat: int) -> bool:
        return seat in self.bot_kinds or seat in self.stand_ins

    def seat_bots(self) -> None:
        """Gives every bot a new mind, for the game's present set-up."""
        stand_ins = dict.fromkeys(self.stand_ins, self._stand_in or "")
        self._bots.seat({**self.bot_kinds, **stand_ins}, self._game.setup)

    def hand_over(self, seat: int) -> bool:
        """Gives the seat to a stand-in. Returns False if it has one already, or can have none."""
        if self._stand_in is None or seat in self.stand_ins:
            return False
        self.stand_ins.add(seat)
        self._bots.add(self._stand_in, seat, self._game.setup)
        return True

    def take_back(self, seat: int) -> bool:
        """Takes the seat back from its stand-in. Returns False if it had none."""
        if seat not in self.stand_ins:
            return False
        self.stand_ins.remove(seat)
        self._bots.unseat(seat)
        return True
