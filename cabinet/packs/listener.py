"""Prepares the chosen pack in the background, and puts it in use at a moment when no cards are in play."""

import logging
from collections.abc import Callable
from pathlib import Path
from threading import Condition, Thread
from typing import NamedTuple

from cabinet.arcade.scene import Scene, Tick
from cabinet.arcade.table.play import Play
from cabinet.packs.cache import FOLDER, Cache
from cabinet.packs.converter import Converter
from cabinet.packs.preparing import Pack, prepare
from cabinet.support.phrases import phrase
from cabinet.support.structs import replace

log = logging.getLogger(__name__)

_REST_AFTER_S = 60
_MOST_NOTICES = 3


class _Request(NamedTuple):
    name: str
    number: int


class Packs:
    """With no pack chosen, it starts no thread. `on_tick` is for the main loop, and the rest for any thread."""

    def __init__(self, data_dir: Path, chosen: Callable[[], str], use: Callable[[Pack], None]) -> None:
        self.data_dir, self.converter = data_dir, Converter()
        self.notices: tuple[str, ...] = ()
        self._chosen, self._use = chosen, use
        self._followed = chosen()
        self._in_use = self._ready = Pack()
        self._asked = self._cards_done = self._all_done = _Request("", 0)
        self._changed = Condition()
        self._closed = False
        self._thread: Thread | None = None
        if self._followed or (data_dir / FOLDER).exists():
            self._ask(self._followed)

    def on_tick(self, tick: Tick) -> None:
        if (name := self._chosen()) != self._followed:
            self._followed = name
            self._ask(name)
        if (pack := self._ready) is not self._in_use and _may_change(tick.scene):
            self._in_use, self.notices = pack, pack.faults[:_MOST_NOTICES]
            self._use(pack)

    def read_again(self, name: str, wait_s: float) -> Pack | None:
        """Prepares that pack as its folder now stands. It returns None if its cards take longer than that."""
        number = self._ask(name)
        with self._changed:
            done = self._changed.wait_for(lambda: self._cards_done.number >= number or self._closed, wait_s)
            return self._ready if done and not self._closed else None

    @property
    def latest(self) -> Pack:
        return self._ready

    def wait(self) -> None:
        """Waits until the whole pack is ready."""
        with self._changed:
            self._changed.wait_for(lambda: self._all_done == self._asked or self._closed)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self.converter.close()
        if self._thread:
            self._thread.join()

    def _ask(self, name: str) -> int:
        with self._changed:
            self._asked = _Request(name, self._asked.number + 1)
            self._changed.notify_all()
            if self._thread is None:
                self._thread = Thread(target=self._work, name="packs", daemon=True)
                self._thread.start()
            return self._asked.number

    def _work(self) -> None:
        while not self._closed:
            with self._changed:
                woken = self._changed.wait_for(lambda: self._asked != self._all_done or self._closed, _REST_AFTER_S)
                request = self._asked
            if not woken:
                self.converter.rest()
            elif not self._closed:
                self._prepare(request)

    def _prepare(self, request: _Request) -> None:
        cache, before = Cache(self.data_dir, self.converter), self._ready
        try:
            for pack in prepare(self.data_dir, request.name, cache):
                if self._asked != request or self._closed:
                    return
                if pack:
                    self._publish(pack, request)
            cache.delete_unused()
        except Exception as error:
            log.exception("The pack could not be prepared")
            self._publish(Pack(troubles=(phrase("The pack cannot be used: {cause}", cause=error),)), request)
        for fault in self._ready.faults:
            if fault not in before.faults:
                log.warning("%s", fault)
        if self._ready.name and self._ready != before:
            log.info("The pack %s is ready, with %d cards.", self._ready.name, len(self._ready.faces))
        with self._changed:
            self._all_done = request
            self._changed.notify_all()

    def _publish(self, pack: Pack, request: _Request) -> None:
        with self._changed:
            if self._cards_done != request and pack.folder and pack.folder == self._ready.folder:
                # Only its cards have been read again so far, so the music plays on.
                pack = replace(pack, sounds=self._ready.sounds)
            self._ready, self._cards_done = pack, request
            self._changed.notify_all()


def _may_change(scene: Scene) -> bool:
    """A card must not change its face while it is being played for, and a phone must reload to get new ones."""
    play = scene.showing
    if not isinstance(play, Play) or play.view.winners or (play.pause and not play.pause.counting):
        return True
    return not play.handsets and (play.view.stage == "deal" or play.view.result is not None)
