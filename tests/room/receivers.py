"""Stand-ins for a WLED board, which decode each protocol as its specification says, and a real Mosquitto."""

import getpass
import os
import select
import shutil
import socket
import struct
import subprocess
import time
import tty
from threading import Thread

import pytest
from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

HOST = "127.0.0.1"


def eventually(find, step=lambda: None, patience_s=60):
    end_s = time.monotonic() + patience_s
    while not (found := find()):
        assert time.monotonic() < end_s, "it never happened"
        step()
        time.sleep(0.02)
    return found


def free_port(kind=socket.SOCK_STREAM):
    with socket.socket(type=kind) as probe:
        probe.bind((HOST, 0))
        return probe.getsockname()[1]


class Receiver:
    """`frames` are lists of (red, green, blue)."""

    def __init__(self, descriptor):
        self.frames, self.stalled, self._open, self._descriptor = [], False, True, descriptor
        self._thread = Thread(target=self._run, daemon=True)
        self._thread.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._open = False
        self._thread.join()
        self._close()

    def _run(self):
        while self._open:
            if self.stalled:
                time.sleep(0.02)
            elif select.select([self._descriptor], [], [], 0.02)[0]:
                self._read()

    def _show(self, rgb):
        self.frames.append(list(struct.iter_unpack("3B", rgb)))


class DdpReceiver(Receiver):
    def __init__(self, port=0):
        self._socket, self._buffer, self.sequence = socket.socket(type=socket.SOCK_DGRAM), bytearray(), []
        self._socket.bind((HOST, port))
        self.config = f'[lights]\nhost = "{HOST}"\nport = {self._socket.getsockname()[1]}\n'
        super().__init__(self._socket)

    def _read(self):
        packet = self._socket.recv(2000)
        offset, length = int.from_bytes(packet[4:8]), int.from_bytes(packet[8:10])
        assert (packet[0] & 0xFE, packet[2], packet[3]) == (
            0b0100_0000,
            0b00_001_011,
            1,
        )  # Version 1, RGB, display.
        assert len(packet) - 10 == length <= 1440
        self.sequence.append(packet[1])
        self._buffer[offset : offset + length] = packet[10:]
        if packet[0] & 1:
            self._show(self._buffer)

    def _close(self):
        self._socket.close()


class SerialReceiver(Receiver):
    """A pseudo-terminal that `path` links to. `commands` are the bytes that came between frames."""

    def __init__(self, path):
        self._master, self._slave = os.openpty()
        tty.setraw(self._slave)
        self._path, self._buffer, self.commands, self.answers = path, b"", b"", True
        path.symlink_to(os.ttyname(self._slave))
        self.config = f'[lights]\nserial_port = "{path}"\n'
        super().__init__(self._master)

    def _read(self):
        self._buffer += os.read(self._master, 65536)
        while data := self._buffer:
            if not b"Ada".startswith(data[:3]):
                self.commands, self._buffer = self.commands + data[:1], data[1:]
                if data.startswith(b"v") and self.answers:
                    os.write(self._master, b"WLED 2412100\r\n")
            elif len(data) < 6 or len(data) < (end := 6 + 3 * (int.from_bytes(data[3:5]) + 1)):
                return
            else:
                assert data[5] == data[3] ^ data[4] ^ 0x55
                self._show(data[6:end])
                self._buffer = data[end:]

    def _close(self):
        self._path.unlink()
        os.close(self._master)
        os.close(self._slave)


class Broker:
    """`settings` are lines of mosquitto.conf for a second listener, on `guarded_port`."""

    def __init__(self, folder, settings=""):
        self._program = shutil.which("mosquitto", path=os.environ["PATH"] + ":/usr/sbin")
        if not self._program:
            pytest.skip("needs mosquitto")
        self.port, self.guarded_port, self._conf = free_port(), free_port(), folder / "mosquitto.conf"
        self.log = folder / "mosquitto.log"
        self.config = f'[mqtt]\nhost = "{HOST}"\nport = {self.port}\n'
        self._conf.write_text(
            f"per_listener_settings true\nuser {getpass.getuser()}\nlog_type all\n"
            f"listener {self.port} {HOST}\nallow_anonymous true\nlistener {self.guarded_port} {HOST}\n{settings}"
        )
        self._clients = []
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        with self.log.open("w") as log:
            self.process = subprocess.Popen([self._program, "-c", self._conf], stderr=log)
        eventually(lambda: " running" in self.log.read_text())

    def stop(self):
        for client in self._clients:
            client.disconnect()
        self.process.kill()
        self.process.wait()

    def watch(self):
        """Returns a list that fills with every topic and payload, starting with those that are retained."""
        messages, ready = [], []
        client = Client(CallbackAPIVersion.VERSION2)
        client.on_connect = lambda *_: client.subscribe("#", qos=1)
        client.on_subscribe = lambda *_: ready.append(True)
        client.on_message = lambda _client, _data, message: messages.append(
            (message.topic, message.payload.decode())
        )
        client.connect(HOST, self.port)
        client.loop_start()
        self._clients.append(client)
        eventually(lambda: ready)
        return messages


def payloads(messages, ending):
    return [payload for topic, payload in list(messages) if topic.endswith(ending)]
