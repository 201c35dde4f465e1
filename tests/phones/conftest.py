from contextlib import closing

import pytest
from phones.network import HOME, free_port

from cabinet.phones.server import Server


@pytest.fixture
def port():
    return free_port()


@pytest.fixture
def server(port):
    with closing(Server("127.0.0.1", port, network=HOME)) as made:
        yield made
