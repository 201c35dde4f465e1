from hashlib import sha256

import pytest
from helpers import has_match, slaps

from cabinet.arcade.table.verdict import verdict_of
from cabinet.sim import SimulatedCabinet
from cabinet.timing.pacing import FRAME_NS
from cabinet.timing.units import MS, SECOND


def digest(cab, folder):
    cab.save_sound(folder / "heard.wav")
    return sha256((folder / "heard.wav").read_bytes()).hexdigest()


WITH_AND_WITHOUT = [
    ("pigasus", [[0, 0], [1, 2], [3, 4]], [[0, 5], [1, 2], [3, 4]], "covered"),
    ("oink", [[0], [0], [0]], [[0], [1], [2]], "shown"),
    ("run-piggy-run", [[0] * 5], [[0, 0, 1, 1, 2], [1, 1, 2, 2, 0], [2, 2, 0, 0, 1]], None),
]


@pytest.mark.parametrize("slap", [False, True])
@pytest.mark.parametrize(("game", "match", "no_match", "ends_at"), WITH_AND_WITHOUT)
def test_timing_sound_and_lamps_do_not_give_a_match_away(game, match, no_match, ends_at, slap, tmp_path):
    def witness(piles):
        with SimulatedCabinet(game, 3, seed=5, piles=piles, listen=True) as cab:
            # To the slap, or to the end of the call window. In Oink that of the second flip, which matches.
            window_ms = 400 if slap else {"covered": 1700, "shown": 2300, None: 1190}[ends_at]
            end_ns = cab.run_until("shown").time_ns + window_ms * MS
            cab.slap(1, end_ns - 2 * MS if slap else end_ns + SECOND)
            lamps = []
            while cab.now_ns < end_ns:
                cab.advance(min(10 * MS, end_ns - cab.now_ns))
                lamps.append([cab.lamp(seat) for seat in (1, 2, 3)])
            events = [(event.kind, event.time_ns) for event in cab.events]
            return events, cab.sounds, lamps, cab.caption(), digest(cab, tmp_path)

    assert (heard := witness(match)) == witness(no_match)
    assert {"deal", "flip", f"music/{game}"} <= {name for _, name in heard[1]}


@pytest.mark.parametrize(("game", "piles"), [("pigasus", [[0, 5], [1, 2], [3, 4]]), ("oink", [[0], [1], [2]])])
def test_nothing_heard_before_a_reveal_depends_on_when_it_will_come(game, piles):
    waits, heard = [], []
    for seed in range(6):
        with SimulatedCabinet(game, 3, seed, piles=piles, listen=True) as cab:
            since_ns, until_ns = (cab.run_until("shown").time_ns for _ in range(2))
            waits.append(until_ns - since_ns)
            heard.append([(at_ns - since_ns, name) for at_ns, name in cab.sounds if since_ns <= at_ns < until_ns])
    assert max(waits) - min(waits) > 100 * MS
    for sounds in heard:
        assert [name for _, name in sounds] == [name for _, name in heard[0]] != []
        assert [at_ns for at_ns, _ in sounds] == pytest.approx([at_ns for at_ns, _ in heard[0]], abs=FRAME_NS)


def test_a_sprint_sounds_the_same_whatever_its_cards(tmp_path):
    heard, pairs = set(), set()
    for seed in range(5):
        with SimulatedCabinet("sprint", 1, seed, listen=True) as cab:
            cab.advance(6 * SECOND)
            heard.add(digest(cab, tmp_path))
            pairs.add(tuple(has_match(event.cards) for event in cab.events if event.kind == "shown"))
    assert len(pairs) > 1
    assert len(heard) == 1


def test_a_photo_finish_is_not_spoilt_before_its_replay_ends():
    def heard(**delays):
        with SimulatedCabinet(players=3, piles=[[0, 0]], listen=True) as cab:
            slaps(cab, cab.run_until("shown").time_ns, s1=500, **delays)
            cab.run_until("judged")
            captions = set()
            while cab.now_ns < verdict_of(cab.scene().showing).told_ns - 20 * MS:
                cab.advance(10 * MS)
                captions.add(cab.caption())
            return [sound for sound in cab.sounds if not sound[1].startswith("squeak")], captions

    assert (one := heard(s2=600, s3=605)) == heard(s2=605, s3=600)
    assert one[1] == {"", "It's a photo finish!"}
