"""Seals a phone's messages in NaCl boxes, so that a recording of the Wi-Fi gives nothing away.

Each end makes a new key pair for every connection. assets/phone/seal.js is the other end.
"""

from itertools import count

from nacl.public import Box, PrivateKey, PublicKey

PONG_BYTES, STATE_BYTES = 128, 1024
"""Messages are padded to these lengths, so that a length tells nothing of a hand."""

_FROM_PHONE, _TO_PHONE = 0, 1


class Seal:
    """A key or a message that is not sound raises `nacl.exceptions.CryptoError`."""

    def __init__(self, phones_key: bytes) -> None:
        secret = PrivateKey.generate()
        self.public_key = bytes(secret.public_key)
        self._box = Box(secret, PublicKey(phones_key))
        self._sent, self._received = count(), count()

    def wrap(self, text: str, block: int) -> bytes:
        """Pads JSON with spaces to a whole number of blocks, and seals it."""
        data = text.encode()
        return self._box.encrypt(data + b" " * (-len(data) % block), _nonce(_TO_PHONE, next(self._sent))).ciphertext

    def unwrap(self, sealed: bytes) -> bytes:
        return self._box.decrypt(sealed, _nonce(_FROM_PHONE, next(self._received)))


def _nonce(direction: int, number: int) -> bytes:
    """Both ends count the messages, so one that is repeated, dropped or sent back does not open."""
    return bytes([direction]) + number.to_bytes(Box.NONCE_SIZE - 1)
