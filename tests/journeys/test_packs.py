"""docs/packs.md, in the real program and real Chromium at a phone's size. `PICTURES=FOLDER` keeps the pictures."""

import json
import os
import shutil
from io import BytesIO
from pathlib import Path
from urllib.request import urlopen

import numpy as np
import pytest
from helpers import need
from owner_page import Phone, link_on_screen, program_config
from photos import NAMES, WHERE, guest_on, portrait, saved
from PIL import Image
from playwright.sync_api import expect, sync_playwright
from program import Program

from cabinet.config.reading import load_config
from cabinet.words import say

pytestmark = pytest.mark.system

TABLE = '[table]\nfill_to = 4\ngames = ["pigasus"]\nways = []\n'
KINDS = ("JPEG", "HEIF", "PNG", "WEBP", "AVIF")
DRAW_HAND = """async () => {
    const view = await import("/phone/view.js");
    await view.loaded;
    view.draw({ say: "wait", seat: 1, size: 4, hand: [0, 6, 10, 0] }, true, {});
    await Promise.all([...document.querySelectorAll(".card img")].map((image) => image.decode()));
    return [...document.querySelectorAll(".card span")].map((name) => name.textContent);
}"""


@pytest.fixture
def page():
    need("chromium")
    options = {"is_mobile": True, "has_touch": True, "device_scale_factor": 2, "ignore_https_errors": True}
    with sync_playwright() as tool, tool.chromium.launch(executable_path=shutil.which("chromium")) as browser:
        made, errors = browser.new_page(viewport={"width": 390, "height": 760}, **options), []
        made.set_default_timeout(120_000)
        expect.set_options(timeout=120_000)
        made.on("pageerror", lambda error: errors.append(error))
        made.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
        yield made
    assert errors == []


def keep(name, picture):
    if folder := os.environ.get("PICTURES"):
        picture().save(Path(folder, f"{name}.png"))


def look(page, name):
    page.wait_for_function("() => [...document.images].every((image) => image.complete)")
    keep(name, lambda: Image.open(BytesIO(page.screenshot())))


def guests_dealt(cabinet, name):
    """Starts a game, and counts the guests' walls that are on the screen while the cards are up."""
    walls = {portrait(guest).getpixel((0, 0)) for guest in range(len(NAMES))}
    cabinet.do("slap 1", "until dealt", "until shown", "wait 150")
    picture = cabinet.picture()
    keep(name, lambda: picture)
    pixels = np.asarray(picture, int)
    return sum((np.abs(pixels - wall).max(axis=2) <= 7).sum() > 3000 for wall in walls)


def guests_page(cabinet):
    return f"http://127.0.0.1:{load_config(cabinet.config).phones.port}"


def phones_deck(cabinet):
    """Each card's name and guest, as a guest's phone loads them."""

    def get(path):
        with urlopen(guests_page(cabinet) + path) as response:
            return response.read()

    cards = json.loads(get("/phone/data.js").decode().partition("CARDS = ")[2].partition(";\n")[0])
    photos = [card for card in cards if card["picture"].endswith(".webp")]
    return [(card["name"], guest_on(Image.open(BytesIO(get(card["picture"]))))) for card in photos]


