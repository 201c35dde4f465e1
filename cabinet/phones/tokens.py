"""The table's code and the phones' keys. Each ends in a checksum, which tells a mistyped one from an old one."""

import secrets
from zlib import crc32

_RANDOM_BYTES = 16
_CHECK_DIGITS = 4


def new_token() -> str:
    body = secrets.token_urlsafe(_RANDOM_BYTES)
    return body + _checksum(body)


def well_formed(token: str) -> bool:
    return len(token) > _CHECK_DIGITS and token[-_CHECK_DIGITS:] == _checksum(token[:-_CHECK_DIGITS])


def _checksum(body: str) -> str:
    return f"{crc32(body.encode()):08x}"[:_CHECK_DIGITS]
