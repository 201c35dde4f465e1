import pytest

from cabinet.timing.debounce import Debouncer
from cabinet.timing.edges import Edge
from cabinet.timing.units import NEVER, US


def presses(*changes):
    """Changes are microseconds: positive closes the contact, negative opens it."""
    edges = [Edge(abs(change) * US, 1, "slap", change > 0) for change in changes]
    return [edge.time_ns // US for edge in Debouncer().settle(edges, NEVER)]


def chatter(start, end):
    return [change for at in range(start, end, 1000) for change in (at, -(at + 500))]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        pytest.param([100, -300, 900], [100], id="the first contact gives the time"),
        pytest.param([-100, 170], [100], id="an edge of either direction starts a burst"),
        pytest.param([100, -1099], [], id="under 1 ms closed is noise"),
        pytest.param([100, -1100], [100], id="1 ms closed is a press"),
        pytest.param([100, -200, 5199], [100], id="under 5 ms open is the same burst"),
        pytest.param([100, -200, 5200], [5200], id="5 ms open ends a burst"),
        pytest.param([100, -9000, 23_999], [100], id="under 15 ms open is still held"),
        pytest.param([100, -9000, 24_000], [100, 24_000], id="15 ms open is a release"),
        pytest.param([100, -60_000, 60_200, -63_000], [100], id="bounce on release is no press"),
        pytest.param([100, -200_000, 230_000, -236_000], [100], id="a late drop-out is the same press"),
        pytest.param([100, -120_000, 150_000, -300_000], [100], id="so is one that ends after 130 ms"),
        pytest.param([100, -900_000, 979_999], [100], id="a held contact may drop out for under 80 ms"),
        pytest.param([100, -900_000, 980_000], [100, 980_000], id="80 ms open is always a release"),
        pytest.param([100, -200_000, 230_000, -270_000, 300_000], [100], id="it may drop out twice"),
        pytest.param([100, -70_000, 100_000], [100, 100_000], id="a quick double tap is left to repeat_ms"),
        pytest.param(chatter(100, 90_000), [], id="endless chatter is no press"),
        pytest.param([*chatter(100, 19_000), 19_100], [100], id="a burst may take 20 ms"),
        pytest.param([*chatter(100, 22_000), 22_100], [20_100], id="a longer one starts again"),
        pytest.param([*chatter(100, 19_000), 19_800], [19_800], id="a finger outlasting chatter is not lost"),
    ],
)
def test_one_button(changes, expected):
    assert presses(*changes) == expected


@pytest.mark.parametrize(("down_ms", "up_ms"), [(40, 43), (50, 33), (70, 30), (80, 60), (100, 50), (150, 80)])
def test_every_one_of_a_run_of_quick_taps_is_a_press(down_ms, up_ms):
    starts = [100 + turn * (down_ms + up_ms) * 1000 for turn in range(10)]
    assert presses(*(change for at in starts for change in (at, -(at + down_ms * 1000)))) == starts


def test_a_release_has_the_time_of_its_first_opening_and_a_slip_is_none():
    changes = [(0, True), (9000, False), (12_000, True), (60_000, False), (60_300, True), (61_000, False)]
    debouncer = Debouncer()
    edges = [Edge(at * US, 1, "slap", closed) for at, closed in changes]
    assert debouncer.settle(edges[:5], 60_500 * US, releases=True) == [edges[0]]
    assert debouncer.undecided_ns == 60_000 * US
    assert debouncer.settle(edges[5:], 76_000 * US, releases=True) == [edges[3]]


def test_a_press_is_confirmed_only_once_it_has_stayed_closed():
    debouncer = Debouncer()
    assert debouncer.settle([Edge(0, 1, "slap", True)], 999 * US) == []
    assert debouncer.undecided_ns == 0
    assert debouncer.settle([], 1000 * US) == [Edge(0, 1, "slap", True)]
    assert debouncer.undecided_ns == NEVER
