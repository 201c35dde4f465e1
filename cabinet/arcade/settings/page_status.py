"""What the service menu shows that the arcade cannot know by itself."""

from typing import NamedTuple

from cabinet.timing.units import NEVER, SECOND

KEY_IDLE_NS = 600 * SECOND
"""The owner's page is locked once it has been left alone for this long."""


class OwnerPageStatus(NamedTuple):
    version: str = ""
    week: int | None = None
    """Games finished in the last seven days, if the database can say."""
    link: str = ""
    """The address of the owner's page, with its key."""
    trouble: str = "off"
    """Why there can be no link, in the words of `Transport.trouble`."""
    used_ns: int = -NEVER
    """When that page was last used with this key."""
    finished: bool = False
    """The owner has said so on that page, which closes the menu."""
    wifi: str = ""
    """What a phone scans to join the cabinet's hotspot, if it has one."""
