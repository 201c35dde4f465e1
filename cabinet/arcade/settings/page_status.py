"""What the service menu shows that the arcade cannot know by itself."""

from typing import NamedTuple

from cabinet.timing.units import NEVER, SECOND

KEY_IDLE_NS = 600 * SECOND
"""The owner's page is locked once it has been left alone for this long."""


class OwnerPageStatus(NamedTuple):
    link: str = ""
    """The address of the owner's page, until a phone has opened it."""
    wifi: str = ""
    """What a phone scans to join the cabinet's Wi-Fi, if the screen may show that."""
    trouble: str = "off"
    """Why there can be no link, in the words of `Transport.trouble`."""
    used_ns: int = -NEVER
    """When the page was last used."""
    finished: bool = False
    """True once the owner has locked the page, which closes the menu."""

    @property
    def in_use(self) -> bool:
        return self.used_ns > -NEVER


class Country(NamedTuple):
    code: str
    name: str
    initial: str
    zones: tuple[str, ...]


class LocalTime(NamedTuple):
    year: int
    month: int
    day: int
    hour: int
    minute: int
    zone: str


class MachineStatus(NamedTuple):
    version: str = ""
    week: int | None = None
    """The games finished in the last seven days, if the database can say."""
    time: LocalTime | None = None
    """What the clock says, or None if the cabinet cannot set it."""
    time_is_trusted: bool = True
    countries: tuple[Country, ...] = ()
    manages_wifi: bool = False
    own_code: bool = False
    """True if the cabinet made up its service code, so that the first screen must show it."""
