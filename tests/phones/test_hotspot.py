"""The hotspot's set-up, on a made-up system. The slow tests give its files to the real programs."""

import subprocess
import sys
from configparser import ConfigParser
from pathlib import Path

import pytest
from helpers import need

from cabinet.arcade.settings.sections import PhonesSection
from cabinet.config.reading import load_config
from cabinet.kiosk import hotspot
from cabinet.kiosk.hotspot import Hotspot
from cabinet.machine import network
from cabinet.phones.transport import Network
from cabinet.support.errors import CabinetError

WANTED = Hotspot("IEEE", "password", "gb", "10.42.0.1", 8080)
KEY = "f42c6fc52df0ebef9ebb4b90b38a5f902e83fe1b135a70e23aed762e9710a12e"
"""For that name and password, from the test vectors of IEEE 802.11."""
PROFILE = "run/NetworkManager/system-connections/pigasus-hotspot.nmconnection"


def pi(root, model="Raspberry Pi 4 Model B Rev 1.5", firmware="minimal", radios=("brcmfmac",)):
    def make(path):
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        return root / path

    make("sys/firmware/devicetree/base/model").write_text(model + "\0")
    make("lib/firmware/cypress/cyfmac43455-sdio.bin").symlink_to(f"cyfmac43455-sdio-{firmware}.bin")
    make("lib/firmware/brcm/brcmfmac43455-sdio.bin").symlink_to("../cypress/cyfmac43455-sdio.bin")
    for number, driver in enumerate(radios):
        make(f"sys/class/net/wlan{number}/phy80211/rfkill1/soft").write_text("1")
        make(f"sys/class/net/wlan{number}/device/driver").symlink_to(root / "sys/bus/drivers" / driver)
    return root


def applied(wanted, root):
    commands = []
    hotspot.apply(wanted, root, lambda words: commands.append(words) or "")
    return [" ".join(words) for words in commands]


def test_it_starts_once_restarts_for_a_change_and_stops(tmp_path):
    root = pi(tmp_path, radios=("brcmfmac", "mt7601u"))
    assert (applied(None, root), (root / hotspot.DNS_FILE).read_text()) == ([], "")
    commands = applied(WANTED, root)
    assert (commands[0].startswith("nft"), "iw reg set GB" in commands, "connection up" in commands[-1]) == (
        True,
    ) * 3
    (profile := ConfigParser()).read(root / PROFILE)
    assert (profile["wifi-security"]["psk"], profile["wifi-security"]["pmf"]) == (KEY, "1")
    assert (profile["connection"]["interface-name"], (root / PROFILE).stat().st_mode & 0o777) == ("wlan1", 0o600)
    assert (root / "sys/class/net/wlan1/phy80211/rfkill1/soft").read_text() == "0"
    assert applied(WANTED, root) == []
    assert applied(WANTED._replace(password="another one"), root) == commands
    assert "nmcli connection reload" in applied(None, root)
    assert ((root / PROFILE).exists(), (root / hotspot.DNS_FILE).read_text()) == (False, "")


def test_a_start_that_failed_is_tried_again(tmp_path):
    def fail(words):
        if "up" in words:
            raise CabinetError("The radio is not ready.")
        return ""

    with pytest.raises(CabinetError):
        hotspot.apply(WANTED, pi(tmp_path), fail)
    assert "connection up" in applied(WANTED, tmp_path)[-1]


HERE = PhonesSection(True, "127.0.0.1", hotspot=True)


@pytest.mark.parametrize(
    ("system", "room"),
    [
        ({}, ", with room for about 19 phones"),
        ({"model": "Raspberry Pi 5 Model B Rev 1.0"}, ", with room for about 19 phones"),
        ({"model": "Raspberry Pi Zero 2 W Rev 1.0", "radios": ("brcmfmac", "mt7601u")}, ""),
    ],
)
def test_doctor_passes_a_hotspot_with_the_minimal_firmware_or_an_adapter(tmp_path, system, room):
    assert network.check_network(HERE, pi(tmp_path, **system)) == f"http://127.0.0.1:8080/{room}"


