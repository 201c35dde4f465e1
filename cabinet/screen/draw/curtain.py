"""The transition between screens: the old picture rises like a curtain, and the new one is behind it."""

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.scene import Scene
from cabinet.arcade.table.play import Play
from cabinet.screen.draw import artwork
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.sprites import Image
from cabinet.support.structs import replace
from cabinet.timing.units import MS, NEVER

RISE_NS = 320 * MS

_HEAD_START_NS = 50 * MS
"""So that the very first frame shows that something has happened."""
_LONGEST_GAP_NS = 400 * MS
"""Frames further apart than this are separate pictures, with no transition between them."""


class Curtain:
    """It remembers the frame before, which nothing else that draws does."""

    def __init__(self) -> None:
        self._screen: object = None
        self._drawn_ns = -NEVER
        self._began_ns = -NEVER
        self._old: Image | None = None

    def draw(self, canvas: Canvas, scene: Scene, *, calm: bool) -> None:
        """Call it last, just before the frame is flushed."""
        whole, now_ns = canvas.whole.grown(-1), scene.now_ns
        hem = replace(whole, height=whole.width / artwork.aspect("marks/hem"))
        if self._screen is None:
            canvas.unseen(lambda: canvas.picture("marks/hem", hem))
        if canvas.lacking:
            return
        if (screen := _screen_of(scene)) != self._screen:
            follows = 0 < now_ns - self._drawn_ns < _LONGEST_GAP_NS and canvas.painter.has_picture
            self._old = canvas.painter.snapshot() if follows and not calm else None
            self._screen, self._began_ns = screen, now_ns - _HEAD_START_NS
        self._drawn_ns = now_ns
        share = (now_ns - self._began_ns) / RISE_NS
        if self._old and 0 < share < 1 and not _cards_are_up(scene):
            risen = (whole.height + hem.height) * share**1.5
            canvas.place(self._old, whole.nudged(0, -risen))
            canvas.optional(lambda: canvas.picture("marks/hem", hem.nudged(0, whole.height / 2 - risen)))
        else:
            self._old = None


def _screen_of(scene: Scene) -> object:
    showing = scene.showing
    return (type(showing), showing.page if isinstance(showing, Attract) else None)


def _cards_are_up(scene: Scene) -> bool:
    """Nothing may lie over live cards."""
    return isinstance(scene.showing, Play) and any(seat.hand for seat in scene.showing.view.seats.values())
