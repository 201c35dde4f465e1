"""The owner's page in real Chromium at the sizes of phones, on the real program. `PICTURES=FOLDER` keeps them."""

import asyncio
import csv
import os
import shutil
import time
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest
from helpers import need
from owner_page import SEATS, Phone, link_on_screen, program_config, store_three_weeks
from PIL import Image, ImageDraw
from playwright.sync_api import Error, expect, sync_playwright
from program import Program

from cabinet.config.reading import load_config
from cabinet.owner.tabs import TABS
from cabinet.words.choice import languages

pytestmark = pytest.mark.system

ROSA = f'[cafe]\nname = "Café Rosa"\n[credits]\nprice = 2\n[service]\ncode = "58697"\n{SEATS}'
MARKUP = '<img src=x onerror="alert(1)">{{7*7}}&'
MISFITS = """() => [...document.querySelectorAll("#page *")].filter((element) => {
  const box = element.getBoundingClientRect();
  const touched = element.matches("a, button, select, [type=text], [type=file], [type=radio]");
  return box.width && (box.left < -1 || box.right > screen.width + 1 || (touched && box.height < 40));
}).map((element) => element.outerHTML.slice(0, 80))"""

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    need("chromium")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium")) as made,
    ):
        yield made


@pytest.fixture
def page(browser):
    """It has been told to go past the warning. It says yes to every question, and keeps them in `asked`."""
    options = {"is_mobile": True, "has_touch": True, "device_scale_factor": 2, "timezone_id": "Europe/Prague"}
    with browser.new_context(viewport={"width": 390, "height": 760}, ignore_https_errors=True, **options) as phone:
        made, errors = phone.new_page(), []
        made.asked = []
        made.on("pageerror", lambda error: errors.append(error))
        made.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
        made.on("dialog", lambda dialog: (made.asked.append(dialog.message), dialog.accept()))
        yield made
    assert errors == []


@pytest.fixture
def program(tmp_path):
    """A café's cabinet after three weeks, with the owner's page on its screen."""
    store_three_weeks(tmp_path / "data")
    with Program(tmp_path, program_config(ROSA) + 'wifi_password = "sesame-oink"\n') as made:
        made.link = link_on_screen(made, steps=2)
        yield made


class Relay:
    """Passes the bytes between the phone and the cabinet, and keeps them all, as an eavesdropper could."""

    def __init__(self, link):
        self.recording, self.delay_s, self._port = bytearray(), 0, urlsplit(link).port

    async def carry(self, *phone):
        async def one_way(reader, writer):
            with suppress(OSError):
                while data := await reader.read(65536):
                    self.recording += data
                    await asyncio.sleep(self.delay_s)
                    writer.write(data)
            writer.close()

        cabinet = await asyncio.open_connection("127.0.0.1", self._port)
        await asyncio.gather(one_way(phone[0], cabinet[1]), one_way(cabinet[0], phone[1]))


@contextmanager
def relayed(link):
    relay, stop = Relay(link), asyncio.Event()
    loop = asyncio.new_event_loop()

    def run():
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            runner.run(stop.wait())

    (thread := Thread(target=run)).start()
    server = asyncio.run_coroutine_threadsafe(asyncio.start_server(relay.carry, "127.0.0.1", 0), loop).result()
    relay.link = f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}{urlsplit(link).path}"
    try:
        yield relay
    finally:
        loop.call_soon_threadsafe(server.close)
        loop.call_soon_threadsafe(stop.set)
        thread.join()


def look(page, name):
    if folder := os.environ.get("PICTURES"):
        size = page.viewport_size
        page.set_viewport_size(size | {"height": page.evaluate("document.documentElement.scrollHeight")})
        page.screenshot(path=Path(folder, f"{name}.png"))
        page.set_viewport_size(size)


def until(page, condition):
    end = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < end
        page.wait_for_timeout(20)


def open_tab(page, name):
    page.locator(f"nav [href={name}]").tap()
    expect(page.locator(f"nav [href={name}][aria-current]")).to_be_visible()
    page.wait_for_load_state()


def draw_logo(path):
    image = Image.new("RGBA", (900, 700))
    ImageDraw.Draw(image).ellipse((150, 50, 750, 650), "#6b2d1a")
    ImageDraw.Draw(image).text((450, 350), "R", "#ffe9c9", anchor="mm", font_size=420)
    image.save(path)
    return path


