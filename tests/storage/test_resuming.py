"""What a cabinet takes up again after a power cut."""

import pytest
from helpers import pigasus, refusal
from rooms import act, kinds_of, run_to, wait
from storage.stored import cut_the_power, pay_in, printed, rows, saved, state, until, visit

from cabinet.arcade.acts.offer import Offer
from cabinet.arcade.scores.reactions import reactions
from cabinet.commands.replay import watch
from cabinet.games.catalogue import listed_games
from cabinet.games.game import replay
from cabinet.storage.export import pig_name
from cabinet.storage.queries import reading

THREE = ("adult", "sharp", "adult")


@pytest.mark.parametrize(
    ("game", "ending"),
    [
        ("pigasus", "letter"),
        ("oink", "capture"),
        ("oink", "penalty"),
        ("oink", "pig_pen"),
        ("run-piggy-run", "letter"),
    ],
)
def test_every_round_is_saved_as_it_ends(tmp_path, game, ending):
    with visit(data := tmp_path / "data", ("child", "novice", "child"), game, seed=1) as room:
        for _ in range(2):
            ended = until(room, ending)
            saved(room)
            with reading(data) as stored:
                assert ended in replay(stored.unfinished().journal).take_events()


@pytest.mark.parametrize("game", listed_games())
def test_a_player_gets_the_seat_back_from_a_stand_in_whose_times_are_not_theirs(tmp_path, game):
    with visit(data := tmp_path / "data", THREE, game) as room:
        until(room, "dealt")
        table, guest = room.cabinet.arcade.table, room.guests.pop(0)
        assert table.game.setup.game == game
        table.stand_in_for(guest.seat, room.now_ns)
        state(room).guests.seat({1: 20, 2: 21, 3: 22})
        run_to(
            room, lambda event: any(slap.seat == 1 for slap in getattr(getattr(event, "result", 0), "slaps", ()))
        )
        assert table.lineup.stand_ins == {1}
        after = cut_the_power(room, data, tmp_path / "after")
    with visit(after, THREE, game) as room:
        until(room, "resumed")
        table, resumed_ns = room.cabinet.arcade.table, room.now_ns
        assert (table.lineup.present, table.lineup.bot_kinds, state(room).characters) == (
            (1, 2, 3),
            {},
            {1: 20, 2: 21, 3: 22},
        )
        until(room, "game_over")
        own = [slap for slap in reactions(table.history) if slap.seat == 1]
        since = [
            slap for slap in reactions([e for e in table.history if e.time_ns >= resumed_ns]) if slap.seat == 1
        ]
    assert own == since
    assert rows(after, "SELECT time_ns FROM reactions WHERE seat = 1") == [(slap.time_ns,) for slap in own]


@pytest.mark.parametrize("game", ["cup", "party"])
def test_a_cup_is_taken_up_at_the_heat_in_play(tmp_path, game):
    with visit(data := tmp_path / "data", THREE, game, price=1) as room:
        pay_in(room, 4)
        for kind in ("standings", "standings", "dealt"):
            until(room, kind)
        cup, till, heat = state(room).cup, state(room).till, room.cabinet.arcade.table.game.setup
        after = cut_the_power(room, data, tmp_path / "after")
    with visit(after, THREE, game, price=1, seed=50) as room:
        assert isinstance(room.cabinet.arcade.showing, Offer)
        assert (state(room).cup, state(room).till) == (cup, till)
        until(room, "dealt")
        again = room.cabinet.arcade.table.game.setup
        assert (again.game, again.options, again.seats) == (heat.game, heat.options, heat.seats)
        champion = until(room, "champion").character
        won = state(room).cup
        ceremony = cut_the_power(room, after, tmp_path / "ceremony")
    assert won.heats[:2] == cup.heats
    (listed,) = printed("stats", ceremony)["cups"]
    assert (listed["game"], listed["heats"], listed["champion"]) == (game, len(won.heats), pig_name(champion))
    with visit(ceremony, ()) as room:
        assert (state(room).cup, state(room).unfinished, state(room).till) == (None, None, (1, 0, 0))


