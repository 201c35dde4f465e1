"""Works the service menu and the owner's page as an owner does."""

import html
import http.client
import socket
import ssl
import time
from contextlib import closing
from datetime import date, datetime, timedelta
from pathlib import Path
from urllib.parse import urlencode, urljoin, urlsplit
from zoneinfo import ZoneInfo

from cabinet.arcade.scores.boards import Best
from cabinet.arcade.scores.records import PadRecord
from cabinet.kiosk.clock import check_time, known_zone
from cabinet.storage.database import open_for_writing
from cabinet.storage.queries import Queries
from cabinet.timing.units import MS, SECOND

NEXT, CHOOSE = 1, 2
SEATS = "".join(f"[seats.{seat}]\n" for seat in range(1, 5))

_PAST_THE_WARNING = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
_PAST_THE_WARNING.check_hostname, _PAST_THE_WARNING.verify_mode = False, ssl.CERT_NONE


def choose(cab, *items):
    for item in items:
        assert item in cab.showing.items
        while cab.showing.item != item:
            cab.press(NEXT)
        cab.press(CHOOSE)


def tap_code(cab, code):
    cab.slap(3, hold_ms=1000 * len(code) + 150 * sum(map(int, code)) + 1900)
    for digit in code:
        cab.advance(SECOND)
        cab.press(*[4] * int(digit))
    cab.advance(2 * SECOND)


def program_config(more=""):
    """For the real program: a service button, and phones on this machine's own loopback address."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    return f'{more}\n[gpio]\nservice_pin = 15\n[phones]\nenabled = true\naddress = "127.0.0.1"\nport = {port}\n'


def tapped(code):
    """The lines of a script that hold pad 3 down and tap out the code on pad 4."""
    taps = [line for digit in code for line in ("wait 1100", *["slap 4", "wait 170"] * int(digit))]
    return ("down 3", *taps, "until act service", "up 3", "wait 300")


def link_on_screen(program, steps=1, opening=("service", "wait 300")):
    """Opens the real program's menu, moves down that many items to the owner's page, and scans the screen."""
    program.do(*opening, *["slap 1", "wait 300"] * steps, "slap 2", "wait 300")
    return program.wait_for(lambda: [code for code in program.codes() if code.startswith("https:")], "a link")[0]


class Phone:
    """A browser with no scripts, which has opened the link on the screen."""

    def __init__(self, link, address="127.0.0.1"):
        self.link, self._address = link, address
        self.origin = f"https://{urlsplit(link).netloc}"
        self.ask("")
        self.link = urljoin(link, self.headers.get("Location", link))

    def connect(self):
        port = urlsplit(self.link).port
        return http.client.HTTPSConnection(
            "127.0.0.1", port, timeout=60, source_address=(self._address, 0), context=_PAST_THE_WARNING
        )

    def ask(self, path, body=None, link=None, origin=None, **fields):
        """A POST if there is a body or any field. Returns the status, and the text or the bytes."""
        body = urlencode(fields).encode() if fields else body
        headers = {"Host": urlsplit(self.link).netloc} | ({} if origin == "" else {"Origin": origin or self.origin})
        while True:
            with closing(self.connect()) as connection:
                address = urlsplit(link or self.link).path + path
                connection.request("GET" if body is None else "POST", address, body, headers)
                response = connection.getresponse()
                answer, self.headers = response.read(), response.headers
            if response.status != 429:
                is_text = self.headers.get_content_type() in ("text/html", "text/plain")
                return response.status, html.unescape(answer.decode()) if is_text else answer
            time.sleep(0.1)


class FakeClock:
    """A Pi's clock, which knows nothing until it is set, and then stands still."""

    boot_id, source, zone, can_be_set = "boot", None, "UTC", True

    def now(self):
        return datetime.fromtimestamp(self.unix_s, ZoneInfo(self.zone)) if self.source else None

    def uptime_s(self):
        return time.monotonic()

    def set(self, unix_s, zone):
        zone = known_zone(zone, Path("/")) if zone else self.zone
        if unix_s is not None:
            check_time(unix_s)
            self.unix_s, self.zone, self.source = unix_s, zone, "set"
            time.sleep(0.05)  # The real one takes a while, and the cabinet's loop goes on meanwhile.
        self.zone = zone


def store_three_weeks(folder):
    """A café's made-up figures: on the day `n` days ago, 6 x (n % 7 + 3) games."""
    folder.mkdir(parents=True)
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
