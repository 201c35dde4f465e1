"""The contents of the board's EEPROM, in version 1 of Raspberry Pi's HAT format.

It only names the board. Raspberry Pi's firmware copies the names to /proc/device-tree/hat, where the cabinet looks.
"""

import struct
import uuid

from design.board_schematic import NET_OF_GPIO

VENDOR, PRODUCT, PRODUCT_ID, REVISION = b"Pigasus", b"Pigasus board", 1, 1

_UUID = uuid.UUID("7d1c5b0e-93a4-4f6b-8c27-51e0a6d9b342")
_VENDOR_ATOM, _GPIO_ATOM = 1, 2
_USED_AS_INPUT = 0x80


def eeprom_image() -> bytes:
    vendor = _UUID.bytes[::-1] + struct.pack("<HHBB", PRODUCT_ID, REVISION, len(VENDOR), len(PRODUCT))
    # Every pin is left as it boots. GPIO 0 and 1 are the EEPROM's own, and may not be listed.
    pins = bytes(_USED_AS_INPUT if gpio > 1 and gpio in NET_OF_GPIO else 0 for gpio in range(28))
    atoms = _atom(_VENDOR_ATOM, 0, vendor + VENDOR + PRODUCT) + _atom(_GPIO_ATOM, 1, bytes(2) + pins)
    return struct.pack("<4sBBHI", b"R-Pi", 1, 0, 2, 12 + len(atoms)) + atoms


def _atom(kind: int, index: int, data: bytes) -> bytes:
    atom = struct.pack("<HHI", kind, index, len(data) + 2) + data
    return atom + struct.pack("<H", crc16(atom))


def crc16(data: bytes) -> int:
    """CRC-16/ARC."""
    crc = 0
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = crc >> 1 ^ (0xA001 if crc & 1 else 0)
    return crc
