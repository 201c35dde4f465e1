import socket
import time
from contextlib import ExitStack, closing
from datetime import date, timedelta
from threading import Event, RLock, Thread
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from phones.network import HOME
from whole import Whole

from cabinet.arcade.scores.boards import Best
from cabinet.arcade.scores.records import PadRecord
from cabinet.phones.server import Server
from cabinet.storage.database import open_for_writing
from cabinet.storage.queries import Queries
from cabinet.timing.units import MS


class Open(Whole):
    """A whole cabinet with a real server. Its loop keeps turning, but its clock moves only when it is told to."""

    def __init__(self, folder, config, server):
        super().__init__(folder, config, line=server)
        self._turn, self._stop = RLock(), Event()
        self._thread = Thread(target=self._run)
        self._thread.start()

    def __exit__(self, *_):
        if not self._stop.is_set():
            alive = self._thread.is_alive()
            self._stop.set()
            self._thread.join()
            super().__exit__()
            assert alive

    def _run(self):
        while not self._stop.wait(0.004):
            self.advance(1)

    def advance(self, ns):
        with self._turn:
            super().advance(ns)

    def press(self, *seats):
        with self._turn:
            super().press(*seats)

    def scan(self):
        """Opens the menu at the owner's page, and returns what its code says."""
        self.press(0)
        while self.showing.item != "owner_page":
            self.press(1)
        self.press(2)
        self.link = self.showing.page_status.link
        return self.link

    def ask(self, path, body=None, link=None, origin=None, **fields):
        """A POST if there is a body or any field. Returns the status and the bytes."""
        body = urlencode(fields).encode() if fields else body
        headers = {} if origin == "" else {"Origin": origin or self.line.address}
        request = Request((link or self.link) + path, body, headers)
        while True:
            try:
                response = build_opener(ProxyHandler({})).open(request, timeout=60)
            except HTTPError as refusal:
                response = refusal
            with response:
                if response.status != 429:
                    return response.status, response.read()
            time.sleep(0.1)  # The server limits each phone's requests.


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:

        def start(config=None, name="one"):
            (folder := tmp_path / name).mkdir(exist_ok=True)
            with socket.create_server(("127.0.0.1", 0)) as probe:
                port = probe.getsockname()[1]
            server = stack.enter_context(closing(Server("127.0.0.1", port, network=HOME)))
            while server.trouble:
                time.sleep(0.01)
            return stack.enter_context(Open(folder, config, server))

        yield start


@pytest.fixture
def busy(start, tmp_path):
    """A café's cabinet after three made-up weeks: on the day `n` days ago, 6 x (n % 7 + 3) games."""
    (folder := tmp_path / "one/data").mkdir(parents=True)
    database, _ = open_for_writing(folder)
    with closing(database):
        queries = Queries(database)
        for ago in range(21):
            day, plays = str(date.today() - timedelta(ago)), ago % 7 + 3
            with queries.transaction():
                rows = [(day, game, plays * times) for game, times in (("pigasus", 3), ("oink", 2), ("sprint", 1))]
                database.executemany("INSERT INTO days VALUES (?, ?, ?, 600000, 0)", rows)
                rows = [(day, hour, max(1, plays - abs(hour - 16))) for hour in range(9, 23)]
                database.executemany("INSERT INTO hours VALUES (?, ?, ?, 5, 2)", rows)
                database.execute("INSERT INTO takings VALUES (?1, ?2, ?3, ?2, 0)", (day, 12 * plays, ago % 2))
        names = ("MIA", "BAD", "=1+1", "", "<b>")
        scores = [Best(name, "pigasus", (400 + 31 * n) * MS, 0, n, 378, 5) for n, name in enumerate(names)]
        scores += [Best("BAD", "oink", 512 * MS, 0, 1, 250, 6), Best("ZOE", "sprint", 0, 0, 2, 1, 30, 4150)]
        pads = [PadRecord(18234), PadRecord(9120, 1, 2), PadRecord(40, 0, 0, 99)]
        queries.keep_scores(scores)
        queries.keep_pads({(seat, "slap"): pad for seat, pad in enumerate(pads, start=1)})
    seats = "".join(f"[seats.{seat}]\n" for seat in range(1, 5))
    (made := start(f'[cafe]\nname = "Café Rosa"\n[credits]\nprice = 2\n{seats}')).scan()
    return made


@pytest.fixture
def cab(start):
    (made := start()).scan()
    return made
