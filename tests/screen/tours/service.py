"""The service menu."""

from cabinet.arcade.acts.service import Service
from cabinet.arcade.settings import Settings
from cabinet.sim import SimulatedCabinet
from cabinet.support.structs import replace


def scenes(seats):
    with SimulatedCabinet(players=seats, walk_up=True) as cab:
        scene = cab.scene()
    names = tuple(letter * 3 for letter in "ABCDEFGHIJLMNOW")
    for page in ("main", "rules", "counts", "names", "test", "map"):
        menu = Service(Settings(scene.showing.house), {"oink": 1234}, names, scene.now_ns, page, mapped=(2,))
        yield f"service-{page}", replace(scene, showing=menu)
