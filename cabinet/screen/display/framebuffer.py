"""Leaves the cabinet's logo on the console, which is what the TV shows whenever no window is open."""

from contextlib import suppress
from pathlib import Path

import pygame

from cabinet.screen.draw import artwork, theme

_MASKS = {16: (0xF800, 0x07E0, 0x001F, 0), 32: (0xFF0000, 0x00FF00, 0x0000FF, 0)}
"""The colour masks for each of the two depths that the kernel's DRM drivers give a console."""


def leave_logo(rotation: int = 0, root: Path = Path("/")) -> None:
    """It does nothing on a machine with no such console."""
    facts = root / "sys/class/graphics/fb0"
    with suppress(OSError):
        width, height = map(int, (facts / "virtual_size").read_text().split(","))
        stride, depth = (int((facts / name).read_text()) for name in ("stride", "bits_per_pixel"))
        if depth in _MASKS:
            picture = pygame.Surface((stride * 8 // depth, height), 0, depth, _MASKS[depth])
            picture.fill(theme.INK)
            across = min(width, height) * 3 // 4
            logo = artwork.picture("logo", (across, round(across / artwork.aspect("logo"))))
            logo = pygame.transform.rotate(logo, -rotation)
            picture.blit(logo, logo.get_rect(center=(width // 2, height // 2)))
            with (root / "dev/fb0").open("r+b") as device:
                device.write(picture.get_buffer().raw)
