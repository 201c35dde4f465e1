"""Each seat at the table: its tray, its player, its score, and any word to that player. Nothing covers a card."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cabinet.arcade.table.pause import HOLD_TO_PAUSE_NS
from cabinet.screen.draw import parts, players, theme
from cabinet.screen.draw.boxes import CARD_ASPECT, Box, squares
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.display_list import piece
from cabinet.screen.draw.players import Mood, Player
from cabinet.screen.draw.theme import Colour
from cabinet.screen.tabletop import speech
from cabinet.screen.tabletop.frame import Frame
from cabinet.screen.tabletop.stations import Station
from cabinet.support.structs import replace
from cabinet.timing.units import MS
from cabinet.words import say

_HOLD_SHOWS_NS = 700 * MS
"""Longer than any press that a game asks for."""
_HOP_NS, _HOP = 200 * MS, 12
_CHARM = 50
_NOTE_WITH_WORDS = 240
"""A narrower note has only its picture."""


class Note(NamedTuple):
    """A word to one player, which takes the place of their score."""

    key: str
    art: str
    fill: Colour = theme.CREAM


class Extras(NamedTuple):
    """What a game adds to a seat, or says differently from the view."""

    mood: Mood | None = None
    total: int | None = None
    """The score, in a game that has no letters."""
    note: Note | None = None
    sticker: str = ""
    """A picture for the corner of the tray."""
    out: bool | None = None


_COOLING = Note("cooling.short", "marks/snowflake", theme.ICE)
_AWAY = Note("away.how", "marks/robot", theme.PINK)
_HOLDING, _PAUSING = Note("pause.hold", "marks/pause"), Note("pause.soon", "marks/pause")
_NO_EXTRAS = Extras()


def draw(frame: Frame, cards: int, extras: Mapping[int, Extras]) -> None:
    """The trays have room for that many `cards`."""
    canvas, play, view, now_ns = frame.canvas, frame.play, frame.view, frame.now_ns
    notes = _notes(frame)
    hopping = [seat for seat, slapped_ns in frame.scene.slapped_ns.items() if now_ns - slapped_ns < _HOP_NS]
    quiet = bool(notes or extras) and speech.has_something_to_say(frame)

    def all_seats() -> None:
        for seat in view.seats:
            _seat(frame, seat, cards, extras.get(seat, _NO_EXTRAS), notes.get(seat), hops=seat in hopping)

    # The hands are left out, so that cards can turn without the seats being laid out again.
    scores = [replace(state, pile=0, hand_size=0, hand=(), marker=None) for state in view.seats.values()]
    table = (frame.layout, frame.scene.characters, play.bots, play.handicaps, frame.hud.slap_keys, bool(frame.demo))
    moment = (cards, view.word, scores, view.slaps, extras, notes, hopping, quiet)
    canvas.still("seats", (table, moment, frame.motion.calm), all_seats)
    for seat, note in notes.items():
        gauge = frame.station(seat, cards).score.area(0.1, 0.84, 0.9, 0.94)
        if note is _HOLDING:
            parts.meter(canvas, gauge, (now_ns - frame.play.holding_ns[seat]) / HOLD_TO_PAUSE_NS, theme.RED)
        elif note is _COOLING:
            cooling = frame.play.cooling[seat]
            parts.meter(canvas, gauge, (cooling.stop - now_ns) / (cooling.stop - cooling.start), theme.WHITE)


def prefetch(frame: Frame, cards: int) -> Iterator[None]:
    for seat in frame.layout.cells:
        _seat(frame, seat, cards, _NO_EXTRAS, None, hops=False)
        frame.canvas.picture("marks/tick", frame.station(seat, cards).corner)
        yield


def _notes(frame: Frame) -> dict[int, Note]:
    play, seats = frame.play, frame.view.seats
    if play.pause or not (play.holding_ns or play.cooling or play.stand_ins or play.pause_asked_by):
        return {}
    notes = dict.fromkeys(play.stand_ins, _AWAY) | dict.fromkeys(play.cooling, _COOLING)
    notes |= {seat: _HOLDING for seat, since in play.holding_ns.items() if frame.now_ns - since >= _HOLD_SHOWS_NS}
    if play.pause_asked_by:
        notes[play.pause_asked_by] = _PAUSING
    return {seat: note for seat, note in notes.items() if seat in seats and not seats[seat].out}


def _seat(frame: Frame, seat: int, cards: int, extras: Extras, note: Note | None, *, hops: bool) -> None:
    canvas, view, play = frame.canvas, frame.view, frame.play
    state, station, player = view.seats[seat], frame.station(seat, cards), frame.at(seat)
    if state.out if extras.out is None else extras.out:
        _ghost(canvas, frame.layout.cells[seat], player, state.backs)
        return
    _tray(canvas, station, player)
    first = len(canvas.sprites)
    on_last_letter = bool(view.word) and state.letters == len(view.word) - 1
    _player(canvas, station, player, extras.mood or ("sweat" if on_last_letter else "happy"))
    if hops and not frame.motion.calm:
        canvas.slide(first, 0, _HOP if station.tray.turned else -_HOP)
    _name(canvas, station, player)
    if note := note or extras.note:
        _note(canvas, station.score, note, speech.has_something_to_say(frame))
    elif extras.total is not None:
        _count(canvas, station.score, extras.total)
    elif state.lives is not None:
        lives(canvas, station.score, state.lives)
    elif view.word:
        _letters(canvas, station.score, player, view.word, state.letters)
    key = "" if seat in play.bots or frame.demo else frame.hud.slap_keys.get(seat, "")
    robot = seat in play.bots and seat in frame.scene.characters and not frame.demo
    slapped = any(slap.seat == seat for slap in view.slaps)
    _stickers(canvas, station, "marks/tick" if slapped else extras.sticker, key, robot, frame.is_muddy(seat))
    if state.shields or state.stars or state.partner:
        _charms(canvas, station.tray, state.shields, state.stars, state.partner)


@piece
def _tray(canvas: Canvas, station: Station, player: Player) -> None:
    parts.sticker(canvas, station.tray, player.colour)


@piece
def _player(canvas: Canvas, station: Station, player: Player, mood: Mood) -> None:
    if station.standing:
        players.figure(canvas, station.player, player, mood)
    else:
        canvas.shape(station.player.grown(3), theme.CREAM, station.player.height)
        players.badged_portrait(canvas, station.player, player, mood)


@piece
def _name(canvas: Canvas, station: Station, player: Player) -> None:
    if station.standing:
        players.name_tag(canvas, station.name, player)
    else:
        canvas.text(player.name, station.name, theme.ink_on(player.colour))


@piece
def _letters(canvas: Canvas, box: Box, player: Player, word: str, taken: int) -> None:
    canvas.letters(word, box, taken, theme.faint_on(player.colour))


@piece
def lives(canvas: Canvas, box: Box, left: int, lost: int = 0) -> None:
    """A heart for each life that is `left`, and a broken one for each that has just been `lost`."""
    for index, cell in enumerate(squares(box, left + lost)):
        canvas.picture("marks/heart" if index < left else "marks/heart-broken", cell)


@piece
def _charms(canvas: Canvas, tray: Box, shields: int, stars: int, partner: int | None) -> None:
    """They hang on the foot of the tray: the partner's badge, the stars and any shield."""
    foot = tray.part(_CHARM / 3, tray.height - _CHARM * 0.62, tray.width - _CHARM * 2 / 3, _CHARM)
    if partner:
        canvas.picture("marks/heart", foot.part(_CHARM * 0.8, _CHARM * 0.15, _CHARM * 0.7, _CHARM * 0.7))
        players.badge(canvas, foot.part(0, 0, _CHARM, _CHARM), partner)
    if stars:
        star, number = foot.fitted(2.1).split(1, 1.1)
        canvas.picture("marks/star", star, theme.GOLD)
        canvas.shout(str(stars), number)
    for index in range(shields):
        canvas.picture(
            "marks/shield",
            foot.part(foot.width - _CHARM * (1 + 0.8 * index), 0, _CHARM, _CHARM).scaled(1.2, 1.2).nudged(8, -8),
        )


