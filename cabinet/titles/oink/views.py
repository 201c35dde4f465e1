"""What can be seen of a game of Oink, which is the same from every seat."""

from cabinet.games.showdown import Showdown
from cabinet.games.view import SeatView, View, showdown_view
from cabinet.support.structs import Struct, replace
from cabinet.titles.oink.state import Flipping, News, Over, State, Swapping, WrongCall, own_card_only


class Detail(Struct, frozen=True):
    pen: int
    pen_top: int | None
    flippers: tuple[int, ...]
    flips_left: int | None
    callers: tuple[int, ...]
    frozen: tuple[int, ...]
    own_card_only: bool
    news: News | None
    wrong: WrongCall | None = None
    """Why the latest `Penalty` was given."""


def view(state: State, viewer: int | None) -> View[Detail]:
    return replace(_view(state), twist=state.setup.twist)


def _view(state: State) -> View[Detail]:
    piles, setup = state.piles, state.setup
    seats = {
        seat: SeatView(
            out=not (down or up), pile=len(down), hand_size=len(up), hand=up[:1], shields=state.shields.get(seat, 0)
        )
        for (seat, down), up in zip(piles.down.items(), piles.up.values(), strict=True)
    }
    detail = Detail(
        pen=len(piles.pen),
        pen_top=piles.pen[0] if piles.pen else None,
        flippers=state.flippers if state.flips else (),
        flips_left=setup.rulings.quick_flips - state.flips
        if setup.options.length == "quick" and not setup.limit_ns
        else None,
        callers=state.callers,
        frozen=state.frozen,
        own_card_only=own_card_only(setup),
        news=state.news,
        wrong=state.wrong,
    )
    match state.phase:
        case Flipping(since_ns):
            changed = state.news is not None and state.news.time_ns == since_ns
            return View(
                "news" if changed else "up" if state.flips else "deal", since_ns, seats, detail, still_live=changed
            )
        case Swapping(since_ns):
            return View("swap", since_ns, seats, detail)
        case Showdown() as showdown:
            return showdown_view(showdown, seats, detail)
        case Over(winners, since_ns):
            return View("over", since_ns, seats, detail, winners=winners)
