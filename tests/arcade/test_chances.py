"""Everybody has a chance. These are short seeded runs, with wide limits: benchmarks/people.py has the figures."""

import json

import pytest
from helpers import pigasus, refusal
from rooms import room_for

from cabinet.arcade.acts.questions import YES
from cabinet.arcade.bots.skills import PEOPLE
from cabinet.arcade.settings.owner import Choice
from cabinet.arcade.table.coach import Coach
from cabinet.arcade.table.memory import Memory
from cabinet.games.events import Letter
from cabinet.games.game import Game
from cabinet.games.inputs import Shown
from cabinet.games.setup import Setup
from cabinet.people.visits import next_cup, next_game
from cabinet.support.structs import replace
from cabinet.timing.edges import Press
from cabinet.timing.units import MS


def simulate(*arguments):
    return json.loads(pigasus("simulate", *arguments, "--jobs", 1, "--json").stdout)


@pytest.mark.parametrize("game", ["pigasus", "oink"])
@pytest.mark.parametrize(("kind", "fewest", "most"), [("sharp", 7, 23), ("adult", 5, 18), ("child", 2, 15)])
def test_the_default_bots_find_a_lone_players_level_in_the_first_game(game, kind, fewest, most):
    assert fewest <= simulate("--game", game, "--people", kind, "--games", 30)["wins"]["1"] <= most


def test_mixed_ages_spreads_the_losses_at_a_mixed_table():
    def lost_by_the_slowest_two(*even):
        last = simulate("--people", ",".join(PEOPLE), "--players", 5, "--games", 20, *even)["last"]
        return last["4"] + last["5"]

    assert lost_by_the_slowest_two("--even") <= 14 < 18 <= lost_by_the_slowest_two()


def test_a_slow_start_earns_no_lasting_handicap():
    rooms = [room_for(Choice("pigasus"), PEOPLE, 5, seed, wants=[YES]) for seed in range(15)]
    for room in rooms:
        room.guests[0].pretends = ("grandparent", 80)
    assert sum(1 in next_game(room).winners for room in rooms) <= 6


@pytest.mark.parametrize("game", ["pigasus", "run-piggy-run"])
def test_mixed_ages_does_not_hand_the_game_to_somebody_who_only_follows(game):
    rooms = [room_for(Choice(game), ["follower", *["adult"] * 3], 4, seed, wants=[YES]) for seed in range(16)]
    assert sum(1 in next_game(room).winners for room in rooms) <= 5


def test_people_arrive_leave_and_drum():
    people = ("--people", "Sharp, child,sharp", "--games", 3, "--players", 2)
    assert simulate(*people, "--arrives", 1, 100)["wins"] == {"1": 0, "2": 0, "3": 3}
    assert simulate(*people, "--leaves", 1, 20, "--leaves", 2, 20, "--leaves", 3, 20)["unfinished"] == 3
    assert simulate(*people, "--drums", 1, 20)["minutes"] != simulate(*people)["minutes"]


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("--people adlt", 'Did you mean "adult"'),
        ("--people adult,adult --game sprint", "from 1 to 1, not 2"),
        ("--people adult --leaves 2 10", "no guest 2"),
        ("--people adult --bots hard", "seats its own bots"),
        ("--game cup", "--people"),
        ("--even", "--people"),
    ],
)
def test_a_mistake_is_named(arguments, says):
    assert says in refusal("simulate", *arguments.split())


def test_with_mixed_ages_a_player_who_is_out_does_not_flatten_the_others_handicaps():
    game = Game(replace(Setup("pigasus", (1, 2, 3), 0).as_heat(), lives={1: 2, 2: 1, 3: 1}), 0)
    game.advance(game.deadline_ns)
    game.feed(Shown(game.now_ns, game.cue_ns))
    game.advance(game.deadline_ns)
    game.feed(Press(game.now_ns + MS, 3))
    while not game.view.seats[3].out:
        game.advance(game.deadline_ns)
    coach = Coach(game, Memory(), mixed_ages=True)
    assert coach.handicaps_after(Letter(game.now_ns, 3, "PIGASUS"), (1, 2, 3)) == {1: game.rules.point_ns}


def test_with_mixed_ages_somebody_who_only_follows_seldom_wins_a_cup():
    rooms = [room_for(Choice("cup"), ["follower", *["adult"] * 3], 4, seed, wants=[YES]) for seed in range(5)]
    assert sum(next_cup(room).winners == [1] for room in rooms) <= 1
