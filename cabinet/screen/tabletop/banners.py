"""What lies over a panel: a win, a way out, or a word to that player."""

from cabinet.arcade.table.pause import HOLD_TO_PAUSE_NS
from cabinet.screen.draw import parts, portraits, prose, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.panel import Panel
from cabinet.screen.draw.theme import Colour
from cabinet.screen.tabletop.races import Frame
from cabinet.timing.units import MS
from cabinet.words import say

_HOLD_SHOWS_NS = 700 * MS
"""Longer than a sign's long press."""


def overlay(frame: Frame) -> None:
    view, winners = frame.view, frame.winners
    for seat, panel in frame.layout.panels.items():
        state = view.seats[seat]
        if seat in winners:
            _winner(frame, panel.mat, seat)
        elif view.stage == "signal" and seat in view.racers:
            frame.canvas.label(say("slap"), panel.mat.band(0.1, 0.9), theme.GOLD, radius=24)
        elif state.out and not view.slap_off and (winners or not state.hand_size or _just_out(frame, seat)):
            _out(frame, panel.mat, seat)
    for seat in noted(frame):
        _word_to(frame, frame.layout.panels[seat], seat)


def note(canvas: Canvas, panel: Panel, seat: int, text: str, fill: Colour, art: str = "") -> None:
    """It never covers a card, for any hand may hold the match."""
    box = panel.note
    canvas.shape(box, fill, 16)
    if box.height > box.width:
        parts.badge(canvas, box.area(0.04, 0.03, 0.5 if art else 0.96, 0.3), seat)
        mark, words = box.area(0.5, 0.03, 0.96, 0.3), box.area(0.01, 0.31, 0.99, 0.92)
    else:
        side = box.height / box.width * bool(art)
        mark, words = box.column(0, side).grown(-10), box.area(side + 0.03, 0.06, 0.97, 0.88)
    if art:
        canvas.picture(art, mark)
    prose.write(canvas, text, words, theme.INK, line=72)


def noted(frame: Frame) -> frozenset[int]:
    """The seats that have a note, which takes the place of whatever else is there."""
    play = frame.play
    if (
        play.pause
        or frame.winners
        or not (play.holding_ns or play.cooling or play.stand_ins or play.pause_asked_by)
    ):
        return frozenset()
    holding = (seat for seat, since_ns in play.holding_ns.items() if frame.now_ns - since_ns >= _HOLD_SHOWS_NS)
    away = (seat for seat in play.stand_ins if not frame.view.seats[seat].out)
    return frozenset(frame.view.seats).intersection((*holding, *away, *play.cooling, play.pause_asked_by))


def _word_to(frame: Frame, panel: Panel, seat: int) -> None:
    canvas, play, gauge = frame.canvas, frame.play, panel.note.area(0.06, 0.9, 0.94, 0.96)
    held_ns = frame.now_ns - play.holding_ns.get(seat, frame.now_ns)
    if play.pause_asked_by == seat:
        note(canvas, panel, seat, say("pause.soon"), theme.CREAM)
    elif held_ns >= _HOLD_SHOWS_NS:
        note(canvas, panel, seat, say("pause.hold"), theme.CREAM)
        parts.meter(canvas, gauge, held_ns / HOLD_TO_PAUSE_NS, theme.RED)
    elif cooling := play.cooling.get(seat):
        note(canvas, panel, seat, say("cooling.short"), theme.ICE, "marks/snowflake")
        parts.meter(canvas, gauge, (cooling.stop - frame.now_ns) / (cooling.stop - cooling.start), theme.WHITE)
    else:
        note(canvas, panel, seat, say("away.how"), theme.PINK)


def _winner(frame: Frame, mat: Box, seat: int) -> None:
    parts.rays(frame, mat)
    top = mat.band(0.02, 0.7)
    if (character := frame.scene.characters.get(seat)) is not None:
        face, top = top.cells(2, top.height / top.width)
        portraits.portrait(frame.canvas, face, character, "cheer")
    frame.canvas.picture("marks/trophy", top, tilt=6 * frame.motion.wave(900))
    frame.canvas.shout(say("winner"), mat.band(0.7, 1), theme.GOLD)


def _just_out(frame: Frame, seat: int) -> bool:
    return frame.verdict is not None and frame.now_ns >= frame.verdict.returns_ns and seat in frame.losers


def _out(frame: Frame, mat: Box, seat: int) -> None:
    canvas, motion, risen = frame.canvas, frame.motion, 1.0
    if frame.verdict and _just_out(frame, seat):
        risen = motion.eased(frame.verdict.returns_ns, 400 * MS)
        canvas.bar(mat, theme.PANEL, alpha=risen)
    ghost = mat.band(0, 0.42).nudged(0, mat.height * (0.03 * motion.wave(2400, seat / 5) + 0.4 * (1 - risen)))
    canvas.picture("pig/ghost", ghost, alpha=0.85 * risen)
    canvas.shout(say("out"), mat.band(0.42, 0.68), theme.MUTED)
    back_in = seat in getattr(frame.view.detail, "callers", ()) and not frame.view.word
    if not frame.view.winners and seat not in frame.play.bots:
        prose.write(canvas, say("oink.back_in" if back_in else "out.how"), mat.band(0.68, 1), theme.MUTED, line=48)
