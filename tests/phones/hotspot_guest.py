"""A guest at a cabinet that has the manual's hotspot config. Its journey runs this in a new network namespace."""

import socket
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path

from phones.guests import Phone, chromium
from program import Program

CONFIG = """
[phones]
enabled = true
hotspot = true
wifi_password = "choose-your-own"
wifi_country = "GB"

[rules]
hands = "private"
"""
LINK = "http://10.42.0.1:8080/"
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('No.') } });"


def check(path, host):
    """A phone's check for the internet. The hotspot's DNS and firewall send it to the cabinet."""
    (web := HTTPConnection("10.42.0.1", 8080, timeout=20)).request("GET", path, headers={"Host": host})
    return (answer := web.getresponse()).status, answer.headers["Location"]


def checks():
    return [check("/generate_204", "android.example"), check("/hotspot-detect.html", "apple.example")]


def main(folder):
    assert [name for _, name in socket.if_nameindex() if name.startswith(("e", "w"))] == [], "not a new namespace"
    subprocess.run(["ip", "address", "add", "10.42.0.1/32", "dev", "lo"], check=True)
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    with Program(folder, '[table]\ngame = "pigasus"\n' + CONFIG) as program, chromium() as browser:
        program.do("slap 1")
        program.until("act", act="pairing")
        program.do("wait 1000")
        assert set(program.codes()) == {"WIFI:T:WPA;S:Pigasus;P:choose-your-own;;", LINK}
        assert checks() == [(302, f"{LINK}?portal")] * 2

        window = Phone(browser, f"{LINK}hotspot-detect.html", NO_STORAGE)
        window.says("done", "tip")
        assert window.page.evaluate("performance.getEntriesByType('navigation')[0].name") == f"{LINK}?joined"
        assert checks() == [(204, None), (200, None)]
        window.page.close()

        phone = Phone(browser, LINK)
        phone.pair(program, 1)
        phone.says("practice")
        print("paired")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