def test_a_recording_of_a_whole_visit_has_no_secret_in_it(program, page, browser, tmp_path):
    with browser.new_page() as wary, pytest.raises(Error, match="ERR_CERT_AUTHORITY_INVALID"):
        wary.goto(program.link)  # This is the warning that a browser lets its user pass.
    requested = []
    page.on("request", lambda request: requested.append(urlsplit(request.url).netloc))
    with relayed(program.link) as relay:
        page.goto(relay.link)
        key = page.url.split("/")[-2]
        for tab in TABS:
            open_tab(page, tab)
        open_tab(page, "cabinet")
        expect(page.get_by_label("Service code")).to_have_value("58697")
        expect(page.get_by_label("Password")).to_have_value("sesame-oink")
        page.get_by_label("Service code").fill("979123")
        page.get_by_label("Service code").press("Enter")
        expect(page.locator("#toast.shown")).to_have_text("Saved")
        with page.expect_download() as download:
            page.get_by_role("link", name="Download a backup").tap()
        download.value.save_as(backup := tmp_path / "backup.zip")
        page.set_input_files("[action='cabinet/restore'] input", backup)
        expect(page.locator("h1")).to_have_text("The backup is good")
    assert b"979123" in ZipFile(backup).read("config.toml")
    assert (set(requested), len(relay.recording) > 2 * backup.stat().st_size) == (
        {urlsplit(relay.link).netloc},
        True,
    )
    raw = backup.read_bytes()
    pieces = [raw[at : at + 16] for at in range(0, len(raw) - 16, 64) if len(set(raw[at : at + 16])) > 8]
    words = (program.link.split("/")[-2], key, '"58697"', "979123", "sesame-oink", "Rosa<", "HTTP/1.1")
    assert [secret for secret in (*map(str.encode, words), *pieces) if secret in relay.recording] == []


def test_every_tab_fits_the_phone_and_can_be_worked_with_a_thumb(program, page, tmp_path):
    phone = Phone(program.link)
    phone.ask("cafe/logo", draw_logo(tmp_path / "logo.png").read_bytes())
    phone.ask("cafe/set", name="cafe_line", value="Quiz night every Thursday at eight")
    for language, width, height in [
        ("en", 390, 760),
        ("en", 750, 340),
        *((code, 320, 568) for code in languages()),
    ]:
        phone.ask("settings/set", name="language", value=language)
        page.set_viewport_size({"width": width, "height": height})
        for tab in TABS:
            assert page.goto(phone.link + tab).ok
            page.evaluate("document.fonts.ready")
            look(page, f"{language}-{width}-{tab}")
            assert (tab, page.evaluate(MISFITS), page.get_attribute("html", "lang")) == (tab, [], language)


def test_the_figures_are_those_stored_and_a_double_tap_gives_one_credit(program, page):
    page.goto(program.link)
    expect(page.locator(".tiles dd")).to_have_text(["18", "252", "756", "756"])
    expect(page.locator("#played .count")).to_have_text([str(6 * (ago % 7 + 3)) for ago in reversed(range(14))])
    expect(page.locator(".coins td")).to_have_text(["36", "504", "1,512", "1,512"])
    expect(page.locator("#hours p")).to_have_text("The busiest is 16:00 to 17:00.")
    expect(page.locator(".share")).to_have_text(["Pigasus378", "Oink252", "Sprint126"])
    expect(page.locator("#staying text")).to_have_text("40%")
    page.get_by_role("button", name="Give a credit").dblclick(delay=60)
    expect(page.locator("#takings p")).to_have_text("1 credit is waiting to be played.")
    look(page, "credit")
    page.get_by_role("button", name="Take one back").tap()
    expect(page.locator("#takings p")).to_have_text("0 credits are waiting to be played.")
    assert [program.until("credit")["count"] for _ in range(2)] == [1, -1]
    with page.expect_download() as download:
        page.get_by_role("link", name="Plays by day").tap()
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert download.value.suggested_filename == f"pigasus-plays-{date.today()}.csv"
    assert (len(rows), sum(int(row["plays"]) for row in rows)) == (63, 756)
    open_tab(page, "cabinet")
    expect(page.locator(".pads span")).to_have_text(
        ["Fine", "Stuck or chattered 3 times", "Silent: test it", "Not pressed yet"]
    )
    open_tab(page, "scores")
    expect(page.locator(".board b", has_text="<b>")).to_have_count(2)
    page.get_by_role("button", name="Remove BAD").first.tap()
    expect(page.locator(".board b", has_text="BAD")).to_have_count(0)
    page.get_by_role("button", name="Reset").tap()
    expect(page.locator("main")).to_contain_text("Nobody is on a board yet.")
    assert page.asked == ["Remove BAD from every board?", "Clear every board? Plays and takings are kept."]


