"""Drawn portraits of made-up guests, saved as phones and people save photos."""

from io import BytesIO

import numpy as np
from PIL import ExifTags, Image, ImageDraw
from pillow_heif import register_heif_opener

register_heif_opener()

NAMES = ("Anna", "Ben", "Chloé", "Dev", "Eszter", "Finn", "Grandma Jo", "Hugo", "Imani", "Jonas", "Łucja")
WHERE = "Taken at 12 Acacia Avenue"

_WALLS = ("#a9cbd9", "#e6d2a8", "#8fb58a", "#d9b3b8", "#6f87a8", "#e8e2d6", "#b9a7cf", "#7fb8ad", "#e0b070")
_SKINS = ("#f3c9a8", "#c68a5e", "#ffdcc4", "#8d5a3a", "#e8b48c")
_HAIR = ("#5a3420", "#1e1618", "#e2b44e", "#241a16", "#b4481e", "#d8913a", "#dcdce2", "#3c2a20", "#181214")
_SHIRTS = ("#d8434e", "#2f6fb5", "#f2f0e8", "#f0a92e", "#3b8f62", "#5b4a9e", "#22303c")


def portrait(guest, size=(600, 800)):
    picture = Image.new("RGB", (600, 800), _WALLS[guest % 9])
    draw, skin, hair = ImageDraw.Draw(picture), _SKINS[guest % 5], _HAIR[guest % 9]
    if guest % 2 == 0:
        draw.rounded_rectangle((130, 140, 470, 470 + 45 * (guest % 4)), 165, hair)
    draw.ellipse((70, 560, 530, 1050), _SHIRTS[guest % 7])
    draw.rounded_rectangle((255, 470, 345, 610), 45, skin)
    draw.ellipse((158, 145, 442, 420), hair)
    draw.ellipse((170, 205, 430, 525), skin)
    draw.chord((165, 165, 435, 390), 170 + 15 * (guest % 3), 335 + 12 * (guest % 4), hair)
    for x in (248, 352):
        draw.ellipse((x - 12, 338, x + 12, 370), "#2a1a1a")
        if guest % 3 == 0:
            draw.ellipse((x - 45, 310, x + 45, 398), outline="#40304a", width=8)
    draw.chord((245, 385, 355, 480), 0, 180, "#fff", "#7a2a2a", 6)
    if guest % 4 == 1:
        draw.polygon((225, 185, 330, 35, 385, 195), _SHIRTS[(guest + 2) % 7])
    return picture.resize(size)


def saved(picture, kind="JPEG", *, on_its_side=False, **options):
    """A phone that is held upright stores the pixels on their side, with a note to turn them."""
    exif = Image.Exif()
    exif[ExifTags.Base.ImageDescription] = WHERE
    if on_its_side:
        picture, exif[ExifTags.Base.Orientation] = picture.transpose(Image.Transpose.ROTATE_90), 6
    quick = {"HEIF": {"enc_params": {"preset": "ultrafast"}}, "AVIF": {"speed": 10}}.get(kind, {})
    picture.save(file := BytesIO(), kind, exif=exif.tobytes(), **quick, **options)
    return file.getvalue()


def guest_on(card):
    """Which guest is on a picture of an upright, uncropped card, or None."""
    seen = _small(card.convert("RGB").resize((500, 700)).crop((52, 52, 448, 572)))
    errors = [np.abs(seen - _small(portrait(guest))).mean() for guest in range(len(NAMES))]
    return int(np.argmin(errors)) if min(errors) < 8 else None


def _small(picture):
    return np.asarray(picture.resize((12, 16), Image.Resampling.BOX), float)
