"""Eight real Chromium pages play whole games, each on a link with its own delay and jitter.

Usage: reveal.py [GAMES]. A game takes about three minutes, and needs an otherwise idle machine.
It reports how closely they turn their cards up together, and how many rounds were void.
The baseline is a page that shows its cards as soon as they arrive. The players are modelled.
"""

import asyncio
import re
import shutil
import socket
import sys
import time
from contextlib import closing, suppress
from random import Random
from statistics import median, quantiles
from threading import Thread

from playwright.sync_api import Page, sync_playwright

from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.acts.pairing import Pairing
from cabinet.arcade.scene import Tick
from cabinet.arcade.table.play import Play
from cabinet.config.schema import Config
from cabinet.games.deck import matched_kinds
from cabinet.games.events import CardsShown, GameOver, Paused, SlapOffSignal
from cabinet.games.options import Options
from cabinet.machine.assembly import Cabinet
from cabinet.machine.launch import Launch
from cabinet.machine.real_time import run
from cabinet.machine.virtual import GivenDevices
from cabinet.pads.factory import mock_factory
from cabinet.pads.seats import button_pins
from cabinet.pads.simulated import SimulatedPads
from cabinet.phones.server import Server
from cabinet.phones.transport import Network
from cabinet.timing.edges import SEATS, Edge
from cabinet.timing.schedule import bouncing_press
from cabinet.timing.units import MS

Delay = tuple[int, int]

LINKS: list[tuple[Delay, Delay]] = [
    ((30, 350), (30, 350)),
    ((5, 150), (5, 150)),
    ((5, 30), (5, 150)),
    ((5, 150), (5, 30)),
    ((5, 15), (5, 15)),
    ((5, 30), (5, 30)),
    ((60, 110), (60, 110)),
    ((120, 150), (120, 150)),
]
"""The least and most milliseconds, out and back. Each packet draws its own, and none overtakes another."""

WITNESS = """
window.reveals = {};
const now = () => performance.timeOrigin + performance.now();
// Every player stays for the rematch.
setInterval(() => document.getElementById("stay")?.click(), 500);
const parse = JSON.parse;
let latest;
JSON.parse = (text) => {
  const message = parse(text);
  if (message.reveal) latest = window.reveals[message.reveal] ??= { arrived: now() };
  return message;
};
new MutationObserver(() => {
  const reveal = latest;
  if (reveal && !reveal.turned && document.querySelector(".up .card span")) {
    reveal.turned = now();
    requestAnimationFrame(() => (reveal.painted = now()));
  }
}).observe(document, { attributes: true, childList: true, subtree: true });
"""


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


