"""Tells the log who took letters and who won, and prints every event as JSON for `play --json`."""

import json
import logging

import msgspec

from cabinet.arcade.events import Demo
from cabinet.arcade.scene import Tick
from cabinet.games.events import GameOver, Letter
from cabinet.support.output import MOST_WAITING, BackgroundOutput

log = logging.getLogger(__name__)


class EventLog:
    notices: tuple[str, ...] = ()

    def on_tick(self, tick: Tick) -> None:
        for event in tick.events:
            if isinstance(event, Letter):
                log.info("Seat %d has %s", event.seat, event.word)
            elif isinstance(event, GameOver):
                log.info("Won by seat %s", " and seat ".join(map(str, event.winners)))


class JsonEvents:
    notices: tuple[str, ...] = ()

    def __init__(self, output: BackgroundOutput) -> None:
        self._output = output
        self._warned = False

    def on_tick(self, tick: Tick) -> None:
        for event in tick.events:
            if not isinstance(event, Demo):
                self._output.write(json.dumps({"kind": event.kind} | msgspec.to_builtins(event)) + "\n")
        if not self._warned and (self._output.broken or self._output.dropped):
            self._warned = True
            why = "has gone" if self._output.broken else f"is {MOST_WAITING:,} lines behind"
            log.warning("The reader of --json %s, so events are being dropped. Play goes on.", why)
