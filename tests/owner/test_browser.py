"""The owner's page in real Chromium, at the sizes of phones. `PICTURES=FOLDER` keeps what it showed."""

import csv
import os
import shutil
import time
from datetime import date, datetime, timedelta
from pathlib import Path
from zipfile import ZipFile

import pytest
from helpers import need
from PIL import Image, ImageDraw
from playwright.sync_api import expect, sync_playwright

from cabinet.arcade.acts.service import Service
from cabinet.backup import archive
from cabinet.backup.restoring import finish_restore
from cabinet.config.reading import load_config
from cabinet.storage.export import read_tables
from cabinet.timing.units import SECOND
from cabinet.words.choice import languages

pytestmark = pytest.mark.system

TABS = ("figures", "settings", "cafe", "scores", "cabinet")
MARKUP = '<img src=x onerror="alert(1)">{{7*7}}&'
MISFITS = """() => [...document.querySelectorAll("#page *")].filter((element) => {
  const box = element.getBoundingClientRect();
  const touched = element.matches("a, button, select, [type=text], [type=file]");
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
    """It says yes to every question, and keeps them in `asked`."""
    size = {"width": 390, "height": 760}
    with browser.new_context(viewport=size, is_mobile=True, has_touch=True, device_scale_factor=1.5) as phone:
        made, errors = phone.new_page(), []
        made.asked = []
        made.on("pageerror", lambda error: errors.append(error))
        made.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
        made.on("dialog", lambda dialog: (made.asked.append(dialog.message), dialog.accept()))
        yield made
    assert errors == []


def look(page, name):
    if folder := os.environ.get("PICTURES"):
        size = page.viewport_size
        page.set_viewport_size(size | {"height": page.evaluate("document.documentElement.scrollHeight")})
        page.screenshot(path=Path(folder, f"{name}.png"))
        page.set_viewport_size(size)


def until(condition):
    for _ in range(6000):
        if condition():
            return
        time.sleep(0.005)
    raise AssertionError("it never happened")


def draw_logo(path):
    image = Image.new("RGBA", (900, 700))
    ImageDraw.Draw(image).ellipse((150, 50, 750, 650), "#6b2d1a")
    ImageDraw.Draw(image).text((450, 350), "R", "#ffe9c9", anchor="mm", font_size=420)
    image.save(path)
    return path


@pytest.mark.parametrize(
    ("language", "width", "height"),
    [("en", 390, 760), ("en", 750, 340), *((code, 320, 568) for code in languages())],
)
def test_every_tab_fits_the_phone_and_can_be_worked_with_a_thumb(busy, page, language, width, height, tmp_path):
    busy.ask("cafe/logo", draw_logo(tmp_path / "logo.png").read_bytes())
    busy.ask("cafe/set", name="cafe_line", value="Quiz night every Thursday at eight")
    busy.ask("settings/set", name="language", value=language)
    page.set_viewport_size({"width": width, "height": height})
    for tab in TABS:
        assert page.goto(busy.link + tab).ok
        page.evaluate("document.fonts.ready")
        look(page, f"{language}-{width}-{tab}")
        assert (tab, page.evaluate(MISFITS), page.get_attribute("html", "lang")) == (tab, [], language)


def test_the_figures_are_those_stored_and_download_as_csv(busy, page):
    page.goto(busy.link)
    expect(page.locator(".tiles dd")).to_have_text(["18", "252", "756", "756"])
    expect(page.locator("#played .count")).to_have_text([str(6 * (ago % 7 + 3)) for ago in reversed(range(14))])
    expect(page.locator(".coins td")).to_have_text(["36", "504", "1,512", "1,512"])
    expect(page.locator("#hours p")).to_have_text("The busiest is 16:00 to 17:00.")
    expect(page.locator(".share")).to_have_text(["Pigasus378", "Oink252", "Sprint126"])
    expect(page.locator("#staying text")).to_have_text("40%")
    expect(page.locator("#clock")).to_be_hidden()
    page.get_by_role("button", name="Give a credit").tap()
    expect(page.locator("#takings p")).to_have_text("1 credit is waiting to be played.")
    with page.expect_download() as download:
        page.get_by_role("link", name="Plays by day").tap()
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert download.value.suggested_filename == f"pigasus-plays-{date.today()}.csv"
    assert (len(rows), sum(int(row["plays"]) for row in rows)) == (63, 756)
    page.get_by_role("link", name="Cabinet").tap()
    expect(page.locator(".pads span")).to_have_text(
        ["Fine", "Stuck or chattered 3 times", "Silent: test it", "Not pressed yet"]
    )
    expect(page.locator("#checks")).to_contain_text("756 plays")


def test_a_cabinet_whose_clock_is_wrong_says_so(cab, page):
    page.clock.set_fixed_time(datetime.now() + timedelta(hours=9))
    page.goto(cab.link)
    look(page, "new")
    expect(page.locator("#clock")).to_be_visible()


def test_settings_are_saved_as_they_are_touched_however_quickly(cab, page):
    page.goto(cab.link + "settings")
    page.get_by_label("Volume").fill("4")
    page.get_by_label("Credits for a game").select_option("2")
    page.get_by_label("Solo sprint").tap()
    page.get_by_label("Service code").fill("58697")
    page.get_by_label("Service code").press("Enter")
    until(lambda: page.title() and load_config(cab.path).service.code == "58697")
    expect(page.locator("#toast")).to_have_text("Saved")
    saved = load_config(cab.path)
    assert (saved.sound.volume, saved.credits.price, saved.table.ways) == (4, 2, ("cup", "party"))
    for game in ("Oink", "Run Piggy Run", "Pigasus"):
        page.get_by_role("switch", name=game, exact=True).tap()
    expect(page.locator("#toast")).to_have_text("Keep at least one game on offer.")
    switches = [page.get_by_role("switch", name=game, exact=True) for game in ("Oink", "Pigasus")]
    expect(switches[0]).not_to_be_checked()
    expect(switches[1]).to_be_checked()
    page.get_by_label("Language").select_option("de")
    expect(page.locator("html")).to_have_attribute("lang", "de")


def test_a_code_that_cannot_be_tapped_is_not_sent_and_an_empty_one_is_asked_about(cab, page):
    page.goto(cab.link + "settings")
    for code in ("1203", ""):
        assert (load_config(cab.path).service.code, page.asked) == ("3142", [])
        page.get_by_label("Service code").fill(code)
        page.get_by_label("Service code").press("Enter")
    expect(page.locator("#toast")).to_have_text("Saved")
    assert (load_config(cab.path).service.code, len(page.asked)) == ("", 1)


def test_a_cabinet_that_does_not_answer_is_not_taken_to_have_saved(cab, page):
    page.goto(cab.link + "settings")
    page.context.set_offline(True)
    page.get_by_label("Reduced motion").tap()
    expect(page.locator("#toast")).to_contain_text("did not answer")
    expect(page.get_by_label("Reduced motion")).not_to_be_checked()


def test_markup_in_the_cafes_name_stays_text_and_a_logo_goes_up(cab, page, tmp_path):
    page.goto(cab.link + "cafe")
    page.get_by_label("Name").fill(MARKUP)
    page.get_by_label("A line of your own").press_sequentially("Żubr кафе")
    page.get_by_label("A line of your own").press("Enter")
    expect(page.locator("header h1")).to_have_text(MARKUP)
    expect(page.locator(".warning")).to_contain_text("no letters for these: ")
    expect(page.locator(".warning")).to_contain_text("к \u0430 ф \u0435")
    expect(page.get_by_label("Name")).to_have_value(MARKUP)
    page.set_input_files("[type=file]", draw_logo(tmp_path / "logo.png"))
    expect(page.locator("#logo")).to_have_js_property("naturalWidth", 512)
    look(page, "markup")
    page.get_by_role("button", name="Lock").tap()
    expect(page.locator("h1")).to_have_text("This page is locked")
    until(lambda: not isinstance(cab.showing, Service))
    assert (cab.showing.owner_settings.cafe.name, cab.showing.owner_settings.cafe.line, page.asked) == (
        MARKUP,
        "Żubr кафе",
        [],
    )


def test_a_name_is_removed_from_every_board_and_the_boards_are_reset(busy, page):
    page.goto(busy.link + "scores")
    expect(page.locator(".board b", has_text="<b>")).to_have_count(2)
    page.get_by_role("button", name="Remove BAD").first.tap()
    expect(page.locator(".board b", has_text="BAD")).to_have_count(0)
    assert busy.arcade.records.names == ("<b>", "=1+1", "MIA", "ZOE")
    page.get_by_role("button", name="Reset").tap()
    expect(page.locator("main")).to_contain_text("Nobody is on a board yet.")
    assert page.asked == ["Remove BAD from every board?", "Clear every board? Plays and takings are kept."]


def test_a_missing_wrong_or_expired_key_says_what_to_do(cab, page):
    for link in (f"{cab.line.address}/owner", cab.link[:-2] + "/"):
        page.goto(link)
        expect(page.locator("main")).to_contain_text("scan the new code")
    look(page, "locked")
    page.goto(cab.link + "settings")
    cab.advance(601 * SECOND)
    page.get_by_label("Reduced motion").tap()
    expect(page.locator("h1")).to_have_text("This page is locked")
    assert not load_config(cab.path).screen.reduced_motion


def test_a_backup_restores_on_a_fresh_cabinet_and_a_bad_one_changes_nothing(busy, start, page, tmp_path):
    busy.ask("cafe/logo", draw_logo(tmp_path / "logo.png").read_bytes())
    page.goto(busy.link + "cabinet")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download a backup").tap()
    download.value.save_as(good := tmp_path / download.value.suggested_filename)
    (truncated := tmp_path / "truncated.zip").write_bytes(good.read_bytes()[:-300])
    with (oversized := tmp_path / "oversized.zip").open("wb") as file:
        file.truncate(archive.MOST_BYTES + 1)
    with ZipFile(newer := tmp_path / "newer.zip", "w") as later:
        later.writestr(archive.MANIFEST, '{"version": 99}')

    fresh = start(name="fresh")
    page.goto(fresh.scan() + "cabinet")
    for bad, words in ((truncated, "cut short"), (oversized, "larger than"), (newer, "newer release")):
        page.set_input_files("[type=file]", bad)
        expect(page.locator("#toast")).to_contain_text(words)
        assert (type(fresh.showing), fresh.ending) == (Service, None)
    look(page, "refused")
    page.set_input_files("[type=file]", good)
    expect(page.locator("h1")).to_have_text("The backup is good")
    expect(page.locator("#toast.shown")).to_have_count(0)
    look(page, "restored")
    until(lambda: fresh.ending == "restart")
    fresh.__exit__()
    finish_restore(fresh.path, folder := fresh.path.parent / "data")
    assert read_tables(folder, everything=True) == read_tables(tmp_path / "one/data", everything=True)
    fresh = start(name="fresh")
    assert (fresh.config, Path(fresh.hud.logo).read_bytes()) == (
        busy.config,
        Path(busy.hud.logo).read_bytes(),
    )
