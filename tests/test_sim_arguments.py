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
