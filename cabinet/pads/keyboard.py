"""Reads keys as buttons. A key event has no time, so it is stamped when it is read, with a wider tolerance."""

from collections.abc import Callable, Iterable, Mapping

from cabinet.pads.seats import button_keys
from cabinet.pads.settings import SourceContext
from cabinet.pads.sources import POLL_NS, PadSource, seats_wired
from cabinet.support.phrases import phrase
from cabinet.timing.debounce import CLOSED_TO_PRESS_NS, OPEN_TO_RELEASE_NS
from cabinet.timing.edges import Button, Edge, Fault, Report
from cabinet.timing.units import MS, NEVER, SECOND

_IN_USE_FOR_NS = 300 * SECOND
_FORBIDDEN = Fault(
    frozenset(), phrase("The keyboard cannot be read. Run `sudo usermod -aG input $USER`, then log in again.")
)

KeyReader = Callable[[], Iterable[tuple[str, bool]]]
"""Gives the name of each key that has moved since the last call, and whether it went down."""


class KeyboardPads:
    name: str = phrase("keyboard, up to a frame late")
    tolerance_ns = 8 * MS  # An ordinary USB keyboard reports 125 times a second.
    clean = True
    descriptors = ()
    """SDL has no descriptor to sleep on, so the keyboard is polled while it is in use."""

    def __init__(
        self, keys: Mapping[str, tuple[int, Button]], read_keys: KeyReader, forbidden: Callable[[], bool] = bool
    ) -> None:
        self.seats = seats_wired(keys.values())
        self._keys = keys
        self._read_keys, self._forbidden = read_keys, forbidden
        self._polled_ns: int | None = None
        self._free_ns: dict[str, int] = {}
        self._used_ns = -NEVER

    @property
    def due_ns(self) -> int:
        polled_ns = self._polled_ns or 0
        return polled_ns + POLL_NS if polled_ns - self._used_ns < _IN_USE_FOR_NS else NEVER

    def poll(self, now_ns: int) -> Report:
        since_ns = now_ns if self._polled_ns is None else self._polled_ns
        self._polled_ns = now_ns
        edges = []
        for key, down in self._read_keys():
            if key in self._keys:
                # A whole tap can arrive in one read. Spread out, it is not mistaken for noise.
                time_ns = max(now_ns, self._free_ns.get(key, now_ns))
                self._free_ns[key] = time_ns + (CLOSED_TO_PRESS_NS if down else OPEN_TO_RELEASE_NS)
                self._used_ns = now_ns
                edges.append(Edge(time_ns, *self._keys[key], down, doubt_ns=time_ns - since_ns))
        return Report(edges, now_ns, early=edges, notices=(_FORBIDDEN,) if self._forbidden() else ())

    def close(self) -> None:
        """The window owns the keyboard."""


def open_pads(context: SourceContext) -> KeyboardPads:
    window = context.window
    return KeyboardPads(button_keys(context.config.seats), window.read_keys, lambda: window.keyboard == "forbidden")


SOURCE = PadSource(open_pads, needs_window=True, hardware=False)
