"""Between heats, the standings are a race: each pig runs down its own lane, by the points that it has just won."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from cabinet.arcade.acts.standings import COUNTED_NS, Standings
from cabinet.arcade.modes.cup.state import DUEL_WINS, Cup, Entrant
from cabinet.arcade.seats.places import side_of
from cabinet.screen.acts import call_up, cast
from cabinet.screen.draw import parts, players, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.display_list import piece
from cabinet.screen.draw.players import FIGURE_ASPECT, Mood, Player
from cabinet.screen.tabletop.winners import STANDINGS_PLACE
from cabinet.support.structs import replace
from cabinet.words import number, say

_DIRT = (226, 140, 84)
_START, _FINISH = 0.2, 0.96
"""The two lines, as shares of a lane's length."""
_STRIDE_MS = 360
_UNDER_WAY = 0.3
"""By this share of the run both strides have been seen, and it is time to prepare the finish."""
_WIDE_LANE, _TALLEST_LANE = 280, 640


class _Runner(NamedTuple):
    player: Player
    score: int
    gain: int
    was: float
    """How far down the lane it was before this heat, from 0 to 1."""
    now: float
    mood: Mood


class _Course(NamedTuple):
    """The places in one lane, with the pig at the start."""

    name: Box
    pig: Box
    trail: Box
    length: float
    """How far the pig can run."""
    score: float
    """The size of the number that goes ahead of it."""


def draw(context: DrawContext, standings: Standings) -> None:
    run = context.motion.eased(standings.since_ns, COUNTED_NS)
    context.backdrop(STANDINGS_PLACE)
    context.canvas.still("standings", (standings, run, context.flat), lambda: _race(context, standings, run))
    if run == 1:
        context.canvas.unseen(lambda: context.backdrop(call_up.next_place(standings.cup)))


def _race(context: DrawContext, standings: Standings, run: float) -> None:
    """`run` goes from 0 to 1 as the pigs run to their new scores."""
    canvas, cup, runners = context.canvas, standings.cup, _runners(standings.cup)
    leaving, free = [hold.seat for hold in standings.leaving], set(context.scene.pads) - set(cup.people)
    if leaving:
        line = say("cup.leave", who=context.who(leaving))
    else:
        line = say("cup.join") if free and not cup.at_the_final else ""
    heading = say("cup.best_of", number=DUEL_WINS) if cup.duel else say("cup.standings")
    each_side, striding = ceil(len(runners) / len(context.sides)), context.motion.cycle(_STRIDE_MS) >= 0.5
    for index, side in enumerate(context.sides):
        group = runners[index * each_side : (index + 1) * each_side]
        banner, lanes = _track(side, each_side)
        _banner(canvas, banner, heading, line)
        for runner, lane in zip(group, lanes, strict=False):
            _lane(canvas, lane, runner.player.seat)
        for runner, lane in zip(group, lanes, strict=False):
            turned = context.flat and side_of(runner.player.seat, context.scene.pads, cup.seated) < 0
            _run(canvas, _course(lane, turned), runner, run, striding)


def _runners(cup: Cup) -> list[_Runner]:
    """In the order of their seats. The leader is as far down the lane as the Cup is through its points."""
    ranked = cup.ranked
    scores = [cup.score(entrant) for entrant in ranked]
    played = sum(cup.worths[: cup.turn]) / sum(cup.worths)
    finish = DUEL_WINS if cup.duel else max([1, *scores]) / (0.45 + 0.55 * played)
    runners = []
    for entrant, score in zip(ranked, scores, strict=True):
        gain = _gain(cup, entrant)
        mood: Mood = "cheer" if score == scores[0] else "sweat" if score == scores[-1] else "happy"
        player = Player(entrant.seat, entrant.character, say(f"character.{entrant.character}"))
        runners.append(_Runner(player, score, gain, (score - gain) / finish, score / finish, mood))
    return sorted(runners)


def _gain(cup: Cup, entrant: Entrant) -> int:
    if cup.duel:
        return cup.score(entrant) - replace(cup, heats=cup.heats[:-1]).score(entrant)
    return entrant.gains[-1] if entrant.gains and entrant.turns == cup.turn else 0