def test_eleven_photos_become_the_deck_which_is_dealt_after_a_restart_and_a_restore(tmp_path, page):
    photos = [
        (f"IMG_{2040 + n}.{KINDS[n % 5]}", saved(portrait(n), KINDS[n % 5], on_its_side=True)) for n in range(11)
    ]
    photos[2:2] = [("<b>copy.png", saved(portrait(0), "PNG")), ("film.jpg", b"not a photo")]
    with Program(tmp_path, program_config(TABLE)) as cabinet:
        page.goto(link_on_screen(cabinet))
        page.get_by_role("link", name="Cards").tap()
        expect(page.locator("#deck span").first).to_have_text("Boarista")
        look(page, "pigs")
        page.set_input_files("#add", [{"name": name, "mimeType": "image/*", "buffer": raw} for name, raw in photos])
        expect(page.locator("#refused li")).to_contain_text(
            ["<b>copy.png: That picture is already", "film.jpg: It cannot be"]
        )
        look(page, "refused")
        page.locator("#refused button").tap()
        for number, name in enumerate(NAMES, start=1):
            expect(page.locator("#editing")).to_have_text(f"Photo {number}")
            expect(page.locator("#window img")).to_be_visible()
            page.get_by_placeholder("Name").fill(name)
            if number == 11:  # Zoom in, and drag the photo right and down as far as its top left corner.
                page.get_by_label("Zoom", exact=True).fill("1.3")
                look(page, "editor")
                page.get_by_label("Zoom", exact=True).fill("6")
                page.locator("#stage").hover(position={"x": 9, "y": 9})
                page.mouse.down()
                page.mouse.move(2000, 2000)
                page.mouse.up()
            page.get_by_role("button", name="Done" if number == 11 else "Next").tap()
        expect(page.locator("#deck span")).to_have_text(NAMES)
        corner = Image.open(BytesIO(page.request.get(page.url + "/card?kind=10").body()))
        assert corner.getpixel((250, 400))[:3] == pytest.approx(portrait(10).getpixel((0, 0)), abs=6)

        page.get_by_role("button", name=NAMES[10]).tap()
        expect(page.get_by_label("Zoom", exact=True)).to_have_value("6")
        expect(page.locator("#window img")).to_be_visible()
        page.get_by_label("Zoom", exact=True).fill("1")
        page.get_by_role("button", name="Done").tap()
        expect(page.locator("#editor")).to_be_hidden()
        look(page, "deck")
        backup = page.request.get(page.url.replace("deck", "cabinet/backup")).body()
        deck = [(name, guest) for guest, name in enumerate(NAMES)]
        assert phones_deck(cabinet) == deck
        page.get_by_role("button", name="Lock").tap()
        expect(page.locator("h1")).to_have_text("This page is locked")
        assert guests_dealt(cabinet, "dealt") >= 2
    assert not any(WHERE.encode() in path.read_bytes() for path in cabinet.data.rglob("*") if path.is_file())

    with Program(tmp_path) as cabinet:
        cabinet.wait_for(lambda: "is ready, with 11 cards" in cabinet.log, "the pack")
        page.goto(link_on_screen(cabinet))
        assert phones_deck(cabinet) == deck
        guest = page.context.browser.new_page(viewport=page.viewport_size, is_mobile=True)
        guest.goto(guests_page(cabinet))
        expect(guest.locator("#say")).to_have_text(say("phone.watch"))
        assert guest.evaluate(DRAW_HAND) == ["Anna", "Grandma Jo", "Łucja", "Anna"]
        look(guest, "hand")
        page.get_by_role("link", name="Cards").tap()
        with guest.expect_event("load", timeout=120_000):
            page.get_by_role("button", name="Remove this pack").tap()
        assert guest.evaluate(DRAW_HAND)[0] == "Boarista"
        guest.close()
        expect(page.locator("#deck span").first).to_have_text("Boarista")
        assert (phones_deck(cabinet), list(cabinet.data.glob("packs/*"))) == ([], [])
        page.get_by_label("Pack").select_option(label="Bold shapes")
        expect(page.locator("#deck span").first).to_have_text("")
        look(page, "shapes")
        assert list(cabinet.data.glob("prepared-pack/*")) == []

        assert "The backup is good" in Phone(page.url.removesuffix("deck")).ask("cabinet/restore", backup)[1]
        cabinet.wait_for(lambda: cabinet.log.count("is ready, with 11 cards") == 3, "the restored pack")
        assert guests_dealt(cabinet, "restored") >= 2
        assert phones_deck(cabinet) == deck
