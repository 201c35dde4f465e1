"""The owner's page without a browser, on a whole cabinet: what it saves, what it refuses, and what it says."""

import csv
import errno
import io
import re
import sqlite3
import struct
import zlib
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import urlsplit

import numpy
import pytest
from PIL import Image

from cabinet.arcade.acts.service import Service
from cabinet.arcade.settings.specs import SETTINGS
from cabinet.config.reading import load_config
from cabinet.owner.form import field_of
from cabinet.owner.pictures import as_logo
from cabinet.owner.tabs import TABS
from cabinet.storage.queries import Queries
from cabinet.timing.units import SECOND

NOON = datetime(2027, 3, 14, 12, tzinfo=UTC).timestamp()
HOTSPOT = "[phones]\nenabled = true\nhotspot = true\nwifi_password = 'oinkoink'\nwifi_country = 'GB'"


def picture(size, kind="PNG", mode="RGB", **options):
    Image.new(mode, size, "red").save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def claiming(width, height):
    """A small PNG whose header gives another size."""
    png = picture((9, 9))
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def check_up(cab):
    """The words that the check-up shows."""
    section = re.search(r'(?s)<section id="checks">.*?</section>', cab.ask("cabinet")[1])[0]
    return re.sub(r"<p hidden>.*?</p>|<.*?>", " ", section)


@pytest.fixture
def fail_disk(monkeypatch):
    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    def fail():
        monkeypatch.setattr("os.fsync", no_room)
        monkeypatch.setattr("cabinet.machine.checkup.TemporaryFile", lambda dir: no_room())
        monkeypatch.setattr(Queries, "transaction", full)
        monkeypatch.setattr("cabinet.owner.visit._DISK_S", 0.5)

    return fail


def test_every_declared_setting_is_on_the_page_and_is_saved_in_the_config(kiosk):
    cab = kiosk().scan()
    pages = "".join(cab.ask(tab)[1] for tab in TABS)
    on_page = re.findall(r'name="([\w-]+)" data-label', pages)
    assert sorted(on_page) == sorted(SETTINGS.keys() - {"phones", "hotspot"})
    typed = {"code": "58697", "cafe_name": "Chez Zoé", "cafe_line": 'Say "oink" # twice\\'}
    for name in reversed(on_page):
        field = field_of(cab.arcade.settings, name)
        others = (value for value in reversed(field.options) if value != field.value)
        # By then, Pigasus is the last game on offer. The Wi-Fi has a form of its own.
        if name != "pigasus" and SETTINGS[name].shown.group != "wifi":
            value = typed.get(name) or next(others, "Some Text")
            assert (name, cab.ask("settings/set", name=name, value=value)[0]) == (name, 200)
            assert field_of(load_config(cab.path).settings, name).value == value
            assert field_of(cab.arcade.settings, name).value == value


def test_a_bad_value_is_refused_by_name_and_changes_nothing(cab):
    before = cab.arcade.settings, cab.path.read_text()
    bad = {"volume": "11", "price": "2.5", "rotation": "45", "cafe_name": "x" * 41, "cafe_line": "a\nb", "pace": ""}
    for name, value in (bad | {"usual": "snap", "language": "xx", "oink": "perhaps"}).items():
        status, words = cab.ask("settings/set", name=name, value=value)
        assert (status, words.startswith(field_of(before[0], name).label + " cannot be that.")) == (400, True)
    assert cab.ask("settings/set", name="slap_pin", value="4")[0] == 400
    assert cab.ask("settings/set", b"\xff=%")[0] == 400
    assert cab.ask("settings/set", name="cafe_line", value="x" * 5000) == (413, "That is too long.")
    assert (cab.arcade.settings, cab.path.read_text()) == before


def test_the_last_game_stays_on_offer_and_the_usual_game_outlasts_being_turned_off(cab):
    cab.ask("settings/set", name="usual", value="oink+speedy")
    answers = [cab.ask("settings/set", name=game, value="false") for game in ("oink", "pigasus", "run-piggy-run")]
    assert answers[2] == (400, "Keep at least one game on offer.")
    assert load_config(cab.path).table.games == ("run-piggy-run",)
    assert '<option value="oink+speedy" selected>' in cab.ask("settings/set", name="oink", value="true")[1]


