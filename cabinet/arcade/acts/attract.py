"""What shows while nobody plays: for each game in turn, a title, bots playing it, how to play, and best times."""

from collections.abc import Iterable, Mapping
from typing import Literal

from cabinet.arcade.scores.boards import Best, Span, boards_of
from cabinet.arcade.scores.remembered import Champion
from cabinet.arcade.seats.blinking import chase
from cabinet.arcade.settings.owner import SPRINT, Choice, OwnerSettings, Party
from cabinet.arcade.table.play import Play
from cabinet.support.structs import Struct, field, replace
from cabinet.timing.edges import Press
from cabinet.timing.units import SECOND

Page = Literal["title", "demo", "how", "best", "sprint"]

_PAGES_NS: dict[Page, int] = {
    "title": 6 * SECOND,
    "demo": 30 * SECOND,
    "how": 9 * SECOND,
    "best": 7 * SECOND,
    "sprint": 7 * SECOND,
}


class Attract(Struct, frozen=True):
    owner_settings: OwnerSettings
    game: str
    since_ns: int
    page: Page = "title"
    best: tuple[Best, ...] = ()
    """Every score that is on a board."""
    demo: Play | None = None
    woken_by: int | None = None
    plays: Mapping[str, int] = field(default_factory=dict)
    champion: Champion | None = None
    """The winner of the latest Cup."""

    def boards(self, game: str) -> dict[Span, tuple[Best, ...]]:
        return boards_of(game, self.best, self.plays)

    @property
    def to_beat(self) -> Best | None:
        """The best of the recent sprints."""
        return next(iter(self.boards(SPRINT)["recent"]), None) if SPRINT in self.owner_settings.modes else None

    @property
    def due_ns(self) -> int:
        return self.since_ns + _PAGES_NS[self.page]

    @property
    def done(self) -> bool:
        return self.woken_by is not None

    @property
    def demo_party(self) -> Party:
        return Party.at(replace(self.owner_settings, fill_to=4, options=OwnerSettings().options)).set_on(
            Choice(self.game)
        )

    def lit(self, now_ns: int) -> Iterable[int]:
        return chase(self.owner_settings.pads, now_ns)

    def step(self, press: Press | None) -> "Attract":
        if press is not None:
            return replace(self, woken_by=press.seat) if press.button == "slap" else self
        shown = {"best": any(score.game == self.game for score in self.best), "sprint": self.to_beat}
        pages = [page for page in _PAGES_NS if shown.get(page, True)]
        if self.page in pages[:-1]:
            return replace(self, page=pages[pages.index(self.page) + 1], since_ns=self.due_ns)
        games = self.owner_settings.games
        game = games[(games.index(self.game) + 1) % len(games)] if self.game in games else games[0]
        return replace(self, game=game, page="title", since_ns=self.due_ns)
