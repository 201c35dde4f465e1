"""Puts a game's table together, from the back to the front."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from cabinet.screen.draw import parts
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.layout import Layout
from cabinet.screen.tabletop import banners, hands, panels, races, rubber_pig, slow_motion
from cabinet.screen.tabletop.races import Frame
from cabinet.timing.edges import Press


def compose(
    frame: Frame,
    middle: Callable[[], None],
    cards: Callable[[], None],
    taking: tuple[int, ...] = (),
    slaps: Sequence[Press] = (),
    alike: int = 2,
) -> None:
    """Over the panels. Cards slide over the Rubber Pig, but when it flies, it flies over them."""
    view, verdict = frame.view, frame.verdict
    flying = rubber_pig.in_flight(frame, taking)
    if verdict and view.result and frame.replaying:
        slow_motion.draw(frame, verdict, view.result)
    else:
        middle()
        races.clock(frame)
        if not flying:
            piled_on = view.result is None or (verdict is not None and frame.now_ns < verdict.take_off_ns)
            rubber_pig.draw(frame, slaps or (view.slaps if piled_on else ()))
    if not frame.winners:
        cards()
    banners.overlay(frame)
    if verdict and flying:
        for seat in set(taking):
            rubber_pig.deliver(frame, verdict, seat, alike)
    if frame.winners:
        parts.confetti(frame, view.since_ns + view.verdict_ns)


def rehearse(
    canvas: Canvas,
    layout: Layout,
    game: str,
    hand_sizes: Sequence[int] = range(1, 9),
    characters: Mapping[int, int] | None = None,
    word: str = "",
) -> None:
    """Before the game, a little each frame, so that no reveal has to wait for its cards to be drawn."""

    def drawings() -> Iterator[None]:
        yield from hands.rehearse(canvas, layout, hand_sizes)
        yield from races.rehearse(canvas, layout, characters or {})
        yield from races.rehearse_verdicts(canvas, layout, characters or {}) if word else ()
        yield from rubber_pig.rehearse(canvas, layout)
        yield from panels.rehearse(canvas, layout, characters, word)

    canvas.prepare((layout, game, characters), drawings)
