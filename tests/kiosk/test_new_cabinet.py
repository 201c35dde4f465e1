"""What a cabinet with no shell does by itself: the first screen, and knowing that it forgets."""

import json

import pytest
from helpers import pigasus

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.arcade import Arcade
from cabinet.arcade.scene import Scene, Tick
from cabinet.arcade.scores.records import Records
from cabinet.config.schema import Config
from cabinet.kiosk.first_screen import MARK, FirstScreen
from cabinet.kiosk.notices import NOTHING_KEPT, WEAK_POWER, MachineNotices
from cabinet.kiosk.storage import memory_mount
from cabinet.machine.plugged import PlugWatch
from cabinet.timing.edges import Press
from cabinet.timing.units import SECOND


def tick(now_ns, showing=None):
    return Tick(Scene(now_ns, showing, {}), (), ())


def test_the_first_screen_is_shown_at_each_start_until_somebody_begins_it(tmp_path):
    def start():
        arcade = Arcade(Config().settings, records=Records())
        return arcade, FirstScreen(arcade, tmp_path, 0)

    assert isinstance(start()[0].showing, Attract)
    (tmp_path / MARK).touch()
    arcade, first = start()
    for now_ns in range(0, 200 * SECOND, SECOND):
        arcade.advance(now_ns)
        first.on_tick(tick(now_ns, arcade.showing))
    assert isinstance(arcade.showing, Attract)

    arcade, first = start()
    assert arcade.showing.page == "welcome"
    arcade.touch(Press(SECOND, 1), by_bot=False)
    first.on_tick(tick(SECOND, arcade.showing))
    assert isinstance(start()[0].showing, Attract)


ROOT_ON_CARD = "/dev/mmcblk0p2 / ext4 ro 0 0\n"
OVERLAID = "tmpfs /media/rw tmpfs rw 0 0\noverlayroot / overlay lowerdir=/media/ro,upperdir=/media/rw/overlay 0 0\n"
STICK = "/dev/sda1 /var/lib/pigasus ext4 rw 0 0\n"


@pytest.mark.parametrize(
    ("mounts", "forgets"),
    [
        (ROOT_ON_CARD, False),
        (OVERLAID, True),
        (OVERLAID + STICK, False),
        (ROOT_ON_CARD + "ram /ram tmpfs rw 0 0\noverlay /var overlay upperdir=/ram/var/upper 0 0\n", True),
        ("overlay / overlay upperdir=/var/lib/docker/overlay2/a/diff 0 0\n", False),
    ],
)
def test_it_knows_when_its_data_is_only_in_memory(tmp_path, mounts, forgets):
    (listing := tmp_path / "mounts").write_text(mounts)
    assert bool(memory_mount(tmp_path.joinpath("/var/lib/pigasus"), listing)) == forgets


def test_the_doctor_calls_that_a_fault(tmp_path, monkeypatch):
    monkeypatch.setattr("cabinet.machine.checkup.memory_mount", lambda _: "overlay")
    findings = json.loads(pigasus("doctor", "--json", "--data-dir", tmp_path).stdout)
    assert {"check": "storage", "state": "fault", "detail": NOTHING_KEPT} in findings


def test_a_sag_of_the_supply_is_shown_for_ten_minutes(tmp_path):
    (sensor := tmp_path / "sys/class/hwmon/hwmon1").mkdir(parents=True)
    (sensor / "name").write_text("rpi_volt\n")
    notices, shown = MachineNotices([NOTHING_KEPT], tmp_path), []
    for second, alarm in ((0, 0), (10, 1), (600, 0), (612, 0)):
        (sensor / "in0_lcrit_alarm").write_text(f"{alarm}\n")
        notices.on_tick(tick(second * SECOND))
        shown.append(notices.notices)
    assert shown == [(NOTHING_KEPT,), *[(NOTHING_KEPT, WEAK_POWER)] * 2, (NOTHING_KEPT,)]


def test_play_with_phones_finds_its_own_address_and_deals_to_them(monkeypatch):
    asked = []
    monkeypatch.setattr("cabinet.commands.play.play", lambda _, config, *__: asked.append(config))
    assert pigasus("--phones").exit_code == 0
    assert [(c.phones.enabled, c.phones.address, c.rules.hands) for c in asked] == [(True, "auto", "private")]


def test_a_hub_that_is_plugged_in_later_is_taken_up_once_nobody_is_playing(tmp_path, monkeypatch):
    ports = []
    monkeypatch.setattr("cabinet.machine.plugged.find_ports", lambda: ports)
    monkeypatch.setattr("cabinet.pads.usb.system.LinuxInputs.plugs", lambda _: [])
    arcade, watch = Arcade(Config().settings), PlugWatch(Config(), ["gpio"], tmp_path)
    idle = arcade.showing
    watch.on_tick(tick(0, idle))
    ports.append("/dev/ttyACM0")
    (tmp_path / "dev/serial/by-id").mkdir(parents=True)
    arcade.touch(Press(SECOND, 1), by_bot=False)
    watch.on_tick(tick(3 * SECOND, arcade.showing))
    assert not watch.found
    watch.on_tick(tick(6 * SECOND, idle))
    assert watch.found
