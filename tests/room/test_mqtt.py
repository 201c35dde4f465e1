"""MQTT, against a real Mosquitto."""

import json
import signal
import subprocess
from contextlib import ExitStack

import pytest
from helpers import need, pigasus
from jinja2 import Template
from room.receivers import HOST, Broker, eventually, payloads
from room.visits import play, until

from cabinet.config.room import EVENT_FIELDS
from cabinet.games.events import Event
from cabinet.room.mqtt import connection
from cabinet.sim import SimulatedCabinet
from cabinet.timing.units import SECOND

pytestmark = pytest.mark.system


@pytest.fixture
def broker(tmp_path):
    with Broker(tmp_path) as broker:
        yield broker


def state_is(messages, **wanted):
    return lambda: any(json.loads(state).items() >= wanted.items() for state in payloads(messages, "/state")[-1:])


def test_every_listed_field_is_one_that_its_event_has():
    def family(kind):
        return [kind, *(each for child in kind.__subclasses__() for each in family(child))]

    fields = {kind.kind: set(kind.__struct_fields__) for kind in family(Event) if hasattr(kind, "kind")}
    assert [kind for kind, names in EVENT_FIELDS.items() if not fields[kind].issuperset(names)] == []


@pytest.mark.parametrize("game", ["pigasus", "oink"])
def test_a_game_is_published_with_no_card_code_or_password_and_nothing_is_subscribed_to(broker, cabinet_with, game):
    messages = broker.watch()
    secrets = (
        'user = "me"\npassword = "mqtt-secret"\n[service]\ncode = "975319"\n[phones]\nwifi_password = "wifi-secret"'
    )
    with cabinet_with(f'{broker.config}id = "bar"\n{secrets}', game=game) as cab:
        until(cab, lambda: payloads(messages, "/status"))
        play(cab)
    eventually(lambda: payloads(messages, "/status") == ["online", "offline"])
    events = list(map(json.loads, payloads(messages, "pigasus/bar/event")))
    assert [event["kind"] for event in events] == [event.kind for event in cab.events if event.kind in EVENT_FIELDS]
    assert events[-1].items() >= {"event_type": "game_over", "game": game}.items()
    assert {key for event in events for key in event}.isdisjoint({"card", "cards", "result", "piles"})
    assert not any(word in str(messages) for word in ("secret", "975319", "shown"))
    assert "SUBSCRIBE from pigasus" not in broker.log.read_text()


def test_plays_and_takings_are_those_of_the_books_after_a_restart(broker, cabinet_with, tmp_path):
    messages = broker.watch()
    for visit in (1, 2):
        with cabinet_with(broker.config, price=1, data_dir=tmp_path / "cafe") as cab:
            cab.coin()
            cab.coin()
            cab.advance(SECOND)
            play(cab)
            until(cab, state_is(messages, plays=visit, takings=2 * visit, credits=visit, faults=[]))
    stats = json.loads(pigasus("stats", "--json", "--data-dir", tmp_path / "cafe").stdout)
    assert sum(day["coins"] for day in stats["takings"]) == 4
    assert len({topic for topic, _ in messages if topic.endswith("/state")}) == 1


def test_home_assistants_entities_read_the_state_and_show_a_fault(broker, cabinet_with):
    with cabinet_with(f'{broker.config}name = "Tom\'s {{{{ Bar }}}}"') as cab:
        messages = broker.watch()
        cab.edge(3, "slap", True)
        cab.advance(30 * SECOND)
        until(cab, state_is(messages, faults=["Pad 3's slap button is stuck, and is out of play."]))
        retained = broker.watch()  # Home Assistant may start later than the cabinet.
        eventually(lambda: len(retained) == 8)
    latest = dict(retained[:8])
    entities = [json.loads(payload) for topic, payload in latest.items() if topic.startswith("homeassistant/")]
    assert {entity["device"]["name"] for entity in entities} == {"Tom's {{ Bar }}"}
    assert not any("command_topic" in entity for entity in entities)
    shown = {
        entity["name"]: Template(entity["value_template"]).render(
            value_json=json.loads(latest[entity["state_topic"]])
        )
        for entity in entities
        if "value_template" in entity and latest[entity["availability_topic"]] == "online"
    }
    assert shown == {"Fault": "ON", "Plays": "0", "Takings": "0", "Credits": "0"}


