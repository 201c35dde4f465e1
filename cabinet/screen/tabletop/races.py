"""What the table looks like in any game: the headline, the hints and tips, the race's result and the clock."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.settings.owner import choice_of
from cabinet.arcade.table.play import Play
from cabinet.arcade.table.verdict import Verdict
from cabinet.games.race import FALSE_CALLS, Result, seats_of
from cabinet.games.view import View
from cabinet.screen.draw import parts, prose, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.context import DrawContext, name_of
from cabinet.screen.draw.layout import Layout
from cabinet.screen.draw.portraits import numbered_portrait
from cabinet.screen.draw.theme import Colour
from cabinet.screen.tabletop import order
from cabinet.timing.ties import tied_first
from cabinet.timing.units import NEVER
from cabinet.words import duration, say, title

_HURRY_S = 10


class Frame(DrawContext):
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
        return view.result.losers if view.result and self.verdict and view.word and not view.for_the_win else ()

    def headline(self, text: str, detail: str = "", colour: Colour = theme.CREAM) -> None:
        since_ns = self.verdict.told_ns if self.verdict else self.view.since_ns
        if (scale := self.motion.pop(since_ns, 0.06)) == 1:
            _resting_headline(self.canvas, self.layout, text, detail, colour)
        else:
            _headline(self.canvas, self.layout, text, detail, colour, scale)

    def on_boards(self, draw: Callable[[Box], None]) -> None:
        for board in self.layout.boards:
            draw(board)


def announce(frame: Frame, call: str, no_match: str = "") -> bool:
    """Put up the headline for the stages that all games have, or return False. `no_match` is why a call fails."""
    view, winners, who = frame.view, frame.winners, frame.who
    if winners:
        rematch = say("rematch") if frame.now_ns >= frame.play.rematch_ns else ""
        frame.headline(say("wins" if len(winners) == 1 else "win", who=who(winners)), rematch, theme.GOLD)
    elif view.result is not None and frame.verdict:
        frame.headline(*_verdict(frame, view.result, no_match))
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


def _verdict(frame: Frame, result: Result, no_match: str) -> tuple[str, str]:
    headline, why = order.verdict(result, frame.who)
    if frame.view.for_the_win and not result.ranked and result.slap_off:
        return say("tie.win"), why
    if result.slap_off:
        return headline, why
    if frame.view.for_the_win and result.outcome == "not_first":
        return say("won_slap_off", who=frame.who(seats_of(result.ranked[:1]))), ""
    if result.outcome == "last" and result.slaps[-1].seat not in result.losers:
        return headline, say("why.handicap", margin=order.margin(*result.ranked[-2:]))
    if result.outcome == "too_early" and (result.shown_ns is None or result.slaps[0].time_ns < result.shown_ns):
        return headline, say("why.before_signal" if frame.view.slap_off else "why.cards_down")
    return headline, no_match if no_match and result.outcome == "no_match" else why


def show_race(frame: Frame, result: Result, *, first_wins: bool = False) -> bool:
    """On the boards: a photo finish for a close race, or else who was first. False if there is neither."""
    canvas, layout, characters = frame.canvas, frame.layout, frame.scene.characters
    if close := order.contenders(result, first_wins=first_wins):
        key = (result, layout, characters)
        canvas.still("order", key, lambda: order.draw(canvas, layout, result, (), close, characters))
    elif result.ranked and result.outcome not in FALSE_CALLS and result.shown_ns is not None and not _tip(frame):
        first = tied_first(result.ranked)
        true = next(slap for slap in result.slaps if slap.seat == first[0].seat)
        time = duration(max(0, true.time_ns - result.shown_ns), true.precision_ns)
        evened = true.seat not in seats_of(tied_first(result.slaps))
        line = say("first.tied" if len(first) > 1 else "first.evened" if evened else "first.in", time=time)
        _first(canvas, layout, true.seat, characters.get(true.seat), frame.who(seats_of(first)), line)
    else:
        return False
    return True


def hints(frame: Frame, first: str, second: str, third: str = "") -> None:
    """On the boards, unless there is a race or a tip to show."""
    view = frame.view
    if (view.result and show_race(frame, view.result)) or view.winners:
        return
    if tip := _tip(frame):
        _tip_card(frame.canvas, frame.layout, say("tip"), say(f"tip.{tip}"))
    elif frame.demo:
        keys = parts.keys_line(frame, frame.demo)
        for board in frame.layout.boards:
            parts.plate(frame.canvas, board, theme.GOLD)
            parts.slap_prompt(frame, board.area(0.04, 0.08, 0.96, 0.58), parts.invitation(frame, frame.demo))
            frame.canvas.text(keys or first, board.area(0.04, 0.58, 0.96, 0.92))
    elif not (view.slap_off or view.for_the_win):
        _hints(frame.canvas, frame.layout, first, second, "" if frame.flat else third)


def clock(frame: Frame) -> None:
    """The time that a heat has left."""
    ends_ns = frame.play.ends_ns
    if ends_ns == NEVER or frame.view.winners or frame.play.pause:
        return
    seconds = frame.seconds_until(ends_ns)
    text = f"{seconds // 60}:{seconds % 60:02}" if frame.now_ns < ends_ns else say("clock.last")
    frame.canvas.shape(frame.layout.clock, theme.CREAM if seconds > _HURRY_S else theme.PINK, 24)
    prose.write(frame.canvas, text, frame.layout.clock.scaled(0.94, 1), theme.INK)


def _tip(frame: Frame) -> str:
    tip = frame.play.tip
    return tip.name if tip and tip.since_ns <= frame.now_ns < tip.until_ns else ""


def pick_hint(frame: Frame, otherwise: str) -> str:
    if frame.play.handsets:
        return say("hint.pick.phone")
    if not frame.hud.pick_keys:
        return otherwise
    people = frame.view.seats.keys() - frame.play.bots
    keys = [key.upper() for seat, key in frame.hud.pick_keys.items() if seat in people]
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
        top = box.area(0.03, 0, 0.97, 0.62)
        canvas.shout(prose.fitted(text, top), top, colour, scale)
        prose.write(canvas, detail, box.band(0.62, 1), line=60)


_resting_headline = piece(_headline)


@piece
def _hints(canvas: Canvas, layout: Layout, first: str, second: str, third: str) -> None:
    for board in layout.boards:
        parts.plate(canvas, board)
        lines = board.grown(-10).column(0.01, 0.99)
        prose.write(canvas, first, lines.band(0, 0.48 if third else 0.56), line=70)
        prose.write(canvas, second, lines.band(0.48, 0.74) if third else lines.band(0.56, 1), theme.MUTED, line=48)
        canvas.text(third, lines.band(0.76, 0.96), theme.MUTED)


@piece
def _tip_card(canvas: Canvas, layout: Layout, heading: str, tip: str) -> None:
    for board in layout.boards:
        canvas.shape(board, theme.CREAM, min(32, board.height * 0.18), theme.GOLD, 7)
        disc = board.area(0.025, 0.12, 0.2, 0.88).fitted(1)
        canvas.label(heading, disc, theme.GOLD, radius=disc.height)
        prose.write(canvas, tip, board.area(0.215, 0.08, 0.97, 0.92), theme.INK, line=62)


@piece
def _first(canvas: Canvas, layout: Layout, seat: int, character: int | None, name: str, line: str) -> None:
    for board in layout.boards:
        parts.plate(canvas, board := board.fitted(max(3.3, board.width / board.height)))
        side = board.height / board.width
        numbered_portrait(canvas, board.column(0.01, side).grown(-10), seat, character, "cheer")
        canvas.text(name, board.area(side + 0.02, 0.08, 0.96, 0.54), theme.GOLD)
        canvas.text(line, board.area(side + 0.02, 0.54, 0.96, 0.88))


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


def rehearse(canvas: Canvas, layout: Layout, characters: Mapping[int, int]) -> Iterator[None]:
    for count in (1, 2, 3):
        _chant(canvas, layout, say("move.pass"), count)
        yield
    for seat in layout.panels:
        _first(canvas, layout, seat, characters.get(seat), name_of(seat, characters), "")
        yield


def rehearse_verdicts(canvas: Canvas, layout: Layout, characters: Mapping[int, int]) -> Iterator[None]:
    """The usual headlines of a game that is lost by letters, and the line that names a race's caller."""
    for seat in layout.panels:
        name = name_of(seat, characters)
        _headline(canvas, layout, say("loser.last", who=name), say("race.called", who=name), theme.CREAM)
        _headline(canvas, layout, say("loser.no_match", who=name), "", theme.CREAM)
        yield
