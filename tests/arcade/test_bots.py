"""Small seeded samples. benchmarks/balance.py asks the same questions of many more games."""

import json
from collections import Counter
from statistics import median

import pytest
from helpers import EVERY_VARIANT, pigasus

from cabinet.commands.simulate.bot_games import play_out, simulate, summarise
from cabinet.games.catalogue import listed_games
from cabinet.games.options import Options
from cabinet.games.setup import Setup
from cabinet.timing.edges import SEATS
from cabinet.timing.units import MS


def table(game, bots, games, **options):
    kinds = dict(enumerate(bots, start=1))
    setup = Setup(game, tuple(kinds), 1, Options(**options))
    return summarise(setup, kinds, simulate(setup, kinds, games))


def events(game, players, games, kind="medium", **options):
    seats = tuple(SEATS[:players])
    setups = (Setup(game, seats, seed, Options(**options)) for seed in range(games))
    return [event for setup in setups for event in play_out(setup, dict.fromkeys(seats, kind))]


@pytest.mark.parametrize("game", listed_games())
def test_a_higher_level_wins_more(game):
    wins = table(game, ["easy", "medium", "hard"], 20)["wins"]
    assert wins["1"] < wins["3"] >= wins["2"] >= wins["1"]


@pytest.mark.parametrize("game", listed_games())
def test_equal_bots_win_equally_often(game):
    result = table(game, ["medium"] * 3, 90)
    fair = result["fair_wins"]
    assert sum((wins - fair) ** 2 / fair for wins in result["wins"].values()) < 9.21  # Chi-squared, p = 0.01.
    assert 1.5 <= result["minutes"]["median"] <= 6


@pytest.mark.parametrize(("game", "variants"), EVERY_VARIANT, ids=str)
@pytest.mark.parametrize("kind", ["masher", "holder", "blind", "follower", "sleeper"])
def test_not_looking_does_not_pay(game, variants, kind):
    others = ["medium"] * (listed_games()[game].fewest_players - 1)
    result = table(game, [kind, *others], 10, **dict.fromkeys(variants, True))
    assert result["unfinished"] == 0
    assert result["wins"]["1"] <= result["fair_wins"]


@pytest.mark.parametrize(
    ("game", "figure", "expected", "error"),
    [("pigasus", "letters_per_game", 18.6, 1), ("run-piggy-run", "mean_passes", 2.8, 0.2)],
)
def test_ideal_players_give_the_figures_of_an_independent_simulation(game, figure, expected, error):
    assert table(game, ["ideal"] * 3, 30, length="classic")[figure] == pytest.approx(expected, abs=error)


def test_bots_are_slower_with_more_to_scan_and_no_two_reactions_are_alike():
    def calls(players):
        results = [event.result for event in events("pigasus", players, 3) if event.kind == "judged"]
        return [result.slaps[0].time_ns - result.shown_ns for result in results if result.outcome == "last"]

    few, many = calls(2), calls(8)
    assert 500 * MS < median(few) < median(many)
    assert len(set(many)) == len(many)


def test_bots_err_bluff_challenge_and_invent_signs():
    seen = events("pigasus", 5, 8, "easy", bluff=True, new_sign=True)
    assert Counter(event.caught for event in seen if event.kind == "challenge").keys() == {True, False}
    assert len({event.sign for event in seen if event.kind == "sign"}) > 4
    assert any(event.kind == "penalty" for event in events("oink", 4, 1, "easy"))


def test_simulate_prints_the_same_games_as_json_or_a_table_on_any_number_of_cores():
    command = ("simulate", "--game", "oink", "--players", 3, "--games", 12, "--seed", 5, "--seat", 2, "sleeper")
    one, two = (json.loads(pigasus(*command, "--json", "--jobs", jobs).stdout) for jobs in (1, 2))
    assert one == two
    assert (one["games"], one["bots"]["2"], one["wins"]["2"]) == (12, "sleeper", 0)
    assert one["ties"] > 0
    assert f"{one['minutes']['median']} (eight in ten" in pigasus(*command).stdout


def test_a_table_at_which_nobody_calls_is_given_up_on():
    assert table("pigasus", ["sleeper"] * 2, 1)["unfinished"] == 1
