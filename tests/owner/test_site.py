"""The owner's page over HTTP, on a whole cabinet: its key, its checks and its limits."""

import csv
import html
import http.client
import io
import re
import struct
import time
import zlib
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from PIL import Image
from whole import Whole

from cabinet.arcade.acts.service import Service
from cabinet.arcade.settings.specs import SETTINGS
from cabinet.backup import archive
from cabinet.config.reading import load_config, read_config
from cabinet.owner import logo
from cabinet.owner.form import field_of
from cabinet.owner.site import application
from cabinet.support.errors import CabinetError
from cabinet.timing.units import SECOND

TABS = ("figures", "settings", "cafe", "scores", "cabinet")


def picture(size, kind="PNG", mode="RGB", **options):
    Image.new(mode, size, "red").save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def claiming(width, height):
    """A small PNG whose header gives another size."""
    png = picture((9, 9))
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def keyed_routes(cab):
    """Every route but the art, with a request that would do something."""
    routes = application(cab.desk).router.routes()
    paths = {(route.method, route.resource.canonical) for route in routes if route.method != "HEAD"}
    tabs = {"set": "settings", "credit": "figures", "remove": "scores", "reset": "scores", "restore": "cabinet"}
    for method, path in sorted(paths):
        if path != "/owner/art/{art}":
            tab = tabs.get(path.rpartition("/")[2], "cafe")
            path = path.format(key="", tab=tab, sheet="plays", content="0").removeprefix("/owner//")
            yield (
                path,
                None if method == "GET" else picture((9, 9)) if path == "cafe/logo" else b"name=volume&value=1",
            )


def state(cab):
    state = cab.arcade.state
    return state.settings, state.records.scores, state.till, cab.path.read_bytes(), cab.desk.logo, cab.ending


def assert_locked(cab, link):
    before, routes = state(cab), list(keyed_routes(cab))
    assert len(routes) >= 13
    for path, body in routes:
        status, page = cab.ask(path, body, link)
        assert (path, status, b"This page is locked" in page, b"Rosa" in page) == (path, 403, True, False)
    assert state(cab) == before


@pytest.mark.parametrize("key", ["", "/", "A" * 22 + "/", "%C3%A9/"])
def test_with_no_key_or_a_wrong_one_nothing_is_read_or_changed(busy, key):
    assert_locked(busy, f"{busy.line.address}/owner/{key}")
    assert busy.ask("")[0] == 200


def test_the_key_ends_when_the_menu_closes_and_the_next_is_another(busy):
    first = busy.link
    busy.press(0, 0)
    assert_locked(busy, first)
    assert busy.scan() != first
    assert (busy.ask("", link=first)[0], busy.ask("")[0]) == (403, 200)


def test_the_key_ends_after_ten_idle_minutes_and_use_keeps_the_menu_open(busy):
    for _ in range(2):
        busy.advance(595 * SECOND)
        assert busy.ask("")[0] == 200
    busy.advance(601 * SECOND)
    assert not isinstance(busy.showing, Service)
    assert_locked(busy, busy.link)


def test_pressing_pads_does_not_keep_an_idle_key_alive(cab):
    for _ in range(3):
        cab.advance(201 * SECOND)
        cab.press(1)
    assert (cab.ask("")[0], cab.ask("", link=cab.showing.page_status.link)[0]) == (403, 200)


def test_there_is_no_key_until_it_is_asked_for_and_it_is_never_logged(start, caplog):
    caplog.set_level("DEBUG")
    (cab := start()).press(0)
    assert cab.showing.page_status.link == ""
    cab.press(0)
    key = cab.scan().split("/")[-2]
    assert cab.ask("settings/set", name="volume", value=3)[0] == 200
    cab.press(0, 0)
    assert len(key) == 22
    assert key not in caplog.text + repr(cab.events) + repr(cab.showing)


