"""The two ways to send frames to WLED. Both raise OSError when the light cannot be reached, and both may block."""

import socket
import struct
import sys
import time
from typing import Protocol

import serial

_DDP_HEADER = struct.Struct(">BBBBIH")
_DDP_VERSION_1, _DDP_PUSH, _DDP_RGB_8_BITS, _DDP_DISPLAY = 0x40, 0x01, 0x0B, 1
_DDP_MOST_BYTES = 480 * 3
_IP_RECVERR = 11

_BITS_A_BYTE = 10
_ASK_EVERY_S, _MOST_UNANSWERED = 1.0, 5
_COMMANDS = bytes([*b"AILOlv{", 0xC9, *range(0xB0, 0xB8)])
_NOT_COMMANDS = bytes.maketrans(_COMMANDS, bytes([*b"@HKNkuz", 0xC8, *[0xAF] * 4, *[0xB8] * 4]))
"""A WLED that starts in the middle of a frame reads colours as commands, and some of those change its baud rate."""


class Link(Protocol):
    def send(self, rgb: bytes) -> None: ...
    def close(self) -> None: ...


class DdpLink:
    """The Distributed Display Protocol, over UDP. WLED never answers, so only the network reports a fault."""

    def __init__(self, host: str, port: int) -> None:
        self._sequence = 0
        self._socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        try:
            self._socket.settimeout(1)
            if sys.platform == "linux":  # Otherwise a host that is switched off gives no error.
                self._socket.setsockopt(socket.IPPROTO_IP, _IP_RECVERR, 1)
            self._socket.connect((host, port))
        except OSError:
            self.close()
            raise

    def send(self, rgb: bytes) -> None:
        for offset in range(0, len(rgb), _DDP_MOST_BYTES):
            data = rgb[offset : offset + _DDP_MOST_BYTES]
            flags = _DDP_VERSION_1 | (_DDP_PUSH if offset + len(data) == len(rgb) else 0)
            self._sequence = self._sequence % 15 + 1
            header = _DDP_HEADER.pack(flags, self._sequence, _DDP_RGB_8_BITS, _DDP_DISPLAY, offset, len(data))
            self._socket.send(header + data)

    def close(self) -> None:
        self._socket.close()


class Heartbeat:
    """Asks WLED for its version every second. It outlives a link, so that reopening does not hide a hung board."""

    def __init__(self) -> None:
        self._asked_s = 0.0
        self._unanswered = 0
        self._has_answered = False
        """A board whose TX pin has another job never answers, and that is no fault."""

    def question(self, received: bytes) -> bytes:
        """Takes what the board has sent, and returns what to add to the next frame."""
        if received:
            self._unanswered, self._has_answered = 0, True
        if time.monotonic() - self._asked_s < _ASK_EVERY_S:
            return b""
        if self._has_answered and self._unanswered >= _MOST_UNANSWERED:
            self._unanswered = 0
            raise TimeoutError("it has stopped answering")
        self._asked_s, self._unanswered = time.monotonic(), self._unanswered + 1
        return b"v"


class SerialLink:
    """The Adalight protocol, over USB."""

    def __init__(self, port: str, baud: int, heartbeat: Heartbeat) -> None:
        self._heartbeat = heartbeat
        try:
            self._serial = serial.Serial(port, baud, timeout=0, write_timeout=1, exclusive=True)
        except OSError:
            raise
        except Exception as error:  # pyserial lets termios.error out if the port vanishes while it is being opened.
            raise OSError(str(error)) from error

    def send(self, rgb: bytes) -> None:
        high, low = divmod(len(rgb) // 3 - 1, 256)
        header = b"Ada" + bytes((high, low, high ^ low ^ 0x55))
        message = header + rgb.translate(_NOT_COMMANDS) + self._heartbeat.question(self._serial.read(4096))
        self._serial.write(message)
        # Waiting for the wire keeps old frames from queueing in the driver, which would make the lights late.
        time.sleep(1.1 * len(message) * _BITS_A_BYTE / self._serial.baudrate)

    def close(self) -> None:
        self._serial.close()