def test_a_change_that_arrives_late_does_not_undo_a_later_one(cab):
    for serial, value in ((20, 4), (10, 9)):
        cab.ask("settings/set", name="volume", value=value, serial=serial)
    assert load_config(cab.path).sound.volume == 4


def test_a_value_between_the_menus_steps_is_shown_and_a_cups_price_can_be_unset(start):
    cab = start("[screen]\ndisplay_lag_ms = 37\n[credits]\ncup_price = 4").scan()
    assert "Give a credit" in cab.ask("figures")[1]
    assert '<option value="37" selected>37 ms' in cab.ask("settings/set", name="cup_price", value="")[1]
    assert ("cup_price" in cab.path.read_text(), "free play" in cab.ask("figures")[1]) == (False, True)


def test_on_a_failing_disk_a_setting_that_cannot_be_saved_does_not_take_effect(busy, fail_disk):
    before = busy.arcade.settings
    fail_disk()
    for status, words in (busy.ask("settings/set", name="price", value=5), busy.ask("cabinet/code", code="2121")):
        assert (status, words.startswith("Nothing was changed."), "No space" in words) == (400, True, True)
    assert busy.arcade.settings == before


def test_on_a_failing_disk_it_never_says_saved_and_the_check_up_has_a_remedy(busy, fail_disk):
    fail_disk()
    for status, words in (busy.ask("scores/remove", name="BAD"), busy.ask("figures/credit", b"")):
        assert (status, "cannot save it" in words) == (400, True)
    assert ("BAD" in busy.arcade.records.names, busy.arcade.state.till.credits) == (False, 1)
    words = check_up(busy)
    assert ("Download a backup now" in words, "--data-dir" in words, "is working" in words) == (True, False, False)
    assert busy.ask("cabinet/backup")[1].startswith(b"PK")


def test_the_check_up_has_a_remedy_for_a_stuck_pad_and_notices_that_the_volume_is_at_0(start, monkeypatch):
    monkeypatch.setattr("cabinet.machine.checkup.memory_mount", lambda folder: None)
    cab = start().scan()
    assert "Everything is working" in check_up(cab)
    cab.ask("settings/set", name="volume", value=0)
    words = check_up(cab)
    assert ("is working" in words, "The volume is at 0" in words) == (False, True)
    cab.slap(3, hold_ms=600_000)
    cab.advance(30 * SECOND)
    assert re.search("Pad 3's slap button is stuck.* wipe round its rim", check_up(cab.scan()))


def test_a_credit_that_was_given_can_be_taken_back_but_a_coin_cannot(busy):
    busy.coin()
    busy.advance(SECOND)
    assert "2 credits are waiting" in busy.ask("figures/credit", b"")[1]
    assert "1 credit is waiting" in busy.ask("figures/take-back", b"")[1]
    assert (busy.ask("figures/take-back", b"")[0], busy.arcade.state.till.credits) == (400, 1)


def test_the_phone_sets_the_time_and_zone_unless_a_time_server_has(kiosk):
    cab = kiosk().scan()
    assert "does not know the date" in check_up(cab)
    for time in (0, "nan", "soon"):
        assert (cab.ask("figures/clock", time=time, zone="Europe/Prague")[0], cab.clock.source) == (400, None)
    assert "now set: 14 Mar 2027, 13:00" in cab.ask("figures/clock", time=NOON, zone="Europe/Prague")[1]
    assert "does not know the date" not in check_up(cab)
    assert "now set" not in cab.ask("figures/clock", time=NOON + 20, zone="Europe/Prague")[1]
    cab.clock.source = "ntp"
    cab.ask("figures/clock", time=NOON + 9000, zone="Europe/Lisbon")
    assert cab.clock.now().isoformat() == "2027-03-14T12:00:00+00:00"


