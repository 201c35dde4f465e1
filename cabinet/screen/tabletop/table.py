"""Puts a game's picture together: the moments that all games share, and otherwise the table."""

from collections.abc import Iterator, Mapping, Sequence

from cabinet.screen.tabletop import duel, hands, middle, photo_finish, seats, swap, verdict, winners
from cabinet.screen.tabletop.frame import Frame
from cabinet.screen.tabletop.middle import Cue
from cabinet.screen.tabletop.seats import Extras
from cabinet.screen.tabletop.verdict import Ruling
from cabinet.timing.units import MS

_AT_REST_NS = 200 * MS


def draw_moment(frame: Frame, alike: int = 2, ruling: Ruling | None = None) -> bool:
    """Draws a verdict, a photo finish, a duel, a swap or the winners. False if it is time for none of them.

    `alike` is how many cards make a match, and `ruling` replaces the usual reading of the result.
    """
    view, timing, result = frame.view, frame.verdict, frame.view.result
    if frame.winners:
        winners.draw(frame)
    elif timing and result:
        if frame.now_ns < timing.told_ns:
            photo_finish.draw(frame, timing, result)
        else:
            verdict.draw(frame, timing, result, ruling or verdict.ruling_of(frame, result), alike)
        if view.winners or result.slap_off:
            frame.canvas.unseen(
                lambda: winners.prefetch(frame) if view.winners else duel.prefetch(frame, result.slap_off)
            )
    elif view.stage == "swap":
        swap.draw(frame)
    elif view.stage in ("get_ready", "signal"):
        duel.draw(frame)
    else:
        if view.stage == "race":
            frame.canvas.unseen(lambda: verdict.prefetch_evidence(frame, alike))
        return False
    return True


def prefetch_next_deal(frame: Frame, cards: int) -> None:
    """Once a verdict has come to rest, the trays are made ready with their new scores."""
    if frame.verdict and frame.now_ns >= frame.verdict.lands_ns + _AT_REST_NS and not frame.view.winners:
        frame.canvas.unseen(lambda: seats.draw(frame, cards, {}))


def draw(frame: Frame, cards: int, cue: Cue, extras: Mapping[int, Extras] | None = None) -> None:
    """Draws all of the table but the cards, with trays for that many. The game then draws its cards on top."""
    middle.draw(frame, cue)
    seats.draw(frame, cards, extras or {})


def prefetch(frame: Frame, hand_sizes: Sequence[int], cues: list[Cue], arrow: str = "marks/pass") -> Iterator[None]:
    """Draws a little at each step of what a game will need, the soonest first, so that no reveal has to wait."""

    def trays(sizes: Sequence[int]) -> Iterator[None]:
        for cards in sizes:
            yield from seats.prefetch(frame, cards)
            yield from hands.prefetch(frame, cards, arrow)

    yield from trays(hand_sizes[:1])
    yield from middle.prefetch(frame, cues)
    yield from seats.prefetch(frame, hand_sizes[0])  # Their images are ready now, so their layout will be kept.
    if frame.view.word:
        yield from verdict.prefetch(frame, frame.view.word)
    yield from trays(hand_sizes[1:])
