"""Cups that once had no end, played through the public harness with nothing but slaps and holds."""

from helpers import has_match, kinds

from cabinet.arcade.modes.cup import programme
from cabinet.games.chance import Chance
from cabinet.games.rulings import MOST_SLAP_OFFS
from cabinet.sim import SimulatedCabinet
from cabinet.timing.units import MS, SECOND


def cup_for_two(tmp_path, seed=0, rules=""):
    (config := tmp_path / "config.toml").write_text(f"[table]\ngame = 'cup'\ngames = ['pigasus']\n[rules]\n{rules}")
    cab = SimulatedCabinet(walk_up=True, config=config, seed=seed)
    cab.slap(1)
    cab.slap(2)
    return cab


def play_heat(cab, *seats):
    """They slap at every match and every signal, in that order. Returns the heat's events."""
    cab.run_until("dealt", timeout_s=120)
    first = len(cab.events)
    while (event := cab.run_until("shown", "slap_off_signal", "paused", "game_over")).kind != "game_over":
        if event.kind != "shown" or has_match(event.cards):
            for place, seat in enumerate(seats):
                cab.slap(seat, cab.now_ns + (400 + 50 * place) * MS)
    return cab.events[first:]


def test_a_new_sign_heat_that_ends_level_is_settled_though_the_players_only_slap(tmp_path):
    def second_twist(seed):
        return programme.draw(["pigasus"], 2, Chance(seed, "programme"), known=(), barred=["bluff"])[1].twist

    seed = next(seed for seed in range(500) if second_twist(seed) == "new_sign")
    with cup_for_two(tmp_path, seed, "rulings = 'printed'") as cab:
        play_heat(cab, 1, 2)
        heat = play_heat(cab, 1, 2)
        assert cab.journal().setup.options.new_sign
        assert [event.kind for event in heat].count("slap_off") == MOST_SLAP_OFFS
        assert len(cab.view().winners) == 1


def test_one_of_two_who_leaves_and_comes_back_a_heat_later_has_their_pig_and_one_is_champion(tmp_path):
    with cup_for_two(tmp_path) as cab:
        play_heat(cab, 2, 1)
        pigs = cab.scene().characters
        cab.run_until("act")
        cab.hold(2, 2600)
        cab.hold(2, 2600, cab.now_ns + 3 * SECOND)
        play_heat(cab, 1)
        assert 2 not in cab.view().seats
        cab.slap(2, cab.run_until("act").time_ns + SECOND)
        for _ in range(5):
            if "champion" not in kinds(cab):
                play_heat(cab, 2, 1)
        assert (kinds(cab).count("champion"), cab.scene().characters) == (1, pigs)
