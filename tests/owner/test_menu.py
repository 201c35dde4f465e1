"""The service menu's pages for the machine itself: the clock, the country, the Wi-Fi and the coin test."""

from owner_page import CHOOSE, NEXT, choose
from whole import Whole

from cabinet.arcade.acts.service_clock import nudged
from cabinet.arcade.settings.page_status import LocalTime
from cabinet.config.reading import load_config
from cabinet.machine.menu_helper import countries
from cabinet.timing.units import SECOND
from cabinet.words.choice import languages
from cabinet.words.countries import zone_name


def dial(cab, **parts):
    for part, wanted in parts.items():
        choose(cab, part)
        while (now := getattr(cab.showing.time, part)) != wanted:
            cab.press(CHOOSE if now < wanted else NEXT)
        cab.advance(3 * SECOND)


def test_the_menu_sets_the_time_in_a_zone_of_the_chosen_country(kiosk):
    cab = kiosk()
    cab.press(0)
    choose(cab, "setup", "clock", "wifi_country", "S", "ES")
    assert (cab.showing.page, cab.showing.time.zone) == ("clock", "Europe/Madrid")
    choose(cab, "zone", "zone")
    dial(cab, year=2027, month=7, day=14, hour=9, minute=30)
    choose(cab, "set_clock")
    cab.wait_for(lambda: cab.showing.machine.time_is_trusted and cab.clock.zone != "UTC")
    assert (cab.clock.now().isoformat(), cab.clock.zone) == ("2027-07-14T09:30:00+01:00", "Atlantic/Canary")
    cab.__exit__()
    assert load_config(cab.path).phones.wifi_country == "ES"


def test_a_dialled_date_is_always_a_real_one():
    end_of_january = LocalTime(2027, 1, 31, 23, 59, "UTC")
    assert nudged(end_of_january, "month", up=True)[:3] == (2027, 2, 28)
    assert nudged(nudged(end_of_january, "day", up=True), "hour", up=True)[:4] == (2027, 1, 1, 0)
    assert nudged(end_of_january._replace(year=2026), "year", up=False).year == 2026


def test_every_country_is_under_a_plain_letter_in_every_language():
    for language in languages():
        assert {"GB", "CZ", "US", "AT"} < {country.code for country in countries(language)}
        assert all("A" <= country.initial <= "Z" for country in countries(language))


def test_a_zone_is_named_in_the_cabinets_language():
    zones = ("Europe/Vienna", "America/Los_Angeles", "UTC")
    assert [zone_name(zone, "de") for zone in zones] == ["Wien", "Los Angeles", "UTC"]


def test_a_new_kiosk_turns_its_wifi_on_from_the_owners_page_and_asks_for_the_country(tmp_path, monkeypatch):
    monkeypatch.setattr("cabinet.machine.assembly.manages_wifi", lambda: True)
    with Whole(tmp_path) as cab:
        cab.press(0)
        choose(cab, "owner_page", "start_wifi", "G", "back", "back", "start_wifi", "G", "DE")
    saved = load_config(cab.path).phones
    assert (cab.notices(), saved.wifi_country) == ((), "DE")
    assert (saved.enabled, saved.hotspot, len(saved.wifi_password)) == (True, True, 12)


def test_the_menu_can_leave_a_cafe_wifi_on_which_no_phone_reaches_the_cabinet(tmp_path):
    with Whole(tmp_path, "[phones]\ncafe_wifi_name = 'Rosa'\ncafe_wifi_password = 'Espresso!'") as cab:
        cab.press(0)
        choose(cab, "setup", "leave_wifi")
        assert not {"leave_wifi", "clock"} & set(cab.showing.items)
    saved = load_config(cab.path).phones
    assert (saved.hotspot, saved.cafe_wifi_name, saved.cafe_wifi_password) == (True, "", "")


def test_a_coin_in_the_button_test_is_counted_on_the_screen_and_is_not_takings(tmp_path):
    with Whole(tmp_path, "[credits]\nprice = 1") as cab:
        cab.press(0, CHOOSE)
        cab.coin()
        cab.coin()
        cab.advance(SECOND)
        assert (cab.showing.tested, cab.hud.credits) == ({(0, "coin"): 2}, 0)
        assert "credit" not in [event.kind for event in cab.events]
        cab.press(0)
        cab.coin()
        cab.advance(SECOND)
        assert cab.hud.credits == 1