def test_with_no_date_the_figures_claim_no_day_until_the_phone_dates_them(kiosk):
    def tiles(page):
        return dict(re.findall("<dt>(.*?)</dt><dd>(.*?)</dd>", page))

    cab = kiosk()
    with cab._turn:
        cab.begin(1, 2)
        cab.lose(2)
        cab.run_until("act", act="attract")
    page = cab.scan().ask("figures")[1]
    assert tiles(page) == {"Since switching on": "1", "The time before": "0", "All time": "1"}
    assert ("Today" in page, "busiest" in page, "does not know the date" in page) == (False, False, True)
    assert b"day,coins,given,spent,returned" in cab.ask("figures/takings.csv")[1]
    assert cab.phone.headers.get_filename() == "pigasus-takings.csv"
    page = cab.ask("figures/clock", time=NOON + 1800, zone="Europe/Prague")[1]
    assert (tiles(page)["Today"], "The busiest is 13:00" in page) == ("1", True)


def test_a_zone_that_the_cabinet_does_not_know_is_named_and_the_time_is_still_set(kiosk):
    cab = kiosk().scan()
    status, words = cab.ask("figures/clock", time=NOON, zone="Mars/Olympus")
    assert (status, "Mars/Olympus" in words, cab.clock.now().hour) == (400, True, 12)


def test_a_computer_whose_clock_is_wrong_is_only_told_so(cab):
    now = datetime.now().timestamp()
    assert cab.ask("figures/clock", time=now, zone="UTC")[0] == 200
    assert "wrong day or hour" in cab.ask("figures/clock", time=now + 9 * 3600, zone="UTC")[1]


def test_the_cafes_wifi_is_saved_whole_with_the_hotspot_to_fall_back_on_and_is_hidden_from_guests(kiosk):
    cab = kiosk().scan()
    cafe = {
        "network": "cafe",
        "cafe_wifi_name": "Café Rosa ",
        "cafe_wifi_password": "Espresso!",
        "wifi_country": "CZ",
    }
    for key, bad, why in (
        ("cafe_wifi_password", "short", "8 to 63"),
        ("cafe_wifi_name", "é" * 17, "count double"),
        ("cafe_wifi_name", "", "needs a name"),
        ("wifi_country", "", "Choose your country"),
    ):
        status, words = cab.ask("cabinet/wifi", **cafe | {key: bad})
        assert (status, why in words, "phones" in cab.path.read_text()) == (400, True, False)
    assert "The Wi-Fi is changing" in cab.ask("cabinet/wifi", **cafe)[1]
    cab.wait_for(lambda: cab.ending == "restart")
    saved = load_config(cab.path).phones
    assert (saved.cafe_wifi_name, saved.cafe_wifi_password, saved.wifi_country) == ("Café Rosa ", "Espresso!", "CZ")
    assert (saved.hotspot, len(saved.wifi_password), saved.show_cafe_wifi) == (True, 12, False)


def test_going_back_to_the_cabinets_own_wifi_forgets_the_cafes_password(kiosk):
    cab = kiosk(f"{HOTSPOT}\ncafe_wifi_name = 'Rosa'\ncafe_wifi_password = 'Espresso!'").scan()
    cab.ask("cabinet/wifi", network="own", wifi_name="Pigs", wifi_password="flying pigs", wifi_country="GB")
    saved = load_config(cab.path).phones
    assert (saved.wifi_name, saved.wifi_password, saved.cafe_wifi_name) == ("Pigs", "flying pigs", "")
    assert "Espresso" not in cab.path.read_text()


def test_a_database_that_cannot_be_read_is_named_and_the_settings_still_open(busy):
    (busy.path.parent / "data/cabinet.db").write_bytes(b"not a database" * 100)
    status, page = busy.ask("figures")
    assert (status, "damaged" in page, 'href="settings"' in page) == (503, True, True)
    assert (busy.ask("settings")[0], busy.ask("cabinet")[0]) == (200, 200)


def test_a_name_that_a_spreadsheet_would_run_is_exported_as_text(busy):
    body = busy.ask("figures/boards.csv")[1]
    names = {row["name"] for row in csv.DictReader(io.StringIO(body.decode("utf-8-sig")))}
    assert (body[:3], names) == (b"\xef\xbb\xbf", {"MIA", "BAD", "'=1+1", "", "<b>", "ZOE"})


