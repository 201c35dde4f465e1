"""What impatient guests do, in real Chromium and with the real limits on lateness."""

import shutil
import time
from io import BytesIO

import pygame
import pytest
import zxingcpp
from helpers import need
from phones.room import Room, look, says
from playwright.sync_api import expect, sync_playwright

from cabinet.arcade.acts.pairing import Pairing
from cabinet.arcade.scene import Hud
from cabinet.phones.transport import Network
from cabinet.screen.draw.camera import open_camera
from cabinet.timing.units import MS, SECOND
from cabinet.words import CARD_NAMES, say
from cabinet.words.choice import speaking
from cabinet.words.english import TEXT

pytestmark = pytest.mark.system

FRANTIC = 'pace = "frantic"\n'
WATCH_HANDS = """() => {
    window.hands = [];
    new MutationObserver(() => {
        const names = [...document.querySelectorAll(".up .card span")].map((name) => name.textContent);
        if (names.length) window.hands.push(names);
    }).observe(document, { attributes: true, childList: true, subtree: true });
}"""
WATCH_WORDS = """() => {
    const say = document.getElementById("say");
    window.said = [say.textContent];
    new MutationObserver(() => window.said.push(say.textContent)).observe(say, { childList: true });
}"""


@pytest.fixture(scope="module")
def browser():
    need("chromium")
    with sync_playwright() as playwright:
        made = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield made
        made.close()


@pytest.fixture
def room(tmp_path, browser):
    yield (made := Room(tmp_path, browser))
    made.close()


def codes_on_screen(room, layout="tv"):
    with open_camera((1280, 720)) as camera:
        picture = camera.picture(room.at_once(lambda cab: cab.loop.scene(cab.now_ns)), Hud(""), layout)
    return {code.text for code in zxingcpp.read_barcodes(pygame.surfarray.array3d(picture).swapaxes(0, 1).copy())}


def has_said(page, word):
    page.wait_for_function("(text) => window.said.includes(text)", arg=TEXT[f"phone.{word}"])


def test_swapped_links_and_extra_slaps_still_give_each_phone_its_own_hand(room):
    room.to_pairing((1, 2, 3), rules=FRANTIC)
    assert codes_on_screen(room) == {room.link}
    links = {seat: handset.link for seat, handset in room.showing.handsets.items()}
    pages = {1: room.phone(links[2]), 2: room.phone(links[1]), 3: room.phone()}
    for seat, page in pages.items():
        says(page, "pick")
        page.evaluate(WATCH_HANDS)
        look(page, f"pick-{seat}")
    room.slap(1, 2, 3)
    room.name(pages[1], 2)
    room.slap(1)
    look(pages[1], "confirm")
    pages[1].tap("#back")
    assert (room.showing.unpaired, room.showing.without) == ({1, 2, 3}, set())
    for seat, page in pages.items():
        room.name(page, seat)
        room.slap(seat, seat, seat)
        expect(page.locator("#seat")).to_have_text(str(seat))
        look(page, f"paired-{seat}")
    room.fair_showing()
    assert room.showing.options.hands == "private"
    for seat, page in pages.items():
        seen, showings = page.evaluate("window.hands"), room.count("shown")
        look(page, f"hand-{seat}")
        room.until(lambda showings=showings: room.count("shown") > showings)
        own = [
            [CARD_NAMES[kind] for kind in event.cards[seat]] for event in room.cab.events if event.kind == "shown"
        ]
        assert seen
        assert room.count("paused") or all(hand in own for hand in seen)
        assert any(hand in own for hand in seen)


def test_the_lead_grows_for_a_jittery_link_and_a_phone_that_stays_late_is_named(room):
    room.to_pairing(rules=FRANTIC, relayed=True)
    room.name(room.phone(user_agent="link 0"), 1)
    room.slap(1)
    room.pair(2)
    for _ in range(3):
        room.fair_showing()
    assert room.at_once(lambda cab: cab.phone_seats.lead_ns([1])) >= 400 * MS
    room.forgiving = False
    room.pages[2].evaluate("() => { window.requestAnimationFrame = (draw) => setTimeout(draw, 200) }")
    room.until(lambda: room.showing.handsets[2].state == "slow" and room.showing.pause.ballot)
    says(room.pages[2], "slow")
    look(room.pages[2], "slow")
    assert 2 in room.showing.pause.seats
    room.until(lambda: room.cab.now_ns > room.showing.pause.listens_ns)
    room.slap(1)
    way = room.showing.pause.ballot.leading  # There is no bot to offer if a busy machine has made both slow.
    room.skip(9)
    assert (room.showing.stand_ins, room.showing.options.hands) == (
        ((2,), "private") if way == "bot" else ((), "open")
    )