@piece
def _count(canvas: Canvas, box: Box, total: int) -> None:
    backs, number = box.fitted(2.3).split(0.9, 1.4)
    for lean in (-14, 10):
        canvas.card(None, backs.scaled(1, 0.84).fitted(CARD_ASPECT).nudged(lean * box.height / 110, 0), lean=lean)
    canvas.shout(str(total), number.scaled(1, 1.06))


@piece
def _note(canvas: Canvas, box: Box, note: Note, quiet: bool) -> None:
    """While a sentence is on the screen a note is `quiet`, and has only its picture."""
    canvas.shape(box, note.fill, 18, theme.INK, 3)
    if quiet or box.width < _NOTE_WITH_WORDS:
        canvas.picture(note.art, box.grown(-5))
        return
    side = box.height / box.width
    canvas.picture(note.art, box.column(0.01, side).grown(-7))
    canvas.text(say(note.key), box.area(side, 0.08, 0.96, 0.84), theme.INK)


@piece
def _stickers(canvas: Canvas, station: Station, corner: str, key: str, robot: bool, muddy: bool) -> None:
    """The small things that are stuck on a player and on a tray."""
    player = station.player
    side = max(48, player.width * 0.22)
    if muddy:
        splat = player.area(0.3, 0.56, 0.7, 0.92) if station.standing else player.area(0.52, 0.48, 1.06, 1.02)
        canvas.picture("marks/mud", splat)
    tag = player.part(0, player.height * 0.64, side, side) if station.standing else station.corner.grown(-6)
    if corner:
        canvas.picture(corner, station.corner)
    if corner and not station.standing:
        return
    if robot:
        canvas.picture("marks/robot", tag)
    elif key:
        parts.key_cap(
            canvas,
            tag if len(key) == 1 else tag.scaled(1.6, 1).nudged(-side * 0.3 * (not station.standing), 0),
            key,
        )


@piece
def _ghost(canvas: Canvas, cell: Box, player: Player, backs: int | None) -> None:
    """A player who is out. In a final they stay on their feet, and wave a flag for the seat that they back."""
    room = replace(cell, height=min(cell.height, 440)).fitted(1)
    if backs is None:
        canvas.picture("pig/ghost", room.band(0.1, 0.78))
    else:
        flag = room.area(0.62, 0.04, 1.02, 0.44)
        canvas.picture("marks/pennant", flag, theme.SEAT_COLOURS[backs])
        players.badge(canvas, flag.area(0.3, 0.12, 0.8, 0.62), backs)
        players.figure(canvas, room.area(0, 0.04, 0.76, 0.84), player, "cheer")
    players.name_tag(canvas, room.band(0.8, 0.94), player)
