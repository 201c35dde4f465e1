"""Decides what is published. Only the listed fields of the listed events leave the cabinet."""

import json
import secrets
import socket
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from cabinet.arcade.credits.till import Credit
from cabinet.arcade.scene import Tick
from cabinet.arcade.table.play import Play
from cabinet.config.listener_context import ListenerContext
from cabinet.config.room import EVENT_FIELDS
from cabinet.games.events import GameOver
from cabinet.room.mqtt.connection import Connection
from cabinet.room.mqtt.discovery import discovery_messages
from cabinet.storage.queries import reading
from cabinet.support.errors import CabinetError
from cabinet.timing.units import SECOND

_STATE_EVERY_NS = SECOND
_MACHINE_IDS = (Path("/sys/firmware/devicetree/base/serial-number"), Path("/etc/machine-id"))


class Publisher:
    def __init__(self, context: ListenerContext) -> None:
        settings = context.config.mqtt
        cabinet_id = settings.id or default_id(context.data_dir)
        self._context, self._topic = context, f"pigasus/{cabinet_id}"
        self._name = settings.name or f"{context.config.cafe.name or 'Pigasus'} {cabinet_id}"
        self._state_due_ns = 0
        self._totals = _stored_totals(context.data_dir)
        discovery = discovery_messages(cabinet_id, self._name, self._topic) if settings.home_assistant else {}
        self._connection = Connection(settings, f"pigasus-{cabinet_id}", f"{self._topic}/status", discovery)

    @property
    def notices(self) -> tuple[str, ...]:
        return self._connection.worker.notices

    def on_tick(self, tick: Tick) -> None:
        self._connection.worker.check()
        events = [event for event in tick.events if event.kind in EVENT_FIELDS]
        if self._totals:
            self._totals["plays"] += sum(isinstance(event, GameOver) for event in events)
            coins = [event for event in events if isinstance(event, Credit) and event.cause == "coin"]
            self._totals["takings"] += sum(coin.count for coin in coins)
        if events or tick.scene.now_ns >= self._state_due_ns:
            self._state_due_ns = tick.scene.now_ns + _STATE_EVERY_NS
            self._connection.retain(f"{self._topic}/state", self._state())
        for event in events:
            # Home Assistant needs `event_type`, while `kind` is the name that `play --json` uses.
            message = {"kind": event.kind, "event_type": event.kind}
            if isinstance(tick.scene.showing, Play):
                message["game"] = tick.scene.showing.game
            message |= {name: getattr(event, name) for name in EVENT_FIELDS[event.kind]}
            self._connection.publish(f"{self._topic}/event", json.dumps(message))

    def close(self) -> None:
        self._connection.close()

    def _state(self) -> str:
        hud = self._context.hud()
        faults = [notice for notice in hud.notices if notice not in self.notices]
        counts = {"plays": None, "takings": None, **self._totals, "credits": hud.credits}
        return json.dumps({"name": self._name, **counts, "faults": faults})


def _stored_totals(data_dir: Path | None) -> dict[str, int]:
    """Returns nothing if the database cannot be read. Zeros would look to Home Assistant like a meter's reset."""
    totals = {"plays": 0, "takings": 0}
    try:
        if data_dir:
            with reading(data_dir) as stored:
                if stored:
                    totals["plays"] = stored.records().plays.total()
                    totals["takings"] = sum(row["coins"] for row in stored.rows("SELECT coins FROM takings"))
    except CabinetError:
        return {}
    return totals


def default_id(data_dir: Path | None) -> str:
    """It comes from the Pi's serial number, so cabinets that share a config, a backup or a card's image differ."""
    if data_dir is None:
        return secrets.token_hex(4)
    return sha256(_machine_id() + bytes(data_dir.resolve())).hexdigest()[:8]


def _machine_id() -> bytes:
    for path in _MACHINE_IDS:
        with suppress(OSError):
            return path.read_bytes()
    return socket.gethostname().encode()
