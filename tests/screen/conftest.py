import pygame
import pytest
from screen.looking import frame_of

from cabinet.screen.draw import artwork, raster
from cabinet.screen.draw.camera import open_camera
from cabinet.screen.draw.canvas import Canvas


@pytest.fixture
def camera():
    with open_camera((480, 270)) as camera:
        yield camera


@pytest.fixture
def blank_art(monkeypatch):
    """Pictures keep their sizes but are not drawn, which is far quicker for a test of where things are."""
    monkeypatch.setattr(artwork, "render", lambda markup, size: pygame.Surface(size, pygame.SRCALPHA))
    monkeypatch.setattr(artwork, "backdrop", lambda name, size, rows: pygame.Surface((1, 1)))
    yield
    raster.drawn_shape.cache_clear()


@pytest.fixture
def nothing_ahead(monkeypatch):
    """No image is made ahead of need, which is quicker for a test that jumps from scene to scene."""
    monkeypatch.setattr(Canvas, "unseen", lambda canvas, draw: None)


@pytest.fixture
def art(camera, blank_art, monkeypatch):
    """For a scene, the name and the tint of each picture, from the back to the front."""
    names = {}

    def noted(draw, canvas, name, box, tint=None, **how):
        draw(canvas, name, box, tint, **how)
        names[canvas.sprites[-1].stroke.image] = (name, tint)

    def art(scene):
        listed = frame_of(camera, scene)
        return [names[sprite.stroke.image] for sprite in listed if sprite.stroke.image in names]

    for draw in (Canvas.picture, Canvas.animated):
        monkeypatch.setattr(Canvas, draw.__name__, lambda *given, draw=draw, **how: noted(draw, *given, **how))
    return art