@lru_cache(maxsize=4)
def _track(side: Box, count: int) -> tuple[Box, list[Box]]:
    """The place of the banner, and of each lane."""
    banner = min(side.height * 0.17, 260)
    lane = min(_TALLEST_LANE, (side.height - banner) / max(1, count))
    top = (side.height - banner - lane * count) / 2
    lanes = [side.part(0, top + banner + row * lane, side.width, lane) for row in range(count)]
    # A table's far half is upside down, but the whole field has to run the same way.
    return side.part(0, top, side.width, banner * 0.9), [replace(lane, turned=False) for lane in lanes]


@piece
def _banner(canvas: Canvas, box: Box, heading: str, line: str) -> None:
    cast.headline(canvas, box.column(0, 0.42) if line else box.column(0.15, 0.85), heading, theme.WHITE)
    if line:
        parts.bubble(canvas, box.area(0.43, 0.1, 0.86, 0.9), line)
    canvas.picture("marks/trophy", box.column(0.88, 1))


@piece
def _lane(canvas: Canvas, lane: Box, seat: int) -> None:
    canvas.bar(lane.grown(4), theme.CREAM)
    canvas.bar(lane.grown(-4), _DIRT)
    canvas.bar(lane.column(_START - 0.004, _START), theme.CREAM)
    for index, scenery in enumerate(("marks/mud", "pig/pen", "marks/mud")):
        along = 0.36 + 0.19 * index + 0.13 * (seat * 0.382 % 1)
        canvas.animated(scenery, lane.area(along, 0.3, along + 0.08, 0.92), alpha=0.55)
    line = lane.column(_FINISH, 1)
    canvas.bar(line, theme.WHITE)
    rows = 2 * max(1, round(line.height / line.width))
    for row in range(rows):
        canvas.bar(line.area(row % 2 / 2, row / rows, (row % 2 + 1) / 2, (row + 1) / rows), theme.INK)


@lru_cache(maxsize=16)
def _course(lane: Box, turned: bool) -> _Course:
    # A pig stands out of a narrow lane, but keeps within a wide one, clear of the banner.
    height = min(lane.height + 44 if lane.height < _WIDE_LANE else lane.height * 0.86, 460)
    width, score, start = height * FIGURE_ASPECT, min(lane.height, 190), lane.width * _START
    return _Course(
        name=replace(lane.column(0.005, _START - 0.008), height=min(lane.height * 0.7, 90), turned=turned),
        pig=replace(lane.part(start, (lane.height - height) / 2, width, height), turned=turned),
        trail=lane.part(start, lane.height / 2 - score * 0.25, width / 2, score * 0.5),
        length=lane.width * (_FINISH - _START) - width - 1.2 * score,
        score=score,
    )


def _run(canvas: Canvas, course: _Course, runner: _Runner, run: float, striding: bool) -> None:
    along, trail = course.length * (runner.was + (runner.now - runner.was) * run), course.trail
    canvas.bar(Box(trail.x + along / 2, trail.y, trail.width + along, trail.height), runner.player.colour)
    players.name_tag(canvas, course.name, runner.player)
    first = len(canvas.sprites)
    if run < 1:
        _running(canvas, course, runner, striding)
        canvas.unseen(
            lambda: (
                _finished(canvas, course, runner)
                if run > _UNDER_WAY
                else _running(canvas, course, runner, not striding)
            )
        )
    else:
        _finished(canvas, course, runner)
    canvas.slide(first, along, 0)


@piece
def _running(canvas: Canvas, course: _Course, runner: _Runner, striding: bool) -> None:
    if runner.gain:
        _pig(canvas, course, runner.player, "happy", "stride" if striding else "run", f"+{number(runner.gain)}")
    else:
        _pig(canvas, course, runner.player, "happy", "stand", number(runner.score))


@piece
def _finished(canvas: Canvas, course: _Course, runner: _Runner) -> None:
    _pig(canvas, course, runner.player, runner.mood, "", number(runner.score))


def _pig(canvas: Canvas, course: _Course, player: Player, mood: Mood, pose: str, text: str) -> None:
    box, score = course.pig, course.score
    players.figure(canvas, box, player, mood, pose, mirrored=box.turned)
    if mood == "cheer":
        canvas.picture("marks/crown", box.area(0.3, -0.12, 0.7, 0.18), lean=10)
    ahead = Box(box.x + box.width / 2 + score * 0.6, box.y, score * 1.2, score * 0.9, box.turned)
    canvas.shout(text, ahead, theme.GOLD if mood == "cheer" else theme.GREEN if "+" in text else theme.WHITE)
