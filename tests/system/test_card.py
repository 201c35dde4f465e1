"""`make image`, on a Debian arm64 stand-in for Raspberry Pi OS Lite, booted in QEMU. `make boot-lab` runs it.

The tests share one card and run in order.
"""

import hashlib
import json
import os
import subprocess
import sys

import pytest
from helpers import ROOT, need
from system.boot_lab import ARM, LAB, Machine, until

pytestmark = [pytest.mark.system, pytest.mark.slow]

CARD_BYTES = 8 << 30
BOOT = "card.img@@8M"
LOG = "/var/lib/pigasus/cabinet.log"
HASH = "$6$lab$" + "x" * 86
BOTS_ALONE = '[table]\npads = ["sim"]\nfill_to = 2\n[rules]\npace = "frantic"\n'


def system_checksum(folder):
    table = json.loads(subprocess.check_output(["sfdisk", "--json", folder / "card.img"]))
    system, digest = table["partitiontable"]["partitions"][1], hashlib.sha256()
    with (folder / "card.img").open("rb") as card:
        card.seek(system["start"] * 512)
        for _ in range(system["size"] // 2048):
            digest.update(card.read(1 << 20))
    return digest.hexdigest()


def switch_on(card):
    card.boot()
    card.wait("systemctl -q is-active pigasus")


@pytest.fixture(scope="module")
def card(tmp_path_factory):
    need("qemu-system-aarch64", "mmdebstrap", "mcopy", "sfdisk")
    if os.geteuid() != 0:
        pytest.skip("needs root")
    folder = tmp_path_factory.mktemp("card")
    subprocess.run([LAB / "stand-in", os.environ.get("SUITE", "trixie")], cwd=folder, check=True)
    options = [f"BASE={folder}/base.img", f"OUT={folder}/card.img", f"VENV={sys.prefix}"]
    subprocess.run(["make", "-C", ROOT, "image", *options], check=True)
    (folder / "base.img").unlink()
    os.truncate(folder / "card.img", CARD_BYTES)
    machine = Machine(folder, ARM, BOOT)
    machine.as_flashed = system_checksum(folder)
    try:
        yield machine
    finally:
        machine.cut()
        (folder / "card.img").unlink()


def test_with_no_network_keyboard_or_user_it_boots_to_a_ready_cabinet(card):
    switch_on(card)
    assert card.sh("systemctl show -P StatusText pigasus").startswith("Playing on KMSDRM")
    assert card.sh("fgconsole; systemctl --failed --no-legend") == "1"
    until(lambda: len(card.screen().getcolors(1 << 24)) > 1000, "a picture")


def test_the_system_is_read_only_and_the_data_fills_the_card(card):
    assert "Read-only" in card.sh("mount -o remount,rw / 2>/dev/null; touch /usr/a", check=False)
    source, size = card.sh("df --output=source,size -B1 /var/lib/pigasus | tail -1").split()
    assert (source, int(size) > CARD_BYTES - (3 << 30)) == ("/dev/vda3", True)
    assert "Nothing is being kept" not in card.sh(f"cat {LOG}")


def test_it_has_what_the_hotspot_needs_and_a_manifest_for_imager(card):
    card.sh("which nmcli nft dnsmasq iw")
    assert card.sh("readlink -f /lib/firmware/cypress/cyfmac43455-sdio.bin").endswith("-minimal.bin")
    card.wait("test $(systemctl show -P ExecMainCode pigasus-hotspot) = 1")
    assert card.sh("systemctl show -P Result pigasus-hotspot") == "success"
    [entry] = json.loads((card.folder / "card.rpi-imager-manifest").read_text())["os_list"]
    assert entry["url"] == (card.folder / "card.img").as_uri()


def test_it_has_no_password_key_or_ssh(card):
    assert (
        card.sh("grep -v '^[^:]*:[*!]*:' /etc/shadow; find /etc/ssh -name '*_key'; pgrep sshd", check=False) == ""
    )


def test_a_config_a_user_and_ssh_are_taken_from_the_boot_partition(card):
    card.drop("config.toml", "\ufeff" + BOTS_ALONE.replace("\n", "\r\n"))
    card.drop("userconf.txt", f"pi:{HASH}\n")
    card.drop("ssh", "\n")
    switch_on(card)
    card.wait(f"systemctl -q is-active ssh && grep -qF '{HASH}' /etc/shadow")
    assert "simulated pins" in card.sh("systemctl show -P StatusText pigasus")
    assert card.sh("systemctl show -P NRestarts pigasus") == "0"


def test_after_a_power_cut_it_has_the_finished_game_the_user_and_the_same_system(card):
    card.wait(f"grep -q 'Saved as game 1' {LOG}")
    identity = "cat /etc/machine-id /etc/ssh/ssh_host_ed25519_key.pub; grep ^pi: /etc/shadow"
    before = card.sh(identity)
    card.cut()
    card.boot()
    card.wait("systemctl -q is-active ssh")
    assert card.sh(f"systemctl stop pigasus; {identity}") == before
    assert json.loads(card.sh("pigasus stats --json --data-dir /var/lib/pigasus"))["plays"]
    card.cut()
    assert system_checksum(card.folder) == card.as_flashed


def test_it_takes_an_update_and_keeps_its_games_and_its_system(card):
    subprocess.run(["make", "-C", ROOT, "update", f"OUT={card.folder}/a.update", f"VENV={sys.prefix}"], check=True)
    card.drop("pigasus.update", (card.folder / "a.update").read_bytes())
    card.boot()
    for _ in range(2):
        card.sh("timeout 850 systemctl start pigasus-update", check=False)
    card.wait(f"grep -q 'has been updated' {LOG}")
    assert card.sh("df --output=source /var/lib/pigasus-updates/pigasus | tail -1") == "/dev/vda3"
    assert json.loads(card.sh("systemctl stop pigasus; pigasus stats --all --json --data-dir /var/lib/pigasus"))[
        "plays"
    ]
    card.cut()
    assert system_checksum(card.folder) == card.as_flashed


def test_with_its_data_partition_ruined_it_plays_and_says_so(card):
    table = json.loads(subprocess.check_output(["sfdisk", "--json", card.folder / "card.img"]))
    with (card.folder / "card.img").open("r+b") as file:
        file.truncate(table["partitiontable"]["partitions"][2]["start"] * 512)
        file.truncate(CARD_BYTES)
    switch_on(card)
    assert "Nothing is being kept" in card.sh(f"cat {LOG}")
