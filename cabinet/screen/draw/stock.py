"""The images that have been made. In a hurry, the slow ones are ordered from another core instead of waited for."""

import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any

from pygame import Surface

from cabinet.screen.draw import raster
from cabinet.screen.draw.strokes import Image
from cabinet.timing.units import US

Recipe = tuple[Any, ...]
"""A function of `raster`, and its arguments."""

_MAKE_WITHIN_NS = 500 * US
"""Of processor time in a hurried frame. Any more spent on making images could cost it the refresh."""


class Shelf(OrderedDict[Recipe, Image]):
    """Keeps the images that were used last, up to so many pixels."""

    def __init__(self, room: int) -> None:
        super().__init__()
        self._room = room

    def put(self, recipe: Recipe, image: Image) -> Image:
        self[recipe] = image
        self._room -= image.width * image.height
        while self._room < 0 and len(self) > 1:
            _, oldest = self.popitem(last=False)
            self._room += oldest.width * oldest.height
        return image


class Stock:
    def __init__(self, adopt: Callable[[Surface], object]) -> None:
        self.made = 0
        self.lacked = 0
        """How many times in this frame it has had to say that an image is not ready."""
        self.orders = 0
        """How many this frame has placed."""
        self.hurried = False
        """With no hurry, every image is made at once."""
        self._spent_ns = 0
        self._ahead = False
        self._adopt = adopt
        self._wanted: dict[Recipe, Shelf] = {}
        self._ordered: dict[Recipe, tuple[Shelf, Future[tuple[Surface, bool]]]] = {}
        self._worker = ThreadPoolExecutor(1, "raster")

    @property
    def busy(self) -> bool:
        return bool(self._ordered or self._wanted)

    def hurry(self) -> None:
        self.hurried = True

    @contextmanager
    def ahead(self) -> Iterator[None]:
        """What is asked for meanwhile is for some later frame."""
        before = self._ahead, self.lacked, self.orders
        self._ahead = True
        try:
            yield
        finally:
            self._ahead, self.lacked, self.orders = before

    def get(self, shelf: Shelf, *recipe: Any, quick: bool = False) -> Image | None:
        """A `quick` one is made here and now, if the frame has time and lacks nothing else."""
        if image := shelf.get(recipe):
            shelf.move_to_end(recipe)
            return image
        if not self.hurried:
            return self._take(shelf, recipe)
        order = self._ordered.get(recipe)
        cheap = order[1].done() if order else quick and not self.lacked
        if cheap and not self._ahead and self._has_time():
            with suppress(raster.NotQuick), raster.quickly():
                return self._take(shelf, recipe)
        self.want(shelf, *recipe)
        self.lacked += 1
        return None

    def want(self, shelf: Shelf, *recipe: Any) -> None:
        if recipe not in self._ordered and recipe not in shelf:
            self._wanted[recipe] = shelf
            self.orders += 1

    def send_orders(self) -> None:
        for recipe, shelf in self._wanted.items():
            if recipe not in shelf:
                self._ordered[recipe] = (shelf, self._worker.submit(_make, recipe))
        self._wanted.clear()

    def end_frame(self) -> None:
        """Only now is the worker set going, since it takes turns with this thread for all that is Python."""
        for recipe, (shelf, order) in list(self._ordered.items()):
            if not (order.done() and self._has_time()):
                break
            self._take(shelf, recipe)
        self.send_orders()
        self.hurried, self.lacked, self.orders, self._spent_ns = False, 0, 0, 0

    def lend_a_hand(self) -> None:
        """Makes here what the worker has not begun, but for the backdrop's strips, which come from one picture."""
        for recipe, (shelf, order) in list(self._ordered.items()):
            if recipe[0] is not raster.backdrop_strip and not order.running():
                self._take(shelf, recipe)

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
        self._ordered.clear()

    def _has_time(self) -> bool:
        return self._spent_ns < _MAKE_WITHIN_NS

    def _take(self, shelf: Shelf, recipe: Recipe) -> Image:
        order, began_ns = self._ordered.pop(recipe, None), time.thread_time_ns()
        surface, is_round = order[1].result() if order and not order[1].cancel() else _make(recipe)
        self.made += 1
        image = shelf.put(recipe, Image(self._adopt(surface), surface.size, is_round=is_round))
        self._spent_ns += time.thread_time_ns() - began_ns
        return image


def _make(recipe: Recipe) -> tuple[Surface, bool]:
    surface = raster.for_painting(recipe[0](*recipe[1:]))
    return surface, recipe[0] is raster.picture and raster.is_round(surface)
