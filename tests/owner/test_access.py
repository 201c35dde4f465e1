"""Who can get in: the service code, the page's key, its certificate, and changes that would lock the owner out."""

import io
import socket
import ssl
import stat
from contextlib import ExitStack
from datetime import UTC, datetime
from urllib.parse import urlsplit

import pytest
from cryptography import x509
from helpers import pigasus
from owner_page import Phone, choose, tap_code
from PIL import Image
from whole import Whole

from cabinet.arcade.acts.service import Service
from cabinet.config.reading import load_config
from cabinet.config.service_code import CODE_FILE
from cabinet.owner import server
from cabinet.owner.actions import SHARED_ACTIONS
from cabinet.owner.certificate import CERTIFICATE, tls_context
from cabinet.owner.tabs import TABS
from cabinet.timing.units import SECOND


def routes():
    """Every route but the art, with a request that would do something."""
    Image.new("RGB", (9, 9)).save(png := io.BytesIO(), "PNG")
    yield "", None
    for name, tab in TABS.items():
        yield from ((path, None) for path in (name, *(f"{name}/{file}" for file in tab.files)))
        for action in {**SHARED_ACTIONS, **tab.actions}:
            yield f"{name}/{action}", png.getvalue() if action == "logo" else b"name=volume&value=1&code=2121"


def state(cab):
    state = cab.arcade.state
    return state.settings, state.records.scores, state.till, cab.path.read_bytes(), cab.hud.logo, cab.ending


def assert_locked(cab, link):
    before = state(cab)
    for path, body in routes():
        status, page = cab.ask(path, body, link)
        assert (path, status, "This page is locked" in page, "Rosa" in page) == (path, 403, True, False)
    assert state(cab) == before


def opens(cab, code):
    tap_code(cab, code)
    return isinstance(cab.showing, Service)


@pytest.mark.parametrize("config", ["", '[service]\ncode = "3142"'])
def test_each_cabinet_makes_its_own_code_and_keeps_it(tmp_path, config):
    codes = []
    for name in "abc":
        (folder := tmp_path / name).mkdir()
        with Whole(folder, config) as cab:
            codes.append(cab.config.service.code)
    assert len(set(codes)) > 1
    told = pigasus("doctor", "--code", "--config", cab.path, "--data-dir", folder / "data").stdout
    assert (told, stat.S_IMODE((folder / "data" / CODE_FILE).stat().st_mode)) == (codes[-1] + "\n", 0o600)
    with Whole(folder) as cab:
        assert opens(cab, codes[-1])


@pytest.mark.parametrize(("config", "shown"), [("", True), ("[service]\ncode = 58697", False)])
def test_the_first_screen_shows_a_code_only_if_the_cabinet_made_it_up(tmp_path, config, shown):
    with Whole(tmp_path, config) as cab:
        cab.arcade.welcome(cab.now_ns)
        cab.advance(2 * SECOND)
        assert cab.showing.code == (cab.config.service.code if shown else "")


def test_the_menu_holds_no_secret_until_the_code_is_asked_for(tmp_path):
    with Whole(tmp_path, "service.code = 58697\nphones.cafe_wifi_password = 'espresso!'") as cab:
        cab.press(0)
        choose(cab, "setup")
        assert ("'58697'" in repr(cab.scene()), "espresso" in repr(cab.scene())) == (False, False)
        choose(cab, "code")
        assert cab.showing.code == "58697"
        choose(cab, "new_code", *"3142")
        assert "save_code" not in cab.showing.items


def test_with_no_key_or_a_wrong_one_nothing_is_read_or_changed(busy):
    assert_locked(busy, f"/{'A' * 22}/")
    assert {busy.ask("", link=link)[0] for link in ("/", "//", "/%C3%A9/", "/art/..%2Fowner%2Fbase.html")} <= {
        403,
        404,
    }
    assert busy.ask("")[0] == 200


def test_a_guest_who_photographed_the_screen_gets_nothing_once_the_owner_has_come(start):
    link = (cab := start()).show_link()
    owner, guest = Phone(link), Phone(link, "127.0.0.2")
    assert (owner.ask("cabinet")[0], guest.ask("cabinet")[0], Phone(link).ask("cabinet")[0]) == (200, 403, 200)
    assert (cab.showing.page_status.link, owner.link.split("/")[-2] in repr(cab.scene())) == ("", False)


@pytest.mark.parametrize("pad", [0, 1, 2])
def test_once_a_phone_has_the_page_any_pad_only_closes_the_menu(busy, pad):
    before, first = state(busy), busy.phone.link
    busy.press(pad)
    assert (isinstance(busy.showing, Service), state(busy)) == (False, before)
    assert busy.ask("")[0] == 403
    busy.scan()
    assert (busy.ask("", link=first)[0], busy.ask("")[0]) == (403, 200)


def test_the_key_ends_after_ten_idle_minutes_and_the_server_closes_ten_minutes_later(cab):
    for _ in range(2):
        cab.advance(595 * SECOND)
        assert cab.ask("")[0] == 200
    cab.advance(601 * SECOND)
    assert not isinstance(cab.showing, Service)
    assert_locked(cab, cab.phone.link)
    cab.advance(601 * SECOND)

    def is_closed():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", urlsplit(cab.phone.link).port)) != 0

    cab.wait_for(is_closed)


