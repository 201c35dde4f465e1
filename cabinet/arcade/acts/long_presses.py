"""Between games, holding a slap button is a second gesture. It repeats for as long as the button is down."""

from collections.abc import Collection

from cabinet.timing.edges import Press
from cabinet.timing.units import MS, NEVER

FIRST_NS, REPEAT_NS = 700 * MS, 550 * MS


class LongPresses:
    def __init__(self) -> None:
        self._down: dict[int, tuple[int, Press]] = {}
        """For each seat, when its hold next counts, and the slap that began it."""

    def on_press(self, press: Press) -> None:
        if press.button == "slap":
            self._down[press.seat] = (press.time_ns + FIRST_NS, press)

    def update_held(self, held: Collection[int]) -> None:
        if self._down:
            self._down = {seat: hold for seat, hold in self._down.items() if seat in held}

    @property
    def due_ns(self) -> int:
        return min(due_ns for due_ns, _ in self._down.values()) if self._down else NEVER

    def take(self) -> Press:
        """The slap whose hold counts at `due_ns`."""
        due_ns, press = min(self._down.values(), key=lambda hold: hold[0])
        self._down[press.seat] = (due_ns + REPEAT_NS, press)
        return press
