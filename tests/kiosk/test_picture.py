"""The real window and assembly, on SDL's dummy display."""

import os
import time

import pygame
import pytest

from cabinet.config.reading import read_config
from cabinet.machine import real_time
from cabinet.machine.assembly import Cabinet
from cabinet.machine.checkup import checkup
from cabinet.machine.devices import Devices
from cabinet.machine.launch import Launch
from cabinet.screen.draw.window import Window

SMALL = "[screen]\nsize = [640, 360]\n"


def picture(settings):
    config = read_config(SMALL + "reduced_motion = true\n" + settings)
    with Devices(("keyboard",), config) as devices:
        cabinet = Cabinet(Launch(seed=1), config, devices, "A notice.", clock=lambda: 0)
        devices.window.draw(cabinet.loop.scene(0), cabinet.hud)
        return devices.window.renderer.to_surface()


def drawn_part(surface):
    lit = pygame.mask.from_threshold(surface, "black", (1, 1, 1))
    lit.invert()
    first, *others = lit.get_bounding_rects()
    return tuple(first.unionall(others))


def unlikeness(one, other):
    small = (pygame.image.tobytes(pygame.transform.smoothscale(each, (32, 18)), "RGB") for each in (one, other))
    return sum(abs(a - b) for a, b in zip(*small, strict=True)) / (32 * 18 * 3)


def test_a_margin_brings_the_whole_picture_inside_a_tvs_overscan():
    whole, inset = picture(""), picture("margin = 5")
    assert (drawn_part(whole), drawn_part(inset)) == ((0, 0, 640, 360), (32, 18, 576, 324))
    assert unlikeness(whole, inset.subsurface(drawn_part(inset))) < 4 < unlikeness(whole, inset)


def test_rotation_turns_the_picture_and_keeps_the_margin():
    upright, turned = picture(""), picture("rotation = 180")
    assert unlikeness(pygame.transform.rotate(upright, 180), turned) < 2 < unlikeness(upright, turned)
    left, right = (picture(f"rotation = {degrees}\nmargin = 5") for degrees in (270, 90))
    assert drawn_part(left) == (32, 18, 576, 324)
    assert unlikeness(pygame.transform.rotate(left, 180), right) < 2 < unlikeness(left, right)


@pytest.mark.parametrize(("keyboard", "keys"), [("working", 8), ("absent", 0), ("forbidden", 0)])
def test_guests_are_told_of_keys_only_if_a_keyboard_works(monkeypatch, keyboard, keys):
    monkeypatch.setattr(Window, "keyboard", keyboard)
    with Devices(("keyboard",), config := read_config(SMALL)) as devices:
        hud = Cabinet(Launch(seed=1), config, devices).hud
    assert (len(hud.slap_keys), len(hud.pick_keys)) == (keys, keys)


def test_play_is_double_buffered_paced_by_the_display_and_starts_afresh_after_another_console(monkeypatch):
    def run(loop, show, stopped, frame_ns):
        paces.append(frame_ns)
        assert not stopped()
        show.__self__.window.hidden = True
        assert stopped()

    paces = []
    monkeypatch.setattr(os, "environ", {k: v for k, v in os.environ.items() if k != "SDL_VIDEO_DOUBLE_BUFFER"})
    monkeypatch.setattr("cabinet.screen.draw.window.refresh_hz", lambda: 50)
    monkeypatch.setattr(real_time, "run", run)
    assert real_time.play(Launch(pads=("keyboard",), seed=1), read_config(SMALL), bool, "", None, ()) == "restart"
    assert (paces, os.environ["SDL_VIDEO_DOUBLE_BUFFER"]) == ([20_000_000], "1")


def test_a_running_cabinet_is_checked_without_opening_anything_again(tmp_path, monkeypatch):
    with Devices((), config := read_config(SMALL + '[sound]\noutput = "usb"')) as devices:
        assert devices.window
        mixer = devices.open_mixer()
        mixer.output._root = tmp_path
        mixer.start()
        while not mixer.notices:
            time.sleep(0.01)
        monkeypatch.setattr(Window, "__init__", None)
        found = {check: (state, detail) for check, state, detail in checkup(config, devices, tmp_path)}
    assert found["display"] == ("ok", "640x360 at 60 Hz")
    assert found["audio"] == ("fault", "There is no sound. Check the speaker or the TV.")
    assert list(found) == ["display", "audio", "storage", "power", "phones"]
