"""Each seat's panel in a game: who is there, their letters, their time, and how they stand."""

from collections.abc import Iterator

from cabinet.arcade.pause import HOLD_TO_PAUSE_NS
from cabinet.games.race import FALSE_CALLS, seats_of
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.layout import Layout, Panel
from cabinet.screen.draw.motion import POP_NS
from cabinet.screen.draw.theme import Colour
from cabinet.screen.tabletop import order
from cabinet.screen.tabletop.races import Frame
from cabinet.timing.units import MS, NEVER
from cabinet.words import PLACES, duration, say

_HOLD_SHOWS_NS = 700 * MS
"""Longer than a sign's long press."""


def draw(frame: Frame, taking: tuple[int, ...] = (), *, piles: bool = True, called_ns: int = NEVER) -> None:
    """`taking` lists a seat once for each letter on its way. Slaps from `called_ns` show their times."""
    canvas, view, play, winners = frame.canvas, frame.view, frame.play, frame.winners
    landed = frame.verdict is None or frame.now_ns >= frame.verdict.lands_ns
    told = not frame.replaying

    def at_rest() -> None:
        for seat, panel in frame.layout.panels.items():
            state = view.seats[seat]
            parts.panel_base(canvas, panel, seat, _outline(frame, seat) if told else None)
            key = "" if frame.demo else frame.legend.slap_keys.get(seat, "")
            player = "bot" if seat in play.bots else "away" if seat in play.stand_ins else ""
            letters = state.letters - (0 if landed else taking.count(seat))
            _heading(canvas, panel, view.word, letters, player, key, play.handicaps.get(seat, 0))
            if piles:
                parts.pile(canvas, panel.pile, state.pile)
            if told and not winners and (view.slaps or seat in play.reactions):
                _standing(frame, panel, seat, called_ns)

    canvas.still("panels", (frame.layout, play, frame.legend, landed, told, winners, called_ns), at_rest)
    for seat, slapped_ns in frame.scene.slapped_ns.items():
        if frame.now_ns - slapped_ns < POP_NS and seat in view.seats:
            parts.badge(canvas, frame.layout.panels[seat].badge, seat, frame.motion.pop(slapped_ns, 0.3))


def overlay(frame: Frame) -> None:
    """What lies over the cards."""
    canvas, view, play, motion, winners = frame.canvas, frame.view, frame.play, frame.motion, frame.winners
    for seat, panel in frame.layout.panels.items():
        state, hand = view.seats[seat], panel.hand
        if seat in winners:
            parts.rays(frame, hand)
            canvas.picture("marks/trophy", hand.band(0.04, 0.7), tilt=6 * motion.wave(900))
            canvas.shout(say("winner"), hand.band(0.7, 1), theme.GOLD)
        elif view.stage == "signal" and seat in view.racers:
            canvas.label(say("slap"), hand.band(0.15, 0.85), theme.GOLD, radius=24)
        elif state.out and not view.slap_off and (winners or not state.hand_size or _just_out(frame, seat)):
            _out(frame, panel, seat)
        elif seat in play.stand_ins and not winners:
            canvas.label(say("away.how"), panel.word, theme.PINK)
    for seat, since_ns in play.holding_ns.items():
        if (held_ns := frame.now_ns - since_ns) >= _HOLD_SHOWS_NS:
            word = frame.layout.panels[seat].word
            canvas.label(say("pause.hold"), word, theme.CREAM)
            parts.meter(canvas, word.area(0.05, 0.86, 0.95, 1), held_ns / HOLD_TO_PAUSE_NS, theme.RED)
    if play.pause_asked_by is not None:
        canvas.label(say("pause.soon"), frame.layout.panels[play.pause_asked_by].word, theme.CREAM)


def rehearse(canvas: Canvas, layout: Layout) -> Iterator[None]:
    for seat, panel in layout.panels.items():
        for outline in (theme.SEAT_COLOURS[seat], theme.RED, theme.GOLD):
            parts.panel_base(canvas, panel, seat, outline)
        _place(canvas, panel, seat, PLACES[seat - 1])
        yield


def _just_out(frame: Frame, seat: int) -> bool:
    return frame.verdict is not None and frame.now_ns >= frame.verdict.returns_ns and seat in frame.losers


def _out(frame: Frame, panel: Panel, seat: int) -> None:
    hand, motion = panel.hand, frame.motion
    risen = 1.0
    if frame.verdict and _just_out(frame, seat):
        risen = motion.eased(frame.verdict.returns_ns, 400 * MS)
        frame.canvas.bar(hand, theme.PANEL, alpha=risen)
    ghost = hand.band(0.03, 0.58).nudged(0, hand.height * (0.03 * motion.wave(2400, seat / 5) + 0.4 * (1 - risen)))
    frame.canvas.picture("pig/ghost", ghost, alpha=0.85 * risen)
    frame.canvas.shout(say("out"), hand.band(0.58, 0.85), theme.MUTED)
    back_in = seat in getattr(frame.view.detail, "callers", ()) and not frame.view.word
    if not frame.view.winners and seat not in frame.play.bots:
        frame.canvas.text(say("oink.back_in" if back_in else "out.how"), hand.band(0.86, 1), theme.MUTED)


@piece
def _heading(
    canvas: Canvas, panel: Panel, word: str, letters: int, player: str, key: str, handicap_ns: int
) -> None:
    if word:
        canvas.letters(word, panel.word, letters)
    if player:
        canvas.picture("marks/robot", panel.tag)
    elif key:
        parts.key_cap(canvas, panel.tag, key)
    if handicap_ns:
        canvas.label(say("handicap", ms=handicap_ns // MS), panel.handicap, theme.PINK, radius=8)


def _standing(frame: Frame, panel: Panel, seat: int, called_ns: int) -> None:
    """The place counts any handicap. The time is the true one, and is shown to those who are out too."""
    canvas, view, play = frame.canvas, frame.view, frame.play
    result = view.result
    ranked = result.ranked if result else view.slaps
    if result and result.outcome in FALSE_CALLS:
        if seat in result.losers:
            canvas.picture("marks/cross", panel.place)
    elif slap := next((slap for slap in ranked if slap.seat == seat), None):
        _place(canvas, panel, seat, order.place(ranked, slap))
    reaction = play.reactions.get(seat)
    if reaction and not view.seats[seat].out and reaction.time_ns < called_ns:
        reaction = None
    reaction = next((slap for slap in view.slaps if slap.seat == seat), reaction)
    if reaction and play.shown_ns is not None and reaction.time_ns > play.shown_ns:
        _time(canvas, panel, reaction.time_ns - play.shown_ns, reaction.precision_ns)


@piece
def _place(canvas: Canvas, panel: Panel, seat: int, place: str) -> None:
    """Two textures that are soon all made, where a label would need one for every seat in every place."""
    canvas.shape(panel.place, theme.SEAT_COLOURS[seat], radius=12)
    canvas.text(place, panel.place.scaled(0.86, 0.94), theme.INK)


@piece
def _time(canvas: Canvas, panel: Panel, time_ns: int, tolerance_ns: int) -> None:
    canvas.text(duration(time_ns, tolerance_ns), panel.time)


def _outline(frame: Frame, seat: int) -> Colour | None:
    view = frame.view
    if frame.winners:
        return theme.GOLD if seat in frame.winners else None
    if view.result:
        return theme.RED if seat in view.result.losers else theme.GOLD if seat in view.result.slap_off else None
    if view.slaps and seat in seats_of(view.slaps):
        return theme.SEAT_COLOURS[seat]
    return theme.GOLD if seat in view.beckons or (view.slap_off and seat in view.racers) else None