def test_with_the_network_off_there_is_no_link(tmp_path):
    with Whole(tmp_path) as cab:
        cab.press(0, 1, 2)
        assert (cab.showing.page, cab.showing.page_status.link, cab.showing.page_status.trouble) == (
            "owner_page",
            "",
            "off",
        )


@pytest.mark.parametrize("origin", ["", "null", "http://elsewhere.example"])
def test_another_site_cannot_post_even_with_the_key(busy, origin):
    before = state(busy)
    assert {busy.ask(path, body, origin=origin)[0] for path, body in keyed_routes(busy) if body} == {403}
    assert state(busy) == before


def test_every_dial_is_on_the_page_and_is_saved_in_the_config(cab):
    pages = (cab.ask("settings")[1] + cab.ask("cafe")[1]).decode()
    assert sorted(re.findall(r'name="name" value="(.+?)"', pages)) == sorted(SETTINGS)
    typed = {"code": "58697", "cafe_name": "Chez Zoé", "cafe_line": 'Say "oink" # twice\\'}
    for name in reversed(SETTINGS):
        field = field_of(cab.arcade.settings, name)
        value = typed.get(name) or next(value for value in reversed(field.options) if value != field.value)
        if name != "pigasus":  # By then it is the last game on offer.
            assert (name, cab.ask("settings/set", name=name, value=value)[0]) == (name, 200)
            assert field_of(load_config(cab.path).settings, name).value == value
            assert field_of(cab.arcade.settings, name).value == value


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("volume", "11"),
        ("price", "2.5"),
        ("code", "1203"),
        ("rotation", "45"),
        ("cafe_name", "x" * 41),
        ("pace", ""),
    ],
)
def test_a_bad_value_is_refused_in_the_words_of_the_config(cab, name, value):
    before, (section, key) = state(cab), SETTINGS[name].saved_as.split(".")
    with pytest.raises(CabinetError) as refusal:
        read_config(f'[{section}]\n{key} = "{value}"')
    assert cab.ask("settings/set", name=name, value=value) == (400, str(refusal.value).encode())
    assert state(cab) == before


def test_the_last_game_stays_on_offer_and_other_bad_forms_are_refused(cab):
    answers = [cab.ask("settings/set", name=game, value="false") for game in ("oink", "pigasus", "run-piggy-run")]
    assert answers[2] == (400, b"Keep at least one game on offer.")
    assert cab.ask("settings/set", name="usual", value="oink")[0] == 400
    assert cab.ask("settings/set", name="slap_pin", value="4")[0] == 400
    assert cab.ask("settings/set", b"\xff=%")[0] == 400
    assert cab.ask("settings/set", name="cafe_line", value="x" * 3000)[0] == 413
    assert load_config(cab.path).table.games == ("run-piggy-run",)


def test_a_value_between_the_menus_steps_is_shown_and_a_cups_price_can_be_unset(start):
    (cab := start("[screen]\ndisplay_lag_ms = 37\n[credits]\ncup_price = 4")).scan()
    assert b'<option value="37" selected>37 ms' in cab.ask("settings/set", name="cup_price", value="")[1]
    assert "cup_price" not in cab.path.read_text()


def test_a_setting_that_cannot_be_saved_says_so(cab):
    cab.path.write_text("[table")
    status, words = cab.ask("settings/set", name="volume", value=3)
    assert (status, b"could not be saved" in words) == (400, True)
    assert b"1 thing needs your attention" in cab.ask("")[1]
    assert b"could not be saved" in cab.ask("cabinet")[1]


@pytest.mark.parametrize("tab", TABS)
def test_a_new_cabinet_has_every_tab(cab, tab):
    assert cab.ask(tab)[0] == 200


def test_a_database_that_cannot_be_read_is_named_and_the_settings_still_open(busy):
    (busy.path.parent / "data/cabinet.db").write_bytes(b"not a database" * 100)
    status, page = busy.ask("figures")
    assert (status, "damaged" in html.unescape(page.decode())) == (503, True)
    assert b'href="settings"' in page
    assert (busy.ask("settings")[0], busy.ask("cabinet")[0]) == (200, 200)


