"""What careless guests do, in real Chromium against the real program.

Each start costs a lobby and a lesson in real time, so each test follows one table through several mishaps.
"""

import re
import time
from io import BytesIO

import pytest
from phones.guests import Phone, chromium, config, skip_lesson
from phones.relay import recorded
from PIL import Image, ImageChops
from playwright.sync_api import expect
from program import Program

from cabinet.words import say
from cabinet.words.choice import speaking

pytestmark = pytest.mark.system

FRANTIC = 'pace = "frantic"'
LATE = "() => { window.honest = true; window.requestAnimationFrame = (draw) => setTimeout(draw, 200) }"
DRAW = """async ([state, faceUp]) => {
    const view = await import("/phone/view.js");
    await view.loaded;
    // The page redraws its own state after a resize, which would wipe this one.
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    view.draw(state, faceUp, {});
    await Promise.all([...document.images].map((image) => image.decode()));
}"""


@pytest.fixture(scope="module")
def shared_browser():
    with chromium() as made:
        yield made


@pytest.fixture
def browser(shared_browser):
    yield shared_browser
    for context in shared_browser.contexts:
        context.close()


def started(program, port):
    program.until("act")
    return f"http://127.0.0.1:{port}/"


def test_each_phone_keeps_its_own_hand_through_mishaps_and_a_restart(tmp_path, port, browser):
    with Program(tmp_path, config(port)) as program:
        link = started(program, port)
        one, two = Phone(browser, f"{link}#a-code-of-an-earlier-day-2"), Phone(browser, link)
        one.says("idle")
        program.do("slap 1", "slap 2")
        one.says("lobby")

        # The neighbour slaps, and then holds for "no phone", while the first phone is giving its cues.
        one.says("start")
        assert program.codes() == [link]
        one.start()
        program.do("slap 2", "wait 300", "down 2", "wait 2500", "up 2")
        one.says("missed", "also")
        two.pair(program, 2)
        two.says("wait")
        one.pair(program, 1)
        skip_lesson(program)

        # A page that is reloaded after a reveal shows its hand at once, unless the game has stopped for it.
        one.page.wait_for_selector(".up .card span")
        one.page.reload()
        assert one.page.wait_for_function("() => window.first").json_value() in ("hand", "pause")

        # Pad 2's phone sleeps. A newcomer starts to pair, and pad 2 slaps.
        one.page.wait_for_selector(".up .card span")
        two.hide()
        newcomer = Phone(browser, link)
        newcomer.start()
        program.do("slap 2")
        newcomer.says("missed", "also")
        two.hide(False)
        two.has_said("restless")

        # Its holder switches apps twice more.
        for _ in range(2):
            two.page.wait_for_selector(".card")
            two.hide()
            one.says("paused")
            two.hide(False)
            two.has_said("restless")
        assert newcomer.hands == []

        # The same hand cannot be open in two tabs.
        (tab := one.page.context.new_page()).goto(link)
        expect(tab.locator("#say")).to_have_text(say("phone.twice"))
        tab.close()
        two.page.wait_for_selector(".card")
        assert two.never_said("slow")

        program.cut_power()
        one.says("lost")
    with Program(tmp_path) as program:
        program.until("act", act="offer")
        one.says("offer")
        program.do("slap 1")
        one.says("start")


