"""Turns whatever picture is uploaded into one small PNG."""

import struct
from io import BytesIO

import numpy
from PIL import Image, ImageOps

from cabinet.support.errors import CabinetError
from cabinet.words import say

MOST_BYTES = 32_000_000
MOST_PIXELS = 25_000_000
MOST_JPEG_PIXELS = 65_000_000
"""A JPEG can be shrunk as it is read, so a phone's largest photos need little memory."""
SIDE = 512

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")


def as_logo(upload: bytes) -> bytes:
    most = MOST_JPEG_PIXELS if upload.startswith(b"\xff\xd8") else MOST_PIXELS
    try:
        with Image.open(BytesIO(upload), formats=_FORMATS) as opened:  # So far, only its header has been read.
            if opened.width * opened.height > most:
                raise Image.DecompressionBombError
            opened.draft("RGB", (SIDE, SIDE))
            ImageOps.exif_transpose(opened, in_place=True)
            picture = _in_8_bits(opened).convert("RGBA")
    except Image.DecompressionBombError:
        raise CabinetError(say("owner.logo.pixels", megapixels=most // 10**6)) from None
    except (OSError, ValueError, SyntaxError, struct.error):
        raise CabinetError(say("owner.logo.unreadable")) from None
    picture = picture.crop(picture.getbbox())
    picture.thumbnail((SIDE, SIDE))
    picture.info.clear()  # A photo can say where it was taken.
    picture.save(png := BytesIO(), "PNG")
    return png.getvalue()


def _in_8_bits(picture: Image.Image) -> Image.Image:
    """Pillow clips 16-bit grey instead of scaling it, which would turn nearly all of it white."""
    if not picture.mode.startswith("I"):
        return picture
    levels = numpy.asarray(picture)
    grey = Image.fromarray((levels >> 8).astype(numpy.uint8))
    if "transparency" in picture.info:
        grey.putalpha(Image.fromarray(levels != picture.info["transparency"]))
    return grey
