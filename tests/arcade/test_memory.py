"""What the cabinet remembers of its guests: the champion, the running score, records and the sprint's ghost."""

from rooms import act, room_for, run_to

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.scores.boards import RECENT_GAMES, Best, Rank
from cabinet.arcade.scores.records import Records
from cabinet.arcade.scores.remembered import Champion, Ghost
from cabinet.arcade.settings.owner import Choice
from cabinet.timing.units import MS


def test_the_champion_reigns_on_the_title():
    room = room_for(Choice("cup"), ["sharp", "child"])
    crowned = run_to(room, lambda event: event.kind == "champion")
    room.guests.clear()
    run_to(room, act("attract"))
    title = room.cabinet.arcade.showing
    assert (type(title), title.page, title.champion) == (Attract, "title", Champion(crowned.character))


def test_a_table_keeps_a_running_score_until_its_players_go():
    room = room_for(Choice("oink"), ["sharp", "child"], fill_to=2)
    for games in (1, 2):
        run_to(room, act("awards"))
        assert room.cabinet.arcade.showing.party.wins == {1: games}
    room.guests[0].seat = 3
    run_to(room, act("awards"))
    assert room.cabinet.arcade.showing.party.wins == {3: 1}


def test_a_record_is_given_its_rank_on_the_best_board_that_it_reaches():
    old = [Best("OLD", "oink", ms * MS, 0, reactions=9) for ms in (300, 310, 320, 330, 340)]
    records = Records({"oink": RECENT_GAMES + 1}, old)
    placed = records.placed(
        {1: Best("", "oink", 315 * MS, 0, reactions=9), 2: Best("", "oink", 900 * MS, 0, reactions=9)}
    )
    assert {seat: rank for seat, (_, rank) in placed.items()} == {1: Rank(3, "all_time"), 2: Rank(2, "recent")}


def test_a_regular_is_offered_their_name_and_told_their_rank(tmp_path):
    room = room_for(Choice("pigasus"), ["sharp"], folder=tmp_path)
    with room.devices:
        records = room.cabinet.arcade.state.records
        records.add_score(Best("SUZ", "pigasus", 2000 * MS, 0, reactions=9))
        run_to(room, act("initials"))
        room.slap(1, at_ns=room.now_ns + 1000 * MS)
        run_to(room, act("awards"))
        assert room.cabinet.arcade.showing.placed == {1: Rank(1, "all_time")}
        assert [score.name for score in records.scores] == ["SUZ", "SUZ"]


def test_a_name_that_is_removed_leaves_the_champion_too():
    records = Records()
    records.crown(12, "SUZ")
    records.remove_name("SUZ")
    assert records.remembered.champion == Champion(12)


def test_the_sprint_races_the_ghost_of_the_best_run():
    room = room_for(Choice("pigasus"), ["sharp"], wants=["sprint"])
    arcade, scores = room.cabinet.arcade, {}
    began_ns = run_to(room, act("play")).time_ns
    assert arcade.showing.ghost_points(room.now_ns) is None
    while (event := run_to(room, lambda event: event.kind in ("spotted", "game_over"))).kind == "spotted":
        scores[event.time_ns - began_ns] = arcade.showing.view.detail.points
    began_ns = run_to(room, act("play")).time_ns
    assert {at_ns: arcade.showing.ghost_points(began_ns + at_ns) for at_ns in scores} == scores
    best = arcade.state.records.remembered.ghost
    arcade.state.records.offer_ghost(Ghost(((0, best.points - 1),)))
    assert (arcade.state.records.remembered.ghost, len(scores) > 6) == (best, True)
