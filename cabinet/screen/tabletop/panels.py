"""Each seat's panel in a game: the score, who is there, how they feel, and how they stand in the race."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from cabinet.games.race import FALSE_CALLS, seats_of
from cabinet.screen.draw import parts, portraits, theme
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.layout import Layout
from cabinet.screen.draw.motion import POP_NS
from cabinet.screen.draw.panel import Panel
from cabinet.screen.draw.portraits import Mood
from cabinet.screen.draw.theme import Colour
from cabinet.screen.tabletop import order
from cabinet.screen.tabletop.banners import noted
from cabinet.screen.tabletop.races import Frame
from cabinet.timing.edges import Press
from cabinet.timing.ties import tied_first
from cabinet.timing.units import NEVER
from cabinet.words import duration, ordinal, say


def draw(
    frame: Frame,
    taking: tuple[int, ...] = (),
    *,
    piles: bool = True,
    called_ns: int = NEVER,
    moods: Mapping[int, Mood] | None = None,
) -> None:
    """`taking` lists a seat once for each letter on its way. Slaps from `called_ns` show their times."""
    canvas, view, play, winners = frame.canvas, frame.view, frame.play, frame.winners
    landed = frame.verdict is None or frame.now_ns >= frame.verdict.lands_ns
    told, notes = not frame.replaying, noted(frame)

    def letters(seat: int) -> int:
        return view.seats[seat].letters - (0 if landed else taking.count(seat))

    def face(seat: int, scale: float = 1) -> None:
        box = frame.layout.panels[seat].badge
        if seat in play.bots and seat not in frame.scene.characters:
            portraits.robot(canvas, box, seat, scale)
        else:
            mood = moods[seat] if moods and seat in moods and not winners else _mood(frame, seat, letters(seat))
            portraits.seat_portrait(frame, box, seat, mood, scale)

    def at_rest() -> None:
        outlines = _outlines(frame) if told else {}
        places = _places(view.result.ranked if view.result else view.slaps)
        for seat, panel in frame.layout.panels.items():
            word = "" if seat in notes and panel.note == panel.word else view.word
            _plate(canvas, panel, outlines.get(seat), word, letters(seat))
            if seat in notes and panel.note != panel.word:
                continue
            face(seat)
            _name(canvas, panel, frame.scene.characters.get(seat), seat in play.bots)
            if handicap_ns := play.handicaps.get(seat):
                _handicap(canvas, panel, handicap_ns)
            if not (told and not winners and _standing(frame, panel, seat, places.get(seat, 0), called_ns)):
                _kit(frame, panel, seat, piles=piles)

    key = (frame.layout, play, frame.hud, frame.scene.characters, landed, told, winners, called_ns, moods, notes)
    canvas.still("panels", key, at_rest)
    for seat, slapped_ns in frame.scene.slapped_ns.items():
        if frame.now_ns - slapped_ns < POP_NS and seat in view.seats:
            face(seat, frame.motion.pop(slapped_ns, 0.2))


def rehearse(
    canvas: Canvas, layout: Layout, characters: Mapping[int, int] | None = None, word: str = ""
) -> Iterator[None]:
    for seat, panel in layout.panels.items():
        for outline in (theme.SEAT_COLOURS[seat], theme.RED, theme.GOLD):
            parts.panel_plate(canvas, panel, outline)
        _place(canvas, panel, seat, seat)
        canvas.picture("marks/cross", panel.place)
        yield
        for mood in portraits.MOODS if characters and seat in characters else ():
            portraits.numbered_portrait(canvas, panel.badge, seat, (characters or {})[seat], mood)
            yield
    for taken in range(1, len(word) + 1):
        canvas.letters(word, box := next(iter(layout.panels.values())).word, taken)
        canvas.letters(word[taken - 1], parts.letter_tile(box, word, taken - 1), 1)
        yield


@lru_cache(maxsize=1)
def _firsts(ranked: tuple[Press, ...]) -> tuple[int, ...]:
    """Every face asks."""
    return seats_of(tied_first(ranked))


@lru_cache(maxsize=1)
def _places(ranked: tuple[Press, ...]) -> dict[int, int]:
    return {slap.seat: order.rank(ranked, slap) for slap in reversed(ranked)}


def _mood(frame: Frame, seat: int, letters: int) -> Mood:
    """It comes only of what the room has been told, so a face never gives a match or a photo finish away."""
    view, result = frame.view, frame.view.result
    if frame.winners:
        return "cheer" if seat in frame.winners else "sulk"
    if result and frame.verdict and not frame.replaying:
        if seat in result.losers:
            return "sulk"
        if seat in result.slap_off:
            return "sweat"
        if result.outcome not in FALSE_CALLS and seat in _firsts(result.ranked):
            return "cheer"
    if view.seats[seat].out and not (view.word and letters < len(view.word)):
        return "sulk"
    return "sweat" if letters == len(view.word) - 1 or (view.slap_off and seat in view.racers) else "happy"


@piece
def _plate(canvas: Canvas, panel: Panel, outline: Colour | None, word: str, letters: int) -> None:
    parts.panel_plate(canvas, panel, outline)
    if word:
        canvas.letters(word, panel.word, letters)


@piece
def _name(canvas: Canvas, panel: Panel, character: int | None, bot: bool) -> None:
    if panel.name.width and character is not None:
        canvas.text(say(f"character.{character}"), panel.name, portraits.colour(character))
    elif panel.name.width and bot:
        canvas.text(say("bot"), panel.name, theme.MUTED)


@piece
def _handicap(canvas: Canvas, panel: Panel, handicap_ns: int) -> None:
    canvas.shape(panel.handicap, theme.PINK, 10)
    canvas.text("+" + duration(handicap_ns, 0), panel.handicap.scaled(0.97, 1), theme.INK)


def _kit(frame: Frame, panel: Panel, seat: int, *, piles: bool) -> None:
    play = frame.play
    key = "" if seat in play.bots or frame.demo else frame.hud.slap_keys.get(seat, "")
    covered = seat in play.stand_ins or (seat in play.bots and seat in frame.scene.characters)
    _pile_and_tag(frame.canvas, panel, frame.view.seats[seat].pile if piles else None, key, covered)


@piece
def _pile_and_tag(canvas: Canvas, panel: Panel, pile: int | None, key: str, covered: bool) -> None:
    tag = panel.tag._replace(x=panel.place.x) if pile is None else panel.tag
    if pile is not None:
        parts.pile(canvas, panel.pile, pile)
    if covered:
        canvas.picture("marks/robot", tag)
    elif key:
        parts.key_cap(canvas, tag, key)


def _standing(frame: Frame, panel: Panel, seat: int, place: int, called_ns: int) -> bool:
    """A place, which counts any handicap, or the true time of a slap that has none. False if there is neither."""
    canvas, view, play = frame.canvas, frame.view, frame.play
    result = view.result
    if result and result.outcome in FALSE_CALLS:
        if seat in result.losers:
            canvas.picture("marks/cross", panel.place)
        return seat in result.losers
    if place:
        _place(canvas, panel, seat, place)
        return True
    reaction = play.reactions.get(seat)
    if not reaction or play.shown_ns is None or reaction.time_ns <= play.shown_ns:
        return False
    if view.seats[seat].out or reaction.time_ns >= called_ns:
        canvas.text(duration(reaction.time_ns - play.shown_ns, reaction.precision_ns), panel.time)
        return True
    return False


@piece
def _place(canvas: Canvas, panel: Panel, seat: int, place: int) -> None:
    """Two textures that are soon all made, where a label would need one for every seat in every place."""
    canvas.shape(panel.place, theme.SEAT_COLOURS[seat], radius=12)
    canvas.text(ordinal(place), panel.place.scaled(0.86, 0.94), theme.INK)


def _outlines(frame: Frame) -> dict[int, Colour]:
    view = frame.view
    if frame.winners:
        return dict.fromkeys(frame.winners, theme.GOLD)
    if view.result:
        return dict.fromkeys(view.result.slap_off, theme.GOLD) | dict.fromkeys(view.result.losers, theme.RED)
    awaited = dict.fromkeys((*view.beckons, *(view.racers if view.slap_off else ())), theme.GOLD)
    return awaited | {slap.seat: theme.SEAT_COLOURS[slap.seat] for slap in view.slaps}
