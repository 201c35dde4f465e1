"""The solo sprint."""

import pytest
from helpers import has_match, vote_for
from rooms import act, run_to

from cabinet.arcade.settings.owner import SPRINT
from cabinet.commands.simulate.people import Visit
from cabinet.games.game import replay
from cabinet.games.options import Options
from cabinet.people.visits import next_game, party_of
from cabinet.sim import SimulatedCabinet
from cabinet.timing.units import MS, SECOND


def sprint(slap_after_ms):
    """`slap_after_ms` is given whether there is a pair. Returns the cabinet, and the size of each hand."""
    cab, sizes = SimulatedCabinet(players=2, walk_up=True, records=True), []
    cab.slap(1)
    vote_for(cab, SPRINT, 1)
    while (event := cab.run_until("shown", "game_over")).kind == "shown":
        sizes.append(len(event.cards[1]))
        if (after_ms := slap_after_ms(has_match(event.cards))) is not None:
            cab.slap(1, event.time_ns + after_ms * MS)
    return cab, sizes


def test_it_lasts_a_minute_gets_harder_and_a_good_score_is_signed():
    cab, sizes = sprint(lambda pair: 500 if pair else None)
    with cab:
        dealt = next(event for event in cab.events if event.kind == "dealt")
        assert 60 * SECOND <= cab.now_ns - dealt.time_ns <= 62 * SECOND
        assert sizes == sorted(sizes)
        assert (sizes[0], sizes[-1]) == (3, 10)
        assert replay(cab.journal()).view == cab.view()
        assert cab.run_until("act").act == "initials"


@pytest.mark.parametrize("after_ms", [50, 200, 500, 950])
def test_slapping_at_everything_earns_no_place_on_the_board(after_ms):
    cab, _ = sprint(lambda pair: after_ms)
    with cab:
        assert not cab.view().detail.earned
        assert cab.run_until("act").act == "awards"


def test_sharper_people_score_more_and_can_go_again():
    points = []
    for kind in ("child", "adult", "sharp"):
        room = Visit.to(SPRINT, party_of([kind]), Options(), 4).room(0)
        next_game(room)
        points.append(room.cabinet.arcade.table.game.view.detail.points)
    assert points == sorted(set(points))
    run_to(room, act("play"))
    assert room.cabinet.arcade.table.game.setup.game == SPRINT
