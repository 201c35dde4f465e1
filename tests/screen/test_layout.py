"""Where things go, for any seats on any cabinet."""

from itertools import combinations

import pytest
from screen.looking import apart, assert_tidy, inside

from cabinet.arcade.seats.places import pan_of, rows_of, side_of
from cabinet.games.deck import COPIES
from cabinet.screen.draw import prose
from cabinet.screen.draw.boxes import Box, letter_tiles, squares
from cabinet.screen.draw.layout import SAFE, WIDTH, footer, spread_out, table_height
from cabinet.screen.tabletop.layout import lay_out
from cabinet.screen.tabletop.stations import arrange
from cabinet.timing.edges import SEATS

SIZES = [(800, 480), (1920, 1080), (1024, 768), (3440, 1440), (1080, 1920)]
EIGHT = tuple(SEATS)


def tables(pads):
    """Every choice of two or more players, of whom the lowest-numbered bots fill any seats with no pad."""
    people = (some for count in range(1, len(pads) + 1) for some in combinations(pads, count))
    for some, size in ((some, size) for some in people for size in (2, 4, 8)):
        bots = [seat for seat in SEATS if seat not in some][: max(0, size - len(some))]
        yield tuple(sorted((*some, *bots)))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("flat", [False, True])
def test_nothing_overlaps_or_leaves_the_table(size, flat):
    height = table_height(size)
    table = Box(WIDTH / 2, height / 2, WIDTH, height)
    safe = table.scaled(1 - 2 * SAFE, 1 - 2 * SAFE)
    cabinets = [(EIGHT[:players], pads) for players in range(2, 9) for pads in ((), EIGHT, (1, 2), (2, 5, 7))]
    cells = {}
    for seats, pads in [*cabinets, ((5, 8), EIGHT), ((1, 2, 3, 5), EIGHT)]:
        layout = lay_out(seats, height, flat, pads)
        assert_tidy([*layout.cells.values(), *layout.wings, *layout.ends], table)
        assert all(inside(wing, safe) and apart(wing, layout.pig) for wing in layout.wings)
        cells |= {(cell.width, cell.height): cell for cell in layout.cells.values()}
        for chips in (seats, ()):
            spread = spread_out(chips, height, flat, pads)
            assert_tidy([*spread.pages, *spread.chips.values(), footer(height, flat)], table)
    for cell in cells.values():
        for cards, letters in [(COPIES, 3), (COPIES, 5), *((cards, 7) for cards in range(1, 13))]:
            station = arrange(cell, cards, letters)
            assert len(station.slots) == cards
            assert_tidy([*station.slots, station.score], station.tray)
            assert_tidy([*station.slots, station.player.grown(-4)], cell.grown(8))
            assert_tidy([*station.slots, station.name.grown(-1), station.score], cell)
            assert inside(station.tray, cell)
    assert inside(footer(height, flat), safe)


@pytest.mark.parametrize("pads", [EIGHT[:count] for count in range(1, 9)] + [(1, 2, 5, 6)])
@pytest.mark.parametrize("flat", [False, True])
def test_a_seat_keeps_its_pads_side_and_way_up_whoever_plays(pads, flat):
    """The one exception is a pair on a TV, who are side by side."""
    chips = spread_out(pads, 1080, flat, pads).chips
    for seats in {seats for seats in tables(pads) if flat or len(seats) > 2}:
        cells = lay_out(seats, 1080, flat, pads).cells
        for seat in set(seats) & set(pads):
            cell, far = cells[seat], side_of(seat, pads) < 0
            assert (cell.y < 540, chips[seat].y < 540, cell.turned) == (far, far, flat and far)
            if flat and set(seats) <= set(pads):
                assert abs(cell.x - chips[seat].x) < cell.width / 2, "its cards are in front of its pad"
                assert chips[seat].x == pytest.approx(WIDTH / 2 * (1 + pan_of(seat, pads)), abs=6)


def test_half_of_the_pads_are_on_each_side_and_bots_close_the_ring():
    assert rows_of((1, 2)) == ((1,), (2,))
    assert rows_of((1, 2, 3, 4), (3, 4)) == ((1, 2), (4, 3))
    assert rows_of(EIGHT, (3, 4)) == ((1, 2, 3, 4), (8, 7, 6, 5))
    assert rows_of((1, 2), (1, 2, 3, 4)) == ((4, 1), (3, 2))
    assert rows_of((1,)) == ((), (1,)), "a lone pad is on the near side"


@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize(
    ("cards", "word", "least_height"), [(1, "", 270), (2, "PIGASUS", 250), (COPIES, "PIG", 170)]
)
def test_the_cards_are_large_and_a_tray_is_no_larger_than_they_need(players, flat, cards, word, least_height):
    station = arrange(lay_out(EIGHT[:players], 1080, flat).cells[1], cards, len(word))
    card = station.slots[0]
    assert card.height >= least_height
    assert cards * card.width * card.height > 0.33 * station.tray.width * station.tray.height
    for taken in range(len(word) + 1) if word else ():
        assert_tidy(letter_tiles(station.score, len(word), taken), station.score)


@pytest.mark.parametrize("count", range(9))
def test_faces_share_their_room(count):
    for area in (Box(0, 0, 200, 200), Box(0, 0, 900, 60), Box(0, 0, 60, 900)):
        assert_tidy(places := squares(area, count), area)
        assert len(places) == count


def test_a_sentence_is_broken_only_where_that_makes_it_larger_and_at_a_pause_if_it_can_be():
    sentence = "Five alike in one hand? Slap the button!"
    assert prose.fitted(sentence, Box(0, 0, 900, 50)) == sentence
    assert prose.fitted(sentence, Box(0, 0, 500, 100)) == "Five alike in one hand?\nSlap the button!"
    assert prose.fitted("Donaudampfschiff", Box(0, 0, 50, 100)) == "Donaudampfschiff"
