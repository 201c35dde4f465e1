"""The service menu, a new cabinet's welcome, and paying."""

from cabinet.arcade.acts.service import Service
from cabinet.arcade.acts.service_pages import PAGES
from cabinet.arcade.settings.page_status import LocalTime, MachineStatus, OwnerPageStatus
from cabinet.config.schema import Config
from cabinet.machine.menu_helper import countries
from cabinet.sim import SimulatedCabinet
from cabinet.support.structs import replace
from cabinet.words.choice import language

LINK = "https://10.42.0.1:8443/0123456789abcdefghijkl/"
WIFI = "WIFI:T:WPA;S:Pigasus;P:abcdefghjkmn;;"


def scenes(seats):
    with SimulatedCabinet(players=seats, walk_up=True) as cab:
        scene = cab.scene()
    names = tuple(letter * 3 for letter in "ABCDEFGHIJLMNOW")
    settings = replace(Config().settings, pads=scene.showing.owner_settings.pads).set("price", 2)
    now = LocalTime(2027, 3, 14, 9, 30, "America/Los_Angeles")
    machine = MachineStatus("0.1.0", 87, now, True, countries(language()), manages_wifi=True, own_code=True)
    menu = Service(
        settings=settings.set("wifi_country", "US").set("cafe_wifi_name", "Rosa"),
        touched_ns=scene.now_ns,
        plays={"oink": 1234},
        names=names,
        credits=3,
        code="25163",
        page_status=OwnerPageStatus(LINK, "", ""),
        machine=machine,
        mapped=(2,),
        time=now,
    )
    owner_page = replace(menu, page="owner_page")
    menus = {page: replace(menu, page=page) for page in (*PAGES, "names", "test", "map", "wifi_country")} | {
        "adjusting": replace(menu, page="sound", adjusting=True),
        "new_code": replace(menu, page="new_code", typed="5869", cursor=9),
        "countries": replace(menu, page="countries", typed="D"),
        "owner_page-open": replace(owner_page, page_status=OwnerPageStatus(trouble="", used_ns=scene.now_ns)),
        "owner_page-wifi": replace(owner_page, page_status=OwnerPageStatus(LINK, WIFI, "")),
        "owner_page-kiosk": replace(owner_page, page_status=OwnerPageStatus()),
        "owner_page-off": replace(owner_page, page_status=OwnerPageStatus(), machine=MachineStatus()),
        "welcome": replace(menu, page="welcome", guided=True),
        "welcome-chosen": replace(menu, page="welcome", guided=True, code=""),
        "welcome-sound": replace(menu, page="sound", guided=True, cursor=4),
        "welcome-picture": replace(menu, page="picture", guided=True),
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
