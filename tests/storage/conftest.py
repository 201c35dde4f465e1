import shutil

import pytest
from storage.stored import use


@pytest.fixture(scope="session")
def used_once(tmp_path_factory):
    return use(tmp_path_factory.mktemp("used") / "data")


@pytest.fixture
def used(used_once, tmp_path):
    """A data folder with a row in every table, and a good backup."""
    return shutil.copytree(used_once, tmp_path / "used")
