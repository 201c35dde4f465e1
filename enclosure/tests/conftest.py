import pytest

from enclosure.pad import PadSize, build_pad
from enclosure.sizes import TABLES
from enclosure.table import build_table


@pytest.fixture
def pad():
    return build_pad(PadSize())


@pytest.fixture
def table():
    return build_table(TABLES["table-4"])
