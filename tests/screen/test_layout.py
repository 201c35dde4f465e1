"""Where things go, for any seats on any cabinet."""

from itertools import combinations

import pytest
from screen.looking import apart, assert_tidy, inside

from cabinet.arcade.seats.places import pan_of, rows_of, side_of
from cabinet.games.catalogue import games
from cabinet.games.deck import COPIES
from cabinet.screen.draw import prose
from cabinet.screen.draw.boxes import Box, card_slots, letter_tiles, squares
from cabinet.screen.draw.layout import SAFE, WIDTH, footer, lay_out, spread_out, table_height
from cabinet.screen.game_screen import screen_of
from cabinet.timing.edges import SEATS

SIZES = [(800, 480), (1920, 1080), (1024, 768), (3440, 1440)]
EIGHT = tuple(SEATS)
HANDS = sorted({screen_of(game).cards for game in games()})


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
    cabinets = [(EIGHT[:players], pads) for players in range(1, 9) for pads in ((), EIGHT, (1, 2), (2, 5, 7))]
    for seats, pads in [*cabinets, ((5, 8), EIGHT), ((1, 2, 3, 5), EIGHT)]:
        for cards in HANDS:
            layout = lay_out(seats, height, flat, pads, cards)
            wholes = [panel.whole for panel in layout.panels.values()]
            middle = [layout.pen, layout.clock, *layout.headlines, *layout.boards]
            for rest in ([*middle, layout.pig], [*middle, layout.line], [*layout.replays, layout.line]):
                assert_tidy(wholes + rest, table)
            assert inside(layout.line, safe)
            panel = layout.panels[seats[0]]
            player = [panel.badge, panel.handicap, *([panel.name] if panel.name.width else [])]
            assert_tidy([panel.word, panel.mat, panel.place, *player], panel.whole)
            assert_tidy([panel.pile, panel.tag, *player], panel.whole)
            for count in [COPIES] if cards == COPIES else range(1, 13):
                slots = card_slots(panel.hand, count)
                assert_tidy(slots, panel.hand)
                assert all(
                    apart(slot, box) for slot in slots for box in (panel.word, panel.note, panel.place, *player)
                )
        for chips in (seats, ()):
            spread = spread_out(chips, height, flat, pads)
            assert_tidy([*spread.pages, *spread.chips.values(), *spread.flanks, footer(height, flat)], table)
    assert inside(footer(height, flat), safe)


@pytest.mark.parametrize("pads", [EIGHT[:count] for count in range(1, 9)] + [(1, 2, 5, 6)])
@pytest.mark.parametrize("flat", [False, True])
def test_a_seat_keeps_its_pads_side_and_way_up_whoever_plays(pads, flat):
    chips = spread_out(pads, 1080, flat, pads).chips
    for seats in set(tables(pads)):
        panels = lay_out(seats, 1080, flat, pads).panels
        for seat in set(seats) & set(pads):
            panel, far = panels[seat].whole, side_of(seat, pads) < 0
            assert (panel.y < 540, chips[seat].y < 540, panel.turned) == (far, far, flat and far)
            if flat and set(seats) <= set(pads):
                assert abs(panel.x - chips[seat].x) < panel.width / 2, "its cards are in front of its pad"
                assert chips[seat].x == pytest.approx(WIDTH / 2 * (1 + pan_of(seat, pads)), abs=6)


def test_half_of_the_pads_are_on_each_side_and_bots_close_the_ring():
    assert rows_of((1, 2)) == ((1,), (2,))
    assert rows_of((1, 2, 3, 4), (3, 4)) == ((1, 2), (4, 3))
    assert rows_of(EIGHT, (3, 4)) == ((1, 2, 3, 4), (8, 7, 6, 5))
    assert rows_of((1, 2), (1, 2, 3, 4)) == ((4, 1), (3, 2))
    assert rows_of((1,)) == ((), (1,)), "a lone pad is on the near side"


@pytest.mark.parametrize("size", SIZES[:2])
@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize(("game", "word"), [("pigasus", "PIGASUS"), ("run-piggy-run", "PIG")])
def test_the_score_is_the_largest_thing_on_a_panel(size, players, game, word):
    cards = screen_of(game).cards
    panel = lay_out(EIGHT[:players], table_height(size), False, (), cards).panels[1]
    others = [card_slots(panel.hand, cards)[0], panel.badge, panel.place]
    assert panel.word.width * panel.word.height > max(box.width * box.height for box in others)
    for taken in range(1, len(word) + 1):
        tiles = letter_tiles(panel.word, len(word), taken)
        assert_tidy(tiles, panel.word)
        assert min(tiles[0].height, 1.7 * tiles[0].width) >= 98


def test_run_piggy_runs_cards_are_large_at_eight_seats():
    panel = lay_out(EIGHT, 1080, False, (), COPIES).panels[1]
    assert card_slots(panel.hand, COPIES)[0].height >= 150


@pytest.mark.parametrize("count", range(9))
def test_faces_share_their_room(count):
    for area in (Box(0, 0, 200, 200), Box(0, 0, 900, 60)):
        assert_tidy(places := squares(area, count), area)
        assert len(places) == count


def test_a_sentence_is_broken_only_where_that_makes_it_larger_and_at_a_pause_if_it_can_be():
    sentence = "Five alike in one hand? Slap the button!"
    assert prose.fitted(sentence, Box(0, 0, 900, 50)) == sentence
    assert prose.fitted(sentence, Box(0, 0, 500, 100)) == "Five alike in one hand?\nSlap the button!"
    assert prose.fitted("Donaudampfschiff", Box(0, 0, 50, 100)) == "Donaudampfschiff"
