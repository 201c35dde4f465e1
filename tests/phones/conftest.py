import socket
import time
from contextlib import closing
from threading import Thread

import pytest
from whole import Whole

from cabinet.machine.real_time import run
from cabinet.phones.server import Server


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.fixture
def server(port):
    with closing(Server("127.0.0.1", port)) as made:
        yield made


@pytest.fixture
def live(tmp_path, server):
    """Starts the real loop on the real clock, in a thread, with the real server and simulated pins."""
    threads, stop = [], []

    def start(config):
        cab = Whole(tmp_path, config, now_ns=time.monotonic_ns(), line=server)

        def show(scene):
            cab._cabinet.now_ns, cab.scene = scene.now_ns, scene
            return scene.now_ns

        cab.scene = cab.loop.scene(cab.now_ns)
        cab.loop.listeners.append(
            type("Log", (), {"on_tick": lambda tick: cab.events.extend(tick.events), "notices": ()})
        )
        threads.append((cab, Thread(target=run, args=(cab.loop, show, lambda: bool(stop)))))
        threads[-1][1].start()
        return cab

    yield start
    for cab, thread in threads:
        assert thread.is_alive()
        stop.append(True)
        thread.join()
        cab.__exit__()
