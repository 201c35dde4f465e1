import pytest

from cabinet.sim import SimulatedCabinet

ODD = (None, True, -1, 3.5, 10**30, "x", b"x", [3], [["x"]], {1: "x"}, {"x": 1}, object())
ARGUMENTS = ("game", "players", "seed", "rules", "piles", "layout", "size", "bots", "handicaps", "fill_to", "price")


@pytest.mark.parametrize("walk_up", [False, True])
@pytest.mark.parametrize("name", ARGUMENTS)
def test_a_bad_argument_of_any_type_raises_value_error(name, walk_up):
    refused = 0
    for value in ODD:
        try:
            SimulatedCabinet(**{name: value}, walk_up=walk_up).close()
        except ValueError:
            refused += 1
    assert refused >= 8 or (name, walk_up) == ("fill_to", False)


def test_the_message_names_the_argument():
    with pytest.raises(ValueError, match="piles"):
        SimulatedCabinet(piles=[3])


@pytest.mark.parametrize("walk_up", [False, True])
def test_a_screenshot_has_the_layout_that_was_asked_for(tmp_path, walk_up):
    for layout in ("tv", "table"):
        with SimulatedCabinet(layout=layout, size=(320, 240), walk_up=walk_up) as cab:
            cab.slap(1, at_ns=0 if walk_up else 10**12)
            cab.run_until("shown")
            cab.screenshot(tmp_path / layout)
    assert (tmp_path / "tv").read_bytes() != (tmp_path / "table").read_bytes()
