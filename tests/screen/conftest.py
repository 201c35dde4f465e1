import pygame
import pytest

from cabinet.screen.draw import artwork, raster
from cabinet.screen.draw.camera import open_camera


@pytest.fixture
def camera():
    with open_camera((480, 270)) as camera:
        yield camera


@pytest.fixture
def blank_art(monkeypatch):
    """Pictures keep their sizes but are not drawn, which is far quicker for a test of where things are."""
    monkeypatch.setattr(artwork, "render", lambda markup, size: pygame.Surface(size, pygame.SRCALPHA))
    monkeypatch.setattr(raster, "is_round", lambda surface: False)
    yield
    raster.drawn_shape.cache_clear()
