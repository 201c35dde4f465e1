"""The solo sprint: a score, a clock and the cards, as large as they will go."""

from collections.abc import Iterator

from cabinet.games.deck import KINDS, matched_kinds
from cabinet.games.rulings import SPRINT
from cabinet.games.solo import SoloScore
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.boxes import Box, card_slots
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.layout import footer
from cabinet.screen.draw.portraits import Mood, seat_portrait
from cabinet.screen.game_screen import Example, GameScreen
from cabinet.screen.tabletop.races import Frame
from cabinet.timing.units import SECOND
from cabinet.words import number, say

_MOODS: dict[str, Mood] = {"hit": "cheer", "slip": "sulk", "over": "cheer"}


def draw(frame: Frame) -> None:
    canvas, view, [(seat, state)] = frame.canvas, frame.view, frame.view.seats.items()
    detail: SoloScore = view.detail
    height, turned = footer(canvas.height).y - 64, frame.layout.panels[seat].whole.turned
    page = Box(960, canvas.height / 2, 1840, canvas.height, turned).part(0, 28, 1840, height)
    seat_portrait(frame, page.area(0, 0, 0.12, 0.2), seat, _MOODS.get(view.stage, "happy"))
    canvas.shout(number(detail.points), page.area(0.13, 0, 0.33, 0.2), theme.GOLD)
    line, colour = {
        "hit": (f"+{detail.gain}", theme.GREEN),
        "slip": (say("sprint.slip"), theme.PINK),
    }.get(view.stage, (say("cooling.short" if frame.play.cooling else "sprint.hint"), theme.CREAM))
    canvas.shout("" if view.winners else line, page.area(0.35, 0.02, 0.85, 0.18), colour)
    seconds = 0 if view.winners else min(SPRINT.seconds, frame.seconds_until(frame.play.ends_ns))
    clock = page.area(0.88, 0, 1, 0.2).fitted(1)
    canvas.label(str(seconds), clock, theme.PINK if seconds <= 10 else theme.CREAM, radius=clock.height)
    parts.meter(canvas, page.band(0.215, 0.23), (frame.play.ends_ns - frame.now_ns) / (SPRINT.seconds * SECOND))
    parts.plate(canvas, mat := page.band(0.25, 1), theme.RED if view.stage == "slip" else theme.FAINT)
    if not state.hand:
        middle = mat.area(0.05, 0.1, 0.95, 0.45) if view.winners else mat.area(0.05, 0.25, 0.95, 0.75)
        canvas.shout(say("sprint.over" if view.winners else "pause.ready"), middle, theme.GOLD)
    if view.winners:
        canvas.shout(say("cup.points", count=detail.points), mat.area(0.05, 0.48, 0.95, 0.88))
    pair = matched_kinds(state.hand) if view.stage == "hit" else ()
    for slot, kind in zip(card_slots(mat.grown(-24), len(state.hand)), state.hand, strict=True):
        if kind in pair:
            parts.lit_card(canvas, kind, slot)
        else:
            canvas.card(kind, slot, dimmed=view.stage == "hit")
    canvas.prepare((mat, "sprint"), lambda: _rehearse(canvas, mat.grown(-24)))


def _rehearse(canvas: Canvas, area: Box) -> Iterator[None]:
    for count in range(SPRINT.first_cards, SPRINT.most_cards + 1):
        for kind in KINDS:
            canvas.card(kind, card_slots(area, count)[0])
            yield


SCREEN = GameScreen(
    draw=draw,
    stakes_art="marks/stopwatch",
    lesson=Example(((1, 5, 9, 3),), ((3, 7, 0, 7),), 7),
)
