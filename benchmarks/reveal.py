"""How closely real Chromium pages turn their cards up together, each on a link with its own delay and jitter.

Usage: reveal.py [REVEALS]. The baseline is a page that shows its cards as soon as they arrive.
"""

import asyncio
import shutil
import socket
import sys
import time
from contextlib import closing, suppress
from itertools import cycle
from random import Random
from statistics import median, quantiles
from threading import Thread

from playwright.sync_api import sync_playwright

from cabinet.arcade.flow import Arcade
from cabinet.arcade.scene import Tick
from cabinet.games.events import CardsShown, Paused
from cabinet.games.options import Options
from cabinet.games.setup import Setup
from cabinet.machine.loop import Loop
from cabinet.machine.real_time import run
from cabinet.pads.bank import Bank
from cabinet.phones.exchange import Exchange
from cabinet.phones.server import Server
from cabinet.phones.sitting import Sitting

Delay = tuple[int, int]

LINKS: list[tuple[Delay, Delay]] = [
    ((5, 150), (5, 150)),
    ((5, 30), (5, 150)),
    ((5, 150), (5, 30)),
    ((5, 15), (5, 15)),
    ((60, 110), (60, 110)),
    ((120, 150), (120, 150)),
]
"""The least and most milliseconds, out and back. Each packet draws its own, and none overtakes another."""

WITNESS = """
window.reveals = {};
const now = () => performance.timeOrigin + performance.now();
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
    luck, links, clock = Random(1), cycle(LINKS), asyncio.get_running_loop()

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
        out, back = next(links) if first.startswith(b"GET /socket") else ((0, 0), (0, 0))
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", far_port)
        await asyncio.gather(carry(first, reader, far_writer, out), carry(b"", far_reader, writer, back))

    await (await asyncio.start_server(connected, "127.0.0.1", near_port)).serve_forever()


class Host:
    """Pairs each phone, then deals for as long as it takes. Nobody slaps."""

    notices: tuple[str, ...] = ()

    def __init__(self, arcade: Arcade, sitting: Sitting, reveals: int) -> None:
        self.arcade, self.sitting, self.left, self.voided = arcade, sitting, reveals, 0
        self.seats = tuple(range(1, len(LINKS) + 1))
        self._started = False
        arcade.start(Setup("oink", (7, 8), 1), {}, time.monotonic_ns())
        for seat in self.seats:
            sitting.invite(seat)

    def attend(self, tick: Tick) -> None:
        if self._started:
            self.voided += sum(isinstance(event, Paused) for event in tick.events)
            self.left -= sum(isinstance(event, CardsShown) for event in tick.events)
        elif all(self.sitting.handsets[seat].state == "paired" for seat in self.seats):
            self._started = True
            self.arcade.start(
                Setup("pigasus", self.seats, 1, Options(hands="private", pace="frantic")), {}, tick.scene.now_ns
            )
        else:
            for seat in self.seats:
                self.sitting.confirm(seat)


def main(reveals: int) -> None:
    near_port, far_port = free_port(), free_port()
    Thread(target=asyncio.run, args=(relay(near_port, far_port),), daemon=True).start()
    with (
        closing(Server("127.0.0.1", far_port, f"http://127.0.0.1:{near_port}")) as server,
        sync_playwright() as driver,
    ):
        arcade = Arcade(phones=(sitting := Sitting(server)))
        host, bank, exchange = Host(arcade, sitting, reveals), Bank([]), Exchange(arcade, sitting, server)
        bank.others = [exchange]
        loop = Loop(arcade, bank)
        loop.attendants += [exchange, host]
        cabinet = Thread(target=run, args=(loop, lambda scene: scene.now_ns, lambda: host.left < 0), daemon=True)
        cabinet.start()
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        pages = [browser.new_page(viewport={"width": 390, "height": 750}) for _ in LINKS]
        for seat, page in zip(host.seats, pages, strict=True):
            page.add_init_script(WITNESS)
            page.goto(sitting.handsets[seat].link)
        cabinet.join()
        seen = [page.evaluate("window.reveals") for page in pages]
    whole = [key for key in seen[0] if all("painted" in each.get(key, ()) for each in seen)]
    print(f"{len(whole)} reveals on {len(LINKS)} phones; {host.voided} rounds void for a missed reveal")
    for moment, name in (
        ("arrived", "baseline, on arrival"),
        ("turned", "cards turned"),
        ("painted", "in the next frame"),
    ):
        spreads = [max(times) - min(times) for key in whole for times in [[each[key][moment] for each in seen]]]
        within = sum(spread <= 20 for spread in spreads) / len(spreads)
        print(
            f"{name}: median {median(spreads):.1f} ms apart, "
            f"95th percentile {quantiles(spreads, n=20)[-1]:.1f} ms, {within:.0%} within 20 ms"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