def test_a_name_that_a_spreadsheet_would_run_is_exported_as_text(busy):
    body = busy.ask("boards.csv")[1]
    names = {row["name"] for row in csv.DictReader(io.StringIO(body.decode("utf-8-sig")))}
    assert (body[:3], names) == (b"\xef\xbb\xbf", {"MIA", "BAD", "'=1+1", "", "<b>", "ZOE"})


@pytest.mark.parametrize(
    ("upload", "size"),
    [
        (picture((2000, 1000), "JPEG", "CMYK"), (512, 256)),
        (picture((40, 30), "GIF"), (40, 30)),
        (picture((300, 900), "WEBP"), (171, 512)),
    ],
    ids=["jpeg", "gif", "webp"],
)
def test_a_logo_is_kept_as_one_small_png_and_outlasts_a_restart(start, upload, size):
    (cab := start()).scan()
    assert cab.ask("cafe/logo", picture((9, 9)))[0] == 200
    first = cab.hud.logo
    assert cab.ask("cafe/logo", upload)[0] == 200
    cab.__exit__()
    (cab := start()).scan()
    with Image.open(kept := Path(cab.hud.logo)) as image:
        assert (image.format, image.size, list(kept.parent.iterdir())) == ("PNG", size, [kept])
    assert (str(kept) != first, cab.ask(kept.name)[1]) == (True, kept.read_bytes())
    assert cab.ask("cafe/no-logo", b"")[0] == 200
    assert (cab.hud.logo, kept.exists()) == ("", False)


def test_a_photo_is_turned_upright_and_loses_its_notes():
    (exif := Image.Exif()).update({0x0112: 6, 0x010E: "at home"})
    png = logo.as_logo(picture((60, 20), "JPEG", exif=exif))
    assert (Image.open(io.BytesIO(png)).size, b"at home" in png) == ((20, 60), False)


@pytest.mark.parametrize(
    ("upload", "words"),
    [
        (lambda: b"", b"not a whole"),
        (lambda: picture((400, 400))[:200], b"not a whole"),
        (lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>', b"not a whole"),
        (lambda: picture((9, 9), "TIFF"), b"not a whole"),
        (lambda: claiming(4001, 4000), b"16 megapixels"),
        (lambda: claiming(65_000, 65_000), b"16 megapixels"),
    ],
)
def test_a_bad_picture_is_refused_and_the_logo_stays(cab, upload, words):
    cab.ask("cafe/logo", picture((9, 9)))
    before = state(cab)
    status, answer = cab.ask("cafe/logo", upload())
    assert (status, words in answer, state(cab)) == (400, True, before)


@pytest.mark.parametrize(
    ("path", "most"), [("cafe/logo", logo.MOST_BYTES), ("cabinet/restore", archive.MOST_BYTES)]
)
def test_an_oversized_upload_is_refused_before_any_of_it_is_sent(cab, path, most):
    link = urlsplit(cab.link)
    phone = http.client.HTTPConnection(link.netloc, timeout=30)
    phone.request("POST", link.path + path, headers={"Origin": cab.line.address, "Content-Length": most + 1})
    with phone.getresponse() as response:
        assert (response.status, response.read()) == (413, b"That file is larger than %d MB." % (most // 10**6))


def test_an_upload_that_states_no_length_has_the_same_limit(cab, monkeypatch):
    monkeypatch.setattr(logo, "MOST_BYTES", 1000)
    assert cab.ask("cafe/logo", iter([bytes(600)] * 2))[0] == 413


def test_locking_closes_the_menu_and_restarts_only_for_a_setting_that_needs_it(cab):
    for phones, ending in (("false", None), ("true", "restart")):
        cab.ask("settings/set", name="phones", value=phones)
        assert cab.ask("lock", b"")[0] == 200
        while isinstance(cab.showing, Service):
            time.sleep(0.005)
        cab.advance(1)
        assert (cab.ask("")[0], cab.ending) == (403, ending)
        cab.scan()
