"""The window: it opens the display, reads the keyboard and draws each scene."""

import logging
import os
import sys
import time
from collections import deque
from collections.abc import Callable, Mapping
from ctypes import CDLL
from functools import cache, partial

import pygame
from pygame._sdl2.video import Renderer

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.scene import Hud, Scene
from cabinet.arcade.settings.owner import OwnerSettings
from cabinet.screen import key_test
from cabinet.screen.display.console import BehindConsole, Console, Keyboard, find_keyboard
from cabinet.screen.display.framebuffer import leave_logo
from cabinet.screen.display.framing import Framing
from cabinet.screen.display.modes import Mode, choose_mode, fill_screen, refresh_hz
from cabinet.screen.draw.boxes import Size
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.curtain import Curtain
from cabinet.screen.draw.painters import Painter, painter_for
from cabinet.screen.scenes import draw_scene
from cabinet.support.errors import NoDisplay
from cabinet.support.keys import KEY_AT, key_named
from cabinet.support.structs import replace
from cabinet.timing.pacing import frame_ns_at
from cabinet.timing.units import MS

log = logging.getLogger(__name__)

_INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")
_KEYS_KEPT = 256
_LONGEST_HOLD_NS = 250 * MS
"""After this long a frame waits for its images, or a slow machine would go on showing a stale picture."""
_LOOK_FOR_KEYBOARD_S = 2.0
_CONSOLE_KEYS = {getattr(pygame, f"K_F{number}"): number for number in range(1, 13)}
_REMEDY = "Run it on a desktop or a Pi's console. To do without a screen, use `play --headless`."


