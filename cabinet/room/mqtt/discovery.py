"""The messages by which Home Assistant finds a cabinet. None names a command topic, so it can only watch."""

import json
from importlib.metadata import version
from typing import Any

from cabinet.config.room import EVENT_FIELDS


def discovery_messages(cabinet_id: str, name: str, topic: str) -> dict[str, str]:
    """Returns the payload to retain on each topic. `topic` is the start of the cabinet's own topics."""
    node = f"pigasus_{cabinet_id}"
    device = {"identifiers": [node], "name": name, "model": "Pigasus", "sw_version": version("pigasus-cabinet")}
    available = {"availability_topic": f"{topic}/status"}
    state = available | {"state_topic": f"{topic}/state"}

    def count(key: str, label: str, state_class: str, icon: str) -> dict[str, Any]:
        template = f"{{{{ value_json.{key} }}}}"
        return state | {"name": label, "value_template": template, "state_class": state_class, "icon": icon}

    entities: dict[tuple[str, str], dict[str, Any]] = {
        # This one has no availability topic, so that it reads "disconnected" and not "unavailable".
        ("binary_sensor", "online"): {
            "name": "Online",
            "device_class": "connectivity",
            "state_topic": f"{topic}/status",
            "payload_on": "online",
            "payload_off": "offline",
        },
        ("binary_sensor", "fault"): {
            **state,
            "name": "Fault",
            "device_class": "problem",
            "value_template": "{{ 'ON' if value_json.faults else 'OFF' }}",
            "json_attributes_topic": f"{topic}/state",
            "json_attributes_template": "{{ {'faults': value_json.faults} | tojson }}",
        },
        ("sensor", "plays"): count("plays", "Plays", "total_increasing", "mdi:cards-playing"),
        ("sensor", "takings"): count("takings", "Takings", "total_increasing", "mdi:piggy-bank"),
        ("sensor", "credits"): count("credits", "Credits", "measurement", "mdi:ticket"),
        ("event", "game"): {
            **available,
            "name": "Game",
            "state_topic": f"{topic}/event",
            "event_types": list(EVENT_FIELDS),
        },
    }
    return {
        f"homeassistant/{platform}/{node}/{key}/config": json.dumps(
            entity | {"unique_id": f"{node}_{key}", "device": device}
        )
        for (platform, key), entity in entities.items()
    }