def test_the_table_chooses_for_a_guest_with_no_phone_and_is_asked_again_next_game(room):
    room.to_pairing()
    room.pair(1)
    says(page := room.pages[1], "wait")
    room.slap(2)
    room.skip(10)
    assert room.showing.ballot is None
    room.slap(2, hold_ms=900)
    says(page, "vote")
    room.skip(1)
    room.slap(1, 2)
    room.skip(6)
    says(page, "open")
    look(page, "open")

    def rematch(cab):
        cab.lose(2)
        cab.run_until("act", act="awards")
        cab.press(1, 2)
        cab.run_until("act", act="pairing")

    room.at_once(rematch)
    assert (room.showing.party.options.hands, room.showing.unpaired) == ("private", {2})
    says(page, "wait")


def test_a_slow_table_sees_a_countdown_that_a_scan_extends(room):
    room.to_pairing()
    room.skip(75)
    ends_ns, page = room.showing.ends_ns, room.phone()
    says(page, "pick")
    assert room.showing.ends_ns > ends_ns + 30 * SECOND
    room.skip(30)
    room.name(page, 1)
    room.slap(1)
    says(page, "wait")
    assert isinstance(room.showing, Pairing)
    assert room.cab.now_ns > ends_ns


def test_hiding_the_page_neither_dodges_a_letter_nor_ends_a_pause(room):
    room.to_pairing((1, 2, 3), rules="bluff = true")
    room.pair(1, 2, 3)
    for page in room.pages.values():
        page.evaluate(WATCH_WORDS)
    room.fair_showing()
    room.slap(1, 2, 3)
    room.hide(3)
    assert room.next_of("letter", "paused").kind == "letter"
    assert [state.letters for state in room.showing.view.seats.values()] == [0, 0, 1]
    has_said(room.pages[1], "called")
    has_said(room.pages[2], "challenge")
    room.hide(3, False)

    while not (room.showing.pause and room.showing.pause.reason == "asked"):
        room.fair_showing()
        room.slap(1, hold_ms=2100)
    says(room.pages[1], "resting")
    room.hide(1)
    room.until(lambda: room.showing.handsets[1].state == "away")
    room.hide(1, False)
    room.until(lambda: room.showing.handsets[1].state == "paired")
    room.skip(20)
    assert (room.showing.pause.reason, room.showing.pause.counting) == ("asked", False)
    room.slap(2)
    says(room.pages[1], "ready")


def test_after_a_power_cut_phones_pair_again_or_the_hands_are_opened(room):
    room.to_pairing()
    room.pair(1, 2)
    room.next_of("dealt")
    room.fair_showing()
    room.slap(2)
    room.next_of("letter")
    room.switch_off()
    says(room.pages[1], "lost")

    room.switch_on()
    room.slap(1)
    room.skip(15)
    room.slap(1, 1)
    room.skip(15)
    assert codes_on_screen(room) == {room.link}
    room.pair(1, 2)
    room.next_of("resumed")
    assert (room.showing.stand_ins, room.showing.options.hands) == ((), "private")
    says(room.pages[2], "deal" if room.showing.view.stage == "deal" else "down")
    room.switch_off()

    room.switch_on(phones=False)
    room.slap(1)
    room.skip(2)
    assert room.showing.pause.invitation.trouble == "off"
    room.slap(1)
    room.skip(4)
    assert (room.showing.pause, room.showing.options.hands) == (None, "open")


