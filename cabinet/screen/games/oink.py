"""A game of Oink."""

from cabinet.games.events import Capture, Penalty, PigPen, Shuffled
from cabinet.games.oink.views import Detail
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.layout import CARD_ASPECT, Box, card_slots
from cabinet.screen.tabletop import hands, order, panels, races, table
from cabinet.screen.tabletop.races import Frame
from cabinet.timing.units import MS, NEVER
from cabinet.words import say, who

_NEWS_NS = 2500 * MS
"""The flips do not wait for anybody, so what has just happened stays on show beside them."""
_SLIDE_NS = 450 * MS
_HANDS_NS = 600 * MS


def draw(frame: Frame) -> None:
    canvas, view = frame.canvas, frame.view
    detail: Detail = view.detail
    news = detail.news if detail.news and frame.now_ns - detail.news.time_ns < _NEWS_NS else None
    race = news.result if isinstance(news, Capture | PigPen) and view.stage in ("news", "up") else None

    def middle() -> None:
        parts.pen(canvas, frame.layout.pen, detail.pen, say("pen", count=detail.pen), detail.pen_top)
        if not races.announce(frame, ""):
            _announce(frame, detail, news)
        if race:
            canvas.still("order", (race, frame.layout), lambda: order.draw(canvas, frame.layout, race, ()))
        else:
            first = say("hint.oink.own" if detail.own_card_only else "hint.oink")
            races.hints(frame, first, say("hint.oink.stakes"), say("hint.oink.pen") if detail.pen else "")

    panels.draw(frame, called_ns=race.slaps[0].time_ns if race and view.stage == "news" else NEVER)
    canvas.still("counts", (view, frame.layout, frame.play.stand_ins), lambda: _counts(frame, detail))
    piled_on = race.slaps if race and news and frame.now_ns - news.time_ns < _HANDS_NS else ()
    table.compose(frame, middle, lambda: _cards(frame, detail), slaps=piled_on)


def _counts(frame: Frame, detail: Detail) -> None:
    for seat, state in frame.view.seats.items():
        total, box = state.pile + state.hand_size, frame.layout.panels[seat].word.grown(-4)
        if seat in detail.frozen and total and not frame.view.winners:
            frame.canvas.label(say("oink.frozen"), box, theme.WHITE)
        elif total:
            frame.canvas.text(say("oink.cards", count=total), box, theme.SEAT_COLOURS[seat])


def _announce(frame: Frame, detail: Detail, news: object) -> None:
    match news if isinstance(news, Penalty) or frame.view.stage == "news" else None:
        case Capture(seat=seat, count=count, piles=piles):
            takes = say("oink.takes", who=who((seat,)), count=count)
            frame.headline(say("oink" if piles else "oink.pen"), takes, theme.PINK)
        case PigPen(seats=seats):
            frame.headline(say("oink.tie"), say("oink.tie.who", who=who(seats)), theme.GOLD)
        case Penalty(seat=seat, paid=paid):
            frame.headline(
                say("oink.penalty"), say("oink.pays" if paid else "oink.gone", who=who((seat,)), count=len(paid))
            )
        case Shuffled():
            frame.headline(say("oink.shuffle"), say("oink.shuffle.why"))
        case _:
            flips = (
                say("oink.flips", who=who(detail.flippers)) if len(detail.flippers) == 1 else say("oink.all_flip")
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
            canvas.picture("marks/cross", frame.layout.panels[seat].place)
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
