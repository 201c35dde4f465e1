"""The real server on loopback, with guests who get things wrong."""

import asyncio
import json
import socket
import time
from contextlib import closing
from ipaddress import IPv4Address

import aiohttp
import pytest
from helpers import refusal, running
from nacl.public import Box, PrivateKey, PublicKey
from phones.network import HOME

from cabinet.phones import address, limits, portal
from cabinet.phones.server import Server
from cabinet.phones.sockets import TRY_AGAIN
from cabinet.phones.transport import Join, Network
from cabinet.words import say
from cabinet.words.choice import languages, speaking

JOIN = json.dumps({"type": "join", "token": "abc"})
PING = json.dumps({"type": "ping", "sent": 1})
PUBLIC_KEY = bytes(PrivateKey(bytes(range(32))).public_key)


def get(url, **headers):
    async def ask():
        async with (
            aiohttp.ClientSession() as session,
            session.get(url, headers=headers, allow_redirects=False) as response,
        ):
            return response.status, response.headers.get("Location") or await response.read()

    return asyncio.run(ask())


def closed_with(server, *messages, origin=None):
    async def talk():
        async with aiohttp.ClientSession() as session:
            phone = await session.ws_connect(f"{server.address}/socket", origin=origin or server.address)
            for message in messages:
                await (phone.send_str if isinstance(message, str) else phone.send_bytes)(message)
            while (frame := await phone.receive(20)).type in (aiohttp.WSMsgType.TEXT, aiohttp.WSMsgType.BINARY):
                pass
            return frame.data

    return asyncio.run(talk())


