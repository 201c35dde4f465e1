"""What the lights show, on the virtual clock."""

from itertools import groupby
from random import Random

import numpy as np
import pytest
from room.film import MATCH, Film, GuestsAtACup, ring

from cabinet.arcade.table.verdict import verdict_of
from cabinet.room.lights.flash_limit import FlashLimit
from cabinet.sim import SimulatedCabinet
from cabinet.support.seat_styles import SEAT_STYLES
from cabinet.timing.units import MS

SEATS = (1, 2, 3, 4)


def bright(frame):
    return [seat for seat in SEATS if ring(frame, seat).max() > 200]


def burning(frame):
    return [seat for seat in bright(frame) if ring(frame, seat)[:, 1:].max() == 0]


def most_flashes_in_a_second(frames):
    """A flash begins when an LED's luminance rises by a tenth of full power from its lowest since the last fall."""
    most = 0
    for levels in (np.array(frames) @ [0.2126, 0.7152, 0.0722] / 255).T:
        starts, extreme, up = [], 0, False
        for step, level in enumerate(levels):
            if (extreme - level if up else level - extreme) >= 0.1:
                up, extreme = not up, level
                starts += [step] * up
            extreme = max(extreme, level) if up else min(extreme, level)
        most = max([most, *(sum(first <= step < first + 40 for step in starts) for first in starts)])
    return most


def at_a_match(**options):
    film = Film(SimulatedCabinet(piles=MATCH), **options)
    film.until("shown")
    return film


def test_each_seat_glows_in_its_own_colour_and_lights_up_when_it_slaps():
    film = at_a_match()
    for seat in SEATS:
        assert ring(film.frames[-1], seat)[0].argmax() == np.argmax(SEAT_STYLES[seat].colour)
    assert bright(film.frames[-1]) == []
    film.race([3])
    assert bright(film.run(350)) == [3]


@pytest.mark.parametrize(("order", "apart_ms"), [((3, 1, 4, 2), 30), ((2, 4, 3, 1), 200)])
def test_a_race_ripples_round_in_its_order_and_then_the_loser_burns(order, apart_ms):
    film = at_a_match()
    film.race(order, apart_ms)
    film.until("judged")
    start, verdict = len(film.frames), verdict_of(film.cab.scene().showing)
    film.run((verdict.ends_ns - film.cab.now_ns) // MS - 50)
    flaring = [{seat for seat in SEATS if ring(frame, seat).min() >= 75} for frame in film.frames[start:]]
    assert [seats for seats, _ in groupby(flaring)][:4] == [set(order[:count]) for count in range(4)]
    assert burning(film.frames[-1]) == bright(film.frames[-1]) == [order[-1]]


def test_a_close_race_is_not_given_away_while_the_screen_replays_it():
    film = at_a_match()
    film.race((1, 2, 3, 4), apart_ms=0.2)
    film.until("judged")
    start, verdict = len(film.frames), verdict_of(film.cab.scene().showing)
    film.run((verdict.told_ns - film.cab.now_ns) // MS)
    assert len(film.frames) - start > 20
    assert not any(map(burning, film.frames[start:]))
    assert burning(film.run((verdict.ends_ns - verdict.told_ns) // MS - 50)) == [4]


def test_a_wrong_slap_in_oink_burns():
    film = Film(SimulatedCabinet("oink", piles=[[1], [2], [3], [4]]))
    film.until("shown")
    film.race([2])
    film.until("penalty")
    assert burning(film.run(600)) == [2]


@pytest.mark.parametrize(
    ("game", "match", "no_match"),
    [
        ("pigasus", MATCH, [[1, 2], [3, 4], [5, 6], [7, 8]]),
        ("oink", [[1], [1], [1], [1]], [[1], [2], [3], [4]]),
        ("run-piggy-run", [[1] * 4, [2] * 4, [3] * 4, [4] * 4], [[1, 2, 3, 4]] * 4),
    ],
)
def test_until_somebody_slaps_the_light_is_the_same_with_and_without_a_match(game, match, no_match):
    films = [Film(SimulatedCabinet(game, piles=piles)) for piles in (match, no_match)]
    for film in films:
        film.until("shown")
        film.run(3000)
    assert np.array_equal(films[0].frames, films[1].frames)


def test_the_lap_runs_to_the_next_pad_and_the_winners_get_a_show():
    film = Film(SimulatedCabinet("run-piggy-run", bots=SEATS))
    film.cab.run_until("piggy", timeout_s=3600)
    goals = []
    while not film.cab.view().winners:
        frame, view = film.run(25), film.cab.view()
        goals += view.beckons
        assert set(view.beckons) <= set(bright(frame))
    assert len(set(goals)) > 1
    assert bright(film.run(1000)) == sorted(film.cab.view().winners)


def test_every_screen_of_a_cup_has_light_and_the_champion_gets_the_whole_table():
    film = Film(cup := GuestsAtACup(4))
    champion = cup.run_to_ceremony(lambda: film.run(25))
    assert all(frame.any() for frame in film.frames)
    crowned, colour = film.run(1000), np.argmax(SEAT_STYLES[champion].colour)
    assert bright(crowned) == [champion]
    assert all(ring(crowned, seat)[:, colour].min() > 30 for seat in SEATS if seat != champion)
    assert not np.array_equal(crowned, film.run(300))
    still = Film(cup, still=True)
    assert np.array_equal(still.run(100), still.run(300))


@pytest.mark.parametrize("still", [False, True])
def test_attract_mode_moves_unless_motion_is_reduced(still):
    film = Film(SimulatedCabinet(walk_up=True), still=still)
    assert np.array_equal(film.run(1000), film.run(500)) == still


def test_reduced_motion_has_no_ripple_and_no_flicker():
    film = at_a_match(still=True)
    film.race((1, 2, 3, 4), apart_ms=200)
    film.until("judged")
    assert burning(film.run(500)) == [4]
    assert np.abs(film.run(300) - film.run(300)).max() <= 1


@pytest.mark.parametrize("game", ["pigasus", "oink"])
def test_no_led_flashes_more_than_three_times_a_second_however_people_drum(game):
    film, luck = Film(SimulatedCabinet(game), strip=24), Random(1)
    for seat in SEATS:
        at_ms = 0
        while (at_ms := at_ms + luck.choice([140, 250, 360, 420, 900])) < 15_000:
            film.cab.slap(seat, at_ms * MS)
    film.run(15_000)
    assert 1 <= most_flashes_in_a_second(film.frames) <= 3


def test_even_a_strobe_is_held_to_three_flashes_a_second():
    limit, strobe = FlashLimit(1), [np.full((1, 3), step % 4 / 3) for step in range(200)]
    assert most_flashes_in_a_second([frame * 255 for frame in strobe]) == 10
    assert (
        most_flashes_in_a_second([limit.apply(each, step * 25 * MS) * 255 for step, each in enumerate(strobe)]) <= 3
    )
