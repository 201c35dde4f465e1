"""A game of Oink."""

from cabinet.games.events import Capture, Penalty, PigPen, Shuffled
from cabinet.screen.draw import parts, prose, theme
from cabinet.screen.draw.boxes import CARD_ASPECT, Box, card_slots
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.portraits import Mood
from cabinet.screen.game_screen import Example, GameScreen
from cabinet.screen.tabletop import banners, hands, panels, races, table
from cabinet.screen.tabletop.races import Frame
from cabinet.timing.units import MS, NEVER
from cabinet.titles.oink.state import WrongCall
from cabinet.titles.oink.views import Detail
from cabinet.words import say

_NEWS_NS = 2500 * MS
"""The flips do not wait for anybody, so what has just happened stays on show beside them."""
_SLIDE_NS = 450 * MS
_HANDS_NS = 600 * MS
_FEW_CARDS = 2


def draw(frame: Frame) -> None:
    canvas, view = frame.canvas, frame.view
    detail: Detail = view.detail
    news = detail.news if detail.news and frame.now_ns - detail.news.time_ns < _NEWS_NS else None
    race = news.result if isinstance(news, Capture | PigPen) and view.stage in ("news", "up") else None

    def middle() -> None:
        parts.pen(canvas, frame.layout.pen, detail.pen, say("pen", count=detail.pen), detail.pen_top)
        if not races.announce(frame, ""):
            _announce(frame, detail, news)
        if isinstance(news, Penalty) and detail.wrong and not view.winners:
            _wrong_call(frame, detail.wrong)
        elif not (race and races.show_race(frame, race, first_wins=True)):
            first = say("hint.oink.own" if detail.own_card_only else "hint.oink")
            races.hints(frame, first, say("hint.oink.stakes"), say("hint.oink.pen") if detail.pen else "")

    called_ns = race.slaps[0].time_ns if race and view.stage == "news" else NEVER
    panels.draw(frame, called_ns=called_ns, moods=_moods(frame, news))
    notes = banners.noted(frame)
    canvas.still("counts", (view, frame.layout, notes), lambda: _counts(frame, detail, notes))
    piled_on = race.slaps if race and news and frame.now_ns - news.time_ns < _HANDS_NS else ()
    table.compose(frame, middle, lambda: _cards(frame, detail), slaps=piled_on)


def _moods(frame: Frame, news: object) -> dict[int, Mood]:
    low = (seat for seat, state in frame.view.seats.items() if 0 < state.pile + state.hand_size <= _FEW_CARDS)
    moods: dict[int, Mood] = dict.fromkeys(low, "sweat")
    if isinstance(news, Capture | Penalty):
        moods[news.seat] = "cheer" if isinstance(news, Capture) else "sulk"
    return moods


def _counts(frame: Frame, detail: Detail, notes: frozenset[int]) -> None:
    """The score is the number of cards, with a bar to show it against the leader's."""
    canvas, view = frame.canvas, frame.view
    totals = {seat: state.pile + state.hand_size for seat, state in view.seats.items()}
    for seat, total in totals.items():
        panel = frame.layout.panels[seat]
        if seat in notes:
            continue
        if seat in detail.frozen and total and not view.winners:
            banners.note(canvas, panel, seat, say("oink.frozen"), theme.ICE, "marks/snowflake")
            continue
        _count(canvas, panel.word, seat, total, max(totals.values()))


@piece
def _count(canvas: Canvas, box: Box, seat: int, total: int, most: int) -> None:
    split = 1.5 * box.height / box.width
    canvas.shout(str(total), box.column(0, split).scaled(1, 1.16), theme.GOLD if total == most else theme.CREAM)
    canvas.text(say("oink.unit", count=total), box.area(split + 0.02, 0.08, 1, 0.56), theme.MUTED, 0)
    bar = box.area(split + 0.02, 0.6, 0.98, 0.82)
    canvas.bar(bar, theme.WELL)
    if total:
        canvas.bar(bar.column(0, total / most), theme.SEAT_COLOURS[seat])