class Window:
    def __init__(
        self, size: Size, layout: str, *, fullscreen: bool, kiosk: bool = False, margin: int = 0, rotation: int = 0
    ) -> None:
        """A kiosk's window is one that people can see, and that Escape does not close."""
        self.layout, self.margin, self.rotation = layout, margin, rotation
        self.calm = False
        self.hidden = False
        """True once another console is in front. The window is then deaf and blank, and must be closed."""
        self.painted: Scene | None = None
        """The scene that the picture is of."""
        self._painted_hud, self._whole_ns = Hud(""), 0
        self._eventful = False
        self._held: object = None
        """What the last frame would have shown, if it lacked an image."""
        self._kiosk = kiosk
        self._keys: deque[tuple[str, bool]] = deque(maxlen=_KEYS_KEPT)
        self._closed = False
        self._keyboard: Keyboard = "working"
        self._keyboard_due_s = 0.0
        self._console = Console.own()
        try:
            self._open(size, fullscreen)
        except NoDisplay:
            self._release_display()
            raise
        except (pygame.error, RuntimeError) as error:
            self._release_display()
            raise NoDisplay(f"Cannot open a window: {error}. {_REMEDY}") from None
        pygame.mouse.set_visible(not fullscreen)
        pygame.display.set_allow_screensaver(False)
        pygame.key.stop_text_input()  # Otherwise a held key opens the system's accent menu.
        self._framing = Framing(self.renderer, self._window.size, margin, rotation)
        self.canvas = self._new_canvas()

    @property
    def frame_ns(self) -> int:
        return frame_ns_at(self.mode.hz)

    @property
    def desktop_size(self) -> Size:
        return pygame.display.get_desktop_sizes()[0]

    @property
    def keyboard(self) -> Keyboard:
        """A desktop is taken to have one."""
        if self.driver == "KMSDRM" and (now_s := time.monotonic()) >= self._keyboard_due_s:
            was, self._keyboard_due_s = self._keyboard, now_s + _LOOK_FOR_KEYBOARD_S
            self._keyboard = find_keyboard()
            if self._keyboard != was:
                log.info("Keyboard: %s", self._keyboard)
        return self._keyboard

    def key_label(self, name: str) -> str:
        """What is printed on that key, if the layout has Latin letters. On a French keyboard, q is marked A."""
        return _key_label(name)

    def closed(self) -> bool:
        """Whether someone has closed the window, pressed Escape or gone to another console."""
        self._pump()
        return self.hidden or (self._closed and not self._kiosk)

    def read_keys(self) -> list[tuple[str, bool]]:
        self._pump()
        return [self._keys.popleft() for _ in range(len(self._keys))]

    def draw(self, scene: Scene, hud: Hud, *, hurry: bool = False) -> bool:
        """In a `hurry`, the picture before stays up while this one's images are made, and it returns False."""
        if self.hidden:
            return True
        self._fit_canvas()
        if self.painted is None and self.canvas.images.busy:  # Start-up is waiting, so both cores make images.
            self.canvas.prefetch_between_frames(partial(self._compose, scene, hud))
            self.canvas.images.render_pending()
        if hurry:
            # Two frames in a row never both count, or a busy screen would get no images ready for the next.
            self._eventful = not self._eventful and _has_changed(self.painted, scene)
            self.canvas.hurry(overdue=scene.now_ns - self._whole_ns >= _LONGEST_HOLD_NS, eventful=self._eventful)
        if not (scene.showing == self._held and self.canvas.is_held()):
            self._compose(scene, hud)
            self._curtain.draw(self.canvas, scene, calm=self.calm)
        self._held = scene.showing if self.canvas.lacking else None
        if not self.canvas.lacking:
            self.painted, self._painted_hud, self._whole_ns = scene, hud, scene.now_ns
        elif self.painted and self.painted.slapped_ns != scene.slapped_ns:  # A slap must not wait with it.
            slapped = replace(self.painted, now_ns=scene.now_ns, slapped_ns=scene.slapped_ns)
            if self.canvas.fallback_frame(partial(self._compose, slapped, self._painted_hud)):
                self.painted = slapped
        return self._flush()

    def prefetch_title(self, slap_keys: Mapping[int, str]) -> None:
        """The logo is slow to make, so another core starts on the usual title while the cabinet is put together."""
        title = Scene(0, Attract(owner_settings := OwnerSettings(), owner_settings.game, 0), {})
        hud = Hud("", slap_keys if self.keyboard == "working" else {})
        self.canvas.prefetch_between_frames(partial(self._compose, title, hud))

    def paint_with(self, painter: Callable[[Renderer, Size], Painter] | None) -> None:
        """Uses that painter until the window changes its size. None chooses the one that suits the renderer."""
        self.canvas.close()
        self.canvas = self._new_canvas(painter)

    def present(self) -> None:
        if not self.hidden:
            self.renderer.present()

    def show_key_test(self, keys: Mapping[int, str], latest_seat: int | None) -> None:
        self._fit_canvas()
        key_test.draw(self.canvas, {seat: self.key_label(key) for seat, key in keys.items()}, latest_seat)
        self._flush()
        self.present()

    def close(self) -> None:
        self.canvas.close()
        del self.canvas, self._curtain, self._framing, self.renderer
        self._window.destroy()
        self._release_display()

    def _open(self, size: Size, fullscreen: bool) -> None:
        on_desktop = {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
        if self._console and not on_desktop and not self._console.in_front():
            raise BehindConsole(f"Another console is in front. Press Ctrl-Alt-F{self._console.number}.")
        # Otherwise, under KMSDRM, `present` returns a frame before its picture is shown.
        os.environ.setdefault("SDL_VIDEO_DOUBLE_BUFFER", "1")
        pygame.display.init()
        self.driver = pygame.display.get_driver()
        # With no display, SDL picks a driver that shows nothing, and all would look well.
        if self.driver in _INVISIBLE_DRIVERS and (self._kiosk or "SDL_VIDEODRIVER" not in os.environ):
            raise NoDisplay(f"There is no display. {_REMEDY}")
        if self.driver == "KMSDRM":  # This driver has no windows, so a size is a display mode.
            if self._console and self._kiosk and fullscreen:
                leave_logo(self.rotation)
            mode = choose_mode()
            self._window = pygame.Window("Pigasus", mode[:2] if fullscreen else size)
            if fullscreen:
                fill_screen(self._window, mode)
        else:
            size = self.desktop_size if fullscreen else size
            self._window = pygame.Window("Pigasus", size, resizable=True, fullscreen_desktop=fullscreen)
            self._window.minimum_size = (240, 240)
        self.renderer = Renderer(self._window, vsync=True)
        self.mode = Mode(*self._window.size, refresh_hz())

    def _release_display(self) -> None:
        pygame.display.quit()
        _key_label.cache_clear()
        if self._console:
            self._console.close()

    def _new_canvas(self, painter: Callable[[Renderer, Size], Painter] | None = None) -> Canvas:
        self._curtain = Curtain()
        usual = partial(painter_for, window=self._window if self._framing.is_plain else None)
        return Canvas(self.renderer, self._framing.size, painter or usual)

    def _fit_canvas(self) -> None:
        size = self._window.size
        if (size, self.margin, self.rotation) != self._framing.made_for and min(size) > 0:
            self._framing = Framing(self.renderer, size, self.margin, self.rotation)
            self.canvas.close()
            self.canvas = self._new_canvas()

    def _compose(self, scene: Scene, hud: Hud) -> None:
        draw_scene(self.canvas, scene, hud, flat=self.layout == "table", calm=self.calm)

    def _flush(self) -> bool:
        self._framing.begin()
        whole = self.canvas.flush()
        self._framing.finish()
        return whole

    def _pump(self) -> None:
        events = pygame.event.get()
        console = self._console if self.driver == "KMSDRM" else None
        self.hidden |= console is not None and not console.in_front()
        for event in () if self.hidden else events:
            if console and event.type == pygame.KEYDOWN and _asks_for_console(event):
                console.switch_to(_CONSOLE_KEYS[event.key])
            elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
                self._closed |= event.type == pygame.KEYDOWN and _key_name(event) == "escape"
                self._keys.append((_key_name(event), event.type == pygame.KEYDOWN))
            elif event.type in (pygame.RENDER_TARGETS_RESET, pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
                self.canvas.painter.forget()
            elif event.type == pygame.KEYMAPCHANGED:
                _key_label.cache_clear()
            elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self._closed = True


def _has_changed(before: Scene | None, scene: Scene) -> bool:
    return before is None or scene.slapped_ns != before.slapped_ns or scene.showing != before.showing


@cache
def _key_label(name: str) -> str:
    scancode = next((code for code, key in KEY_AT.items() if key == name), 0)
    code = CDLL(pygame.display.__file__).SDL_GetKeyFromScancode(scancode) if sys.platform == "linux" else 0
    return chr(code) if len(name) == 1 and code < 128 and chr(code).isalnum() else name


def _asks_for_console(key: pygame.Event) -> bool:
    return bool(key.key in _CONSOLE_KEYS and key.mod & pygame.KMOD_CTRL and key.mod & pygame.KMOD_ALT)


def _key_name(key: pygame.Event) -> str:
    return KEY_AT.get(getattr(key, "scancode", 0)) or key_named(pygame.key.name(key.key))
