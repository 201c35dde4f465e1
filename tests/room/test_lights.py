"""Both of WLED's protocols, and lights that fail."""

import socket
import threading
from contextlib import closing

import pytest
from room.receivers import HOST, DdpReceiver, SerialReceiver, eventually, free_port
from room.visits import play, until

from cabinet.room.lights import listener, wled
from cabinet.room.lights.wled import Heartbeat, SerialLink
from cabinet.timing.units import SECOND


def test_a_long_chain_goes_by_ddp_in_numbered_packets_and_is_dark_at_the_end(cabinet_with):
    with DdpReceiver() as light:
        with cabinet_with(light.config + "ring_leds = 24\nstrip_leds = 1000\nbrightness = 20") as cab:
            until(cab, lambda: len(light.frames) > 6)
        eventually(lambda: not any(map(any, light.frames[-1])))
    assert {len(frame) for frame in light.frames} == {8 * 24 + 1000}
    assert 20 < max(max(map(max, frame)) for frame in light.frames) <= 51
    assert light.sequence[:17] == [*range(1, 16), 1, 2]


def test_an_unchanged_frame_is_repeated_so_that_wled_keeps_showing_it(cabinet_with):
    with DdpReceiver() as light, cabinet_with(light.config + "[screen]\nreduced_motion = true") as cab:
        until(cab, lambda: len(light.frames) >= 3)
        assert light.frames[0] == light.frames[2]


def test_no_colour_on_the_serial_line_can_be_taken_for_a_command(tmp_path):
    colours = bytes(range(256)) * 3
    with (
        SerialReceiver(tmp_path / "wled") as light,
        closing(SerialLink(str(tmp_path / "wled"), 921_600, Heartbeat())) as link,
    ):
        link.send(colours)
        got = [value for pixel in eventually(lambda: light.frames)[0] for value in pixel]
    assert max(abs(sent - value) for sent, value in zip(colours, got, strict=True)) <= 4
    assert set(got).isdisjoint([*b"AILOlv{", 0xC9, *range(0xB0, 0xB8)])


def test_a_network_light_that_is_absent_brings_a_notice_and_is_taken_up(cabinet_with):
    port = free_port(socket.SOCK_DGRAM)
    with cabinet_with(f'[lights]\nhost = "{HOST}"\nport = {port}') as cab:
        assert until(cab, cab.notices)[0].startswith(f"The lights at {HOST} cannot be reached: Connection refused.")
        with DdpReceiver(port) as light:
            until(cab, lambda: light.frames and not cab.notices())


def test_a_usb_light_that_is_absent_or_unplugged_brings_a_notice_and_is_taken_up(cabinet_with, tmp_path):
    with cabinet_with(f'[lights]\nserial_port = "{tmp_path}/WLED"') as cab:
        assert "WLED cannot be reached: No such file or directory. Check" in until(cab, cab.notices)[0]
        for _ in range(2):
            with SerialReceiver(tmp_path / "WLED") as light:
                until(cab, lambda: light.frames and not cab.notices())
            until(cab, cab.notices)


def test_a_usb_light_that_hangs_has_a_notice_until_it_answers_again(cabinet_with, tmp_path, monkeypatch):
    monkeypatch.setattr(wled, "_ASK_EVERY_S", 0.1)
    monkeypatch.setattr(listener, "_REPEAT_S", 0)
    with SerialReceiver(tmp_path / "wled") as light, cabinet_with(light.config) as cab:
        until(cab, lambda: len(light.commands) > 3)
        light.answers = False
        monkeypatch.setattr(listener, "_PROVEN_S", 600)
        assert "stopped answering" in until(cab, cab.notices)[0]
        light.answers = True
        monkeypatch.setattr(listener, "_PROVEN_S", 0.2)
        until(cab, lambda: not cab.notices())


def test_a_board_that_never_answers_is_no_fault_but_one_that_stops_is_a_fault_on_every_link(monkeypatch):
    monkeypatch.setattr(wled, "_ASK_EVERY_S", 0)
    heartbeat = Heartbeat()
    assert [heartbeat.question(received) for received in [b""] * 20 + [b"WLED"]] == [b"v"] * 21
    for _ in range(2):
        with pytest.raises(TimeoutError):
            [heartbeat.question(b"") for _ in range(6)]


def test_a_usb_light_that_stops_reading_brings_a_notice_and_is_taken_up(cabinet_with, tmp_path):
    with SerialReceiver(tmp_path / "wled") as light:
        light.stalled = True
        with cabinet_with(light.config + "strip_leds = 1000\nbaud = 1500000") as cab:
            assert "Write timeout" in until(cab, cab.notices)[0]
            light.stalled = False
            until(cab, lambda: light.frames and not cab.notices())


def test_a_light_that_blocks_for_ever_changes_no_game_and_is_sent_only_the_latest_frame(cabinet_with, monkeypatch):
    with cabinet_with("") as cab:
        without_lights = play(cab)
    blocked, freed, sends = threading.Event(), threading.Event(), []

    def send(_link, rgb):
        sends.append(rgb)
        blocked.set()
        freed.wait()

    monkeypatch.setattr(wled.DdpLink, "send", send)
    with DdpReceiver() as light, cabinet_with(light.config) as cab:
        assert blocked.wait(60)
        assert (play(cab), len(sends)) == (without_lights, 1)
        freed.set()
    assert len(sends) <= 4


@pytest.mark.filterwarnings("error")
def test_a_mistake_in_a_pattern_is_named_and_the_cabinet_plays_on(cabinet_with, monkeypatch):
    monkeypatch.setattr(listener, "paint", lambda *_, **__: 1 / 0)
    with DdpReceiver() as light, cabinet_with(light.config) as cab:
        assert until(cab, cab.notices)[0].startswith("The plugin lights is not in use: ZeroDivisionError")
        cab.advance(SECOND)