def test_fifty_cabinets_with_one_config_can_be_told_apart(broker, tmp_path):
    messages = broker.watch()
    (config := tmp_path / "config.toml").write_text(broker.config + "[seats.1]\n[credits]\nprice = 20")
    with ExitStack() as cabinets:
        for number in range(50):
            cab = SimulatedCabinet(walk_up=True, config=config, data_dir=tmp_path / f"cabinet-{number}")
            cabinets.enter_context(cab)
            for _ in range(number):
                cab.coin()
            cab.advance(10 * SECOND)

        def takings():
            states = {topic: json.loads(state) for topic, state in list(messages) if topic.endswith("/state")}
            return sorted(state["takings"] for state in states.values())

        eventually(lambda: takings() == list(range(50)))
        assert payloads(messages, "/status") == ["online"] * 50
        entities = list(map(json.loads, payloads(messages, "/config")))
        assert len({entity["unique_id"] for entity in entities}) == 300
        assert len({entity["device"]["name"] for entity in entities}) == 50


def test_a_broker_that_goes_away_changes_no_game_and_gets_the_state_when_it_is_back(
    broker, cabinet_with, monkeypatch
):
    with cabinet_with("") as cab:
        without_mqtt = play(cab)
    broker.stop()
    with cabinet_with(broker.config) as cab:
        assert play(cab) == without_mqtt
        assert f"broker at {HOST} cannot be used: Connection refused. Check" in until(cab, cab.notices)[0]
        monkeypatch.setattr(connection, "_STALE_AFTER_S", 0)
        for _ in range(2):
            broker.start()
            messages = broker.watch()
            until(cab, lambda: not cab.notices())
            until(cab, state_is(messages, plays=1))
            assert "/event'" not in broker.log.read_text()
            broker.stop()
            until(cab, cab.notices)


def test_a_broker_that_stalls_brings_a_notice_and_only_the_latest_events_wait(broker, cabinet_with, monkeypatch):
    messages = broker.watch()
    with cabinet_with(broker.config, price=20) as cab:
        until(cab, lambda: payloads(messages, "/state"))
        monkeypatch.setattr(connection, "ANSWER_WITHIN_S", 0.5)
        monkeypatch.setattr(connection, "_STALE_AFTER_S", 600)
        broker.process.send_signal(signal.SIGSTOP)
        for _ in range(400):
            cab.coin()
        cab.advance(60 * SECOND)
        assert "answer" in until(cab, cab.notices)[0]
        monkeypatch.setattr(connection, "ANSWER_WITHIN_S", 10)
        broker.process.send_signal(signal.SIGCONT)
        until(cab, lambda: not cab.notices() and state_is(messages, takings=400)())
        eventually(lambda: payloads(messages, "/status")[-1] == "online")
    eventually(lambda: payloads(messages, "/status")[-1] == "offline")
    # Up to 20 had been sent into the stalled connection, and the broker may or may not have taken them.
    credits = [json.loads(event).get("credits") for event in payloads(messages, "/event")]
    assert credits[-80:] == list(range(321, 401))
    assert len(credits) <= 120


def test_tls_and_a_password_are_used_and_a_wrong_one_or_an_unknown_certificate_is_named(tmp_path, cabinet_with):
    need("openssl", "mosquitto_passwd")
    make = f"openssl req -x509 -newkey ed25519 -nodes -subj /CN=broker -addext subjectAltName=IP:{HOST}"
    subprocess.run([*make.split(), "-keyout", "key", "-out", "Cert"], cwd=tmp_path, check=True, capture_output=True)
    subprocess.run(["mosquitto_passwd", "-c", "-b", tmp_path / "users", "Ann", "Right"], check=True)
    settings = f"certfile {tmp_path}/Cert\nkeyfile {tmp_path}/key\npassword_file {tmp_path}/users\n"
    with Broker(tmp_path, settings) as broker:
        messages = broker.watch()
        config = f'[mqtt]\nhost = "{HOST}"\nport = {broker.guarded_port}\ntls = true\nuser = "Ann"\n'
        trusted = f'ca_file = "{tmp_path}/Cert"\n'
        for rest, cause in [
            ('password = "Right"', "self-signed certificate"),
            (trusted + 'password = "Wrong"', "Not authorized"),
            ('ca_file = "absent.pem"', "absent.pem"),
        ]:
            with cabinet_with(config + rest) as cab:
                assert cause in until(cab, cab.notices)[0]
        assert messages == []
        with cabinet_with(config + trusted + 'password = "Right"\nhome_assistant = false') as cab:
            until(cab, lambda: payloads(messages, "/state"))
            assert not payloads(messages, "/config")
