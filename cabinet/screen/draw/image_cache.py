"""Keeps the images that have been made. In a hurried frame, slow ones are left to a worker thread."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, Literal
from weakref import WeakValueDictionary

from cachetools import LRUCache
from pygame import Surface

from cabinet.screen.draw import artwork
from cabinet.screen.draw.boxes import Size
from cabinet.screen.draw.sprites import Image
from cabinet.timing.units import US

Recipe = tuple[Any, ...]
"""A function that returns a surface, followed by its arguments."""
Pool = Literal["art", "large art", "cards", "lettering", "backdrops"]
"""Each pool has room of its own, so that large pictures cannot push out the small ones or the cards."""

SCREENS_KEPT: dict[Pool, float] = {"art": 3, "large art": 6.5, "cards": 2.5, "lettering": 1.5, "backdrops": 4.05}
"""The room in each pool, in screens' worth of pixels."""

_LEAST_SCREEN_PIXELS = 640 * 360
_MAKE_WITHIN_NS = 500 * US
"""The processor time that a hurried frame may spend on images. Any more could cost it the refresh."""
_COLLECT_WITHIN_NS = 200 * US
"""Images for later frames are in less of a hurry."""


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

    @contextmanager
    def prefetching(self) -> Iterator[None]:
        """What is asked for meanwhile is for a later frame, so this one does not miss it."""
        before = self._prefetching, self.misses, self.requests
        self._prefetching = True
        try:
            yield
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
        self.request(pool, *recipe)
        self.misses += 1
        if not self._prefetching:
            self._missed.add(recipe)
        return None

    def still_lacking(self) -> bool:
        """Collects the images that the last frame lacked. While any is left, this frame lacks it too."""
        self._collect([recipe for recipe in self._jobs if recipe in self._awaited], _MAKE_WITHIN_NS)
        self._missed = self._awaited & self._jobs.keys()
        self.misses = len(self._missed)
        return bool(self._missed)

    def request(self, pool: Pool, *recipe: Any) -> None:
        """Queues an image for the worker, which starts on it at `submit` or at the end of the frame."""
        if recipe not in self._jobs and self._pools[pool].get(recipe) is None:
            self._wanted[recipe] = pool
            self.requests += 1

    def submit(self) -> None:
        for recipe, pool in self._wanted.items():
            if recipe not in self._pools[pool]:
                self._jobs[recipe] = (pool, self._worker.submit(_make, recipe))
        self._wanted.clear()

    def end_frame(self) -> None:
        """The worker is given its jobs only now, because it takes turns with this thread to run Python."""
        self._collect(list(self._jobs), _COLLECT_WITHIN_NS)
        self.submit()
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
        self._pools.clear()

    def _collect(self, recipes: list[Recipe], within_ns: int) -> None:
        """Uploads those that the worker has made, until the frame has spent that long on images."""
        for recipe in recipes:
            pool, job = self._jobs[recipe]
            if self._spent_ns >= within_ns or not job.done():
                return
            self._finish(pool, recipe)

    def _finish(self, pool: Pool, recipe: Recipe) -> Image:
        job, began_ns = self._jobs.pop(recipe, None), time.thread_time_ns()
        surface = job[1].result() if job and not job[1].cancel() else _make(recipe)
        self._pools[pool][recipe] = image = Image(self._upload(surface), surface.width, surface.height)
        self._in_use[recipe] = image
        self.made += 1
        self._spent_ns += time.thread_time_ns() - began_ns
        return image


def _make(recipe: Recipe) -> Surface:
    make, *arguments = recipe
    return artwork.in_screen_order(make(*arguments))
