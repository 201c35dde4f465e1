"""Chooses the display's mode under KMSDRM. Left to itself, a 4K TV gets 4K at 30 Hz."""

import sys
from collections.abc import Collection, Sequence
from contextlib import suppress
from ctypes import CDLL, Structure, byref, c_int, c_uint32, c_void_p
from pathlib import Path
from typing import NamedTuple

import pygame

_BEST_PIXELS, _BEST_HZ = 1920 * 1080, 60
_MOST_PIXELS = 2560 * 1080
_LEAST_HZ = 50
_SHAPE_SLACK = 0.03
_SDL_WINDOW_FULLSCREEN = 1


class Mode(NamedTuple):
    width: int
    height: int
    hz: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height} at {self.hz} Hz"

    @property
    def smooth(self) -> bool:
        return self.hz >= _LEAST_HZ


def best_mode(modes: Sequence[Mode], native: Mode, interlaced: Collection[tuple[int, int]] = ()) -> Mode:
    """The mode nearest to 1080p at 60 Hz, among those in the shape of the display's own."""

    def faults(mode: Mode) -> tuple[int, ...]:
        pixels = mode.width * mode.height
        stretched = abs(mode.width * native.height / (mode.height * native.width) - 1) > _SHAPE_SLACK
        return (
            not mode.smooth or mode[:2] in interlaced,
            stretched,
            pixels > _MOST_PIXELS,
            abs(pixels - _BEST_PIXELS),
            abs(mode.hz - _BEST_HZ),
        )

    return min(modes, key=faults, default=native)


def interlaced_sizes(root: Path = Path("/")) -> set[tuple[int, int]]:
    """The sizes whose fastest mode is interlaced. The kernel marks those, and SDL does not."""
    fastest: dict[str, str] = {}
    for listing in root.glob("sys/class/drm/card*-*/modes"):
        with suppress(OSError):
            for name in listing.read_text().split():
                fastest.setdefault(name.removesuffix("i"), name)
    sizes = (size.partition("x") for size, name in fastest.items() if name.endswith("i"))
    return {(int(width), int(height)) for width, _, height in sizes}


class _SdlMode(Structure):
    _fields_ = (("format", c_uint32), ("w", c_int), ("h", c_int), ("hz", c_int), ("driver_data", c_void_p))


def _sdl() -> CDLL:
    """pygame can neither list nor set refresh rates, so its own copy of SDL is asked."""
    return CDLL(pygame.display.__file__)


def choose_mode() -> Mode:
    sdl, found, modes = _sdl(), _SdlMode(), []
    for index in range(sdl.SDL_GetNumDisplayModes(0)):
        sdl.SDL_GetDisplayMode(0, index, byref(found))
        modes.append(Mode(found.w, found.h, found.hz))
    sdl.SDL_GetDesktopDisplayMode(0, byref(found))
    return best_mode(modes, Mode(found.w, found.h, found.hz), interlaced_sizes())


def refresh_hz() -> int:
    """Returns 0 if the rate is not known. pygame's own call works only for the window that `set_mode` makes."""
    if sys.platform != "linux":
        return pygame.display.get_desktop_refresh_rates()[0]
    _sdl().SDL_GetCurrentDisplayMode(0, byref(found := _SdlMode()))
    return int(found.hz)


def fill_screen(window: pygame.Window, mode: Mode) -> None:
    sdl = _sdl()
    sdl.SDL_GetWindowFromID.restype = c_void_p
    handle = c_void_p(sdl.SDL_GetWindowFromID(window.id))
    if sdl.SDL_SetWindowDisplayMode(handle, byref(_SdlMode(0, *mode))) or sdl.SDL_SetWindowFullscreen(
        handle, _SDL_WINDOW_FULLSCREEN
    ):
        raise pygame.error(pygame.get_error())
