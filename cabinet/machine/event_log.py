"""Tells the log who took letters and who won, and prints every event as JSON if asked."""

import json
import logging

import msgspec

from cabinet.arcade.events import Demo
from cabinet.arcade.scene import Tick
from cabinet.games.events import GameOver, Letter

log = logging.getLogger(__name__)


class EventLog:
    notices: tuple[str, ...] = ()

    def __init__(self, *, as_json: bool) -> None:
        self._as_json = as_json

    def on_tick(self, tick: Tick) -> None:
        for event in tick.events:
            if self._as_json and not isinstance(event, Demo):
                print(json.dumps({"kind": event.kind} | msgspec.to_builtins(event)), flush=True)
            if isinstance(event, Letter):
                log.info("Seat %d has %s", event.seat, event.word)
            elif isinstance(event, GameOver):
                log.info("Won by seat %s", " and seat ".join(map(str, event.winners)))