def test_no_change_is_silently_lost_and_no_old_value_is_shown(program, page):
    def saved():
        return load_config(program.config)

    with relayed(program.link) as relay:
        page.goto(relay.link)
        open_tab(page, "cafe")
        page.get_by_label("Name").fill("Chez Zoé")
        page.reload()
        expect(page.locator("header h1")).to_have_text("Chez Zoé")
        page.get_by_label("Name").fill("Bar Oink")
        page.go_back()
        expect(page.locator("header h1")).to_have_text("Bar Oink")

        open_tab(page, "settings")
        page.get_by_label("Credits for a game").select_option("5")
        expect(page.locator("#toast.shown")).to_have_text("Saved")
        open_tab(page, "scores")
        page.go_back()
        expect(page.get_by_label("Credits for a game")).to_have_value("5")

        page.context.set_offline(True)
        page.get_by_label("Reduced motion").tap()
        expect(page.locator("#unsaved")).to_contain_text("Not saved yet: Reduced motion.")
        look(page, "offline")
        page.context.set_offline(False)
        expect(page.locator("#unsaved")).to_be_hidden()
        assert saved().screen.reduced_motion

        relay.delay_s = 0.4
        for switch in ("Solo sprint", "Teams", "Sound while nobody plays"):
            page.get_by_label(switch).tap()
        open_tab(page, "cabinet")
        until(page, lambda: (saved().table.ways, saved().sound.attract) == (("cup",), True))
        relay.delay_s = 0

        # Half of a code must not be saved, so it waits for its button.
        page.get_by_label("Service code").fill("2121")
        page.reload()
        expect(page.get_by_label("Service code")).to_have_value("2121")
        expect(page.locator("#access .save")).to_be_visible()
        assert saved().service.code == "58697"

        open_tab(page, "settings")
        for game in ("Oink", "Run Piggy Run", "Pigasus"):
            page.get_by_role("switch", name=game, exact=True).tap()
        expect(page.locator("#toast")).to_have_text("Keep at least one game on offer.")
        expect(page.get_by_role("switch", name="Oink", exact=True)).not_to_be_checked()
        expect(page.get_by_role("switch", name="Pigasus", exact=True)).to_be_checked()

        open_tab(page, "cafe")
        page.get_by_label("A line of your own").fill("Ask for cake")
        page.goto("about:blank")
        until(page, lambda: saved().cafe.line == "Ask for cake")

        page.goto(relay.link)
        open_tab(page, "settings")
        program.until("act", act="service")
        program.do("slap 1")
        program.until("act", act="attract")
        page.get_by_label("Volume").fill("2")
        expect(page.locator("h1")).to_have_text("This page is locked")
        expect(page.locator("#unsaved")).to_have_text("These changes were not saved: Service code, Volume.")
        look(page, "locked")
    assert saved().sound.volume == 7


def test_markup_in_the_cafes_name_stays_text_and_a_logo_goes_up(program, page, tmp_path):
    page.goto(program.link)
    open_tab(page, "cafe")
    page.get_by_label("Name").fill(MARKUP)
    page.get_by_label("A line of your own").press_sequentially("кафе 豚")
    expect(page.locator("p.warning")).to_have_text("The cabinet's screen has no letters for these: 豚")
    page.keyboard.type(" 2 ")  # The answer has not taken the field away from under the owner's fingers.
    expect(page.get_by_label("A line of your own")).to_have_value("кафе 豚 2 ")
    expect(page.locator("header h1")).to_have_text(MARKUP)
    (junk := tmp_path / "junk.png").write_text("not a picture")
    page.set_input_files("[type=file]", junk)
    expect(page.locator("#toast")).to_contain_text("not a whole")
    page.set_input_files("[type=file]", draw_logo(tmp_path / "logo.png"))
    expect(page.locator("#logo")).to_have_js_property("naturalWidth", 512)
    look(page, "markup")
    page.get_by_role("button", name="Lock").tap()
    expect(page.locator("h1")).to_have_text("This page is locked")
    cafe = load_config(program.config).cafe
    assert (cafe.name, cafe.line, page.asked) == (MARKUP, "кафе 豚 2", [])


def test_on_a_kiosk_the_page_sets_the_clock_and_the_wifi(kiosk, page):
    """The real program would need a machine whose clock and Wi-Fi it may change, so this one is simulated."""
    cab = kiosk("[phones]\nhotspot = true\nwifi_password = 'oinkoink'\nwifi_country = 'CZ'\n[sound]\nvolume = 0")
    page.goto(cab.show_link())
    expect(page.locator("#toast.shown")).to_contain_text("The cabinet's clock is now set")
    look(page, "new")
    assert (cab.clock.zone, abs(cab.clock.unix_s - time.time()) < 60) == ("Europe/Prague", True)
    open_tab(page, "cabinet")
    page.get_by_label("Your café's").tap()
    page.locator(".cafe").get_by_label("Name").fill("Rosa Guests")
    page.locator(".cafe").get_by_label("Password").fill("short")
    look(page, "wifi")
    assert page.evaluate(MISFITS) == []
    page.locator("#wifi button").tap()
    expect(page.locator("#toast.shown")).to_contain_text("8 to 63")
    page.locator(".cafe").get_by_label("Password").fill("Espresso!")
    page.get_by_label("Share the café's Wi-Fi").tap()
    page.locator("#wifi button").tap()
    expect(page.locator("h1")).to_have_text("The Wi-Fi is changing")
    expect(page.locator("#unsaved")).to_be_hidden()
    look(page, "wifi-changing")
    saved = load_config(cab.path).phones
    assert (saved.cafe_wifi_name, saved.cafe_wifi_password, saved.show_cafe_wifi) == (
        "Rosa Guests",
        "Espresso!",
        True,
    )