def test_a_guest_comes_back_from_a_bot_and_a_friend_takes_over_at_the_rematch(tmp_path, port, browser):
    with Program(tmp_path, config(port, "run-piggy-run", FRANTIC)) as program, recorded(port) as recording:
        link = started(program, port)
        program.do("slap 1", "slap 2")
        one, two = Phone(browser, recording.link), Phone(browser, link)
        one.pair(program, 1)
        two.pair(program, 2)
        asked_before_the_deal = len(recording.paths())
        skip_lesson(program)

        # A tap chooses the card to pass.
        one.page.wait_for_function(
            """() => {
                const cards = document.querySelectorAll(".up .card");
                const chosen = [...cards].findIndex((card) => card.ariaPressed === "true");
                if (chosen === window.tapped && window.hands.at(-1).join() === window.before) return true;
                if (chosen >= 0) cards[(window.tapped = (chosen + 2) % 5)].click();
                window.before = window.hands.at(-1)?.join();
            }""",
            polling=200,
        )
        one.look("five")

        # A phone that turns its cards up late stops the game. It is then lost, and the table sends in a bot.
        two.page.evaluate(LATE)
        two.says("paused")
        two.page.close()
        program.do("wait 8000", "slap 1")
        program.until("stand_in", seat=2)

        # Its holder comes back in a new browser.
        two = Phone(browser, link)
        two.says("come_back")
        program.do("slap 2")
        two.pair(program, 2)

        # False calls end the game. Pad 1's player stays for the rematch, and a friend takes over pad 2.
        while not one.page.is_visible("#stay"):
            two.page.wait_for_selector(".up .card, #pose[src*=running]:visible, #stay")
            program.do("wait 150", "slap 2", "wait 400", "slap 1")
            time.sleep(1.5)
        two.says("stay", seat=2)
        one.page.tap("#stay")
        seen, friend = len(two.hands), Phone(browser, link)
        while not friend.page.is_visible("#pair"):
            if one.page.text_content("#say") != say("phone.wait") and friend.never_said("lobby"):
                program.do("slap 1", "slap 2")
            time.sleep(1)
        assert program.codes() == [link]
        friend.pair(program, 2)
        friend.page.wait_for_selector(".up .card span")
        two.says("replaced")
        assert len(two.hands) == seen

        # A phone can leave, and a pad can throw its phone off.
        program.do("down 2")
        friend.says("thrown_off")
        program.do("up 2")
        one.page.tap("#leave")
        one.says("left")

    # A recording of all that the first phone sent and was sent gives away neither its key nor its cards.
    assert len({tuple(hand) for hand in one.hands}) > 1
    secrets = re.compile(one.page.evaluate("localStorage.getItem('key')").encode() + rb'|"(hand|seat|place|token)"')
    sockets = recording.messages()
    assert not any(secrets.search(message) for ways in sockets for way in ways for message in way)
    assert {len(message) for sent, _ in sockets for message in sent[1:]} == {144}
    assert {len(message) for _, got in sockets for message in got[1:]} == {144, 1040}
    public_keys = [way[0] for ways in sockets for way in ways if way]
    assert len(set(public_keys)) == len(public_keys)
    # A picture that was fetched only when it was needed would tell of a card.
    cards = [index for index, path in enumerate(recording.paths()) if path.startswith("/cards/")]
    assert max(cards) < asked_before_the_deal


@pytest.mark.parametrize("game", ["oink", "cup"])
def test_an_old_link_in_a_game_with_no_secret_hands_says_so(tmp_path, port, browser, game):
    text = config(port, game).replace('"private"', '"open"' if game == "cup" else '"private"')
    with Program(tmp_path, text + '[screen]\nlanguage = "de"') as program, speaking("de"):
        phone = Phone(browser, f"{started(program, port)}mistyped#an-old-code")
        program.do("slap 1", "slap 2")
        expect(phone.page.locator("#say")).to_have_text(say("phone.open"))
        expect(phone.page.locator("html")).to_have_attribute("lang", "de")


def test_cards_fill_the_screen_evenly_and_cannot_be_seen_before_their_reveal(tmp_path, port, browser):
    with Program(tmp_path, config(port)) as program:
        (phone := Phone(browser, started(program, port))).says("idle")
        phone.hide()

        def picture(hand, face_up):
            state = {
                "seat": 1,
                "say": "play",
                "also": "choose",
                "about_cards": True,
                "word": "PIGASUS",
                "letters": 2,
            }
            phone.page.evaluate(DRAW, [state | {"size": len(hand), "hand": hand, "marker": hand[0] % 2}, face_up])
            return Image.open(BytesIO(phone.page.screenshot())).convert("RGB")

        def differing(one, other):
            """Pixels, leaving out a shade or two where a card's edge is blended."""
            return sum(ImageChops.difference(one, other).convert("L").histogram()[12:])

        picture([0, 0], False)
        phone.page.wait_for_selector("#seat svg")
        assert differing(picture([4, 4], False), picture([1, 7], False)) == 0
        assert differing(picture([4, 4], True), picture([1, 7], True)) > 10_000

        for width, height in ((750, 340), (568, 320), (844, 390)):
            phone.page.set_viewport_size({"width": width, "height": height})
            picture([*range(11), 0], True)
            phone.look("twelve")
            tops = phone.page.eval_on_selector_all(".card", "(cards) => cards.map((card) => card.offsetTop)")
            assert [tops.count(top) for top in sorted(set(tops))] == [6, 6]
            size = phone.page.eval_on_selector(".card span", "(name) => getComputedStyle(name).fontSize")
            assert float(size.removesuffix("px")) >= 11
