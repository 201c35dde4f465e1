"""The note that puts a config key in the service menu and on the owner's page."""

from collections.abc import Mapping, Sequence
from typing import Literal

from cabinet.support.structs import Struct

Group = Literal["prices", "sound", "games", "rules", "screen", "picture", "cafe", "deck", "wifi", "code"]


class Shown(Struct, frozen=True, eq=False):
    group: Group
    """Its page in the menu, and its heading on the owner's page."""
    label: str
    about: str = ""
    """A line of help on the owner's page. For text, it says what is allowed."""
    name: str = ""
    """Needed only if its key alone would be unclear, or is another setting's too."""
    words: Mapping[object, str] = {}
    """The words for particular values."""
    unit: str = ""
    """How any other value is written, such as "{value} ms"."""
    steps: Sequence[int] = ()
    """The values on offer, if not every number in its range should be."""
    restarts: bool = False
    """True if the devices must be opened afresh, which is done when the menu closes."""
