from collections import Counter

import pytest
from helpers import give_letter, next_match, slaps

from cabinet.sim import SimulatedCabinet
from cabinet.sound.script import NAMED, transcripts, wordings
from cabinet.timing.units import MS, SECOND
from cabinet.words.english import TEXT

REMARKS = {name for name in transcripts() if wordings(name.removeprefix("say-").partition(".")[0])}


def captions(cab, seconds):
    seen = []
    for _ in range(round(seconds * 10)):
        cab.advance(100 * MS)
        seen.append(cab.caption())
    return [caption for caption in dict.fromkeys(seen) if caption]


def after_race(cab, **delays):
    slaps(cab, next_match(cab), **delays)
    cab.run_until("judged")
    return captions(cab, 2)[-1:]


def test_a_race_is_heard_in_order_and_each_squeak_as_its_slap_is_confirmed():
    with SimulatedCabinet(players=3, piles=[[0, 0]], listen=True) as cab:
        start_ns = cab.run_until("shown").time_ns
        cab.advance(100 * MS)
        cab.sounds.clear()
        slaps(cab, start_ns, s2=500, s3=600, s1=680)
        assert captions(cab, 2.4) == ["Player 1! That's a letter."]
    names = [name for _, name in cab.sounds if not name.startswith("beat")]
    assert names[:4] == ["squeak-2", "say-call-pigasus", "squeak-3", "squeak-1"]
    assert [name for name in names[4:] if name.startswith("say-")] == ["say-player-1", "say-letter"]
    assert [name for name in names[4:] if not name.startswith("say-")] == ["smack", "smack", "smack", "stamp"]
    assert 0 <= next(at for at, name in cab.sounds if name == "squeak-2") - (start_ns + 500 * MS) < 2 * MS


def test_three_firsts_in_a_row_are_a_streak_and_from_last_to_first_is_a_comeback():
    with SimulatedCabinet(players=3, seed=2, rules={"length": "classic"}) as cab:
        early = [*after_race(cab, s1=500, s2=600, s3=700), *after_race(cab, s1=500, s3=600, s2=700)]
        assert not any("Player 1" in caption for caption in early)
        assert after_race(cab, s1=500, s2=600, s3=700) == ["Player 1! Three in a row!"]
        assert after_race(cab, s3=500, s2=600, s1=700) == ["Player 3! What a comeback!"]
        assert after_race(cab, s2=300, s3=600, s1=700) == ["Player 2! Fast as lightning!"]


def test_only_a_third_false_start_is_called_one():
    with SimulatedCabinet(players=3, rules={"length": "classic"}) as cab:
        said = []
        for seat in (2, 1, 2, 2):
            give_letter(cab, seat)
            said += captions(cab, 2)[-1:]
    assert said == [
        "Player 2! Too early!",
        "Player 1! Hold your horses!",
        "Player 2! Not so fast!",
        "Player 2! Three false starts!",
    ]


@pytest.mark.parametrize(("game", "seats"), [("pigasus", 4), ("oink", 3), ("run-piggy-run", 4)])
def test_no_remark_is_heard_twice_in_a_game_and_each_is_captioned_while_it_is_said(game, seats):
    with SimulatedCabinet(game, seats, seed=3, bots=range(1, seats + 1), listen=True) as cab:
        heard, over_ns = Counter(), None
        while over_ns is None or cab.now_ns < over_ns + 8 * SECOND:
            cab.advance(250 * MS)
            for _, name in cab.sounds:
                if name in REMARKS:
                    heard[name] += 1
                    assert cab.caption().endswith(transcripts()[name])
            cab.sounds.clear()
            if over_ns is None and cab.view().winners:
                over_ns, winners = cab.now_ns, cab.view().winners
        last = cab._cabinet.announcer.remarks[-1]
    assert len(heard) >= 5
    assert set(heard.values()) == {1}
    assert ("win" in last.key, last.seat) == (True, winners[0] if len(winners) == 1 else 0)


def test_in_german_the_shouts_and_chants_are_heard_and_the_rest_is_captioned():
    with SimulatedCabinet(players=3, piles=[[0, 0]], listen=True, language="de") as cab:
        assert after_race(cab, s2=500, s3=600, s1=680) == ["Spieler 1! Das gibt einen Buchstaben."]
        cab.run_until("covered")
        cab.advance(100 * MS)
    said = {name.partition(".")[0] for _, name in cab.sounds if name.startswith("say-")}
    assert {"say-call-pigasus"} < said <= {"say-call-pigasus", "say-pass", "say-draw"}


def test_a_name_can_only_begin_a_remark():
    assert [key for key in TEXT if key.startswith("host.") and "{" in TEXT[key].removeprefix(NAMED)] == []


def test_nobody_is_praised_or_teased_for_what_their_stand_in_does():
    with SimulatedCabinet(players=2, walk_up=True, rules={"length": "classic"}) as cab:
        cab.slap(1)
        cab.slap(2)
        cab.run_until("dealt")
        about, firsts, stood_ns = set(), 0, 0
        while firsts < 3:
            result = cab.run_until("judged").result
            cab.edge(1, "pick", True)  # This guest shows that they are still here, and the other has gone.
            cab.edge(1, "pick", False, cab.now_ns + 60 * MS)
            if 2 in cab.scene().showing.stand_ins:
                firsts += bool(result.slaps) and result.slaps[0].seat == 2
                about |= {remark.seat for remark in cab._cabinet.announcer.remarks if remark.since_ns > stood_ns}
            else:
                stood_ns = cab.now_ns + 5 * SECOND
    assert about
    assert 2 not in about
