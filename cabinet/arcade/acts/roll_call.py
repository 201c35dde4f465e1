"""After a game: exactly those who slap play again, and a further slap votes for something else."""

from cabinet.arcade.acts.lobby import Lobby, Waits
from cabinet.arcade.settings.owner import Party
from cabinet.timing.units import MS, SECOND

_WAITS = Waits(5 * SECOND, 7500 * MS)
_WITH_EVERYONE_IN = Waits(3 * SECOND, _WAITS.most_ns)


class RollCall(Lobby, frozen=True, kw_only=True):
    expected: tuple[int, ...] = ()
    """The seats that have just played, or were waiting to."""

    @staticmethod
    def of(party: Party, expected: tuple[int, ...], now_ns: int) -> "RollCall":
        """`party` has those who have slapped already."""
        joined_ns = dict.fromkeys(party.people, now_ns)
        return RollCall(
            party=party,
            opened_ns=now_ns,
            question="game",
            since_ns=now_ns,
            due_ns=now_ns,
            joined_ns=joined_ns,
            expected=expected,
        )._open_after(now_ns)

    @property
    def waits(self) -> Waits:
        if self.question != "game":
            return super().waits
        return _WITH_EVERYONE_IN if set(self.expected) == set(self.party.people) else _WAITS

    @property
    def _ages_unknown(self) -> bool:
        """The same people, playing the same again, are not asked again."""
        same_again = self.question == "game" and self.leading == self.usual
        return not (same_again and set(self.party.people) == set(self.expected))
