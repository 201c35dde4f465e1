"""Fuzzes the readers that this project wrote. It needs `pip install atheris`, and CI does not run it.

    python benchmarks/fuzz.py trace                 for ten minutes
    python benchmarks/fuzz.py trace --seconds 30
    python benchmarks/fuzz.py trace FILE            once, on an input that an earlier run saved

A reader may refuse its input with a `CabinetError`. Anything else is a finding: another exception, a failed
assertion, a hang or too much memory. Keep each finding as a test.

To add a reader, write a function that takes bytes, and list it in `TARGETS` with a few good inputs to start from.
"""

import argparse
import json
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout, suppress
from io import BytesIO, StringIO
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory
from typing import NamedTuple
from zipfile import ZipFile

import atheris
import msgspec

# Only what is imported here guides the fuzzer. It has no need to explore the libraries.
with atheris.instrument_imports(include=["cabinet"], enable_loader_override=False):
    from cabinet.backup.archive import CONFIG, MANIFEST, read_backup
    from cabinet.commands.pads.printer import show_trace
    from cabinet.config.reading import read_config
    from cabinet.config.schema import Config
    from cabinet.games.options import Options
    from cabinet.games.setup import Setup
    from cabinet.machine.launch import Launch
    from cabinet.machine.script.reading import read_line
    from cabinet.machine.virtual import GivenDevices, VirtualCabinet
    from cabinet.pads.hub import messages
    from cabinet.pads.hub.frames import Deframer, frame
    from cabinet.pads.hub.session import Session
    from cabinet.phones.transport import Join, Message, NoTransport, Ready
    from cabinet.storage.snapshots import MAGIC
    from cabinet.support.errors import CabinetError
    from cabinet.support.files import as_text
    from cabinet.timing.units import MS

ROOT = Path(__file__).parent.parent


class Target(NamedTuple):
    read: Callable[[bytes], None]
    seeds: Sequence[bytes]
    longest: int = 4096
    """The most bytes to try."""


def trace(data: bytes) -> None:
    """Reads a trace as `pigasus pads --trace` does. An input of odd length is calibrated as well."""
    with NamedTemporaryFile() as file, redirect_stdout(StringIO()):
        file.write(data)
        file.flush()
        show_trace(Path(file.name), None, as_json=False, calibrate=len(data) % 2 == 1, config=Config())


def hub(data: bytes) -> None:
    """Reads the bytes as they are, and then as messages with good checksums, which a fuzzer would never guess."""
    whole, pieces = Deframer(), Deframer()
    bytewise = [message for place in range(len(data)) for message in pieces.feed(data[place : place + 1])]
    assert whole.feed(data) == bytewise, "where the bytes were split changed the messages"

    session, now_ns = Session(1), 0
    for message in Deframer().feed(b"".join(map(frame, data.split(b"\n")))):
        now_ns += 130 * MS
        session.order(0, now_ns)
        if isinstance(report := messages.read(message), messages.HubReport):
            complete_ns = session.complete_ns
            session.take(report, now_ns + MS)
            assert session.complete_ns >= complete_ns or not complete_ns, "time ran backwards"


def config(data: bytes) -> None:
    read_config(as_text(data, "the config").read())


class _Phones(NoTransport):
    """Connections 1 and 2 start with those seats. No pad is ever pressed, so no other phone may get a hand."""

    trouble = ""

    def __init__(self) -> None:
        self.inbox: list[tuple[int, Message | None]] = [
            (seat, each) for seat in (1, 2) for each in (Join(), Ready())
        ]
        self.told: dict[int, dict[str, object]] = {}

    def take(self) -> list[tuple[int, Message | None]]:
        taken, self.inbox = self.inbox, []
        return taken

    def send(self, connection: int, state: dict[str, object]) -> None:
        json.dumps(state, allow_nan=False)
        assert state.get("seat", 0) in (0, connection), "a phone has another's seat"
        assert state.get("seat") or "hand" not in state, "a phone with no seat has a hand"
        self.told[connection] = self.told.get(connection, {}) | state


