"""The clock's two sides, joined by a real socket under a folder. The kernel's clock is never touched."""

import socket
import tempfile
import threading
import time
from pathlib import Path

import pytest

from cabinet.kiosk import clock, set_clock
from cabinet.kiosk.clock import SystemClock
from cabinet.support.errors import CabinetError

NOON = 1_814_443_200


def put(root, name, text):
    (root / name).parent.mkdir(parents=True, exist_ok=True)
    (root / name).write_text(text)


@pytest.fixture(autouse=True)
def times_set(monkeypatch):
    times = []
    monkeypatch.setattr(time, "clock_settime", lambda _, unix_s: times.append(unix_s))
    monkeypatch.setattr(clock, "_LOOK_EVERY_S", 0)
    return times


@pytest.fixture
def pi():
    """A socket's path has to be short."""
    with tempfile.TemporaryDirectory() as folder:
        put(root := Path(folder), "sys/firmware/devicetree/base/model", "Raspberry Pi 5 Model B\0")
        put(root, "usr/share/zoneinfo/Europe/Kyiv", "TZif2")
        put(root, "usr/share/zoneinfo/SECURITY", "Not a zone")
        put(root, "etc/localtime", "TZif2")
        yield root


@pytest.fixture
def kiosk(pi):
    def serve():
        while True:
            with listener.accept()[0] as link, link.makefile("rb") as lines:
                if not (line := lines.readline()):
                    return
                link.sendall(set_clock.answer_request(line, pi).encode() + b"\n")

    (pi / clock.SOCKET).parent.mkdir(parents=True)
    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind(str(pi / clock.SOCKET))
        listener.listen()
        (server := threading.Thread(target=serve)).start()
        yield pi
        with socket.socket(socket.AF_UNIX) as last:
            last.connect(str(pi / clock.SOCKET))
        server.join()


def test_an_ordinary_computer_is_trusted_and_is_not_ours_to_set(tmp_path):
    computer = SystemClock(tmp_path)
    assert (computer.source, computer.can_be_set) == ("computer", False)
    assert computer.now().timestamp() == pytest.approx(time.time(), abs=60)
    with pytest.raises(CabinetError, match="Only a kiosk"):
        computer.set(NOON, None)


def test_a_pi_is_doubted_until_a_time_server_answers(pi):
    doubted = SystemClock(pi)
    assert (doubted.source, doubted.now()) == (None, None)
    put(pi, "run/systemd/timesync/synchronized", "")
    assert doubted.source == "ntp"


@pytest.mark.parametrize(
    ("chip", "system", "source"),
    [
        pytest.param(NOON + 2, NOON, "chip", id="with a battery"),
        pytest.param(40, NOON, None, id="a Pi 5 with none"),
        pytest.param(946_684_840, 946_684_840, None, id="a flat one that the system followed"),
        pytest.param(NOON - 86_400, NOON, None, id="one that stopped"),
        pytest.param("", NOON, None, id="one that does not answer"),
    ],
)
def test_a_chip_is_believed_only_if_it_has_kept_the_time(pi, monkeypatch, chip, system, source):
    monkeypatch.setattr(time, "time", lambda: system)
    put(pi, "sys/class/rtc/rtc0/since_epoch", f"{chip}\n")
    assert SystemClock(pi).source == source


def test_a_clock_that_was_set_is_trusted_through_a_restart_but_not_a_power_cut(kiosk, times_set):
    running = SystemClock(kiosk)
    assert running.source is None
    running.set(NOON, "Europe/Kiev")
    assert times_set == [pytest.approx(NOON, abs=60)]
    assert (running.source, SystemClock(kiosk).source) == ("set", "set")
    (kiosk / clock.WAS_SET).unlink()
    assert (SystemClock(kiosk).source, SystemClock(kiosk).zone) == (None, "Europe/Kyiv")


def test_the_time_is_not_trusted_before_this_process_has_the_new_zone(kiosk, monkeypatch):
    running, seen = SystemClock(kiosk), []
    monkeypatch.setattr(time, "tzset", lambda: seen.append(running.source))
    running.set(NOON, "Europe/Kyiv")
    assert (seen, running.source) == ([None], "set")


def test_a_zone_alone_earns_no_trust_and_a_phone_does_not_overrule_a_time_server(kiosk, times_set):
    (running := SystemClock(kiosk)).set(None, "Europe/Kyiv")
    assert (running.source, running.zone) == (None, "Europe/Kyiv")
    put(kiosk, "run/systemd/timesync/synchronized", "")
    running.set(NOON, None)
    assert (running.source, times_set) == ("ntp", [])


@pytest.mark.parametrize(
    ("unix_s", "zone", "cause"),
    [
        (0, None, "cannot be right"),
        (NOON * 1000, None, "cannot be right"),
        (float("nan"), None, "cannot be right"),
        (NOON, "Europe/Atlantis", "does not know"),
        (NOON, "Europe", "does not know"),
        (NOON, "SECURITY", "does not know"),
        (NOON, "../../../etc/localtime", "does not know"),
    ],
)
def test_a_wrong_time_or_zone_is_refused_on_both_sides(kiosk, times_set, unix_s, zone, cause):
    with pytest.raises(CabinetError, match=cause):
        SystemClock(kiosk).set(unix_s, zone)
    assert SystemClock(kiosk)._ask(clock.Request(unix_s if unix_s == unix_s else "nan", zone)) != "ok"
    assert (times_set, SystemClock(kiosk).source, SystemClock(kiosk).zone) == ([], None, "UTC")


def test_a_helper_that_is_not_listening_is_named(pi):
    put(pi, clock.SOCKET, "")
    with pytest.raises(CabinetError, match="could not be set"):
        SystemClock(pi).set(NOON, None)
