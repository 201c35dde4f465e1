"""Keeps a connection to the broker, on a thread of its own, and publishes what it is handed."""

import ssl
import time
from collections import deque
from collections.abc import Callable, Mapping
from threading import Event
from typing import Any

from paho.mqtt.client import Client, MQTTMessageInfo, error_string
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.reasoncodes import ReasonCode

from cabinet.config.room import MqttSection
from cabinet.room.worker import Worker, cause_of
from cabinet.support.phrases import phrase

MOST_WAITING = 100
ANSWER_WITHIN_S = 10.0
_STALE_AFTER_S = 10.0
"""An older event is dropped, so that a broker that comes back does not set off an evening's automations."""
_MOST_UNCONFIRMED = 20
_KEEPALIVE_S = 20
"""The broker calls a cabinet offline after one and a half times this without a word from it."""
_POLL_S = 0.1


class Connection:
    """No method blocks, except that `close` waits a moment to say goodbye."""

    def __init__(
        self, settings: MqttSection, client_id: str, status_topic: str, retained: Mapping[str, str]
    ) -> None:
        self._settings, self._client_id, self._status_topic = settings, client_id, status_topic
        self._retained = {**retained, status_topic: "online"}
        self._waiting: deque[tuple[float, str, str]] = deque(maxlen=MOST_WAITING)
        self.worker = Worker("MQTT", self._session, self._describe)

    def retain(self, topic: str, payload: str) -> None:
        """Sets a topic's lasting value. It is published if it has changed, and again on each new connection."""
        self._retained = self._retained | {topic: payload}

    def publish(self, topic: str, payload: str) -> None:
        self._waiting.append((time.monotonic(), topic, payload))

    def close(self) -> None:
        self.worker.close()

    def _session(self, stopping: Event, working: Callable[[], None]) -> None:
        client = self._connect()
        try:
            published: dict[str, str] = {}
            unconfirmed: deque[tuple[float, MQTTMessageInfo]] = deque()
            while not stopping.is_set() or self._waiting:
                self._send(client, published, unconfirmed)
                _exchange(client)
                while unconfirmed and unconfirmed[0][1].is_published():
                    unconfirmed.popleft()
                if not unconfirmed:
                    working()
                elif time.monotonic() - unconfirmed[0][0] > ANSWER_WITHIN_S:
                    raise TimeoutError("it has stopped answering")
            self._send(client, published, unconfirmed)
            goodbye = client.publish(self._status_topic, "offline", qos=1, retain=True)
            _exchange_until(client, lambda: goodbye.rc != 0 or goodbye.is_published(), within_s=1)
            client.disconnect()
        finally:
            _hang_up(client)

    def _connect(self) -> Client:
        settings, answers = self._settings, list[ReasonCode]()

        def on_connect(_client: Client, _data: Any, _flags: Any, answer: ReasonCode, _properties: Any) -> None:
            answers.append(answer)

        client = Client(CallbackAPIVersion.VERSION2, self._client_id, reconnect_on_failure=False)
        client.on_connect = on_connect
        client.will_set(self._status_topic, "offline", qos=1, retain=True)
        if settings.user:
            client.username_pw_set(settings.user, settings.password or None)
        if settings.tls:
            client.tls_set_context(_tls_context(settings.ca_file))
        try:
            client.connect(settings.host, settings.broker_port, _KEEPALIVE_S)
            _exchange_until(client, lambda: bool(answers), ANSWER_WITHIN_S)
        except OSError:
            _hang_up(client)
            if answers:
                raise ConnectionRefusedError(str(answers[0])) from None
            raise
        return client

    def _send(
        self, client: Client, published: dict[str, str], unconfirmed: deque[tuple[float, MQTTMessageInfo]]
    ) -> None:
        def send(topic: str, payload: str, *, retain: bool) -> None:
            if (message := client.publish(topic, payload, qos=1, retain=retain)).rc:
                raise ConnectionError(error_string(message.rc))
            unconfirmed.append((time.monotonic(), message))

        for topic, payload in self._retained.items():
            if published.get(topic) != payload and len(unconfirmed) < _MOST_UNCONFIRMED:
                send(topic, payload, retain=True)
                published[topic] = payload
        while self._waiting and len(unconfirmed) < _MOST_UNCONFIRMED:
            made_s, topic, payload = self._waiting.popleft()
            if time.monotonic() - made_s < _STALE_AFTER_S:
                send(topic, payload, retain=False)

    def _describe(self, error: OSError) -> str:
        return phrase(
            "The MQTT broker at {host} cannot be used: {cause}. Check it, and [mqtt] in the config.",
            host=self._settings.host,
            cause=cause_of(error),
        )


def _tls_context(ca_file: str) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=ca_file or None)
    except OSError:
        raise OSError(f"no certificate can be read from {ca_file}") from None


def _exchange(client: Client) -> None:
    if code := client.loop(_POLL_S):
        raise ConnectionError(error_string(code))


def _exchange_until(client: Client, done: Callable[[], bool], within_s: float) -> None:
    end_s = time.monotonic() + within_s
    while not done():
        if time.monotonic() > end_s:
            raise TimeoutError("it does not answer")
        _exchange(client)


def _hang_up(client: Client) -> None:
    """Unless the client has disconnected first, this makes the broker publish its last will."""
    if connection := client.socket():
        connection.close()
