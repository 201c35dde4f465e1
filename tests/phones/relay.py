"""A relay between a browser and the cabinet, which keeps every byte, as somebody who records the Wi-Fi could."""

import re
import socket
from contextlib import contextmanager, suppress
from io import BytesIO
from itertools import cycle
from select import select
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread


class Recording:
    def __init__(self):
        self.link, self.connections = "", []
        """For each connection, what the phone sent and what the cabinet sent."""

    def paths(self):
        return [found[1].decode() for up, _ in self.connections if (found := re.match(rb"GET (\S+)", up))]

    def messages(self):
        """For each WebSocket, the phone's messages and the cabinet's."""
        return [[list(payloads(way)) for way in ways] for ways in self.connections if b" 101 " in ways[1][:20]]


def payloads(recorded):
    """A WebSocket's messages, without the mask that a browser puts on them, which hides nothing."""
    stream = BytesIO(recorded.partition(b"\r\n\r\n")[2])
    while len(head := stream.read(2)) == 2:
        length = head[1] & 127
        length = int.from_bytes(stream.read(2)) if length == 126 else length
        mask = stream.read(4) if head[1] & 128 else b"\0"
        payload = bytes(byte ^ key for byte, key in zip(stream.read(length), cycle(mask)))
        if head[0] & 15 != 8:  # This opcode closes the socket.
            yield payload


@contextmanager
def recorded(port):
    recording = Recording()

    class Carrier(BaseRequestHandler):
        def handle(self):
            phone = self.request
            recording.connections.append((up := bytearray(), down := bytearray()))
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as cabinet:
                for end in (phone, cabinet):
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                while data := (source := select([phone, cabinet], [], [])[0][0]).recv(65536):
                    (up if source is phone else down).extend(data)
                    # The cabinet answers only to its own address.
                    (cabinet if source is phone else phone).sendall(data.replace(near, far))

    with ThreadingTCPServer(("127.0.0.1", 0), Carrier, bind_and_activate=False) as server:
        server.daemon_threads, server.request_queue_size = True, 64
        server.server_bind()
        server.server_activate()
        near, far = (f"127.0.0.1:{each}".encode() for each in (server.server_address[1], port))
        recording.link = f"http://{near.decode()}/"
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield recording
        finally:
            server.shutdown()
