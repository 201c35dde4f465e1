"""What every act provides."""

from collections.abc import Iterable
from typing import Protocol, Self

from cabinet.timing.edges import Press


class Act(Protocol):
    """Something that the cabinet does between games. It is frozen, and holds only what the room may see."""

    @property
    def due_ns(self) -> int:
        """When it next moves on without a press."""

    @property
    def done(self) -> bool: ...

    def step(self, press: Press | None) -> Self:
        """The act after that press, or with None, after `due_ns`."""

    def lit(self, now_ns: int) -> Iterable[int]:
        """The seats whose lamps it lights."""
