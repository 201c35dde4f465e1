"""The solo sprint: the cards as large as they will go, under a pig that runs against the clock."""

from collections.abc import Iterator
from math import copysign

from cabinet.games.deck import matched_kinds
from cabinet.games.rulings import SPRINT
from cabinet.games.solo import SoloScore
from cabinet.screen.draw import parts, players, theme
from cabinet.screen.draw.boxes import Box, card_slots
from cabinet.screen.draw.layout import edges, sides
from cabinet.screen.draw.players import Mood
from cabinet.screen.game_screen import Example, GameScreen
from cabinet.screen.tabletop import hands, winners
from cabinet.screen.tabletop.frame import Frame
from cabinet.support.structs import replace
from cabinet.timing.units import SECOND
from cabinet.words import number, say

_MOODS: dict[str, Mood] = {"hit": "cheer", "slip": "dizzy"}
_HEAD = 250
"""The height of the track and the score, above the cards."""
_PAD = 30
_WIDEST_LEAD = 300
"""In points. A ghost that is further ahead or behind than this is drawn no further."""


def draw(frame: Frame) -> None:
    canvas, view, [(seat, state)] = frame.canvas, frame.view, frame.view.seats.items()
    score: SoloScore = view.detail
    page = _page(frame)
    frame.speech = (edges(canvas.height)[not page.turned],)
    if view.winners:
        _finish(frame, page, seat, score)
        return
    head = page.part(0, 0, page.width, _HEAD)
    _track(frame, head.column(0, 0.76), seat)
    canvas.shout(number(score.points), head.area(0.77, 0, 1, 0.58), theme.GOLD)
    if view.stage == "hit":
        canvas.shout(f"+{score.gain}", head.area(0.77, 0.58, 1, 0.96), theme.GREEN)
    elif view.stage == "slip" or frame.play.cooling:
        canvas.shout(
            say("sprint.slip" if view.stage == "slip" else "cooling.short"),
            head.area(0.77, 0.58, 1, 0.96),
            theme.PINK,
        )

    slots = _slots(page, len(state.hand) or SPRINT.first_cards)
    parts.sticker(canvas, slots[0].around(slots).grown(_PAD), theme.SEAT_COLOURS[seat])
    if view.stage == "hit":
        canvas.unseen(lambda: hands.whole_deck(canvas, _slots(page, min(SPRINT.most_cards, len(slots) + 1))[0]))
    pair = matched_kinds(state.hand) if view.stage == "hit" else ()
    for slot, kind in zip(slots, state.hand or (None,) * len(slots), strict=True):
        if kind is not None and kind in pair:
            parts.lit_card(canvas, kind, slot)
        else:
            canvas.card(kind, slot, shade=theme.DIMMED if view.stage in ("hit", "slip") else None)


def _track(frame: Frame, box: Box, seat: int) -> None:
    """The pig reaches the flag when the time is up. The best run's ghost is ahead of it or behind, by points."""
    canvas, stage = frame.canvas, frame.view.stage
    seconds = min(SPRINT.seconds, frame.seconds_until(frame.play.ends_ns))
    run = 1 - max(0, min(1, (frame.play.ends_ns - frame.now_ns) / (SPRINT.seconds * SECOND)))
    lane = box.area(0.1, 0.72, 1, 0.92)
    canvas.shape(lane, theme.WELL, lane.height, theme.INK, 6)
    canvas.picture("marks/flag", box.area(0.9, 0.1, 1, 0.84))
    clock = box.column(0, 0.095).fitted(1).nudged(0, box.height * 0.2)
    canvas.label(str(seconds), clock, theme.PINK if seconds <= 10 else theme.CREAM, radius=clock.height)
    pose = "run" if frame.motion.cycle(500) < 0.5 else "stride"
    runner = box.area(0.08, 0, 0.24, 0.88).nudged(
        box.width * 0.7 * (1 - seconds / SPRINT.seconds if frame.motion.calm else run), 0
    )
    if (ghost_points := frame.play.ghost_points(frame.now_ns)) is not None:
        lead = max(-1, min(1, (ghost_points - frame.view.detail.points) / _WIDEST_LEAD))
        ghost = runner.nudged(box.width * 0.14 * (lead + copysign(0.6, lead)), 0)
        ghost = replace(ghost, x=max(lane.x - lane.width * 0.44, min(lane.x + lane.width * 0.44, ghost.x)))
        canvas.animated("pig/ghost", ghost.band(0, 0.8), alpha=0.85)
        canvas.shout(number(ghost_points), ghost.band(0.8, 1.08), theme.ICE)
    players.figure(canvas, runner, frame.at(seat), _MOODS.get(stage, "happy"), "" if stage in _MOODS else pose)


def _finish(frame: Frame, page: Box, seat: int, score: SoloScore) -> None:
    frame.backdrop(winners.PLACE)
    pig, words = page.split(1, 1.3)
    players.figure(frame.canvas, pig.scaled(0.9, 0.9), frame.at(seat), "cheer")
    frame.canvas.shout(say("sprint.over"), words.band(0.08, 0.36), theme.WHITE)
    frame.canvas.shout(number(score.points), words.band(0.36, 0.9), theme.GOLD)


def _page(frame: Frame) -> Box:
    """The whole screen, facing the one player."""
    [page], [cell] = sides(frame.canvas.height, False), frame.layout.cells.values()
    return replace(page, y=frame.canvas.height - page.y, turned=True) if cell.turned else page


def _slots(page: Box, cards: int) -> tuple[Box, ...]:
    return card_slots(
        page.part(0, _HEAD, page.width, page.height - _HEAD).grown(-_PAD), cards, max(500, page.height / 4)
    )


def _prefetch(frame: Frame) -> Iterator[None]:
    hands.whole_deck(frame.canvas, _slots(_page(frame), SPRINT.first_cards)[0])
    yield


SCREEN = GameScreen(
    draw=draw,
    stakes_art="marks/stopwatch",
    lesson=Example(((1, 5, 9, 3),), ((3, 7, 0, 7),), 7),
    place="games/sprint/speedway",
    prefetch=_prefetch,
)
