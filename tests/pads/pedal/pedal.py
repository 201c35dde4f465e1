"""The smallest source of presses: a make-believe pedal at seat 3, which goes down and up twice a second."""

from cabinet.pads.sources import PadSource
from cabinet.timing.edges import Edge, Report
from cabinet.timing.units import MS


class Pedal:
    name = "pedal"
    tolerance_ns = 1 * MS
    seats = frozenset({3})

    def __init__(self, context):
        self.closed = False

    def poll(self, now_ns):
        was_closed, self.closed = self.closed, now_ns // (250 * MS) % 2 == 0
        edges = [Edge(now_ns, 3, "slap", self.closed)] if self.closed != was_closed else []
        return Report(edges, complete_ns=now_ns)

    def close(self):
        """A real source closes its device here."""


SOURCE = PadSource(Pedal)
