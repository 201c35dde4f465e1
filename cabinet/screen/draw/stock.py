"""The images that have been made. In a hurry, the slow ones are ordered from another core instead of waited for."""

import time
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from pygame import Surface

from cabinet.screen.draw import raster
from cabinet.screen.draw.strokes import Image
from cabinet.timing.units import US

Recipe = tuple[Any, ...]
"""A function of `raster`, and its arguments."""

FRAME_ALLOWANCE_NS = 1000 * US
"""Of making images, in a hurried frame. It is well inside the margin that a frame is given before the refresh."""
_SPARE_ALLOWANCE_NS = 150 * US
"""Of taking in those that no frame is waiting for."""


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
    def __init__(self, adopt: Callable[[Surface], Image]) -> None:
        self.made = 0
        self.lacked = 0
        """How many times it has had to say that an image is not ready."""
        self.orders = 0
        self.allowance_ns: int | None = None
        """What is left of this frame's. With None there is no hurry, and every image is made at once."""
        self._adopt = adopt
        self._ordered: dict[Recipe, tuple[Shelf, Future[Surface]]] = {}
        self._worker = ThreadPoolExecutor(1, "raster")

    @property
    def busy(self) -> bool:
        return bool(self._ordered)

    def get(self, shelf: Shelf, *recipe: Any, quick: bool = False) -> Image | None:
        """A `quick` one is made here and now, while the frame's allowance lasts."""
        if image := shelf.get(recipe):
            shelf.move_to_end(recipe)
            return image
        order = self._ordered.get(recipe)
        if self.allowance_ns is None or (self.allowance_ns > 0 and (order[1].done() if order else quick)):
            return self._take(shelf, recipe)
        self.order(shelf, *recipe)
        self.lacked += 1
        return None

    def order(self, shelf: Shelf, *recipe: Any) -> None:
        if recipe not in self._ordered and recipe not in shelf:
            self._ordered[recipe] = (shelf, self._worker.submit(_make, recipe))
            self.orders += 1

    def collect(self) -> None:
        """Takes in a little of what is ready, if the frame has had nothing else to make."""
        for recipe, (shelf, order) in list(self._ordered.items()):
            if not order.done() or (self.allowance_ns or 0) <= FRAME_ALLOWANCE_NS - _SPARE_ALLOWANCE_NS:
                return
            self._take(shelf, recipe)

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
        self._ordered.clear()

    def _take(self, shelf: Shelf, recipe: Recipe) -> Image:
        start_ns, order = time.thread_time_ns(), self._ordered.pop(recipe, None)
        image = self._adopt(order[1].result() if order and not order[1].cancel() else _make(recipe))
        self.made += 1
        if self.allowance_ns is not None:
            self.allowance_ns -= time.thread_time_ns() - start_ns
        return shelf.put(recipe, image)


def _make(recipe: Recipe) -> Surface:
    return raster.for_painting(recipe[0](*recipe[1:]))
