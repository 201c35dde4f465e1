"""docs/room.md, in the real program: each of its configs, pointed at a receiver or a broker on this machine."""

import json
import re

import pytest
from helpers import ROOT
from program import Program
from room.receivers import HOST, Broker, DdpReceiver, SerialReceiver, eventually, payloads

pytestmark = pytest.mark.system

PAGE = (ROOT / "docs/room.md").read_text()


def example(key):
    return next(text for text in re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL) if key in text)


@pytest.mark.parametrize("by_usb", [True, False])
def test_a_seat_lights_up_as_it_joins_and_burns_red_after_a_wrong_slap(tmp_path, by_usb):
    with SerialReceiver(tmp_path / "wled") if by_usb else DdpReceiver() as light:
        config = re.sub(r"\[lights\]\nserial_port = .*\n", light.config, example("serial_port"))

        def seat_2_shows(wanted):
            return lambda: any(all(map(wanted, frame[12:24])) for frame in light.frames[-40:])

        with Program(tmp_path, config) as program:
            program.do("slap 2")
            program.until("act", act="lobby")
            eventually(seat_2_shows(lambda pixel: pixel[2] > 140 and pixel[0] < 20))
            if by_usb:  # The patterns are the same on both links, and a game takes 20 s to reach.
                program.do("until shown", "slap 2")
                assert program.until("letter")["seat"] == 2
                eventually(seat_2_shows(lambda pixel: pixel[0] > 30 and pixel[1:] == (0, 0)))
        eventually(lambda: not any(map(any, light.frames[-1])))
    assert {len(frame) for frame in light.frames} == {8 * 12 + 60}
    assert "cannot be reached" not in program.log


def test_the_marquee_is_on_while_it_runs_and_the_bell_rings(tmp_path):
    config = example("[outputs.bell]").replace('"game_over"', '"credit"') + "[credits]\nprice = 1"
    with Program(tmp_path, config) as program:
        program.do("coin", "until credit", "wait 1000")
    changes = ["marquee is on", "bell is on", "bell is off", "marquee is off"]
    assert re.findall(r"Output (.*)", program.log) == changes


def test_a_cabinet_is_online_with_its_takings_and_shows_as_offline_when_it_is_killed(tmp_path):
    with Broker(tmp_path) as broker:
        messages = broker.watch()
        config = re.sub(r"\[mqtt\]\nhost = .*\n", broker.config, example("[mqtt]")) + "[credits]\nprice = 1"
        assert f'host = "{HOST}"' in config
        with Program(tmp_path, config) as program:
            program.do("coin")
            eventually(lambda: '"takings": 1' in "".join(payloads(messages, "/state")))
            assert payloads(messages, "/status") == ["online"]
            program.cut_power()
        eventually(lambda: payloads(messages, "/status") == ["online", "offline"])
        later = broker.watch()
        assert eventually(lambda: payloads(later, "/status")) == ["offline"]
    entity = json.loads(payloads(messages, "/online/config")[0])
    assert f"binary_sensor.{entity['device']['name']} {entity['name']}".lower().replace(" ", "_") in PAGE
