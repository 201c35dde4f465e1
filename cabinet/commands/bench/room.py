"""A light and an MQTT broker on this machine, which stand in for a café's while the cabinet is measured."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from select import select
from threading import Event, Thread
from typing import BinaryIO

from cabinet.config.room import LightsSection, MqttSection
from cabinet.support.errors import CabinetError

_HOST = "127.0.0.1"
_STRIP_LEDS = 200
_HEARD_WITHIN_S = 10
_CONNECT, _PUBLISH, _PING = 1, 3, 12
_ACCEPTED, _PUBLISHED, _PONG = b"\x20\x02\x00\x00", b"\x40\x02", b"\xd0\x00"


@contextmanager
def light_and_broker() -> Iterator[tuple[LightsSection, MqttSection]]:
    """Gives their settings. If either has heard nothing by the end, the figures would flatter, so it raises."""
    published = Event()
    with socket.socket(type=socket.SOCK_DGRAM) as light, socket.create_server((_HOST, 0)) as broker:
        light.bind((_HOST, 0))
        Thread(target=_serve, args=(broker, published), name="broker", daemon=True).start()
        yield (
            LightsSection(host=_HOST, port=light.getsockname()[1], strip_leds=_STRIP_LEDS),
            MqttSection(host=_HOST, port=broker.getsockname()[1]),
        )
        if not (select([light], [], [], _HEARD_WITHIN_S)[0] and published.wait(_HEARD_WITHIN_S)):
            raise CabinetError(f"The lights or MQTT did not reach the bench's stand-ins on {_HOST}.")


def _serve(broker: socket.socket, published: Event) -> None:
    """Speaks just enough MQTT 3.1.1 to accept one client, and to confirm all that it publishes."""
    with suppress(OSError), broker.accept()[0] as client, client.makefile("rb") as stream:
        while header := stream.read(1):
            kind, body = header[0] >> 4, stream.read(_length(stream))
            if kind == _CONNECT:
                client.sendall(_ACCEPTED)
            elif kind == _PING:
                client.sendall(_PONG)
            elif kind == _PUBLISH:
                after_topic = 2 + int.from_bytes(body[:2])
                client.sendall(_PUBLISHED + body[after_topic : after_topic + 2])
                published.set()


def _length(stream: BinaryIO) -> int:
    """It comes seven bits at a time, the lowest first. The eighth bit says that more follow."""
    byte = int.from_bytes(stream.read(1))
    return byte if byte < 128 else byte - 128 + 128 * _length(stream)
