import pytest

from cabinet.room import worker
from cabinet.room.lights import listener
from cabinet.sim import SimulatedCabinet


@pytest.fixture
def cabinet_with(tmp_path, monkeypatch):
    """Makes a whole cabinet from the text of a config. Its connections are tried again without the usual waits."""
    monkeypatch.setattr(worker, "RETRY_S", 0.05)
    monkeypatch.setattr(listener, "_PROVEN_S", 0.2)

    def make(config, **arguments):
        (path := tmp_path / "config.toml").write_text(config)
        return SimulatedCabinet(walk_up=True, config=path, **arguments)

    return make
