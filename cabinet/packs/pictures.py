"""Turns a picture into an upright photo with no metadata, and a photo into a card."""

from contextlib import suppress
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image, ImageCms, ImageColor, ImageDraw, ImageOps
from pillow_heif import register_heif_opener

from cabinet.packs import limits
from cabinet.packs.jobs import CARD, WINDOW, WINDOW_ASPECT, Crop
from cabinet.packs.limits import Refused

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)

_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF", "AVIF", "GIF", "BMP", "TIFF")
_SIDE = 2048
"""This leaves enough pixels to crop one face out of a group."""
_FINGERPRINT = (20, 26)
_INK, _CREAM = "#2b1233", "#fff4dc"
_PLATE_TOP = 598
_SMOOTHING = 2
"""Pillow draws jagged curves, so the frame is drawn this many times too large."""


def photo(source: Path) -> bytes:
    """A JPEG in sRGB, which holds only the pixels."""
    Image.MAX_IMAGE_PIXELS = limits.JPEG_PIXELS
    try:
        with Image.open(source, formats=_FORMATS) as opened:
            most = limits.JPEG_PIXELS if opened.format in ("JPEG", "MPO") else limits.PICTURE_PIXELS
            if opened.width * opened.height > most or source.stat().st_size > limits.PICTURE_BYTES:
                raise Image.DecompressionBombError
            profile = opened.info.get("icc_profile") if opened.mode in ("RGB", "RGBA", "P") else None
            opened.draft(None, (_SIDE * 2 // 3, _SIDE * 2 // 3))
            picture = _in_colour(opened)
            picture.thumbnail((_SIDE, _SIDE))
            picture = _without_clear_parts(ImageOps.exif_transpose(picture))
    except Image.DecompressionBombError:
        raise Refused("too_large") from None
    except Exception:  # Each decoder has errors of its own for a damaged file.
        raise Refused("not_a_picture") from None
    if profile:
        with suppress(ImageCms.PyCMSError):
            ImageCms.profileToProfile(picture, BytesIO(profile), ImageCms.createProfile("sRGB"), inPlace=True)
    picture.info.clear()
    picture.save(jpeg := BytesIO(), "JPEG", quality=88)
    return jpeg.getvalue()


def card(source: Path, crop: Crop, colour: str) -> tuple[bytes, bytes]:
    """The card as a WebP, and its fingerprint. It is laid out like the cabinet's own, with a plate for the name."""
    with Image.open(source) as opened:
        size = (WINDOW[2] - WINDOW[0], WINDOW[3] - WINDOW[1])
        cropped = opened.resize(size, Image.Resampling.LANCZOS, _box(opened.size, crop))
    made = Image.new("RGBA", CARD)
    made.paste(cropped, WINDOW[:2])
    made.alpha_composite(_frame(colour))
    made.save(webp := BytesIO(), "WEBP", quality=90, method=2)
    return webp.getvalue(), cropped.resize(_FINGERPRINT, Image.Resampling.BOX).tobytes()


def _in_colour(picture: Image.Image) -> Image.Image:
    """RGB or RGBA. Pillow would clip 16-bit grey instead of scaling it, and turn nearly all of it white."""
    if picture.mode.startswith("I"):
        grey = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
        grey.info = picture.info
        return grey.convert("RGB")
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    return picture if picture.mode == mode else picture.convert(mode)


def _without_clear_parts(picture: Image.Image) -> Image.Image:
    """A cut-out, such as a sticker, is shown whole on a plain ground."""
    if picture.mode == "RGB" or np.asarray(picture.getchannel("A")).min() > 0:
        return picture.convert("RGB")
    picture = picture.crop(picture.getbbox())
    height = 1.12 * max(picture.height, picture.width / WINDOW_ASPECT)
    ground = Image.new("RGB", (round(height * WINDOW_ASPECT), round(height)), _CREAM)
    ground.paste(picture, ((ground.width - picture.width) // 2, (ground.height - picture.height) // 2), picture)
    ground.thumbnail((_SIDE, _SIDE))
    return ground


def _box(size: tuple[int, int], crop: Crop) -> tuple[float, float, float, float]:
    """assets/owner/deck.js shows the same part of the photo."""
    width = min(size[0], size[1] * WINDOW_ASPECT) / crop.zoom
    height = min(size[1], width / WINDOW_ASPECT)
    left = max(0, min(crop.x * size[0] - width / 2, size[0] - width))
    top = max(0, min(crop.y * size[1] - height / 2, size[1] - height))
    return left, top, min(size[0], left + width), min(size[1], top + height)


def _frame(colour: str) -> Image.Image:
    frame = Image.new("RGBA", (CARD[0] * _SMOOTHING, CARD[1] * _SMOOTHING))
    draw = ImageDraw.Draw(frame)

    def rounded(box: tuple[int, ...], inset: int, radius: int, fill: str, *, flat_top: bool = False) -> None:
        edges = [(edge + inset * side) * _SMOOTHING for edge, side in zip(box, (1, 1, -1, -1), strict=True)]
        corners = (not flat_top, not flat_top, True, True)
        draw.rounded_rectangle(edges, radius * _SMOOTHING, fill, corners=corners)

    rounded((0, 0, *CARD), 0, 45, _CREAM)
    rounded((0, 0, *CARD), 10, 36, colour)
    rounded((10, _PLATE_TOP, CARD[0] - 10, CARD[1] - 10), 0, 36, _under_white_text(colour), flat_top=True)
    rounded(WINDOW, -6, 34, _CREAM if _brightness(colour) < 60 else _INK)
    rounded(WINDOW, 1, 27, "#00000000")
    return frame.reduce(_SMOOTHING)


def _under_white_text(colour: str) -> str:
    share = min(0.7, 75 / _brightness(colour))
    return "#" + bytes(round(part * share) for part in ImageColor.getrgb(colour)).hex()


def _brightness(colour: str) -> float:
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return 0.3 * red + 0.59 * green + 0.11 * blue
