"""A Cup on modelled phones."""

from random import Random

import pytest
from phones.modelled import hold, switched_on

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.acts.call_up import CallUp
from cabinet.arcade.acts.ceremony import Ceremony
from cabinet.arcade.acts.standings import Standings
from cabinet.games.twists import TWISTS
from cabinet.timing.units import MS, SECOND
from cabinet.words.english import TEXT

SEATS = (1, 2, 3, 4)


def paired_for_a_cup(folder, seed=3):
    cab, phones = switched_on(folder, '[table]\ngame = "cup"\n[rules]\nhands = "private"', seed=seed)
    cab.press(*SEATS)
    cab.run_until("act", act="pairing")
    cab.advance(3 * SECOND)
    phones.pair(*SEATS)
    cab._most_step_ns = 150 * MS
    return cab, phones


def play(cab, luck, until=Ceremony):
    """Yields at each showing. Everybody slaps at about one in three."""
    while not isinstance(cab.showing, until):
        assert not isinstance(cab.showing, Attract), " ".join(event.kind for event in cab.events[-40:])
        kinds = {event.kind for event in cab.step(cab.now_ns + SECOND)}
        if "shown" in kinds and cab.arcade.table:
            yield
        called_up = "act" in kinds and isinstance(cab.showing, CallUp)
        if called_up or kinds & {"slap_off_signal", "paused"} or ("shown" in kinds and luck.random() < 0.35):
            for seat in SEATS:
                cab.slap(seat, cab.now_ns + luck.randint(300, 600) * MS)


@pytest.mark.parametrize("seed", [3, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(4, 16))])
def test_phones_pair_once_and_tell_the_truth_in_every_heat(tmp_path, seed):
    cab, phones = paired_for_a_cup(tmp_path, seed)
    with cab:
        dealt = set()
        for _ in play(cab, Random(seed)):
            table = cab.arcade.table
            setup = table.game.setup
            dealt.add(setup.options.hands)
            assert not (table.phones and setup.twist and TWISTS[setup.twist].open_hands)
            for seat in table.lineup.playing - table.lineup.stand_ins:
                state = phones.state(seat)
                if table.phones:
                    assert state["hand"] == table.game.view_for(seat).seats[seat].hand
                else:
                    assert state["say"] in ("open", "stay")
        assert dealt == {"open", "private"}
        assert [event.act for event in cab.events if event.kind == "act"].count("pairing") == 1
        assert [phones.state(seat)["say"] for seat in SEATS] == ["stay"] * 4
        assert {f"phone.{state['say']}" for got in phones.got.values() for _, state in got} <= TEXT.keys()


def test_the_phone_of_somebody_who_leaves_a_cup_loses_its_seat(tmp_path):
    cab, phones = paired_for_a_cup(tmp_path)
    with cab:
        list(play(cab, Random(1), until=Standings))
        cab.advance(SECOND)
        hold(cab, 4, 2500)
        hold(cab, 4, 2500)
        assert (phones.state(4)["seat"], phones.state(4)["say"], phones.state(3)["seat"]) == (0, "left", 3)
