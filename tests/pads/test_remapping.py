"""Seats that are numbered with gaps, or change while a game is saved."""

from whole import Whole

from cabinet.config.reading import load_config
from cabinet.timing.units import SECOND

SERVICE = 0


def seats(*numbers):
    return "[table]\nfill_to = 2\n" + "".join(f"[seats.{number}]\n" for number in numbers)


def remap(cab, *pads):
    down, choose = cab.arcade.owner_settings.pads[:2]
    cab.press(SERVICE)
    for item in ("setup", "map"):
        for _ in range(cab.showing.items.index(item)):
            cab.press(down)
        cab.press(choose)
    cab.press(*pads)
    cab.advance(11 * SECOND)


def resumed(cab, seat):
    """Those at the table who are people, once the saved game has been taken up and has gone on by itself."""
    cab.press(seat)
    cab.run_until("shown", timeout_s=20)
    assert cab.arcade.table.pause is None
    return cab.arcade.table.lineup.people, tuple(cab.showing.view.seats)


def test_the_wizard_maps_seats_1_3_5_and_7(tmp_path):
    with Whole(tmp_path, seats(1, 3, 5, 7)) as cab:
        remap(cab, 7, 5, 3, 1)
    assert not cab.loop.notices
    pins = {number: seat.slap_pin for number, seat in load_config(cab.path).seats.items()}
    assert pins == {1: 26, 2: 24, 3: 22, 4: 20}


def test_a_bot_takes_a_saved_games_seat_that_has_been_removed(tmp_path):
    with Whole(tmp_path, seats(1, 2, 3)) as cab:
        cab.begin(1, 2, 3)
    with Whole(tmp_path, seats(1, 3)) as cab:
        assert resumed(cab, 1) == ((1, 3), (1, 2, 3))


def test_a_saved_game_goes_on_after_its_pads_are_remapped(tmp_path):
    with Whole(tmp_path, seats(1, 2, 3)) as cab:
        cab.begin(1, 2, 3)
    with Whole(tmp_path) as cab:
        remap(cab, 3, 1)
    with Whole(tmp_path) as cab:
        assert resumed(cab, 2) == ((1, 2), (1, 2, 3))


def test_a_saved_game_whose_seats_have_all_gone_is_not_offered(tmp_path):
    with Whole(tmp_path, seats(1, 2, 3, 4)) as cab:
        cab.begin(3, 4)
    with Whole(tmp_path, seats(1, 2)) as cab:
        assert type(cab.showing).__name__ == "Attract"
