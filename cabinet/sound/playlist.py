"""Goes round the pieces of each theme: `music/NAME`, `music/NAME.2` and so on."""

from collections import Counter

from cabinet.sound.recordings import MUSIC, length_ns, takes_of
from cabinet.sound.themes import SILENCE
from cabinet.timing.units import NEVER

_LOOPS = 2


class Playlist:
    def __init__(self) -> None:
        self._begun: Counter[str] = Counter()
        self._theme = self._piece = SILENCE
        self._pieces: tuple[str, ...] = ()
        """The theme's pieces, which change with the owner's pack."""
        self._ends_ns = NEVER

    def piece(self, theme: str, now_ns: int) -> str:
        """A theme moves on to its next piece each time that it comes back, and after a piece has played twice."""
        pieces = takes_of(MUSIC + theme)
        if theme != self._theme or pieces != self._pieces or now_ns >= self._ends_ns:
            self._theme, self._pieces, self._piece, self._ends_ns = theme, pieces, SILENCE, NEVER
            if pieces:
                name = pieces[self._begun[theme] % len(pieces)]
                self._begun[theme] += 1
                self._piece, self._ends_ns = name.removeprefix(MUSIC), now_ns + _LOOPS * length_ns(name)
        return self._piece
