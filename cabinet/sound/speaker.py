"""Plays each cue once, when its time comes, and a squeak for every slap."""

from collections.abc import Sequence
from typing import Protocol

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.scene import Tick
from cabinet.sound.cues import Cue, cues
from cabinet.timing.units import MS

_STALE_NS = 300 * MS
"""A sound any later than this would no longer go with its picture."""


class Player(Protocol):
    @property
    def notices(self) -> Sequence[str]: ...

    def play(self, name: str) -> None: ...


class Speaker:
    def __init__(self, player: Player, *, in_attract: bool = False) -> None:
        self._player = player
        self._in_attract = in_attract
        self._showing: object = None
        self._coming: list[Cue] = []
        self._played: set[Cue] = set()

    @property
    def notices(self) -> Sequence[str]:
        return self._player.notices

    def attend(self, tick: Tick) -> None:
        showing, now_ns = tick.scene.showing, tick.scene.now_ns
        for slap in tick.confirmed:
            # The slap that wakes attract mode is confirmed before it is merged, and a bot's is not a guest's.
            if self._in_attract or not isinstance(showing, Attract) or slap.seat in tick.by_people:
                self._player.play(f"squeak-{slap.seat}")
        if showing != self._showing:
            self._showing = showing
            audible = self._in_attract or not isinstance(showing, Attract)
            self._played = {cue for cue in self._played if now_ns - cue[0] <= _STALE_NS}
            self._coming = sorted(set(cues(showing)) - self._played, reverse=True) if audible else []
        while self._coming and self._coming[-1][0] <= now_ns:
            at_ns, name = cue = self._coming.pop()
            if now_ns - at_ns <= _STALE_NS:
                self._played.add(cue)
                self._player.play(name)
