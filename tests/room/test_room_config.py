import subprocess
import sys

import pytest

from cabinet.config.reading import read_config
from cabinet.support.errors import CabinetError


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[lights]\nhost = "a"\nserial_port = "b"', "both a serial_port and a host"),
        ('[lights]\nhost = "a"\nring_leds = 0', "no LEDs"),
        ('[lights]\nserial_port = "b"\nstrip_leds = 300', "396 LEDs are too many for a baud rate of 115200"),
        ('[lights]\nserial_port = "a\\u0000"', "serial_port cannot be"),
        ('[lights]\nhost = "http://wled/"', "only a name or an IPv4 address"),
        ('[mqtt]\nhost = "a..b"', "only a name or an IPv4 address"),
        ('[mqtt]\nhost = "mqtt://me:hunter2@broker:1883"', "The port has a key of its own"),
        ('[mqtt]\npassword = "hunter2"', "a password but no user"),
        ('[mqtt]\nuser = "me"\npassword = ["hunter2"]', "password cannot be that"),
        ('[mqtt]\nca_file = "ca.pem"', "Add tls = true"),
        ('[mqtt]\nid = "a/#"', "id cannot be"),
        ("[outputs]\nbell = 6", r"such as \[outputs.bell\]"),
        ('[outputs.bell]\non = "letter"', "has no pin"),
        ("[outputs.bell]\npin = 6", "is never on"),
        ('[outputs.bell]\npin = 6\non = "gameover"', 'Did you mean "game_over"'),
        ('[outputs.bell]\npin = 6\non = "shown"', "on cannot be"),
        ('[outputs.bell]\npin = 20\non = "out"', 'pin 20 is used twice: as the output "bell" and as seat 1\'s'),
        ('[outputs.a]\npin = 6\non = "out"\n[outputs.b]\npin = 6\non = "out"', "pin 6 is used twice"),
    ],
)
def test_a_mistake_is_named_and_no_password_is_quoted(text, message):
    with pytest.raises(CabinetError, match=message) as refusal:
        read_config(text)
    assert "hunter2" not in str(refusal.value)


def test_names_and_passwords_keep_their_capitals_and_tls_has_its_own_port():
    mqtt = read_config('[MQTT]\nHost = "Broker"\nuser = "Ann"\npassword = " Pa55"\ntls = "yes"').mqtt
    assert (mqtt.host, mqtt.broker_port, mqtt.user, mqtt.password) == ("broker", 8883, "Ann", " Pa55")


def test_with_nothing_configured_nothing_is_started_or_loaded(tmp_path):
    visit = """
import sys
from cabinet.sim import SimulatedCabinet
with SimulatedCabinet(walk_up=True, data_dir="data"):
    assert "cabinet.room.plugins" in sys.modules
    assert not {"paho", "cabinet.room.lights"} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", visit], cwd=tmp_path, check=True)