@pytest.mark.parametrize(
    ("system", "finding"),
    [
        ({"firmware": "standard"}, "only 7 to 10 phones.*update-alternatives --config"),
        ({"model": "Raspberry Pi 3 Model B Rev 1.2"}, "not known to hold eight guests"),
        ({"model": "Raspberry Pi 400 Rev 1.0"}, "not known to hold eight guests"),
        ({"radios": ()}, "no Wi-Fi"),
    ],
)
def test_doctor_says_when_the_hotspot_cannot_hold_a_full_table(tmp_path, system, finding):
    with pytest.raises(CabinetError, match=finding):
        network.check_network(HERE, pi(tmp_path, **system))


def test_doctor_says_when_there_is_no_network(tmp_path, monkeypatch):
    monkeypatch.setattr(network, "home_addresses", list)
    for phones, finding in (
        (PhonesSection(True, "auto"), "no home network"),
        (PhonesSection(True, "203.0.113.1"), "does not have the address 203.0.113.1"),
        (PhonesSection(True, "203.0.113.1", hotspot=True), "has not started"),
    ):
        with pytest.raises(CabinetError, match=finding):
            network.check_network(phones, pi(tmp_path / finding))


@pytest.mark.parametrize(
    ("lines", "complaint"),
    [
        ("hotspot = true", "wifi_password must be 8 to 63"),
        ('wifi_password = "geheimnisvoll\u00df"', "no accents"),
        ('wifi_name = "two\\nlines"', "one line"),
        ('wifi_name = "' + "\u00e9" * 17 + '"', "32 bytes"),
        ('wifi_country = "Germany"', 'such as "GB"'),
        ('address = "automatic"', 'Give "auto"'),
        ('hotspot = true\nwifi_password = "oink oink"\naddress = "8.8.8.8"', "cannot have the address"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, lines, complaint):
    (config := tmp_path / "config.toml").write_text(f"[phones]\n{lines}", "utf-8")
    with pytest.raises(CabinetError, match=complaint):
        load_config(config)


def test_auto_is_the_hotspots_own_address_where_there_is_one():
    assert [PhonesSection(address="Auto", hotspot=own).host for own in (False, True)] == ["auto", "10.42.0.1"]


def test_the_code_for_the_wifi_keeps_names_as_text():
    assert Network("Pig; Sty", "a:b\\c;d,e", own=True).code == r"WIFI:T:WPA;S:Pig\; Sty;P:a\:b\\c\;d,e;;"
    assert Network("Pigasus", "", own=False).code == ""


@pytest.mark.slow
def test_networkmanager_reads_the_profile_as_it_is_meant(tmp_path):
    need("nmcli")
    applied(WANTED._replace(name=" Caf\u00e9 #1"), pi(tmp_path))
    command = ["nmcli", "--offline", "connection", "modify", "connection.autoconnect", "yes"]
    with (tmp_path / PROFILE).open() as profile:
        read = subprocess.run(
            command, stdin=profile, capture_output=True, text=True, check=True
        ).stdout.splitlines()
    assert {"mode=ap", "pmf=1", "channel=6", "method=shared", "ssid=32;67;97;102;195;169;32;35;49;"} <= set(read)


@pytest.mark.slow
def test_a_guests_check_reaches_the_page_through_real_dns_and_firewall(tmp_path):
    """In network namespaces of its own, which are joined to nothing else."""
    need("unshare", "ip", "nft", "dnsmasq")
    applied(WANTED, pi(tmp_path))
    lab = Path(__file__).with_name("hotspot_lab.py")
    done = subprocess.run(
        ["unshare", "--net", sys.executable, lab, tmp_path / hotspot.DNS_FILE.parent],
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.stdout.splitlines() == [
        hotspot.EVERY_NAME,
        "302 http://10.42.0.1:8080/?portal",
        "200",
        "refused",
    ], done.stderr