def test_it_serves_the_page_and_the_art_and_nothing_else(server):
    assert b"<title>Pigasus" in get(server.address)[1]
    assert get(f"{server.address}/cards/10.svg")[1].startswith(b"<svg")
    assert [
        (status, len(body)) for status, body in [get(f"{server.address}/phone/awake.mp4", Range="bytes=0-1")]
    ] == [(206, 2)]
    assert {get(server.address + path)[0] for path in ("/admin", "/sounds/oink.ogg", "/cards/%2e%2e/logo.svg")} == {
        404
    }
    assert get(f"{server.address}/mistyped", Accept="text/html") == (302, "/")
    assert get(server.address, Host="elsewhere.example")[0] == 403


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null"])
def test_a_foreign_origin_is_refused(server, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        closed_with(server, origin=origin)


@pytest.mark.parametrize(
    ("messages", "code"),
    [
        (["{"], 1007),
        ([JOIN, '{"type": "slap"}'], 1007),
        ([JOIN, '{"type": "choose", "place": -1}'], 1007),
        ([JOIN, '{"type": "claim", "seat": 1}'], 1007),
        ([JOIN, '{"type": "lag", "ms": -1}'], 1007),
        ([JOIN, '{"type": "seen", "reveal": 1, "late_ms": 1e999}'], 1007),
        (['{"type": "join", "token": "caf\u00e9"}'], 1007),
        ([JOIN, b"\x00"], 1003),
        ([JOIN, " " * 1000 + PING], 1009),
        ([b"too short for a key"], 1007),
        ([bytes(32)], 1007),
        ([PUBLIC_KEY, JOIN], 1003),
        ([PUBLIC_KEY, JOIN.encode()], 1007),
        ([PUBLIC_KEY, b""], 1007),
        ([PING], 1008),
        ([JOIN, JOIN], 1008),
        ([JOIN, *[PING] * 3], 1008),
    ],
)
def test_a_malformed_oversized_or_too_frequent_message_ends_the_connection(server, messages, code, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_PER_SECOND", 1)
    assert closed_with(server, *messages) == code
    assert {message is None or message == Join("abc") for _, message in server.take()} <= {True}


def test_a_program_may_speak_plainly_or_seal_as_the_manual_says_but_cannot_repeat_a_sealed_message(server):
    async def talk():
        async with aiohttp.ClientSession() as session:
            plain = await session.ws_connect(f"{server.address}/socket", origin=server.address)
            await plain.send_str(JOIN)
            await plain.send_str(PING)
            assert (await plain.receive_json(timeout=20))["pong"] == 1

            phone = await session.ws_connect(f"{server.address}/socket", origin=server.address)
            await phone.send_bytes(bytes((secret := PrivateKey.generate()).public_key))
            box = Box(secret, PublicKey(await phone.receive_bytes(timeout=20)))
            for number, text in enumerate((JOIN, PING)):
                await phone.send_bytes(sealed := box.encrypt(text.encode(), number.to_bytes(24)).ciphertext)
            assert json.loads(box.decrypt(await phone.receive_bytes(timeout=20), b"\1" + bytes(23)))["pong"] == 1
            await phone.send_bytes(sealed)
            assert (await phone.receive(20)).data == 1007

    asyncio.run(talk())


def test_too_many_connections_or_requests_are_refused_and_idle_ones_closed(server, port, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 3)
    monkeypatch.setattr(limits, "IDLE_S", 0.5)
    monkeypatch.setattr(limits, "REQUESTS_PER_SECOND", 1)
    for guest in reversed([socket.create_connection(("127.0.0.1", port), timeout=20) for _ in range(5)]):
        with guest:
            assert guest.recv(1) == b""
    time.sleep(0.1)
    statuses = [get(server.address)[0] for _ in range(10)]
    assert (statuses[0], 429 in statuses) == (200, True)


def test_a_phone_that_stops_reading_is_dropped_and_nothing_piles_up(server):
    async def stop_reading():
        async with aiohttp.ClientSession() as session:
            phone = await session.ws_connect(f"{server.address}/socket", origin=server.address)
            await phone.send_str(JOIN)
            phone._conn.transport.pause_reading()
            for _ in range(400):
                for _ in range(20):
                    server.send(0, {"filler": "x" * 20_000})
                await phone.send_str(PING)
                await asyncio.sleep(0.05)
                if (0, None) in server.take():
                    return True
        return False

    assert asyncio.run(stop_reading())
    assert not server._sockets._outboxes


def test_a_phone_that_falls_silent_is_told_to_try_again(server, monkeypatch):
    monkeypatch.setattr(limits, "SILENCE_S", 0.2)
    assert closed_with(server, JOIN) == TRY_AGAIN


def test_an_address_that_is_absent_or_taken_is_a_trouble_and_not_an_error(server, port):
    for host, trouble in (("203.0.113.1", "no_network"), ("127.0.0.1", "busy")):
        with closing(Server(host, port, network=HOME)) as other:
            assert other.trouble == trouble


@pytest.mark.parametrize("enabled", ["true", "false"])
def test_it_listens_only_when_enabled(tmp_path, port, enabled):
    (config := tmp_path / "c.toml").write_text(
        f'[phones]\nenabled = {enabled}\naddress = "127.0.0.1"\nport = {port}'
    )
    with running("--headless", "--pads", "sim", "--config", config) as process, socket.socket() as guest:
        assert (guest.connect_ex(("127.0.0.1", port)) == 0) == (enabled == "true")
        process.terminate()
        assert process.wait(2) == 0


def test_it_will_not_listen_on_every_address(tmp_path):
    (config := tmp_path / "c.toml").write_text('[phones]\naddress = "0.0.0.0"')
    assert "the one IPv4 address" in refusal("--config", config)


ANDROID = {"url": "/generate_204", "Host": "connectivitycheck.gstatic.com"}
APPLE = {"url": "/hotspot-detect.html", "Host": "captive.apple.com"}
PASSED = [(204, b""), (200, b"<HTML><HEAD><TITLE>Success</TITLE></HEAD><BODY>Success</BODY></HTML>")]


def checks(server):
    """Only the Host header names the makers: each request goes to the server under test."""
    return [get(server.address + check["url"], Host=check["Host"]) for check in (ANDROID, APPLE)]


def test_the_internet_checks_pass_under_any_host_name(server):
    assert checks(server) == PASSED
    assert get(f"{server.address}/generate_204") == PASSED[0]


def test_on_the_hotspot_the_checks_lead_to_the_page_until_it_has_connected(port):
    with closing(Server("127.0.0.1", port, network=Network("Pigasus", "oink oink", own=True))) as server:
        to_page = (302, f"{server.address}/?portal")
        assert checks(server) == [to_page] * 2
        closed_with(server, "{")
        assert checks(server) == PASSED
        assert get(f"{server.address}/news", Host="elsewhere.example") == to_page
        assert get(f"{server.address}/socket", Host="elsewhere.example")[0] == 403
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            closed_with(server, origin="http://captive.apple.com")


def test_the_portal_forgets_a_phone_after_a_while(monkeypatch):
    monkeypatch.setattr(portal, "REMEMBERED_S", 0.01)
    (hotspot := portal.Portal()).welcome("10.42.0.7")
    time.sleep(0.02)
    assert not hotspot.knows("10.42.0.7")


@pytest.mark.parametrize("language", languages())
def test_the_pages_words_follow_the_language(server, language):
    server.language = language
    script = get(f"{server.address}/phone/data.js")[1].decode()
    with speaking(language):
        assert all(json.dumps(text) in script for text in (language, say("phone.choose"), say("character.4")))


@pytest.mark.parametrize(
    ("interfaces", "found"),
    [
        (
            {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.7", "wlp2s0": "192.168.1.9"},
            ["192.168.1.9", "10.0.0.7"],
        ),
        (
            {"utun3": "10.8.0.2", "bridge100": "192.168.64.1", "en0": "192.168.0.4", "en5": "169.254.3.3"},
            ["192.168.0.4"],
        ),
        ({"lo": "127.0.0.1", "eth0": "8.8.8.8", "tailscale0": "100.64.0.1"}, []),
    ],
)
def test_a_home_address_is_private_and_not_a_containers_or_a_vpns(monkeypatch, interfaces, found):
    monkeypatch.setattr(
        address, "_interfaces", lambda: [(name, IPv4Address(ip)) for name, ip in interfaces.items()]
    )
    assert address.home_addresses() == found


def test_finding_the_address_opens_no_socket_and_looks_up_no_name(monkeypatch):
    for name in ("socket", "getaddrinfo", "gethostbyname"):
        monkeypatch.setattr(socket, name, None)
    assert IPv4Address("127.0.0.1") in dict(address._interfaces()).values()


def test_an_automatic_address_waits_for_a_network_and_follows_it(port, monkeypatch):
    monkeypatch.setattr("cabinet.phones.server.home_addresses", lambda: list(found))
    monkeypatch.setattr("cabinet.phones.server._RETRY_S", 0)
    found = []
    with closing(Server("auto", port, network=HOME)) as server:
        assert (server.trouble, server.address) == ("no_network", "")
        for found, host in ((["127.0.0.2"], 2), (["127.0.0.3", "127.0.0.2"], 2), (["127.0.0.3"], 3)):  # noqa: B007
            time.sleep(0.6)
            for _ in range(200):
                if (server.trouble, server.address) == ("", f"http://127.0.0.{host}:{port}"):
                    break
                time.sleep(0.1)
            assert get(f"http://127.0.0.{host}:{port}")[0] == 200
