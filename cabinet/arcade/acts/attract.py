"""What shows while nobody plays: for each game in turn, a title, bots playing it, how to play, and best times."""

from collections.abc import Iterable
from typing import Literal

from cabinet.arcade.blinking import chase
from cabinet.arcade.house import Choice, House, Party
from cabinet.arcade.play import Play
from cabinet.arcade.records import Best
from cabinet.support.structs import Struct, replace
from cabinet.timing.edges import Press
from cabinet.timing.units import SECOND

Page = Literal["title", "demo", "how", "best"]

_PAGES_NS: dict[Page, int] = {"title": 6 * SECOND, "demo": 30 * SECOND, "how": 9 * SECOND, "best": 7 * SECOND}


class Attract(Struct, frozen=True):
    house: House
    game: str
    since_ns: int
    page: Page = "title"
    best: tuple[Best, ...] = ()
    """The quickest first."""
    demo: Play | None = None
    woken_by: int | None = None

    @property
    def due_ns(self) -> int:
        return self.since_ns + _PAGES_NS[self.page]

    @property
    def done(self) -> bool:
        return self.woken_by is not None

    @property
    def demo_party(self) -> Party:
        return Party.at(replace(self.house, fill_to=4, options=House().options)).set_on(Choice(self.game))

    def lit(self, now_ns: int) -> Iterable[int]:
        return chase(self.house.pads, now_ns)

    def step(self, press: Press | None) -> "Attract":
        if press is not None:
            return replace(self, woken_by=press.seat) if press.button == "slap" else self
        pages = [page for page in _PAGES_NS if page != "best" or self.best]
        if self.page in pages[:-1]:
            return replace(self, page=pages[pages.index(self.page) + 1], since_ns=self.due_ns)
        games = self.house.games
        game = games[(games.index(self.game) + 1) % len(games)] if self.game in games else games[0]
        return replace(self, game=game, page="title", since_ns=self.due_ns)