def test_a_used_expired_or_mistyped_link_says_what_happened_and_what_to_do(room):
    room.to_pairing()
    link, page = room.link, room.phone("about:blank")
    for mistake in (link[:-1], link + "%20", link.replace("/#", "/play")):
        page.goto("about:blank")
        page.goto(mistake)
        says(page, "mistyped")
        expect(page.locator("#also")).to_have_text(TEXT["phone.rescan"])
    look(page, "mistyped")
    room.pair(1)
    (tab := room.pages[1].context.new_page()).goto(link)
    says(tab, "twice")
    tab.close()
    room.hide(1)
    old = room.pages[1]
    room.pair(1, 2)
    old.evaluate("() => { delete document.hidden; document.dispatchEvent(new Event('visibilitychange')) }")
    says(old, "replaced")
    look(old, "replaced")
    old.tap("#back")
    says(old, "full")
    room.at_once(lambda cab: cab.arcade.rest(cab.now_ns))
    says(room.pages[2], "expired")
    page.goto("about:blank")
    page.goto(link)
    says(page, "expired")


def test_a_phone_says_what_to_do_about_a_sign_and_a_stand_in(room):
    room.to_pairing(rules=FRANTIC + "new_sign = true")
    room.pair(1, 2)
    says(room.pages[2], "invent")
    says(room.pages[1], "inventing")
    room.slap(2, 2)
    says(room.pages[1], "try")
    expect(room.pages[1].locator("#sign span")).to_have_count(len(room.showing.view.detail.sign))
    look(room.pages[1], "try")
    room.at_once(lambda cab: cab.arcade.table.stand_in_for(2, cab.arcade.table.game.now_ns, "away"))
    says(room.pages[2], "stand_in")
    look(room.pages[2], "stand-in")


def test_a_game_of_run_piggy_run_takes_taps_survives_a_reload_and_ends_with_the_lap(room):
    room.to_pairing((1, 2, 3), "run-piggy-run", FRANTIC)
    room.pair(1, 2, 3)

    def takes_a_tap():
        """The cards are up for under a second, so on a busy machine this may take several showings."""
        room.fair_showing()
        place = room.at_once(lambda cab: cab.arcade.table.game.view_for(1).seats[1].marker)
        wanted = ((place or 0) + 2) % 5
        room.pages[1].evaluate(f"document.querySelectorAll('.card')[{wanted}]?.click()")
        time.sleep(0.1)
        return room.at_once(lambda cab: cab.arcade.table.game.view_for(1).seats[1].marker) == wanted

    assert any(takes_a_tap() for _ in range(15))
    room.pages[2].reload()
    expect(room.pages[2].locator("#seat")).to_have_text("2")
    for page in room.pages.values():
        page.evaluate(WATCH_WORDS)
    while room.showing.view.seats[3].letters < 5:
        room.fair_showing()
        holder = room.at_once(lambda cab: len(set(cab.arcade.table.game.view_for(3).seats[3].hand)) == 1)
        room.slap(1 if holder else 3)
        room.until(lambda: room.showing.view.stage != "race")
    room.until(lambda: room.showing.view.stage in ("signal", "lap"))
    time.sleep(0.2)
    room.slap(*[2] * (room.showing.view.stage == "signal"))
    has_said(room.pages[3], "lap")
    has_said(room.pages[1], "lap.other")
    room.slap(3)
    has_said(room.pages[room.until(lambda: room.showing.view.winners)[0]], "won")
    expect(room.pages[3].locator("#word .taken")).to_have_count(5)
    look(room.pages[3], "over")


def test_a_sign_in_window_with_no_storage_is_led_to_the_page_and_pairs(room):
    room.to_pairing(network=(network := Network("Pig; Sty", "oink oink", own=True)))
    assert codes_on_screen(room) == codes_on_screen(room, "table") == {network.code, room.link}
    page = room.phone("about:blank")
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error('No.') } })")
    page.goto(f"{room.server.address}/hotspot-detect.html")
    room.name(page, 1)
    room.slap(1)
    room.hide(1)
    room.hide(1, False)
    says(page, "wait")


def test_the_page_follows_the_cabinets_language(room):
    room.to_pairing()
    says(page := room.phone(), "pick")
    room.at_once(lambda cab: setattr(cab.arcade, "settings", cab.arcade.settings.set("language", "de")))
    expect(page.locator("html")).to_have_attribute("lang", "de")
    with speaking("de"):
        expect(page.locator("#say")).to_have_text(say("phone.pick"))


def test_cards_that_wait_for_their_reveal_cannot_be_seen(room):
    room.switch_on()
    says(page := room.phone(room.server.address), "scan")

    def picture(hand, face_up):
        page.evaluate(
            """async ([state, faceUp]) => {
                (await import("/phone/view.js")).draw(state, faceUp, {});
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