async def relay(near_port: int, far_port: int) -> None:
    """A WebSocket whose user agent is `link N` is carried over that one of `LINKS`, and all else at once."""
    luck, clock = Random(1), asyncio.get_running_loop()

    async def carry(data: bytes, source: asyncio.StreamReader, sink: asyncio.StreamWriter, delay: Delay) -> None:
        due = 0.0
        with suppress(ConnectionError):
            while data := data or await source.read(65536):
                due = max(due + 1e-6, clock.time() + luck.uniform(*delay) / 1000)
                clock.call_at(due, sink.write, data)
                data = b""
        clock.call_at(due + 0.01, sink.close)

    async def connected(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        first = await reader.read(65536)
        link = re.match(rb"(?s)GET /socket.*User-Agent: link (\d)", first)
        out, back = LINKS[int(link[1])] if link else ((0, 0), (0, 0))
        with suppress(ConnectionError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", far_port)
            await asyncio.gather(carry(first, reader, far_writer, out), carry(b"", far_reader, writer, back))

    await (await asyncio.start_server(connected, "127.0.0.1", near_port)).serve_forever()


class Players:
    """They call their matches, follow each other's calls, try a slow phone again, and want a rematch."""

    notices: tuple[str, ...] = ()

    def __init__(self, pads: SimulatedPads) -> None:
        self.voids, self.games = [0], 0
        self._pads, self._luck, self._answered_ns = pads, Random(2), 0

    def slap(self, seat: int, at_ns: int) -> None:
        self._pads.schedule.add(*bouncing_press(seat, "slap", at_ns))

    def on_tick(self, tick: Tick) -> None:
        showing, now_ns = tick.scene.showing, tick.scene.now_ns
        for event in tick.events:
            if isinstance(event, CardsShown) and (
                callers := [s for s in event.cards if matched_kinds(event.cards[s])]
            ):
                for seat in event.cards:
                    self.slap(
                        seat, now_ns + self._luck.randint(*(400, 600) if seat in callers else (650, 1100)) * MS
                    )
            elif isinstance(event, SlapOffSignal):
                for seat in SEATS:
                    self.slap(seat, now_ns + self._luck.randint(250, 600) * MS)
            elif isinstance(event, Paused):
                self.voids[-1] += 1
            elif isinstance(event, GameOver):
                self.games += 1
                self.voids.append(0)
        if isinstance(showing, Awards) and showing.since_ns > self._answered_ns:
            self._answered_ns = showing.since_ns
            for seat in SEATS:
                self.slap(seat, showing.since_ns + 1000 * MS)
        pause = showing.pause if isinstance(showing, Play) else None
        if pause and not pause.counting and self._answered_ns < pause.listens_ns <= now_ns:
            self._answered_ns = pause.listens_ns
            for press in range(3):
                self.slap(1, now_ns + (1 + 300 * press) * MS)


def pair(page: Page, pads: SimulatedPads, seat: int) -> None:
    """Follows the page's cues on that pad, as often as it takes."""
    cue = "start"
    while cue:
        if cue == "start":
            page.click("#pair")
        page.wait_for_function("(cue) => document.body.dataset.cue !== cue", arg=cue)
        cue = page.evaluate("document.body.dataset.cue")
        pads.schedule.add(Edge(time.monotonic_ns() + 200 * MS, seat, "slap", cue == "hold"))


def main(games: int) -> None:
    near_port, far_port = free_port(), free_port()
    Thread(target=asyncio.run, args=(relay(near_port, far_port),), daemon=True).start()
    config = Config(rules=Options(hands="private"))
    players = Players(pads := SimulatedPads(mock_factory(), button_pins(config.seats, None)))
    with (
        closing(
            Server("127.0.0.1", far_port, f"http://127.0.0.1:{near_port}", network=Network("", "", own=False))
        ) as server,
        sync_playwright() as driver,
    ):
        launch = Launch(seed=1, headless=True, records=False)
        cabinet = Cabinet(launch, config, GivenDevices(config, [pads], transport=server))
        cabinet.loop.listeners.append(players)
        loop = Thread(target=run, args=(cabinet.loop, cabinet.show, lambda: players.games >= games), daemon=True)
        loop.start()
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        size = {"width": 390, "height": 750}
        pages = [browser.new_page(viewport=size, user_agent=f"link {seat - 1}") for seat in SEATS]  # type: ignore[arg-type]
        for seat in SEATS:
            players.slap(seat, time.monotonic_ns())
        while not isinstance(pairing := cabinet.arcade.showing, Pairing):
            time.sleep(0.1)
        for seat, page in zip(SEATS, pages, strict=True):
            page.add_init_script(WITNESS)
            page.goto(pairing.invitation.link)
            pair(page, pads, seat)
        loop.join()
        seen = [page.evaluate("window.reveals") for page in pages]
    reveals = [
        [each[key] for each in seen if key in each] for key in sorted({key for each in seen for key in each})
    ]
    whole = [reveal for reveal in reveals if all("painted" in each for each in reveal)]
    print(f"{len(whole)} reveals of {len(reveals)} reached every phone; void rounds by game: {players.voids[:-1]}")
    for moment, name in (
        ("arrived", "baseline, on arrival"),
        ("turned", "cards turned"),
        ("painted", "in the next frame"),
    ):
        spreads = [max(times) - min(times) for reveal in whole for times in [[each[moment] for each in reveal]]]
        within = sum(spread <= 20 for spread in spreads) / len(reveals)
        print(
            f"{name}: median {median(spreads):.1f} ms apart, "
            f"95th percentile {quantiles(spreads, n=20)[-1]:.1f} ms, {within:.1%} within 20 ms"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1)
