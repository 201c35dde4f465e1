"""The choices of sound card and display mode, on what Pis list in /proc/asound/cards and `modetest`."""

import os

import pygame
import pytest

from cabinet.kiosk.power import voltage_alarm
from cabinet.machine import checkup
from cabinet.screen.display.console import find_keyboard
from cabinet.screen.display.framebuffer import leave_logo
from cabinet.screen.display.modes import Mode, best_mode, interlaced_sizes
from cabinet.sound.output import Output, choices
from cabinet.support.errors import CabinetError
from cabinet.timing.pacing import frame_ns_at

JACK = "[Headphones     ]: bcm2835_headpho - bcm2835 Headphones"
HDMI = "[vc4hdmi        ]: vc4-hdmi - vc4-hdmi"
HDMI0 = "[vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0"
HDMI1 = "[vc4hdmi1       ]: vc4-hdmi - vc4-hdmi-1"
SPEAKER = "[Device         ]: USB-Audio - USB Audio Device"
MICROPHONE = "[Mic            ]: USB-Audio - USB PnP Sound Device"
PI3, PI4, PI5 = (JACK, HDMI), (JACK, HDMI0, HDMI1), (HDMI0, HDMI1)


def put(root, name, text=""):
    (path := root / name).parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def machine(root, cards, tv_on=None):
    listing = "".join(f"{n:2} {card}\n{'':22}{card.partition(' - ')[2]}\n" for n, card in enumerate(cards))
    put(root, "proc/asound/cards", listing)
    for number, card in enumerate(cards):
        put(root, f"proc/asound/{card[1:16].strip()}")
        put(root, f"dev/snd/pcmC{number}D0{'c' if card == MICROPHONE else 'p'}")
    for port in (1, 2):
        put(root, f"sys/class/drm/card1-HDMI-A-{port}/status", "connected\n" if port == tv_on else "disconnected\n")
    return root


@pytest.mark.parametrize(
    ("cards", "tv_on", "wanted", "first"),
    [
        (PI3, 1, "auto", "sysdefault:CARD=vc4hdmi"),
        (PI4, 1, "auto", "sysdefault:CARD=vc4hdmi0"),
        (PI4, 2, "auto", "sysdefault:CARD=vc4hdmi1"),
        ((HDMI0, HDMI1, JACK), 2, "auto", "sysdefault:CARD=vc4hdmi1"),
        (PI5, 1, "auto", "sysdefault:CARD=vc4hdmi0"),
        (PI5, 2, "hdmi", "sysdefault:CARD=vc4hdmi1"),
        ((SPEAKER, *PI4), 1, "auto", "sysdefault:CARD=vc4hdmi0"),
        ((*PI4, SPEAKER), None, "auto", "plughw:CARD=Device"),
        (PI4, None, "auto", "plughw:CARD=Headphones"),
        (PI3, 1, "jack", "plughw:CARD=Headphones"),
        ((*PI5, MICROPHONE, SPEAKER), 1, "usb", "plughw:CARD=Device"),
    ],
)
def test_the_sound_goes_to_the_tv_unless_another_output_is_set(tmp_path, cards, tv_on, wanted, first):
    assert choices(wanted, machine(tmp_path, cards, tv_on))[0].device == first


@pytest.mark.parametrize(("cards", "wanted"), [(PI5, "jack"), ((*PI4, MICROPHONE), "usb")])
def test_an_output_that_is_not_there_is_not_swapped_for_another(tmp_path, cards, wanted):
    with pytest.raises(pygame.error, match=f"no sound card for output {wanted}"):
        Output(wanted, machine(tmp_path, cards, 1)).open(lambda: None)


def test_a_laptop_and_a_makers_own_asound_conf_keep_their_default(tmp_path):
    assert (
        choices("auto", machine(tmp_path / "laptop", ["[PCH            ]: HDA-Intel - HDA Intel PCH"]))[0] is None
    )
    put(pi := machine(tmp_path / "pi", PI4, 1), "etc/asound.conf")
    assert choices("auto", pi)[0] is None


def test_a_monitor_with_no_speakers_gives_way_and_a_moved_cable_is_noticed(tmp_path, monkeypatch):
    def start():
        if "hdmi0" in os.environ["AUDIODEV"]:
            raise pygame.error("Unknown error 524")

    monkeypatch.setenv("AUDIODEV", "")
    monkeypatch.setattr("cabinet.sound.output._playing", lambda: True)
    (output := Output("auto", machine(tmp_path, PI4, 1))).open(start)
    assert (output.card.kind, output.stale()) == ("jack", False)
    machine(tmp_path, PI4, 2)
    assert output.stale()
    output.open(start)
    assert (output.card.id, output.stale()) == ("vc4hdmi1", False)
    output.wanted = "jack"
    assert output.stale()


HD = (
    "1920x1080@60 1920x1080i@60 1920x1080@50 1920x1080i@50 1920x1080@30 1920x1080@24 "
    "1280x720@60 1280x720@50 720x576@50"
)
UHD = "3840x2160@30 4096x2160@24 3840x2160@25 3840x2160@24"


