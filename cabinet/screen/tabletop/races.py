"""What the table looks like in any game: the headline, the hints, the photo finish and the winners."""

from collections.abc import Callable
from typing import Any

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.house import choice_of
from cabinet.arcade.play import Play
from cabinet.arcade.verdict import Verdict
from cabinet.games.race import seats_of
from cabinet.games.view import View
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.easel import Easel
from cabinet.screen.draw.layout import Box, Layout
from cabinet.screen.draw.theme import Colour
from cabinet.screen.tabletop import order
from cabinet.timing.ties import tied_first
from cabinet.words import say, title, who


class Frame(Easel):
    """One frame of a game."""

    layout: Layout
    play: Play
    view: View[Any]
    verdict: Verdict | None

    @property
    def demo(self) -> Attract | None:
        """Attract mode, when this is the game that it shows."""
        return self.scene.showing if isinstance(self.scene.showing, Attract) else None

    @property
    def age_ns(self) -> int:
        return self.now_ns - self.view.since_ns

    @property
    def replaying(self) -> bool:
        return self.verdict is not None and self.now_ns < self.verdict.told_ns

    @property
    def winners(self) -> tuple[int, ...]:
        """The last verdict is given its moment before the winners are."""
        view = self.view
        return view.winners if view.winners and self.age_ns >= view.verdict_ns else ()

    @property
    def losers(self) -> tuple[int, ...]:
        view = self.view
        return view.result.losers if view.result and self.verdict and view.word else ()

    def headline(self, text: str, detail: str = "", colour: Colour = theme.CREAM) -> None:
        since_ns = self.verdict.told_ns if self.verdict else self.view.since_ns
        if (scale := self.motion.pop(since_ns, 0.06)) == 1:
            _resting_headline(self.canvas, self.layout, text, detail, colour)
        else:
            _headline(self.canvas, self.layout, text, detail, colour, scale)

    def on_boards(self, draw: Callable[[Box], None]) -> None:
        for board in self.layout.boards:
            draw(board)


def announce(frame: Frame, call: str) -> bool:
    """Put up the headline and the timeline for the stages that all games have. False at any other."""
    view, winners = frame.view, frame.winners
    if (result := view.result) is not None:
        frame.canvas.still(
            "order", (result, frame.layout), lambda: order.draw(frame.canvas, frame.layout, result, view.racers)
        )
    if winners:
        rematch = say("rematch") if frame.now_ns >= frame.play.rematch_ns else ""
        frame.headline(say("wins" if len(winners) == 1 else "win", who=who(winners)), rematch, theme.GOLD)
    elif result is not None and frame.verdict:
        frame.headline(*order.verdict(result))
    elif view.stage == "race":
        frame.headline(call, say("race.called", who=who(seats_of(tied_first(view.slaps)))), theme.PINK)
    elif view.stage == "get_ready":
        frame.headline(say("get_ready"), say("get_ready.who", who=who(view.racers)))
    elif view.stage == "signal":
        frame.headline(say("signal"), who(view.racers), theme.GOLD)
    elif view.stage == "deal":
        frame.headline(say("deal"), title(*choice_of(frame.play.game, frame.play.options)))
    else:
        return False
    return True


def hints(frame: Frame, first: str, second: str, third: str = "") -> None:
    view = frame.view
    if view.result or view.slap_off or view.winners:
        return
    if frame.demo:
        for board in frame.layout.boards:
            parts.plate(frame.canvas, board := board.fitted(3), theme.GOLD)
            parts.slap_prompt(frame, board.area(0.04, 0.1, 0.96, 0.62), say("attract.slap"))
            frame.canvas.text(parts.keys_line(frame, frame.demo) or first, board.area(0.05, 0.64, 0.95, 0.88))
    else:
        _hints(frame.canvas, frame.layout, first, second, third)


def pick_hint(frame: Frame, otherwise: str) -> str:
    if frame.play.handsets:
        return say("hint.pick.phone")
    if not frame.legend.pick_keys:
        return otherwise
    people = frame.view.seats.keys() - frame.play.bots
    keys = [key.upper() for seat, key in frame.legend.pick_keys.items() if seat in people]
    return say("hint.pick", keys=" / ".join(keys)) if keys else otherwise


def chant(frame: Frame, move: str, length_ns: int) -> None:
    count = min(3, 1 + 3 * frame.age_ns // length_ns)
    _chant(frame.canvas, frame.layout, move, count)
    if (scale := frame.motion.pop(frame.view.since_ns + (count - 1) * length_ns // 3, 0.16)) != 1:
        for box in frame.layout.headlines:
            disc = _chant_disc(box, count)
            frame.canvas.label(str(count), disc, theme.CREAM, radius=disc.height, scale=scale)


def _headline(canvas: Canvas, layout: Layout, text: str, detail: str, colour: Colour, scale: float = 1) -> None:
    for box in layout.headlines:
        canvas.shout(text, box.area(0.03, 0, 0.97, 0.66), colour, scale)
        canvas.text(detail, box.band(0.69, 1))


_resting_headline = piece(_headline)


@piece
def _hints(canvas: Canvas, layout: Layout, first: str, second: str, third: str) -> None:
    for board in layout.boards:
        parts.plate(canvas, board := board.fitted(3.3))
        lines = board.column(0.04, 0.96).nudged(0, 0 if third else board.height * 0.1)
        canvas.text(first, lines.band(0.08, 0.42))
        canvas.text(second, lines.band(0.42, 0.67), theme.MUTED)
        canvas.text(third, lines.band(0.69, 0.91), theme.MUTED)


@piece
def _chant(canvas: Canvas, layout: Layout, move: str, count: int) -> None:
    for box in layout.headlines:
        for number in (1, 2, 3):
            disc = _chant_disc(box, number)
            fill, ink = (theme.CREAM, theme.INK) if number <= count else (theme.PANEL, theme.FAINT)
            canvas.label(str(number), disc, fill, ink, radius=disc.height)
        canvas.shout(move, box.fitted(4.8).column(0.6, 1), theme.MUTED)


def _chant_disc(box: Box, number: int) -> Box:
    return box.fitted(4.8).column((number - 1) * 0.19, number * 0.19).grown(-8).fitted(1)
