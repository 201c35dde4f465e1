"""What a listener from the entry point `pigasus.listeners` is given when it is opened."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from cabinet.arcade.scene import Hud
from cabinet.config.schema import Config
from cabinet.support.structs import Struct, field

if TYPE_CHECKING:
    from gpiozero import Factory


class ListenerContext(Struct, frozen=True, kw_only=True):
    config: Config
    """The config, without the service code or any password. [plugins.NAME] is there as it was typed."""
    data_dir: Path | None
    hud: Callable[[], Hud]
    """What the screen says beside the game, such as the credits and the notices. Call it from `on_tick` only."""
    reduced_motion: Callable[[], bool]
    """True while the owner asks for less movement. The service menu can change it."""
    pin_factory: Callable[[], "Factory"]
    """Opens the Pi's pins, or simulated ones when the pads are simulated."""
    resources: ExitStack = field(default_factory=ExitStack)
    """Whatever is entered here is closed when the cabinet stops, or when the listener fails."""
