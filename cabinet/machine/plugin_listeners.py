"""Runs the listeners that packages offer through the entry point `pigasus.listeners`. See docs/extending.md."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from functools import cache

from cabinet.arcade.events import Demo
from cabinet.arcade.scene import Listener, Scene, Tick
from cabinet.arcade.table.play import Play
from cabinet.config.listener_context import ListenerContext
from cabinet.config.schema import SECTIONS, Config
from cabinet.games.events import CardsShown, Event
from cabinet.games.setup import has_secrets
from cabinet.support.plugins import Plugins, failure, is_ours, load_plugins
from cabinet.support.structs import replace
from cabinet.support.validation import without_secrets

log = logging.getLogger(__name__)

OpenListener = Callable[[ListenerContext], Listener | None]
"""It returns None when the config does not ask for it."""


class PluginListeners:
    """Tells each only what the room can see, and drops any that raises."""

    def __init__(self, context: ListenerContext) -> None:
        self._failures = dict(_installed().failures)
        self._listeners: dict[str, Listener] = {}
        self._notices: dict[str, Sequence[str]] = {}
        self._resources: dict[str, ExitStack] = {}
        for name, open_listener in _installed().loaded.items():
            self._resources[name] = ExitStack()
            try:
                config = _config_for(name, open_listener, context.config)
                if listener := open_listener(replace(context, config=config, resources=self._resources[name])):
                    self._listeners[name] = listener
            except Exception as error:  # Somebody else's code can raise anything.
                self._drop(name, error)

    @property
    def notices(self) -> list[str]:
        return [*self._failures.values(), *(notice for notices in self._notices.values() for notice in notices)]

    def on_tick(self, tick: Tick) -> None:
        if self._listeners and tick.events:
            tick = tick._replace(events=list(_public(tick.events, tick.scene)))
        for name, listener in list(self._listeners.items()):
            try:
                listener.on_tick(tick)
                self._notices[name] = tuple(listener.notices)
            except Exception as error:
                self._drop(name, error)

    def close(self) -> None:
        for name in self._resources:
            self._release(name)

    def _drop(self, name: str, error: Exception) -> None:
        log.exception("The plugin %s has failed", name)
        self._listeners.pop(name, None)
        self._notices.pop(name, None)
        self._failures[name] = failure(name, error)
        self._release(name)

    def _release(self, name: str) -> None:
        try:
            self._resources[name].close()
        except Exception:
            log.exception("The plugin %s did not close", name)


@cache
def _installed() -> Plugins[OpenListener]:
    return load_plugins("pigasus.listeners", lambda name, open_listener: open_listener)


def _config_for(name: str, open_listener: OpenListener, config: Config) -> Config:
    """Every secret is blanked, except in the section of its own that one of our plugins has, such as [mqtt]."""
    has_section = name in SECTIONS and is_ours(open_listener.__module__)
    return replace(without_secrets(config), **({name: getattr(config, name)} if has_section else {}))


def _public(events: Iterable[Event], scene: Scene) -> Iterator[Event]:
    play = scene.showing
    hands_are_open = isinstance(play, Play) and not has_secrets(play.game, play.options)
    for event in events:
        if isinstance(event, CardsShown) and not hands_are_open:
            yield replace(event, cards={})
        elif not isinstance(event, Demo):
            yield event
