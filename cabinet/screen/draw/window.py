"""The window."""

import os
from collections import deque
from collections.abc import Mapping

import pygame
from pygame._sdl2.video import Renderer

from cabinet.arcade.scene import Legend, Scene
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.easel import usual_backdrop
from cabinet.screen.draw.layout import lay_out
from cabinet.screen.draw.raster import Size
from cabinet.screen.scenes import draw_scene
from cabinet.support.errors import NoDisplay
from cabinet.words import say

_INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")
_KEYS_KEPT = 256


class Window:
    def __init__(self, size: Size, layout: str, *, fullscreen: bool, kiosk: bool = False) -> None:
        """A kiosk's window is one that people can see, and that Escape does not close."""
        self.layout = layout
        self.calm = False
        self._kiosk = kiosk
        self._keys: deque[tuple[str, bool]] = deque(maxlen=_KEYS_KEPT)
        self._closed = False
        remedy = "Run it on a desktop or a Pi's console, or do without a screen: --headless, or --pads gpio."
        try:
            pygame.display.init()
            self.driver = pygame.display.get_driver()
            # With no display, SDL picks a driver that shows nothing, and all would look well.
            if self.driver in _INVISIBLE_DRIVERS and (kiosk or "SDL_VIDEODRIVER" not in os.environ):
                pygame.display.quit()
                raise NoDisplay(f"There is no display. {remedy}")
            if fullscreen:
                size = pygame.display.get_desktop_sizes()[0]
            self._window = pygame.Window("Pigasus", size, resizable=True, fullscreen_desktop=fullscreen)
            self._window.minimum_size = (240, 240)
            self.renderer = Renderer(self._window, vsync=True)
        except (pygame.error, RuntimeError) as error:
            pygame.display.quit()
            raise NoDisplay(f"Cannot open a window: {error}. {remedy}") from None
        pygame.mouse.set_visible(not fullscreen)
        pygame.display.set_allow_screensaver(False)
        pygame.key.stop_text_input()  # Or a held key opens the system's accent menu.
        self.canvas = Canvas(self.renderer, size)
        self.canvas.foresee(usual_backdrop(flat=layout == "table"))

    def closed(self) -> bool:
        """Whether someone has closed the window or pressed Escape."""
        self._pump()
        return self._closed and not self._kiosk

    def read_keys(self) -> list[tuple[str, bool]]:
        self._pump()
        return [self._keys.popleft() for _ in range(len(self._keys))]

    def draw(self, scene: Scene, legend: Legend) -> None:
        """SDL only queues the commands. The pixels are filled by `present`."""
        self._fit_canvas()
        draw_scene(self.canvas, scene, legend, flat=self.layout == "table", calm=self.calm)
        self.canvas.flush()

    def present(self) -> None:
        self.renderer.present()

    def show_key_test(self, keys: Mapping[int, str], latest_seat: int | None) -> None:
        self._fit_canvas()
        canvas = self.canvas
        layout = lay_out(tuple(keys), canvas.height, flat=False)
        canvas.backdrop("backdrop")
        for seat, panel in layout.panels.items():
            parts.panel_base(canvas, panel, seat, theme.GOLD if seat == latest_seat else None)
            parts.key_cap(canvas, panel.whole.area(0.1, 0.3, 0.9, 0.75), keys[seat])
        canvas.shout(say("key_test"), layout.replays[0].band(0.3, 0.7))
        canvas.flush()
        self.present()

    def close(self) -> None:
        self.canvas.close()
        del self.canvas, self.renderer
        self._window.destroy()
        pygame.display.quit()

    def _fit_canvas(self) -> None:
        size = self._window.size
        if size != self.canvas.size and min(size) > 0:
            self.canvas.close()
            self.canvas = Canvas(self.renderer, size)

    def _pump(self) -> None:
        for event in pygame.event.get():
            if event.type in (pygame.KEYDOWN, pygame.KEYUP):
                self._closed |= event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE
                self._keys.append((pygame.key.name(event.key), event.type == pygame.KEYDOWN))
            elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self._closed = True
