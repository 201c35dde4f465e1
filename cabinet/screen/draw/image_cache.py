"""Keeps the images that have been made. In a hurried frame, slow ones are left to a worker thread."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from typing import Any, Literal, TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache
from pygame import Surface

from cabinet.screen.draw import artwork
from cabinet.screen.draw.boxes import Size
from cabinet.screen.draw.sprites import Image
from cabinet.timing.units import US

T = TypeVar("T")
Recipe = tuple[Any, ...]
"""A function that returns a surface, followed by its arguments."""
Pool = Literal["small", "medium", "large", "cards", "stages", "games' places"]
"""Each pool has room of its own, so that large pictures cannot push out the small ones or the cards."""

SCREENS_KEPT: dict[Pool, float] = {
    "small": 0.9,
    "medium": 2.5,
    "large": 3.5,
    "cards": 2.5,
    "stages": 3.05,
    "games' places": 2.05,
}
"""The room in each pool, in screens' worth of pixels. Every heat of a Cup returns to the same three stages."""
STRIP_PIXELS = 1920 * 60
"""A frame uploads no more than this for later frames, so larger pictures are cut into strips."""

_SMALL_PIXELS = 140 * 140
_LEAST_SCREEN_PIXELS = 640 * 360
_MAKE_WITHIN_NS = 500 * US
"""The time that a hurried frame may spend on images. Any more could cost it the refresh."""
_LEAST_UPLOAD_PIXELS = STRIP_PIXELS // 4
"""An upload costs about this much, however small the image."""
_JOBS_AHEAD = 5
"""The worker is given only a few images for later frames at a time, so one that is missed does not queue long."""


def pool_for(size: Size) -> Pool:
    pixels = size[0] * size[1]
    return "small" if pixels <= _SMALL_PIXELS else "medium" if pixels <= STRIP_PIXELS else "large"


class ImageCache:
    def __init__(self, screen: Size, upload: Callable[[Surface], object]) -> None:
        self.made = 0
        """The number of images made so far."""
        self.misses = 0
        """The number of times in this frame that an image was not ready."""
        self.requests = 0
        """The number of images that this frame has asked the worker for."""
        self.hurried = False
        """Unless the frame is hurried, every image is made at once."""
        self.overdue = False
        """A hurried frame that is overdue waits for its own images, but not for those of later frames."""
        pixels = max(_LEAST_SCREEN_PIXELS, screen[0] * screen[1])
        self._pools: dict[Pool, LRUCache[Recipe, Image]] = {
            pool: LRUCache(screens * pixels, lambda image: image.width * image.height)
            for pool, screens in SCREENS_KEPT.items()
        }
        self._in_use = WeakValueDictionary[Recipe, Image]()
        """An image that has left its pool may live on in a drawing that is kept, and is then not made twice."""
        self._upload = upload
        self._spent_ns = 0
        self._prefetching = False
        self._wanted: dict[Recipe, Pool] = {}
        self._missed: set[Recipe] = set()
        self._awaited: set[Recipe] = set()
        """The images that this frame lacks, and those that the last one did."""
        self._jobs: dict[Recipe, tuple[Pool, Future[Surface]]] = {}
        self._worker = ThreadPoolExecutor(1, "raster")

    @property
    def busy(self) -> bool:
        return bool(self._jobs or self._wanted)

    @property
    def has_backlog(self) -> bool:
        """Whether what earlier frames asked for is still being made."""
        return bool(self._jobs)

    @property
    def pixels(self) -> int:
        """The total size of the images that are kept."""
        return int(sum(pool.currsize for pool in self._pools.values()))

    def for_later(self, draw: Callable[[], T]) -> T:
        """The images that the drawing asks for are for a later frame, so this one does not miss them."""
        before = self._prefetching, self.misses, self.requests
        self._prefetching = True
        try:
            return draw()
        finally:
            self._prefetching, self.misses, self.requests = before

    def get(self, pool: Pool, *recipe: Any, quick: bool = False) -> Image | None:
        """None if the image is not ready. A `quick` one is made on the spot if the frame has the time."""
        try:
            return self._pools[pool][recipe]
        except KeyError:
            pass
        if image := self._in_use.get(recipe):
            self._pools[pool][recipe] = image
            return image
        if not self.hurried or (self.overdue and not self._prefetching):
            return self._finish(pool, recipe)
        job = self._jobs.get(recipe)
        cheap = job[1].done() if job else quick and not self.misses
        if cheap and not self._prefetching and self._spent_ns < _MAKE_WITHIN_NS:
            return self._finish(pool, recipe)
        if not job:
            self.requests += 1
            self._wanted[recipe] = pool
        self.misses += 1
        if not self._prefetching:
            self._missed.add(recipe)
        return None

    def still_lacking(self) -> bool:
        """Collects the images that the last frame lacked. While any is left, this frame lacks it too."""
        for recipe, (pool, job) in list(self._jobs.items()):
            if recipe in self._awaited and job.done() and self._spent_ns < _MAKE_WITHIN_NS:
                self._finish(pool, recipe)
        self._missed = self._awaited & self._jobs.keys()
        self.misses = len(self._missed)
        return bool(self._missed)

    def submit_all(self) -> None:
        """The foreground goes first. A backdrop's strips come last, where `render_pending` shares them."""
        self._submit(list(reversed(self._wanted)))

    def end_frame(self, *, collect: bool = True) -> None:
        """The worker is given its jobs only now, because it takes turns with this thread to run Python."""
        self._submit([recipe for recipe in self._wanted if recipe in self._missed])
        if collect and self.busy:
            if not self._spent_ns:
                self._collect_for_later()
            self._submit(list(islice(self._wanted, max(0, _JOBS_AHEAD - len(self._jobs)))))
        self._awaited, self._missed = self._missed, set()
        self.hurried = self.overdue = False
        self.misses = self.requests = self._spent_ns = 0

    def render_pending(self) -> None:
        """Shares the worker's queue with it, by making images from the far end."""
        for recipe, (pool, job) in reversed(list(self._jobs.items())):
            if not job.running():
                self._finish(pool, recipe)

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
        self._jobs.clear()
        self._wanted.clear()
        self._pools.clear()

    def _submit(self, recipes: list[Recipe]) -> None:
        for recipe in recipes:
            self._jobs[recipe] = (self._wanted.pop(recipe), self._worker.submit(_make, recipe))

    def _collect_for_later(self) -> None:
        """Uploads what the worker has made, up to a strip's worth."""
        pixels = 0
        for recipe, (pool, job) in list(self._jobs.items()):
            if not job.done():
                return
            cost = max(_LEAST_UPLOAD_PIXELS, job.result().width * job.result().height)
            if pixels and pixels + cost > STRIP_PIXELS:
                return
            pixels += cost
            self._finish(pool, recipe)

    def _finish(self, pool: Pool, recipe: Recipe) -> Image:
        self._wanted.pop(recipe, None)
        job, began_ns = self._jobs.pop(recipe, None), time.perf_counter_ns()
        surface = job[1].result() if job and not job[1].cancel() else _make(recipe)
        image = Image(self._upload(surface), surface.width, surface.height, surface.get_offset())
        self._pools[pool][recipe] = self._in_use[recipe] = image
        self.made += 1
        self._spent_ns += time.perf_counter_ns() - began_ns
        return image


def _make(recipe: Recipe) -> Surface:
    make, *arguments = recipe
    return artwork.in_screen_order(make(*arguments))
