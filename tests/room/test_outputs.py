import pytest
from gpiozero import LED

from cabinet.arcade.table.verdict import verdict_of
from cabinet.pads.factory import mock_factory
from cabinet.timing.units import MS, SECOND


@pytest.fixture
def pins(monkeypatch):
    factory = mock_factory()
    monkeypatch.setattr("cabinet.pads.factory.mock_factory", lambda: factory)
    return factory


def levels(cab, pin, ms):
    """The pin's level every 10 ms."""
    return [cab.advance(10 * MS) or int(pin.state) for _ in range(ms // 10)]


def test_a_marquee_is_on_while_the_cabinet_runs_and_a_sign_while_a_game_does(cabinet_with, pins):
    config = (
        '[outputs.marquee]\npin = 7\non = "running"\n[outputs.sign]\npin = 6\non = "Playing"\nactive_low = true'
    )
    with cabinet_with(config) as cab:
        assert (pins.pin(7).state, pins.pin(6).state) == (1, 1)
        cab.slap(1)
        cab.run_until("dealt")
        assert (pins.pin(7).state, pins.pin(6).state) == (1, 0)
    assert (pins.pin(7).function, pins.pin(6).function) == ("input", "input")


def test_a_pulse_has_its_length_and_a_flood_of_events_cannot_keep_a_coil_on(cabinet_with, pins):
    with cabinet_with('[outputs.bell]\npin = 6\non = ["credit", "champion"]\npulse_ms = 300', price=1) as cab:
        cab.coin()
        assert sum(levels(cab, pins.pin(6), 1000)) in (30, 31)
        for _ in range(30):
            cab.coin()
        flood = levels(cab, pins.pin(6), 3000)
        assert 60 < sum(flood) <= 155
        assert "1" * 32 not in "".join(map(str, flood))


def test_the_demo_game_rings_no_bell(cabinet_with, pins):
    with cabinet_with('[outputs.bell]\npin = 6\non = ["dealt", "playing"]') as cab:
        assert not any(levels(cab, pins.pin(6), 8000))
        assert "dealt" in [event.event.kind for event in cab.events if event.kind == "demo"]


def test_a_bell_waits_until_the_screen_has_replayed_a_close_race(cabinet_with, pins):
    with cabinet_with('[outputs.bell]\npin = 6\non = "letter"', players=2, fill_to=2) as cab:
        cab.slap(1)
        cab.slap(2)
        while all(first != second for first, second in cab.run_until("shown").cards.values()):
            pass
        cab.slap(1, cab.now_ns + 300 * MS)
        cab.slap(2, cab.now_ns + 301 * MS)
        cab.run_until("letter")
        replay_ms = (verdict_of(cab.scene().showing).told_ns - cab.now_ns) // MS
        assert replay_ms > 500
        assert abs(levels(cab, pins.pin(6), replay_ms + 100).index(1) - replay_ms // 10) <= 1


def test_a_busy_pin_is_named_lights_the_fault_lamp_and_is_taken_up(cabinet_with, pins):
    holder = LED(6, pin_factory=pins)
    with cabinet_with('[outputs.marquee]\npin = 6\non = "running"\n[outputs.lamp]\npin = 7\non = "fault"') as cab:
        cab.advance(2 * SECOND)
        assert cab.notices()[0].startswith("The output marquee cannot use GPIO 6")
        assert pins.pin(7).state == 1
        holder.close()
        cab.advance(6 * SECOND)
        assert (cab.notices(), pins.pin(6).state, pins.pin(7).state) == ((), 1, 0)
