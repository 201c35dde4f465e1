"""All that the screen, the lamps and the speaker are told."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, Protocol

from cabinet.arcade.acts.act import Act
from cabinet.arcade.faces import Face
from cabinet.arcade.table.play import Play
from cabinet.games.events import Event
from cabinet.support.structs import Struct, field
from cabinet.timing.edges import Press


class Scene(Struct, frozen=True):
    now_ns: int
    showing: Act | Play
    slapped_ns: Mapping[int, int]
    """When each seat's latest slap was confirmed."""
    characters: Mapping[int, int] = field(default_factory=dict)
    """Which pig each person's seat plays as. A seat that is not here is shown by its number alone."""
    pads: tuple[int, ...] = ()
    """The cabinet's, which settle each seat's place. With none, the places go to whoever is playing."""


class Tick(NamedTuple):
    """One turn of the main loop."""

    scene: Scene
    events: Sequence[Event]
    confirmed: Sequence[Press]
    """The slaps that debounce has just confirmed, which need not wait for the merge."""
    by_people: Collection[int] = ()
    """The seats of those that were not bots'."""
    held_ns: Mapping[int, int] = {}
    """Since when each slap button that is down has been."""


class Listener(Protocol):
    """Something that works beside the game, such as the speaker or the database."""

    @property
    def notices(self) -> Sequence[str]:
        """Its troubles, for the screen to show to the staff."""

    def on_tick(self, tick: Tick) -> None:
        """It is called before every frame and as soon as a press is confirmed, and never blocks or raises."""


class Hud(Struct, frozen=True):
    """What the screen says about the controls."""

    pads: str
    slap_keys: Mapping[int, str] = field(default_factory=dict)
    pick_keys: Mapping[int, str] = field(default_factory=dict)
    pick_buttons: bool = False
    notices: tuple[str, ...] = ()
    """Troubles for the staff to see to, each a short sentence."""
    watching: bool = False
    """It is a stored game, and the pads do nothing."""
    credits: int = 0
    logo: str = ""
    """The path of the café's logo, a PNG of at most 512 pixels a side. A new logo has a new path."""
    faces: tuple[Face, ...] = ()
    """The cards of the pack that is in use."""
    code_digits: int = 0
    """How many digits of a service code have been tapped, right or wrong."""
    language: str = "en"
    caption: str = ""
    """What the host is remarking at this moment, already in that language."""
