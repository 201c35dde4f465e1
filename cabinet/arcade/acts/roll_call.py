"""After a game: exactly those who slap play again, and a further slap votes for something else."""

from typing import Self

from cabinet.arcade.acts.lobby import Lobby, Waits
from cabinet.arcade.acts.questions import MORE, POLLS
from cabinet.arcade.settings.owner import Party
from cabinet.support.structs import replace
from cabinet.timing.units import MS, SECOND

_WAITS = Waits(5 * SECOND, 7500 * MS)
_WITH_EVERYONE_IN = Waits(3 * SECOND, _WAITS.most_ns)


class RollCall(Lobby, frozen=True):
    expected: tuple[int, ...] = ()
    """Those who have just played, or were waiting to."""

    @staticmethod
    def of(party: Party, expected: tuple[int, ...], now_ns: int) -> "RollCall":
        """`party` has those who have slapped already."""
        joined_ns = dict.fromkeys(party.people, now_ns)
        return RollCall(party, now_ns, "game", now_ns, now_ns, joined_ns, expected=expected)._open_after(now_ns)

    @property
    def choices(self) -> tuple[str, ...]:
        return (*super().choices, MORE) if self.question == "game" else super().choices

    @property
    def waits(self) -> Waits:
        if self.question != "game":
            return super().waits
        return _WITH_EVERYONE_IN if set(self.expected) == set(self.party.people) else _WAITS

    def _close(self) -> Self:
        """The twists are asked about only if they want more."""
        if self.question != "game":
            return super()._close()
        if self.leading == MORE:
            return replace(self, party=replace(self.party, mode=""))._ask(["twist"])
        return replace(self, party=POLLS["game"].settle(self.party, self.leading), done=True)
