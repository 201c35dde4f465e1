"""A cabinet and a guest, with a cable for their Wi-Fi. test_hotspot.py runs it in a new network namespace."""

import ctypes
import socket
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

from cabinet.phones.server import Server
from cabinet.phones.transport import Network

CABINET, NAME = "10.42.0.1", "connectivitycheck.example"
NEW_NETWORK = 0x40000000


def run(*commands):
    for command in commands:
        subprocess.run(command.split(), check=True)


def look_up(name):
    question = b"".join(bytes([len(part)]) + part.encode() for part in name.split(".")) + b"\0\0\1\0\1"
    with socket.socket(type=socket.SOCK_DGRAM) as asker:
        asker.settimeout(20)
        asker.sendto(b"\0\1\1\0\0\1\0\0\0\0\0\0" + question, (CABINET, 53))
        return socket.inet_ntoa(asker.recv(512)[-4:])


def guest():
    assert ctypes.CDLL(None).unshare(NEW_NETWORK) == 0
    print(file=sys.stderr, flush=True)
    input()
    run("ip address add 10.42.0.2/24 dev guest", "ip link set guest up", f"ip route add default via {CABINET}")
    time.sleep(1)
    print(address := look_up(NAME))
    (web := HTTPConnection(address, timeout=20)).request("GET", "/generate_204", headers={"Host": NAME})
    print((answer := web.getresponse()).status, answer.headers["Location"])
    (web := HTTPConnection(CABINET, 8080, timeout=20)).request("GET", "/")
    print(web.getresponse().status)
    try:
        socket.create_connection(("192.168.1.9", 443), 20)
    except ConnectionRefusedError:
        print("refused")


def cabinet(folder):
    assert [name for _, name in socket.if_nameindex() if name.startswith(("e", "w"))] == [], "not a new namespace"
    with subprocess.Popen([sys.executable, __file__], stdin=subprocess.PIPE, stderr=subprocess.PIPE) as phone:
        phone.stderr.readline()
        run(f"ip link add radio type veth peer name guest netns {phone.pid}", "ip link add cafe type veth")
        run(f"ip address add {CABINET}/24 dev radio", "ip address add 192.168.1.2/24 dev cafe")
        run(*(f"ip link set {name} up" for name in ("lo", "radio", "cafe", "veth0")))
        Path("/proc/sys/net/ipv4/ip_forward").write_text("1")  # As NetworkManager does for a hotspot.
        run(*[f"nft -f {folder}/rules.nft"] * 2)
        options = f"-d --no-hosts --no-resolv --bind-interfaces -a {CABINET} -C {folder}/dnsmasq.conf"
        with (
            subprocess.Popen(["dnsmasq", *options.split()]) as names,
            closing(Server(CABINET, 8080, network=Network("Pigasus", "oink oink", own=True))),
        ):
            try:
                time.sleep(2)
                sys.stderr.buffer.write(phone.communicate(b"\n")[1])
            finally:
                names.terminate()


if __name__ == "__main__":
    cabinet(sys.argv[1]) if sys.argv[1:] else guest()
