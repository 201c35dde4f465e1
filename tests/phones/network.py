"""Somewhere for a test's server to listen."""

import socket

from cabinet.phones.transport import Network

HOME = Network("Home", "", own=False)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]
