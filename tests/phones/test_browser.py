"""Three phones in real Chromium, in real time. `PICTURES=FOLDER` keeps what they showed."""

import os
import shutil
import time
from io import BytesIO
from pathlib import Path

import pygame
import pytest
from helpers import kinds, need
from playwright.sync_api import expect, sync_playwright

from cabinet.arcade.acts.pairing import Pairing
from cabinet.timing.units import MS
from cabinet.words import CARD_NAMES

pytestmark = pytest.mark.system

SEATS = (1, 2, 3)
SIZES = {1: (390, 750), 2: (320, 568), 3: (750, 340)}


@pytest.fixture
def pages():
    need("chromium")
    with sync_playwright() as playwright:
        browser, errors = playwright.chromium.launch(executable_path=shutil.which("chromium")), []
        made = {
            seat: browser.new_page(viewport={"width": width, "height": height}, is_mobile=True, has_touch=True)
            for seat, (width, height) in SIZES.items()
        }
        for page in made.values():
            page.on("pageerror", lambda error: errors.append(error))
        yield made
        browser.close()
    assert errors == []


def until(condition):
    for _ in range(12_000):
        if found := condition():
            return found
        time.sleep(0.005)
    raise AssertionError("it never happened")


def look(pages, name):
    if folder := os.environ.get("PICTURES"):
        for seat, page in pages.items():
            page.screenshot(path=Path(folder, f"{name}-{seat}.png"))


def next_of(cab, *wanted):
    known = len(cab.events)
    return until(lambda: next((event for event in cab.events[known:] if event.kind in wanted), None))


def slap(cab, *seats, after_ms=0):
    for place, seat in enumerate(seats):
        cab.slap(seat, time.monotonic_ns() + (after_ms + 40 * place) * MS)


@pytest.mark.parametrize(("game", "rules"), [("pigasus", "bluff = true"), ("run-piggy-run", "")])
def test_three_phones_pair_and_play_to_the_end(live, pages, game, rules):
    cab = live(f'[table]\nfill_to = 3\ngame = "{game}"\n[rules]\nhands = "private"\npace = "frantic"\n{rules}')
    slap(cab, *SEATS)
    until(lambda: isinstance(cab.scene.showing, Pairing) and len(cab.scene.showing.handsets) == 3)
    for seat, page in pages.items():
        page.goto(cab.scene.showing.handsets[seat].link)
        expect(page.locator("#check")).to_have_text(until(lambda seat=seat: cab.scene.showing.handsets[seat].check))
        page.tap("body")
        expect(page.locator("#tip")).to_have_text("")
    look(pages, f"{game}-confirm")
    slap(cab, *SEATS)
    next_of(cab, "dealt")

    def shows_its_own_hand_and_takes_a_tap():
        """The cards are up for under a second, so on a busy machine this may take several showings."""
        cards = next_of(cab, "shown").cards
        slap(cab, 3) if kinds(cab).count("shown") % 9 == 0 else None
        names = pages[1].evaluate(
            "[...document.querySelectorAll('.up .card span')].map((name) => name.textContent)"
        )
        place = cab.arcade.table.game.view_for(1).seats[1].marker
        if names != [CARD_NAMES[kind] for kind in cards[1]] or place is None:
            return False
        wanted = (place + 1) % len(names)
        pages[1].evaluate(f"document.querySelectorAll('.card')[{wanted}]?.click()")
        time.sleep(0.1)
        return cab.arcade.table.game.view_for(1).seats[1].marker == wanted

    assert any(shows_its_own_hand_and_takes_a_tap() for _ in range(15))
    next_of(cab, "shown")
    look(pages, f"{game}-hand")

    pages[2].reload()
    until(lambda: "paused" in kinds(cab))
    look(pages, f"{game}-paused")
    until(lambda: "resumed" in kinds(cab))
    expect(pages[2].locator("#seat")).to_have_text("2")

    while game == "pigasus" and "challenge" not in kinds(cab):
        next_of(cab, "shown")
        slap(cab, 1, 2, 3, after_ms=150)
        if next_of(cab, "challenge_open", "paused", "letter").kind == "challenge_open":
            slap(cab, 2, after_ms=200)
            next_of(cab, "letter", "paused")
    while not {"game_over", "piggy"} & set(kinds(cab)):
        if next_of(cab, "shown", "piggy").kind == "shown":
            slap(cab, 3)
            next_of(cab, "letter", "paused")
    slap(cab, 3, after_ms=100)
    until(lambda: "game_over" in kinds(cab))
    winners = next(event.winners for event in cab.events if event.kind == "game_over")
    assert 3 not in winners
    expect(pages[winners[0]].locator("#say")).to_have_text("You win!")
    expect(pages[3].locator("#word .taken")).to_have_count(7 if game == "pigasus" else 5)
    look(pages, f"{game}-over")


def test_cards_that_wait_for_their_reveal_cannot_be_seen(server, pages):
    page = pages[1]
    page.goto(server.address)
    expect(page.locator("#say")).not_to_be_empty()

    def picture(hand, face_up):
        page.evaluate(
            """async ([state, faceUp]) => {
                (await import("/phone/view.js")).draw(state, faceUp, () => {});
                await Promise.all([...document.images].map((image) => image.decode()));
            }""",
            [{"seat": 1, "say": "choose", "size": 2, "hand": hand, "marker": hand[0] % 2}, face_up],
        )
        return pygame.image.load(BytesIO(page.screenshot()))

    def differing(one, other):
        """Pixels, leaving out a shade or two where a card's edge is blended."""
        return one.width * one.height - pygame.mask.from_threshold(one, 0, (12, 12, 12, 255), other).count()

    assert differing(picture([4, 4], False), picture([1, 7], False)) == 0
    assert differing(picture([4, 4], True), picture([1, 7], True)) > 10_000