def test_a_cup_that_nobody_takes_up_keeps_its_heats_and_is_refunded(used):
    with visit(used, (), price=1) as room:
        credits, refundable, _ = state(room).till
        run_to(room, act("attract"))
    assert [(cup["heats"] > 1, bool(cup["champion"])) for cup in printed("stats", used)["cups"]] == [
        (True, True),
        (False, False),
    ]
    assert rows(used, "SELECT credits, paid, (SELECT sum(returned) FROM takings) FROM till") == [
        (credits + refundable, 0, refundable)
    ]
    with visit(used, game="cup") as room:
        assert state(room).cup is None
        until(room, "standings")
    assert [cup["number"] for cup in printed("stats", used)["cups"]] == [1, 2, 3]


def test_replay_shows_a_cup_and_plays_its_heats_in_turn(used, monkeypatch):
    story = printed("replay", used, "cup", "1")
    heats = [game for game in printed("replay", used) if game["cup"] == 1]
    assert [heat["number"] for heat in story["heats"]] == [game["number"] for game in heats]
    assert [str(heat["places"][0]["seat"]) for heat in story["heats"]] == [game["winners"] for game in heats]
    assert story["heats"][-1]["heat"] == "final"
    assert story["champion"] == story["standings"][0]["pig"] == story["heats"][-1]["places"][0]["pig"]
    assert printed("replay", used, "CUP1") == story != printed("replay", used, "cup")
    for arguments in (["stats"], ["replay"], ["replay", "cup", "1", "--races"]):
        assert story["champion"] in pigasus(*arguments, "--data-dir", used).stdout
    assert 'no Cup "9"' in refusal("replay", "cup", "9", "--data-dir", used)
    watched = []
    monkeypatch.setattr(watch, "watch", lambda first, config, then: watched.extend([first, *then]))
    assert pigasus("replay", "cup", "1", "--data-dir", used).exit_code == 0
    assert [sheet.game for sheet in watched] == [game["game"] for game in heats]
    ticks = list(watch.in_turn(watched[:2]))
    assert [tick.scene.now_ns for tick in ticks] == sorted(tick.scene.now_ns for tick in ticks)
    assert kinds_of(event for tick in ticks for event in tick.events).count("game_over") == 2
    assert ticks[-1].scene.characters == {1: 12, 2: 23, 3: 11}


def test_a_sprint_s_score_is_there_to_beat_after_a_power_cut(tmp_path):
    with visit(data := tmp_path / "data", ["sharp"], "sprint") as room:
        run_to(room, act("awards"))
        (score,) = state(room).records.scores
        after = cut_the_power(room, data, tmp_path / "after")
    with visit(after, ()) as room:
        assert room.cabinet.arcade.showing.to_beat == score
    assert score.points > 0


def test_credits_and_takings_outlast_the_power_and_a_game_is_paid_for_once(tmp_path):
    with visit(data := tmp_path / "data", price=2) as room:
        pay_in(room, 2)
        saved(room)
        pay_in(room, 1, "given")
        until(room, "letter")
        after = cut_the_power(room, data, tmp_path / "after")
    with visit(after, price=2) as room:
        assert state(room).till == (1, 2, 2)
        until(room, "game_over")
        over = cut_the_power(room, after, tmp_path / "over")
    with visit(over, (), price=2) as room:
        wait(room, 1)
        assert state(room).till == (1, 0, 0)
    assert [tuple(row.values())[1:] for row in printed("stats", over)["takings"]] == [(2, 1, 2, 0)]
    assert len(printed("replay", over)) == 1


def test_credits_are_in_the_backup_too(tmp_path):
    with visit(data := tmp_path / "data", (), price=2) as room:
        pay_in(room, 5)
    (data / "cabinet.db").write_text("spoiled")
    with visit(data, (), price=2) as room:
        assert state(room).till.credits == 5
