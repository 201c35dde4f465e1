"""Joining the café's network, against a made-up NetworkManager. The boot lab tries the real one."""

import pytest
from phones.test_hotspot import pi

from cabinet.arcade.scene import Scene, Tick
from cabinet.arcade.settings.sections import PhonesSection
from cabinet.config.reading import read_config
from cabinet.kiosk import hotspot, wifi
from cabinet.kiosk.wifi import Wifi, wifi_status
from cabinet.machine.wifi import WifiWatch, keep_wifi, phones_in_use
from cabinet.sim import SimulatedCabinet
from cabinet.support.errors import CabinetError
from cabinet.support.structs import replace
from cabinet.timing.units import SECOND

HOTSPOT = PhonesSection(enabled=True, hotspot=True, wifi_password="oink oink")
CAFE = replace(HOTSPOT, cafe_wifi_name="Růže", cafe_wifi_password=" Flat\\White")
WRONG_PASSWORD = "Error: Connection activation failed: Secrets were required, but not provided"
NOT_FOUND = "Error: Connection activation failed: The Wi-Fi network could not be found"


class Radio:
    """Runs `keep_wifi` on a virtual clock, and answers its commands."""

    def __init__(self, root):
        self.root, self.now_s = pi(root), 0
        self.on, self.refusal, self.guests, self.tries = None, "", "", 0
        self._wifi = Wifi(root, self._run, lambda: self.now_s)

    def follow(self, phones, seconds=1):
        until_s = self.now_s + seconds

        def sleep(seconds):
            self.now_s += seconds
            if self.now_s >= until_s:
                raise TimeoutError

        try:
            keep_wifi(lambda: phones, self._wifi, sleep)
        except TimeoutError:
            assert phones.cafe_wifi_name, "it should have exited"
        return self.on, wifi_status(self.root).state

    def _run(self, words):
        if "up" in words:
            self.tries += words[-1] == "pigasus-cafe"
            if words[-1] == "pigasus-cafe" and self.refusal:
                raise CabinetError(self.refusal)
            self.on = words[-1]
        elif "reload" in words and not (self.root / hotspot.PROFILE.with_stem(str(self.on))).exists():
            self.on = None
        return {"--active": f"{self.on}:activated\n", "dump": self.guests}.get(words[-1], "")


@pytest.fixture
def radio(tmp_path):
    return Radio(tmp_path)


def test_it_leaves_the_hotspot_for_the_cafes_network_and_returns(radio):
    assert radio.follow(HOTSPOT) == ("pigasus-hotspot", "hotspot")
    assert radio.follow(CAFE, 3600) == ("pigasus-cafe", "joined")
    profile = radio.root / wifi.PROFILE
    assert ("psk=\\sFlat\\\\White\n" in profile.read_text(), profile.stat().st_mode & 0o777) == (True, 0o600)
    assert (radio.tries, (radio.root / hotspot.PROFILE).exists()) == (1, False)
    assert radio.follow(HOTSPOT) == ("pigasus-hotspot", "hotspot")
    assert not profile.exists()


@pytest.mark.parametrize(("refusal", "remedy"), [(WRONG_PASSWORD, "password"), (NOT_FOUND, "Check its name")])
def test_if_joining_fails_the_hotspot_comes_back_and_soon_stays(radio, refusal, remedy):
    radio.refusal = refusal
    assert radio.follow(CAFE) == ("pigasus-hotspot", "not_joined")
    assert remedy in wifi_status(radio.root).message
    assert (radio.follow(CAFE, 3600), radio.tries) == (("pigasus-hotspot", "not_joined"), 4)
    radio.refusal = ""
    assert radio.follow(replace(CAFE, cafe_wifi_password="corrected")) == ("pigasus-cafe", "joined")


def test_a_router_that_goes_away_is_joined_again_but_not_while_a_phone_is_on_the_hotspot(radio):
    radio.follow(CAFE)
    radio.on, radio.refusal = None, NOT_FOUND
    assert radio.follow(CAFE) == ("pigasus-hotspot", "not_joined")
    radio.refusal, radio.guests = "", "Station 02:00:00:00:01:00 (on wlan0)\n"
    assert radio.follow(CAFE, 3600) == ("pigasus-hotspot", "not_joined")
    radio.guests = ""
    assert radio.follow(CAFE) == ("pigasus-cafe", "joined")


def test_guests_get_the_cafes_password_only_if_the_owner_asks(radio):
    def offered(phones):
        used = phones_in_use(phones, radio.root)
        return used.host, used.wifi_name, used.wifi_password

    radio.follow(CAFE)
    assert offered(CAFE) == ("auto", "Růže", "")
    assert offered(replace(CAFE, show_cafe_wifi=True)) == ("auto", "Růže", " Flat\\White")
    radio.on, radio.refusal = None, NOT_FOUND
    radio.follow(CAFE)
    assert offered(CAFE) == ("10.42.0.1", "Pigasus", "oink oink")


def test_after_a_fallback_the_staff_are_told_and_the_cabinet_moves_once_nobody_is_playing(radio):
    radio.follow(CAFE)
    watch = WifiWatch(CAFE, radio.root)
    radio.on, radio.refusal = None, NOT_FOUND
    radio.follow(CAFE)
    with SimulatedCabinet(walk_up=True) as cabinet:
        attract = cabinet.scene()
        cabinet.slap(1)
        cabinet.advance(SECOND)
        watch.on_tick(Tick(cabinet.scene(), (), ()))
    assert (watch.notices, watch.changed) == (("The cabinet cannot find the Wi-Fi Růže. Check its name.",), False)
    watch.on_tick(Tick(Scene(60 * SECOND, attract.showing, {}), (), ()))
    assert watch.changed


def test_the_networks_name_and_password_keep_their_capitals_and_are_checked():
    phones = read_config('[phones]\ncafe_wifi_name = "Rose "\ncafe_wifi_password = "Flat White"').phones
    assert (phones.cafe_wifi_name, phones.cafe_wifi_password) == ("Rose ", "Flat White")
    for line, cause in (('cafe_wifi_name = "a\\nb"', "one line"), ('cafe_wifi_password = "short"', "8 to 63")):
        with pytest.raises(CabinetError, match=cause):
            read_config(f"[phones]\n{line}")
