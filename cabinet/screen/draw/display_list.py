"""The sprites of a frame, and what is kept of them from one frame to the next.

A Pi has little time for Python, so pixels are kept as images, and stretches of the list as pieces. A hurried frame
that lacks an image is not shown at all. The last picture stays up until the image is ready.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from functools import lru_cache, wraps
from typing import TypeVar, cast

from cabinet.screen.draw.boxes import Size
from cabinet.screen.draw.image_cache import ImageCache
from cabinet.screen.draw.painters import Painter
from cabinet.screen.draw.sprites import Sprite

_PIECES_KEPT = 384
_MOST_ROUNDS = 4
"""After this many rounds of requests for one picture, its images are waited for, or it might never be shown."""

Drawing = TypeVar("Drawing", bound=Callable[..., None])


def piece(draw: Drawing) -> Drawing:
    """Decorates a drawing that depends only on its arguments, the canvas first. It is run once, and replayed."""

    @wraps(draw)
    def replay(canvas: "DisplayList", *arguments: Hashable) -> None:
        try:
            sprites = canvas.pieces(draw, *arguments)
        except _Unfinished:
            return
        canvas.sprites += sprites

    return cast(Drawing, replay)


class _Unfinished(Exception):
    """A piece lacks an image, and must not be kept."""


class DisplayList:
    def __init__(self, size: Size, painter: Painter) -> None:
        self.sprites: list[Sprite] = []
        self.pieces = lru_cache(maxsize=_PIECES_KEPT)(self._piece)
        self.painter = painter
        self.images = ImageCache(size, painter.upload)
        self._stills: dict[str, tuple[tuple[object, list[Sprite]], ...]] = {}
        self._prefetch_key: object = None
        self._prefetch_steps: Iterator[None] | None = None
        self._rounds = 0
        self._fallback: list[Sprite] = []
        self._eventful = False

    @property
    def lacking(self) -> bool:
        """Whether the frame that is being drawn lacks an image."""
        return bool(self.images.misses)

    def hurry(self, *, overdue: bool = False, eventful: bool = False) -> None:
        """Call it before drawing a frame that must not keep the pads waiting. It lasts until `flush`.

        A frame that is `overdue` waits for its own images, as does one that has no picture before it. One that
        is `eventful` has a change to show, so it leaves the images of later frames to the next.
        """
        self._eventful = eventful
        self.images.hurried = True
        self.images.overdue = overdue or not self.painter.has_picture or self._rounds >= _MOST_ROUNDS

    def is_held(self) -> bool:
        """Whether a hurried frame like the last would still lack an image, so that it need not be drawn at all."""
        return self.images.hurried and not self.images.overdue and self.images.still_lacking()

    def fallback_frame(self, draw: Callable[[], None]) -> bool:
        """Sets what to paint in place of a frame that is `lacking`. False if that lacks an image too."""
        self._fallback = self._request(draw)
        return bool(self._fallback)

    def flush(self) -> bool:
        """Paints the frame. False if it lacked an image, so that the picture is its fallback or the one before."""
        sprites, self.sprites = self.sprites, []
        if whole := not self.lacking:
            self.painter.paint(sprites)
        elif self._fallback:
            self.painter.paint(self._fallback)
        self._fallback = []
        self.painter.show()
        self._rounds = 0 if whole else self._rounds + bool(self.images.requests)
        self.images.end_frame(collect=not self._eventful)
        self._eventful = False
        return whole

    def close(self) -> None:
        """Textures must go before their renderer does."""
        self.images.close()
        self.painter.close()
        self._forget_drawings()
        self.sprites = []
        del self.images, self.painter

    def still(self, name: str, key: object, draw: Callable[[], None]) -> None:
        """Like a piece, for a key that cannot be hashed. The last two are kept, as a fallback needs the older."""
        kept = self._stills.get(name, ())
        for kept_key, sprites in kept:
            if kept_key == key:
                self.sprites += sprites
                return
        with suppress(_Unfinished):
            sprites = self._record(draw)
            self._stills[name] = ((key, sprites), *kept[:1])
            self.sprites += sprites

    def prefetch(self, key: object, drawings: Callable[[], Iterator[None]]) -> None:
        """Runs `drawings` unseen as far as its next `yield`, to make its images. A new `key` starts it again."""
        if self._prefetch_key != key:
            self._forget_drawings()  # Or they would keep alive images that the cache has let go.
            self._prefetch_key, self._prefetch_steps = key, drawings()
        if self._prefetch_steps and self._has_time and not (self.images.busy and self.images.hurried):
            self._request(self._next_prefetch_step)

    def unseen(self, draw: Callable[[], object]) -> None:
        """Makes the images of a drawing without showing it. A hurried frame leaves them to the worker.

        Call it in every frame, because it does nothing in a frame that has other work.
        """
        if self._has_time:
            self._request(draw)

    def optional(self, draw: Callable[[], object]) -> None:
        """Draws something that the frame can do without, if its images are not ready."""
        sprites = self._request(draw)
        self.sprites += sprites

    def prefetch_between_frames(self, draw: Callable[[], object]) -> None:
        """Sets the worker to make the images of a drawing."""
        self.images.hurried = True
        self._request(draw)
        self.images.submit_all()
        self.images.end_frame()

    @property
    def _has_time(self) -> bool:
        return not (self.images.hurried and (self._eventful or self.lacking or self.images.has_backlog))

    def _forget_drawings(self) -> None:
        self._stills, self._prefetch_key, self._prefetch_steps = {}, None, None
        self.pieces.cache_clear()

    def _request(self, draw: Callable[[], object]) -> list[Sprite]:
        """Returns the drawing's sprites, or none if it lacks an image. The frame does not wait for that."""
        try:
            return self.images.for_later(lambda: self._record(draw))
        except _Unfinished:
            return []

    def _next_prefetch_step(self) -> None:
        if self._prefetch_steps and next(self._prefetch_steps, "done") == "done":
            self._prefetch_steps = None

    def _piece(self, draw: Callable[..., None], *arguments: Hashable) -> list[Sprite]:
        return self._record(draw, self, *arguments)

    def _record(self, draw: Callable[..., object], *arguments: object) -> list[Sprite]:
        """Returns the sprites of a drawing, without adding them to the frame."""
        outer, self.sprites, misses = self.sprites, [], self.images.misses
        try:
            draw(*arguments)
        finally:
            recorded, self.sprites = self.sprites, outer
        if self.images.misses > misses:
            raise _Unfinished
        return recorded
