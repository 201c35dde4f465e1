"""A listener is told only what the room can see."""

import pytest
from whole import Whole

from cabinet.machine import plugin_listeners
from cabinet.support.plugins import Plugins
from cabinet.timing.units import SECOND


class Spy:
    notices = ()

    def __init__(self):
        self.events = []

    def open(self, context):
        self.config = context.config
        return self

    def on_tick(self, tick):
        self.events += tick.events


@pytest.fixture
def spy(monkeypatch):
    spy = Spy()
    monkeypatch.setattr(plugin_listeners, "_installed", lambda: Plugins({"spy": spy.open}, {}))
    return spy


class WithoutPhones(Whole):
    """It deals private hands with no phones, which keeps this test away from pairing."""

    def _make_devices(self, config):
        devices = super()._make_devices(config)
        devices.transport = None
        return devices


@pytest.mark.parametrize(("hands", "seen"), [("open", True), ("private", False)])
def test_it_is_shown_only_open_hands(tmp_path, spy, hands, seen):
    with WithoutPhones(tmp_path, f'[rules]\nhands = "{hands}"') as cab:
        cab.begin(1, 2)
        assert cab.run_until("shown").cards
    assert [bool(event.cards) for event in spy.events if event.kind == "shown"] == [seen]


def test_it_gets_neither_the_owners_secrets_nor_the_bots_demo(tmp_path, spy):
    with Whole(tmp_path, '[service]\ncode = "987654"\n[phones]\nwifi_password = "oink oink"') as cab:
        cab.run_until("demo")
        cab.advance(5 * SECOND)
    assert "987654" not in repr(spy.config)
    assert "oink oink" not in repr(spy.config)
    assert {event.kind for event in spy.events} == {"act"}
