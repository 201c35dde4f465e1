"""The messages of firmware/protocol.h."""

from struct import Struct
from typing import NamedTuple

VERSION = 1
BAUD = 250_000
TICKS_PER_US = 16

_NAME = b"HPIGASUS"
_REPORT = Struct("<cBBBBII")
_EVENT = Struct("<IBBB")


class Hello(NamedTuple):
    version: int
    session: int


class Contacts(NamedTuple):
    """The contacts that are closed from that tick on, with a bit for each input."""

    tick: int
    slaps: int
    picks: int
    service: int


class HubReport(NamedTuple):
    session: int
    first: int
    overflows: int
    token: int
    heard: int
    complete: int
    events: list[Contacts]


def read(message: bytes) -> Hello | HubReport | None:
    if message.startswith(_NAME) and len(message) >= len(_NAME) + 2:
        return Hello(message[len(_NAME)], message[len(_NAME) + 1])
    events = message[_REPORT.size :]
    if message.startswith(b"R") and len(message) >= _REPORT.size and len(events) % _EVENT.size == 0:
        _, session, first, overflows, token, heard, complete = _REPORT.unpack_from(message)
        contacts = [Contacts(*fields) for fields in _EVENT.iter_unpack(events)]
        return HubReport(session, first, overflows, token, heard, complete, contacts)
    return None


def order(session: int, expected: int, resend: bool, lamps: int, token: int) -> bytes:
    return b"O" + bytes((session, expected, resend, lamps, token))
