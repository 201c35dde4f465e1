"""Guests at the real program, with Chromium pages for phones. `PICTURES=FOLDER` keeps what the pages showed."""

import os
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

from helpers import need
from playwright.sync_api import expect, sync_playwright

from cabinet.words.english import TEXT

SIZES = [(390, 750), (750, 340), (320, 568)]

HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
WITNESS = """
window.said = [];
window.hands = [];
new MutationObserver(() => {
    window.said.push(...[...document.querySelectorAll("#say, #also")].map((line) => line.textContent));
    const names = [...document.querySelectorAll(".up .card span")].map((name) => name.textContent);
    if (names.length) window.hands.push(names);
    const paused = /^(Paused|Get ready)/.test(document.getElementById("say")?.textContent);
    window.first ||= names.length ? "hand" : document.querySelector(".card span") ? "backs" : paused && "pause";
}).observe(document, { attributes: true, childList: true, subtree: true });
"""
# A busy test machine turns cards up late, which would void the rounds of tests that are about something else.
PUNCTUAL = """
const stringify = JSON.stringify;
JSON.stringify = (value, ...rest) =>
    stringify(value?.type === "seen" && !window.honest ? { ...value, late_ms: 0 } : value, ...rest);
"""

expect.set_options(timeout=60_000)


def config(port, game="pigasus", rules="", phones='address = "127.0.0.1"'):
    return f"""
        [table]
        game = "{game}"
        fill_to = 3
        [rules]
        hands = "private"
        {rules}
        [phones]
        enabled = true
        port = {port}
        {phones}
    """


@contextmanager
def chromium():
    need("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield browser
        browser.close()


def skip_lesson(program):
    program.until("act", act="lesson")
    program.do("wait 600", "slap 1", "slap 2", "wait 300", "slap 1", "slap 2")


class Phone:
    def __init__(self, browser, link, script=""):
        width, height = SIZES[len(browser.contexts) % len(SIZES)]
        context = browser.new_context(viewport={"width": width, "height": height}, is_mobile=True, has_touch=True)
        context.set_default_timeout(60_000)
        context.add_init_script(WITNESS + PUNCTUAL + script)
        self.page, self.errors = context.new_page(), []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.goto(link)

    def says(self, word, line="say", **blanks):
        expect(self.page.locator(f"#{line}")).to_have_text(TEXT[f"phone.{word}"].format(**blanks))
        assert self.errors == []
        self.look(word)

    def has_said(self, word):
        """For a line that does not stay for long."""
        self.page.wait_for_function("(text) => window.said.includes(text)", arg=TEXT[f"phone.{word}"])

    def never_said(self, word):
        return TEXT[f"phone.{word}"] not in self.page.evaluate("window.said")

    @property
    def hands(self):
        """The names on every hand that it has shown face up."""
        return self.page.evaluate("window.hands")

    def look(self, name):
        if folder := os.environ.get("PICTURES"):
            self.page.screenshot(path=Path(folder, f"{name}-{self.page.viewport_size['width']}.png"))

    def hide(self, hidden=True):
        self.page.evaluate(HIDE, hidden)

    def start(self):
        self.page.tap("#pair")
        self.page.wait_for_selector('[data-cue="hold"]')

    def pair(self, program, seat):
        """Follows the cues on that pad. A busy machine can make an answer late, so it may try again."""
        for _ in range(5):
            self.start()
            cue = "hold"
            while cue in ("hold", "let_go"):
                time.sleep(0.15)
                program.do(f"{'down' if cue == 'hold' else 'up'} {seat}")
                self.page.wait_for_function("(cue) => document.body.dataset.cue !== cue", arg=cue, polling=20)
                cue = self.page.evaluate("document.body.dataset.cue")
            program.do(f"up {seat}")
            if cue != "start":
                break
        expect(self.page.locator("#seat b")).to_have_text(str(seat))
