"""A picture of what the window would show. It needs no display."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame
from pygame._sdl2.video import Renderer, Texture

from cabinet.arcade.scene import Hud, Scene
from cabinet.screen.draw.boxes import Size
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.curtain import Curtain
from cabinet.screen.scenes import draw_scene


class Camera:
    """Draws in software, in a window that is never shown."""

    def __init__(self, renderer: Renderer, size: Size) -> None:
        self._renderer = renderer
        self.canvas = Canvas(renderer, size)
        self._curtain = Curtain()

    def picture(self, scene: Scene, hud: Hud, layout: str = "tv", *, calm: bool = False) -> pygame.Surface:
        draw_scene(self.canvas, scene, hud, flat=layout == "table", calm=calm)
        self._curtain.draw(self.canvas, scene, calm=calm)
        self.canvas.flush()
        # The copy is opaque, because the target's alpha channel holds whatever the last blend left in it.
        return pygame.image.frombytes(
            pygame.image.tobytes(self._renderer.to_surface(), "RGB"), self.canvas.size, "RGB"
        )

    def close(self) -> None:
        self.canvas.close()
        self._renderer.target = None
        del self.canvas, self._renderer


@contextmanager
def open_camera(size: Size) -> Iterator[Camera]:
    pygame.display.init()
    window = pygame.Window(size=(1, 1), hidden=True)
    renderer = Renderer(window, accelerated=0, target_texture=True)
    renderer.target = Texture(renderer, size, target=True)
    camera = Camera(renderer, size)
    del renderer
    try:
        yield camera
    finally:
        camera.close()
        window.destroy()


def save_picture(
    scene: Scene, hud: Hud, size: Size, layout: str, path: str | os.PathLike[str], calm: bool = False
) -> None:
    with open_camera(size) as camera, Path(path).open("wb") as file:
        pygame.image.save(camera.picture(scene, hud, layout, calm=calm), file, "png")
