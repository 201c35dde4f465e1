"""Phones joining."""

from screen.tour import LINK

from cabinet.arcade.acts.pairing import Pairing
from cabinet.arcade.phones import Handset
from cabinet.sim import SimulatedCabinet
from cabinet.support.structs import replace
from cabinet.timing.units import MS


def scenes(seats):
    with SimulatedCabinet(players=seats, walk_up=True, fill_to=seats, seed=3) as cab:
        people = range(1, seats + 1)
        for seat in people:
            cab.slap(seat)
        cab.advance(900 * MS)
        scene = cab.scene()
    handsets = {seat: Handset(("none", "scanned", "paired")[(seat - 1) % 3], LINK, "42") for seat in people}
    yield "pairing", replace(scene, showing=Pairing(scene.showing.party, handsets, 0, 0, False, frozenset({4})))