def phones(data: bytes) -> None:
    """Each line is a byte that picks a connection and a wait, and then a message. A bad one ends the connection.

    KEY and REVEAL stand for what that phone was last told, which a fuzzer would never guess.
    """
    transport, private = _Phones(), Options(hands="private")
    with GivenDevices(Config(), transport=transport) as devices:
        cabinet = VirtualCabinet(Launch(seed=1, headless=True, records=False), Config(), devices)
        cabinet.tick(0)
        assert cabinet.phone_seats is not None
        for seat, phone in enumerate(cabinet.phone_seats.phones, start=1):
            phone.seat = seat
        cabinet.phone_seats.publish()
        cabinet.arcade.start(Setup("pigasus", (1, 2), 1, private), {}, 0)
        for line in filter(None, data.split(b"\n")):
            connection, text = line[0] % 4, line[1:]
            for name in ("key", "reveal"):
                text = text.replace(
                    name.upper().encode(), str(transport.told.get(connection, {}).get(name, 0)).encode()
                )
            try:
                transport.inbox.append((connection, msgspec.json.decode(text.decode(), type=Message)))
            except (msgspec.DecodeError, UnicodeDecodeError):
                transport.inbox.append((connection, None))
            for _ in range(1 + line[0] // 32):
                cabinet.tick(cabinet.now_ns + 300 * MS)


def script(data: bytes) -> None:
    for line in as_text(data, "the script"):
        read_line(line, "the script")


def backup(data: bytes) -> None:
    """Reads a zip or a database as it is. Anything else is zipped first, which gives it good checksums."""
    if not data.startswith((b"PK", MAGIC)):
        with ZipFile(zipped := BytesIO(), "w") as archive:
            parts = data.split(b"\n--\n")
            names = (name.decode(errors="replace").replace("\0", "") or "empty" for name in parts[::2])
            for name, content in dict(zip(names, parts[1::2], strict=False)).items():
                archive.writestr(name[:1000], content)
        data = zipped.getvalue()
    read_backup(BytesIO(data))


def _backups() -> list[bytes]:
    released = ROOT / "tests/data/released"
    with ZipFile(path := released / "1a5761c/backup.zip") as archive:
        logo = archive.read(archive.namelist()[-1])
    parts = [
        MANIFEST.encode(),
        b'{"version": 1}',
        CONFIG.encode(),
        b"",
        b"logo.png",
        logo,
        b"packs/a/cards/b",
        b"c",
    ]
    databases = [(released / name).read_bytes() for name in ("0f2bcb0/cabinet.db", "1a5761c/cup/cabinet.db")]
    return [path.read_bytes(), b"\n--\n".join(parts), *databases]


def _hub_report(token: int) -> bytes:
    ticks = (token * 130_000 * messages.TICKS_PER_US).to_bytes(4, "little")
    return b"R" + bytes((1, token - 1, 0, token)) + ticks * 3 + bytes((token % 2, 0, 0))


TARGETS = {
    "trace": Target(
        trace,
        [
            (ROOT / "tests/data/worn-buttons.csv").read_bytes(),
            b'Title\n"Closed";Button;note;seat;time ns\nTRUE;coin;"a\nb";0;5.0\n# the end\n',
            b'812.000100000\tfalling\t"GPIO21"\n812.06\trising\tgpiochip0 21\n',
        ],
    ),
    "hub": Target(hub, [frame(b"HPIGASUS\x01\x00"), b"\n".join(map(_hub_report, range(1, 10)))], longest=600),
    "phones": Target(
        phones,
        [
            b'\xe1{"type":"lag","ms":50}\n\xe2{"type":"ping","sent":1.5}\n\x01{"type":"choose","place":1}\n'
            + b'\x01{"type":"seen","reveal":REVEAL,"late_ms":3}\n\x02{"type":"seen","reveal":REVEAL,"late_ms":90}\n'
            * 4,
            b'\x01\n\x01{"type":"join","token":"KEY","lost":true}\n\x01{"type":"ready"}\n\x02{"type":"leave"}\n'
            b'\x03{"type":"join"}\n\x03{"type":"pair"}\n\xe2{"type":"pair"}\n\xe1{"type":"stay"}',
        ],
        longest=1500,
    ),
    "script": Target(
        script, [b"slap 1\ndown 2\nup 2\ncoin\nservice\nwait 0.25\nuntil act lobby\npicture a.png # b\n"]
    ),
    "backup": Target(backup, _backups(), longest=100_000),
    "config": Target(config, [(ROOT / "config.example.toml").read_bytes()], longest=16_384),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("file", nargs="?")
    parser.add_argument("--seconds", type=int, default=600)
    arguments = parser.parse_args()
    target = TARGETS[arguments.target]

    def run(data: bytes) -> None:
        with suppress(CabinetError):
            target.read(data)

    with TemporaryDirectory() as corpus:
        for number, seed in enumerate(target.seeds):
            target.read(seed)  # A seed that is refused would leave most of the reader unexplored.
            Path(corpus, str(number)).write_bytes(seed)
        limits = [f"-max_total_time={arguments.seconds}", f"-max_len={target.longest}"]
        atheris.Setup([sys.argv[0], *limits, "-timeout=10", "-rss_limit_mb=1024", arguments.file or corpus], run)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