@pytest.mark.parametrize(
    ("listed", "chosen"),
    [
        pytest.param(HD, "1920x1080@60", id="a Pi 3, which lists no 4K"),
        pytest.param(f"{UHD} {HD}", "1920x1080@60", id="a Pi 4 on a 4K TV"),
        pytest.param(f"3840x2160@60 4096x2160@60 3840x2160@50 {UHD} {HD}", "1920x1080@60", id="a Pi 5 on a 4K TV"),
        pytest.param("1920x1080@50 1920x1080@25 1280x720@60 1280x720@50", "1920x1080@50", id="a 50 Hz TV"),
        pytest.param("1360x768@60 1920x1080i@60 1920x1080i@50 1280x720@60", "1360x768@60", id="an HD-ready TV"),
        pytest.param("2560x1440@144 1920x1200@60 1920x1080@144 1920x1080@60", "1920x1080@60", id="a fast monitor"),
        pytest.param("1280x1024@60 1280x1024@75 1280x720@60 1024x768@60", "1280x1024@60", id="a 5:4 monitor"),
        pytest.param("800x480@60", "800x480@60", id="the official touch screen"),
    ],
)
def test_the_mode_is_1080p_at_60_hz_or_the_nearest(tmp_path, listed, chosen):
    def mode(name):
        return Mode(*map(int, name.replace("i", "").replace("@", "x").split("x")))

    names = listed.split()
    put(tmp_path, "sys/class/drm/card1-HDMI-A-1/modes", "\n".join(name.partition("@")[0] for name in names))
    assert best_mode([*map(mode, names)], mode(names[0]), interlaced_sizes(tmp_path)) == mode(chosen)


@pytest.mark.parametrize(("hz", "frame_ms"), [(60, 16.7), (50, 20), (30, 33.3), (120, 16.7), (0, 16.7)])
def test_frames_are_paced_by_the_real_refresh(hz, frame_ms):
    assert round(frame_ns_at(hz) / 1e6, 1) == frame_ms


def test_a_slow_mode_is_a_fault():
    assert checkup.display_mode(Mode(1920, 1080, 50)) == "1920x1080 at 50 Hz"
    with pytest.raises(CabinetError, match="only 30 Hz"):
        checkup.display_mode(Mode(3840, 2160, 30))


def test_under_voltage_is_a_fault_even_once_it_has_passed(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert checkup.power(tmp_path).state == "unused"
    put(tmp_path, "sys/class/hwmon/hwmon0/name", "cpu_thermal\n")
    put(tmp_path, "sys/class/hwmon/hwmon1/name", "rpi_volt\n")
    for alarm, flags, state in ((0, "0x20000", "ok"), (1, "0x0", "fault"), (0, "0x50000", "fault")):
        voltage_alarm(tmp_path).write_text(f"{alarm}\n")
        put(tmp_path, "vcgencmd", f"#!/bin/sh\necho throttled={flags}").chmod(0o755)
        assert checkup.power(tmp_path).state == state


def test_a_tv_remote_and_a_power_button_are_no_keyboard(tmp_path):
    def device(name, event, keys):
        put(tmp_path, f"dev/input/event{event}")
        return f'N: Name="{name}"\nH: Handlers=kbd event{event} \nB: PROP=0\nB: EV=3\nB: KEY={keys}\n\n'

    listed = device("pwr_button", 0, "10000000000000 0") + device("vc4-hdmi-0", 1, "ffffc000000000 3ff 10000ffc")
    put(tmp_path, "proc/bus/input/devices", listed)
    assert find_keyboard(tmp_path) == "absent"
    put(tmp_path, "proc/bus/input/devices", listed + device("USB Keyboard", 2, "1000000000007 fffffffffffffffe"))
    assert find_keyboard(tmp_path) == "working"


@pytest.mark.parametrize("depth", [16, 32])
def test_the_logo_fills_a_console_of_either_depth(tmp_path, depth):
    stride = 704 * depth // 8
    for name, text in {"virtual_size": "683,384", "stride": stride, "bits_per_pixel": depth}.items():
        put(tmp_path, f"sys/class/graphics/fb0/{name}", f"{text}\n")
    device = put(tmp_path, "dev/fb0")
    leave_logo(90, tmp_path)
    pixels = memoryview(device.read_bytes()).cast("H" if depth == 16 else "I").tolist()
    assert len(pixels) == 704 * 384
    assert len(set(pixels[:704])) == 1 < 5 < len(set(pixels[192 * 704 : 193 * 704]))


def test_the_empty_jack_does_not_hide_an_unplugged_speaker(tmp_path, monkeypatch):
    monkeypatch.setenv("AUDIODEV", "")
    (output := Output("auto", machine(tmp_path, (*PI4, SPEAKER)))).open(lambda: None)
    machine(tmp_path, PI4)
    with pytest.raises(pygame.error):
        output.open(lambda: None)