def test_a_logo_is_kept_as_one_small_png_and_outlasts_a_restart(start):
    cab = start().scan()
    assert cab.ask("cafe/logo", picture((9, 9)))[0] == 200
    first = cab.hud.logo
    assert cab.ask("cafe/logo", picture((6000, 4000), "JPEG"))[0] == 200
    cab.__exit__()
    cab = start().scan()
    with Image.open(kept := Path(cab.hud.logo)) as image:
        assert (image.format, image.size, list(kept.parent.iterdir())) == ("PNG", (512, 341), [kept])
    assert (str(kept) != first, cab.ask("cafe/logo.png")[1]) == (True, kept.read_bytes())
    assert cab.ask("cafe/no-logo", b"")[0] == 200
    assert (cab.hud.logo, kept.exists()) == ("", False)


@pytest.mark.parametrize(
    ("size", "kind", "mode", "kept"),
    [
        ((2000, 1000), "JPEG", "CMYK", (512, 256)),
        ((40, 30), "GIF", "RGB", (40, 30)),
        ((300, 900), "WEBP", "RGB", (171, 512)),
    ],
)
def test_a_logo_can_be_any_common_picture(size, kind, mode, kept):
    assert Image.open(io.BytesIO(as_logo(picture(size, kind, mode)))).size == kept


def test_a_16_bit_grey_logo_keeps_its_shades_and_its_transparency():
    levels = numpy.array([[0x1000, 0x0101, 0x8000, 0xFFFF]], numpy.uint16)
    Image.fromarray(levels).save(file := io.BytesIO(), "PNG", transparency=0x0101)
    pixels = numpy.asarray(Image.open(io.BytesIO(as_logo(file.getvalue()))))[0]
    assert (pixels[:, 0].tolist(), pixels[:, 3].tolist()) == ([16, 1, 128, 255], [255, 0, 255, 255])


def test_a_photo_is_turned_upright_and_loses_its_notes():
    (exif := Image.Exif()).update({0x0112: 6, 0x010E: "at home"})
    png = as_logo(picture((60, 20), "JPEG", exif=exif))
    assert (Image.open(io.BytesIO(png)).size, b"at home" in png) == ((20, 60), False)


def test_a_bad_picture_is_refused_and_the_logo_stays(cab):
    cab.ask("cafe/logo", picture((9, 9)))
    before = cab.hud.logo
    for upload, why in (
        (b"", "not a whole"),
        (picture((400, 400))[:200], "not a whole"),
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a whole"),
        (picture((9, 9), "TIFF"), "not a whole"),
        (claiming(5001, 5000), "25 megapixels"),
        (claiming(65_000, 65_000), "25 megapixels"),
    ):
        status, words = cab.ask("cafe/logo", upload)
        assert (status, why in words, cab.hud.logo) == (400, True, before)


@pytest.mark.parametrize(("tab", "action"), [("cafe", "logo"), ("cabinet", "restore")])
def test_an_oversized_upload_is_refused_before_any_of_it_is_sent(cab, tab, action):
    most, connection = TABS[tab].actions[action].most_bytes, cab.phone.connect()
    headers = {"Origin": cab.phone.origin, "Content-Length": most + 1}
    connection.request("POST", f"{urlsplit(cab.phone.link).path}{tab}/{action}", headers=headers)
    with connection.getresponse() as response:
        assert (response.status, response.read()) == (413, b"That file is larger than %d MB." % (most // 10**6))
    connection.close()


def test_a_body_that_states_no_length_has_the_same_limit(cab):
    assert cab.ask("settings/set", iter([bytes(3000)] * 2))[0] == 413


def test_locking_closes_the_menu_without_a_restart(cab):
    assert "This page is locked" in cab.ask("settings/lock", b"")[1]
    cab.wait_for(lambda: not isinstance(cab.showing, Service))
    assert (cab.ask("")[0], cab.ending) == (403, None)
