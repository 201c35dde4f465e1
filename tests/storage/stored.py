"""What the tests of storage share."""

import json
import shutil
import sqlite3
import time
from contextlib import closing, contextmanager
from datetime import datetime

from helpers import DATA, pigasus
from rooms import act, run_to

from cabinet.arcade.credits import paying
from cabinet.arcade.credits.till import Credit
from cabinet.config.reading import read_config
from cabinet.games.catalogue import listed_games
from cabinet.kiosk.clock import SystemClock
from cabinet.people.room import Room
from cabinet.people.visits import party_of
from cabinet.storage.dates import Moment
from cabinet.storage.queries import reading
from cabinet.storage.schema import FORMAT_VERSION, tables_in
from cabinet.storage.writer import Writer

RELEASED = DATA / "released" / "0f2bcb0"
SECOND_RELEASE = DATA / "released" / "1a5761c"


class Clock:
    """A wall clock that is not trusted until it is given a time, and that moves only when it is told to."""

    def __init__(self, local=None, boot_id="first"):
        self.local, self.boot_id, self.up_s = local, boot_id, 30.0

    @property
    def source(self):
        return "set" if self.local else None

    def now(self):
        return self.local

    def uptime_s(self):
        return self.up_s


def noon(day):
    return Moment(datetime.fromisoformat(f"{day} 12:00+00:00"))


def coins(day, count):
    return lambda queries: queries.count_credits(noon(day), [Credit(0, "coin", count, 0)])


def writer_on(folder):
    return Writer(folder, SystemClock())


def start(folder):
    """Starts and stops, as a cabinet at which nobody plays."""
    (writer := writer_on(folder)).close()
    return writer


@contextmanager
def visit(folder, kinds=("adult", "sharp"), game="pigasus", price=0, seed=0):
    """A cabinet on that data folder, with modelled guests who play on and on."""
    table = f'fill_to = {2 + (game == "run-piggy-run")}\ngame = "{game if game in listed_games() else "pigasus"}"'
    config = read_config(f"[table]\n{table}\n[credits]\nprice = {price}\n[gpio]\ncoin_pin = 2")
    room = Room(party_of(kinds, [game]), config, seed, folder)
    with room.devices:
        yield room


def state(room):
    return room.cabinet.arcade.state


def pay_in(room, count=1, cause="coin"):
    for _ in range(count):
        paying.add_credit(state(room), room.now_ns, cause)
    room.step(room.now_ns + 1)


def until(room, kind):
    return run_to(room, lambda event: event.kind == kind)


def saved(room):
    room.step(room.now_ns + 1)
    assert room.cabinet.writer.wait(60), room.cabinet.writer.notices


def cut_the_power(room, folder, to):
    """Copies the disk as it is, without the last saving that a cabinet does as it stops."""
    saved(room)
    return shutil.copytree(folder, to)


def released(folder):
    folder.mkdir(parents=True)
    shutil.copy(RELEASED / "cabinet.db", folder)
    return folder


def use(folder):
    """The released database, then a sprint, a whole Cup, and half of another with credits to spare."""
    with visit(released(folder), ()) as room:
        run_to(room, act("attract"))
    with visit(folder, ["sharp"], "sprint") as room:
        run_to(room, act("awards"))
    with visit(folder, ["sharp", "adult", "child"], "cup", price=1, seed=100) as room:
        pay_in(room, 8)
        until(room, "champion")
        until(room, "standings")
        until(room, "dealt")
    return folder


def contents(folder):
    with reading(folder) as queries:
        return {table: queries.rows(f"SELECT * FROM {table}") for table in tables_in(FORMAT_VERSION)}


def rows(folder, query):
    with reading(folder) as queries:
        return [tuple(row.values()) for row in queries.rows(query)]


def edit(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def printed(command, folder, *arguments):
    result = pigasus(command, *arguments, "--json", "--data-dir", folder)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def eventually(condition):
    for _ in range(6000):
        if condition():
            return
        time.sleep(0.01)
    raise AssertionError("the storage thread never got there")