def _wrong_call(frame: Frame, wrong: WrongCall) -> None:
    """The flips have moved on by now, so the reason stays in words."""
    for board in frame.layout.boards:
        parts.plate(frame.canvas, board, theme.RED)
        frame.canvas.picture("marks/cross", board.area(0.03, 0.15, 0.19, 0.85))
        prose.write(frame.canvas, say(f"why.oink.{wrong.why}"), board.area(0.21, 0.1, 0.96, 0.9), line=62)


def _announce(frame: Frame, detail: Detail, news: object) -> None:
    match news if isinstance(news, Penalty) or frame.view.stage == "news" else None:
        case Capture(seat=seat, count=count, piles=piles):
            takes = say("oink.takes", who=frame.who((seat,)), count=count)
            frame.headline(say("oink" if piles else "oink.pen"), takes, theme.PINK)
        case PigPen(seats=seats):
            frame.headline(say("oink.tie"), say("oink.tie.who", who=frame.who(seats)), theme.GOLD)
        case Penalty(seat=seat, paid=paid):
            frame.headline(
                say("oink.penalty"),
                say("oink.pays" if paid else "oink.gone", who=frame.who((seat,)), count=len(paid)),
            )
        case Shuffled():
            frame.headline(say("oink.shuffle"), say("oink.shuffle.why"))
        case _:
            flips = (
                say("oink.flips", who=frame.who(detail.flippers))
                if len(detail.flippers) == 1
                else say("oink.all_flip")
            )
            frame.headline(flips, "" if detail.flips_left is None else say("oink.left", count=detail.flips_left))


def _cards(frame: Frame, detail: Detail) -> None:
    canvas, view = frame.canvas, frame.view
    landing = frame.motion.pop(view.since_ns, 0.07) if view.stage == "up" else 1
    for seat, state in view.seats.items():
        if state.hand:
            top = _top(frame, seat)
            _face_up_pile(canvas, top, state.hand[0], min(3, state.hand_size - 1))
            if landing != 1 and seat in detail.flippers:
                canvas.card(state.hand[0], top, top.scaled(landing, landing))
    if view.stage == "deal":
        hands.deal(frame)

    news = detail.news
    if news is None or (view.stage != "news" and not isinstance(news, Penalty)):
        return
    share = frame.motion.eased(news.time_ns + _SLIDE_NS // 2, _SLIDE_NS)
    pen = frame.layout.pen.band(0.1, 0.8).fitted(CARD_ASPECT)
    match news:
        case Capture(seat=seat, piles=piles, card=kind):
            for start in [_top(frame, pile) for pile in piles] or [pen]:
                _slide_match(frame, kind, start, frame.layout.panels[seat].pile, share)
        case PigPen(piles=piles, card=kind):
            for seat in piles:
                _slide_match(frame, kind, _top(frame, seat), pen, share)
        case Penalty(seat=seat, paid=paid) if share < 1:
            pile = frame.layout.panels[seat].pile
            for taker in paid:
                canvas.card(None, pile, pile.towards(frame.layout.panels[taker].pile, share))


def _slide_match(frame: Frame, kind: int, start: Box, end: Box, share: float) -> None:
    if share == 0:
        parts.lit_card(frame.canvas, kind, start)
    elif share < 1:
        frame.canvas.card(kind, start, start.towards(end, share))


@piece
def _face_up_pile(canvas: Canvas, top: Box, kind: int, under: int) -> None:
    for depth in range(under, 0, -1):
        canvas.shape(top.nudged(depth * 7, 0), theme.CREAM, top.width * 0.09, theme.INK, 2)
    canvas.card(kind, top)


def _top(frame: Frame, seat: int) -> Box:
    return card_slots(frame.layout.panels[seat].hand, 1)[0]


SCREEN = GameScreen(
    draw=draw,
    stakes_art="marks/trophy",
    lesson=Example(((6,), (1,), (9,)), ((6,), (1,), (6,)), 6),
    usual_hands=(1,),
    cards=1,
)
