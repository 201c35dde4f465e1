"""The service menu, a new cabinet's welcome, and paying."""

from cabinet.arcade.acts.service import Service
from cabinet.arcade.acts.service_pages import PAGES
from cabinet.arcade.settings.page_status import OwnerPageStatus
from cabinet.config.schema import Config
from cabinet.sim import SimulatedCabinet
from cabinet.support.structs import replace

LINK = "http://10.42.0.1:8080/owner/0123456789abcdefghijkl/"
WIFI = "WIFI:T:WPA;S:Pigasus;P:abcdefghjkmn;;"


def scenes(seats):
    with SimulatedCabinet(players=seats, walk_up=True) as cab:
        scene = cab.scene()
    names = tuple(letter * 3 for letter in "ABCDEFGHIJLMNOW")
    settings = replace(Config().settings, pads=scene.showing.owner_settings.pads).set("price", 2)
    page_status = OwnerPageStatus("0.1.0", 87, LINK, "")
    menu = Service(settings, {"oink": 1234}, names, scene.now_ns, mapped=(2,), credits=3, page_status=page_status)
    menus = {page: replace(menu, page=page) for page in (*PAGES, "names", "test", "map")} | {
        "adjusting": replace(menu, page="sound", adjusting=True),
        "new_code": replace(menu, page="new_code", typed="5869", cursor=9),
        "owner_page-open": replace(
            menu, page="owner_page", page_status=page_status._replace(used_ns=scene.now_ns + 1)
        ),
        "owner_page-wifi": replace(menu, page="owner_page", page_status=page_status._replace(wifi=WIFI)),
        "owner_page-no_network": replace(
            menu, page="owner_page", page_status=OwnerPageStatus(trouble="no_network")
        ),
        "owner_page-off": replace(menu, page="owner_page", page_status=OwnerPageStatus()),
        "welcome": replace(menu, page="welcome", guided=True),
        "welcome-sound": replace(menu, page="sound", guided=True, cursor=4),
    }
    for name, showing in menus.items():
        yield f"service-{name}", replace(scene, showing=showing)
    for price in (3, 20):
        yield f"payment-{price}", _asked_for(price, seats)


def _asked_for(price, seats):
    with SimulatedCabinet(players=seats, walk_up=True, price=price) as cab:
        for _ in range(price // 2):
            cab.coin()
        cab.slap(1)
        cab.slap(2)
        while cab.run_until("act").act != "payment":
            pass
        cab.advance(2 * 10**9)
        return cab.scene()