def test_a_link_that_was_never_used_ends_when_its_page_is_left(start):
    link = (cab := start()).show_link()
    choose(cab, "back")
    assert (cab.showing.page, Phone(link).ask("")[0]) == ("main", 403)


def test_the_key_is_never_logged(start, caplog):
    caplog.set_level("DEBUG")
    cab = start().scan()
    assert cab.ask("settings/set", name="volume", value=3)[0] == 200
    cab.press(0)
    key = cab.phone.link.split("/")[-2]
    assert len(key) == 22
    assert key not in caplog.text + repr(cab.events)


def test_another_site_cannot_post_even_with_the_key(busy):
    before = state(busy)
    assert {busy.ask(path, body, origin="https://elsewhere.example")[0] for path, body in routes() if body} == {403}
    assert {busy.ask("figures/credit", b"", origin=origin)[0] for origin in ("", "null")} == {403}
    assert state(busy) == before


def test_one_guests_idle_connections_do_not_keep_the_owner_out(cab):
    address = ("127.0.0.1", urlsplit(cab.phone.link).port)
    with ExitStack() as held:
        for _ in range(server.CONNECTIONS_PER_ADDRESS + 1):
            last = held.enter_context(socket.create_connection(address, 30, ("127.0.0.2", 0)))
        assert (last.recv(1), cab.ask("")[0]) == (b"", 200)


def test_the_certificate_is_kept_and_is_valid_whatever_the_cabinets_clock_says(start, tmp_path):
    def served(cab):
        return ssl.get_server_certificate(("127.0.0.1", urlsplit(cab.show_link()).port))

    pem = served(cab := start())
    cab.__exit__()
    assert served(start()) == pem != served(start(name="other"))
    certificate = x509.load_pem_x509_certificate(pem.encode())
    assert certificate.not_valid_before_utc == datetime(2020, 1, 1, tzinfo=UTC)
    assert certificate.not_valid_after_utc.year == 9999
    assert stat.S_IMODE((tmp_path / "one/data" / CERTIFICATE).stat().st_mode) == 0o600


def test_a_certificate_is_made_afresh_if_it_is_damaged_or_for_another_address_or_cannot_be_kept(tmp_path):
    def made(host):
        tls_context(host, tmp_path)
        return (tmp_path / CERTIFICATE).read_bytes()

    first = made("10.42.0.1")
    again, second = made("10.42.0.1"), made("192.168.1.9")
    assert again == first != second
    (tmp_path / CERTIFICATE).write_bytes(second[60:])
    assert made("192.168.1.9") not in (second, second[60:])
    assert isinstance(tls_context("10.42.0.1", tmp_path / CERTIFICATE / "not a folder"), ssl.SSLContext)


def test_a_restore_from_the_command_line_keeps_a_code_that_was_only_in_the_config(tmp_path):
    (config := tmp_path / "config.toml").write_text("[service]\ncode = 3142")
    where = ("--config", config, "--data-dir", tmp_path / "data")
    assert pigasus("backup", tmp_path / "old.zip", *where).exit_code == 0
    config.write_text("[service]\ncode = 58697")
    assert pigasus("restore", tmp_path / "old.zip", *where).exit_code == 0
    assert ("3142" in config.read_text(), pigasus("doctor", "--code", *where).stdout) == (True, "58697\n")


def test_the_code_can_be_emptied_only_by_somebody_who_has_a_service_button(start):
    cab = start("[service]\ncode = 2121").scan(by_code=True)
    for code, why in (("", "locked out"), (" ", "locked out"), ("3142", "old manual"), ("1203", "from 1 to 9")):
        for status, words in (cab.ask("cabinet/code", code=code), cab.ask("cafe/set", name="code", value=code)):
            assert (status, why in words) == (400, True)
    for name in ("phones", "hotspot", "cafe_wifi_name"):
        assert cab.ask("settings/set", name=name, value="false")[0] == 400
    assert load_config(cab.path).service.code == "2121"
    cab.press(1)
    assert (cab.scan().ask("cabinet/code", code="")[0], load_config(cab.path).service.code) == (200, "")


@pytest.mark.parametrize(("theirs", "after"), [("3142", "58697"), (None, "58697"), ("2121", "2121"), ("", None)])
def test_a_restore_never_brings_back_the_published_code_or_locks_the_owner_out(start, theirs, after):
    other = start("[cafe]\nname = 'Rosa'\n" + f"[service]\ncode = '{theirs}'" * (theirs is not None), "other")
    backup = other.scan().ask("cabinet/backup")[1]
    cab = start().scan(by_code=True)
    cab.ask("cabinet/code", code="58697")
    status, words = cab.ask("cabinet/restore", backup)
    if after is None:
        assert (status, "lock you out" in words, cab.ending) == (400, True, None)
        return
    assert ("The backup is good" in words, "The service code is now 2121" in words) == (True, after == "2121")
    cab.wait_for(lambda: cab.ending == "restart")
    cab.__exit__()
    cab = start()
    assert (cab.config.cafe.name, cab.config.service.code) == ("Rosa", after)
