"""A pytest plugin, which is installed with the package. See docs/simulation.md."""

from collections.abc import Callable, Generator, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from cabinet.sim import SimulatedCabinet

_MADE = pytest.StashKey[list["SimulatedCabinet"]]()
_FOLDER = pytest.StashKey[Path]()


@pytest.fixture
def make_cabinet(request: pytest.FixtureRequest, tmp_path: Path) -> Iterator[Callable[..., "SimulatedCabinet"]]:
    """Takes SimulatedCabinet's arguments. Closes what it made, and saves pictures if the test fails."""
    from cabinet.sim import SimulatedCabinet  # Every run of pytest loads this module, whatever it is testing.

    made: list[SimulatedCabinet] = []
    request.node.stash[_MADE], request.node.stash[_FOLDER] = made, tmp_path

    def make(*arguments: Any, **named: Any) -> SimulatedCabinet:
        made.append(SimulatedCabinet(*arguments, **named))
        return made[-1]

    yield make
    for cabinet in made:
        cabinet.close()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if report.failed and report.when == "call":
        for number, cabinet in enumerate(item.stash.get(_MADE, ()), start=1):
            path = str(item.stash[_FOLDER] / f"cabinet-{number}.png")
            try:
                cabinet.screenshot(path)
            except Exception as error:  # The test's own failure matters more.
                path = f"none, because {error}"
            report.sections.append((f"Picture of cabinet {number}", path))
    return report
