"""What the cabinet announces around the games' own events."""

import re

from cabinet.games.events import Event


class Entered(Event, frozen=True):
    kind = "act"
    act: str
    """The name of what now shows, such as "attract", "lobby", "lesson", "play" or "awards"."""


class Demo(Event, frozen=True):
    """Something in the game that bots play in attract mode, which nobody should count or store."""

    kind = "demo"
    event: Event


class Abandoned(Event, frozen=True):
    kind = "abandoned"


class Remapped(Event, frozen=True):
    kind = "remapped"
    pads: tuple[int | str, ...]
    """For each new seat, its pad's old seat, or a USB button that had none."""


class ShutDown(Event, frozen=True):
    kind = "shut_down"


def act_name(act: type) -> str:
    """`RollCall` is announced as "roll_call"."""
    return re.sub(r"(?<!^)(?=[A-Z])", "_", act.__name__).lower()
