"""A game on modelled phones: fair reveals, lost phones, what each phone says, and secrecy."""

from random import Random

import pygame
import pytest
from helpers import kinds
from phones.modelled import hold, race, seated, switched_on

from cabinet.arcade.scene import Hud
from cabinet.arcade.scores.reactions import reactions
from cabinet.arcade.table.phones import REVEAL_LEAD_NS
from cabinet.games.game import replay
from cabinet.games.journal import Journal
from cabinet.phones.transport import Choose, Join, Lag
from cabinet.screen.draw.camera import open_camera
from cabinet.sound.speaker import Speaker
from cabinet.sound.tape import Tape
from cabinet.timing.edges import Fault
from cabinet.timing.units import MS, SECOND
from cabinet.words.english import TEXT


def test_cards_are_sent_just_ahead_and_reactions_count_from_the_reveal(tmp_path):
    cab, phones = seated(tmp_path)
    with cab:
        shown = cab.run_until("shown")
        sent_ns, state = next(entry for entry in phones.got[phones.of[1]] if "reveal" in entry[1])
        assert (state["hand"], state["reveal"], shown.time_ns - sent_ns) == (
            (0, 0),
            shown.time_ns // MS,
            REVEAL_LEAD_NS,
        )
        assert cab.showing.view.since_ns == shown.time_ns
        for place in (1, 0):
            phones.say(phones.of[2], Choose(place))
            assert phones.state(2)["marker"] == place


@pytest.mark.parametrize("late_ms", [None, 80])
def test_a_missed_reveal_never_costs_a_letter(tmp_path, late_ms):
    cab, phones = seated(tmp_path)
    with cab:
        phones.late[3] = late_ms
        start_ns = cab.run_until("shown").time_ns
        for seat in (1, 2, 3):
            cab.slap(seat, start_ns + (100 + 10 * seat) * MS)
        cab.run_until("paused")
        assert (cab.showing.pause.reason, cab.showing.pause.seats) == ("phone", (3,))
        phones.late.clear()
        cab.run_until("shown")
        assert not {"judged", "letter"} & set(kinds(cab))


def test_a_tap_takes_its_turn_behind_an_earlier_slap(tmp_path):
    """Both wait in the merge for a slow phone. The slap was first, so there is no longer a card to choose."""
    cab, phones = seated(tmp_path)
    with cab:
        phones.trip[3] = iter([20, 600]).__next__
        cab.slap(1, cab.run_until("shown").time_ns + 200 * MS)
        cab.advance(300 * MS)
        phones.say(phones.of[2], Choose(1 - phones.state(2)["marker"]))
        cab.run_until("judged")
        assert "pick" not in [getattr(item, "button", "") for item in cab.arcade.table.game.journal().inputs]


def test_a_race_waits_for_a_slow_answer_and_then_stands(tmp_path):
    cab, phones = seated(tmp_path)
    with cab:
        phones.trip[3] = iter([20, 900]).__next__
        race(cab, 1, 2, 3)
        assert (cab.run_until("letter").seat, "paused" in kinds(cab)) == (3, False)


@pytest.mark.parametrize("tells", [True, False])
def test_the_lead_grows_to_suit_the_slowest_of_eight_links(tmp_path, tells):
    """A page tells of its lag. For one that does not, the lead is learnt from a miss."""
    seats, luck = tuple(range(1, 9)), Random(1)
    cab, phones = seated(tmp_path, seats=seats)
    with cab:
        phones.trip[5] = lambda: luck.randint(30, 350)
        phones.say(phones.of[5], *[Lag(350)] * tells)
        known = len(cab.events)
        while not cab.showing.view.winners:
            if cab.step(cab.now_ns + SECOND) and cab.events[-1].kind == "shown" and luck.random() < 0.4:
                for seat in cab.arcade.table.lineup.present:
                    cab.slap(seat, cab.events[-1].time_ns + luck.randint(300, 700) * MS)
        played = kinds(cab)[known:]
        assert played.count("shown") > 50
        assert played.count("paused") in ((0,) if tells else (1, 2))


@pytest.mark.parametrize(("slaps", "stand_ins"), [((1,), (3,)), ((1, 1, 1), ())])
def test_a_phone_that_no_lead_can_help_is_named_and_the_table_has_a_way_on(tmp_path, slaps, stand_ins):
    cab, phones = seated(tmp_path)
    with cab:
        phones.late[3] = 200
        cab.advance(60 * SECOND)
        pause = cab.showing.pause
        assert (kinds(cab).count("paused"), pause.seats, cab.showing.handsets[3]) == (3, (3,), "slow")
        assert (phones.state(3)["say"], phones.state(1)["say"]) == ("slow", "paused")
        cab.press(*slaps)
        cab.run_until("resumed")
        assert cab.showing.stand_ins == stand_ins


def lose_phone(cab, phones, seat=3):
    cab.run_until("shown")
    phones.say(phones.of[seat], None)
    cab.run_until("paused")


@pytest.mark.parametrize("way_out", ["comes back", "new phone", "bot", "open hands"])
def test_a_lost_phone_is_waited_for_and_then_there_are_ways_on(tmp_path, way_out):
    cab, phones = seated(tmp_path)
    with cab:
        key = phones.state(3)["key"]
        lose_phone(cab, phones)
        cab.press(1, 3)
        assert (cab.showing.pause.counting, cab.showing.pause.ballot.votes) == (False, {})
        cab.advance(7 * SECOND)
        if way_out == "comes back":
            phones.of[3] = phones.join(key)
        elif way_out == "new phone":
            phones.pair(3)
        cab.press(*{"comes back": (), "new phone": (), "bot": (1,), "open hands": (3, 3, 1, 1)}[way_out])
        cab.run_until("shown")
        cab.advance(500 * MS)
        play = cab.showing
        assert (play.pause, play.stand_ins) == (None, (3,) if way_out == "bot" else ())
        assert bool(play.view.seats[3].hand) == (way_out == "open hands") == (phones.state(1)["say"] == "open")
        assert way_out in ("bot", "open hands") or len(phones.state(3)["hand"]) == 2
        assert way_out != "new phone" or phones.last(phones.join(key))["say"] == "replaced"
        game = cab.arcade.table.game
        assert replay(Journal.from_json(game.journal().to_json())).view == game.view


def test_a_phone_that_keeps_dropping_out_is_put_to_the_table_too(tmp_path):
    cab, phones = seated(tmp_path)
    with cab:
        key = phones.state(3)["key"]
        for times in (1, 2, 3):
            lose_phone(cab, phones)
            phones.of[3] = phones.join(key, lost=True)
            assert (cab.showing.handsets[3] == "slow") == (not cab.showing.pause.counting) == (times == 3)


def test_a_guest_who_switches_apps_is_told_to_keep_the_page_open_and_is_voted_on_only_if_it_goes_on(tmp_path):
    cab, phones = seated(tmp_path)
    with cab:
        key, told = phones.state(3)["key"], []
        for _ in range(6):
            lose_phone(cab, phones)
            phones.of[3] = phones.join(key)
            told.append((phones.state(3)["say"], phones.state(3)["also"], cab.showing.pause.counting))
            cab.press(1, 2)
        assert told == [("ready", "restless", True)] * 5 + [("restless", "", False)]
        assert cab.showing.pause.ballot.choices == ("bot", "open", "wait")


def test_a_page_that_is_reloaded_while_cards_are_up_is_told_to_show_them_at_once(tmp_path):
    cab, phones = seated(tmp_path)
    with cab:
        key, cards = phones.state(1)["key"], cab.run_until("shown").cards
        assert not any(state.get("revealed") for _, state in phones.got[phones.of[1]])
        cab.advance(300 * MS)
        phones.say(phones.of[1], None)
        phones.say(99, Join(key))
        assert (phones.last(99)["hand"], phones.last(99)["revealed"], cab.showing.pause) == (cards[1], True, None)


def test_one_player_alone_cannot_open_everybodys_hands(tmp_path):
    cab, phones = seated(tmp_path)
    with cab:
        lose_phone(cab, phones)
        cab.advance(7 * SECOND)
        cab.press(3, 3)
        cab.advance(15 * SECOND)
        assert (cab.showing.options.hands, cab.showing.pause.counting) == ("private", False)


def test_a_table_that_has_walked_off_with_its_phones_makes_way_for_a_newcomer(tmp_path):
    cab, phones = seated(tmp_path)
    with cab:
        lose_phone(cab, phones)
        cab.press(7)
        cab.run_until("act", timeout_s=31, act="lobby")
        assert cab.showing.party.people == (7,)


def test_a_stand_ins_slaps_are_not_the_players(tmp_path):
    cab, phones = seated(tmp_path)
    with cab:
        cab.arcade.table.stand_in_for(3, cab.now_ns, "away")
        race(cab, 1, 2)
        assert phones.state(3)["also"] == "stand_in"
        result, table = cab.run_until("judged").result, cab.arcade.table
        assert {slap.seat for slap in result.slaps} == {1, 2, 3}
        assert ({slap.seat for slap in reactions(table.history)}, table.lineup.stand_ins) == ({1, 2}, {3})


@pytest.mark.parametrize("hides_at", ["shown", "judged", "challenge_open"])
def test_a_fair_race_stands_although_its_loser_hides_the_page(tmp_path, hides_at):
    cab, phones = seated(tmp_path, rules="bluff = true")
    with cab:
        race(cab, 1, 2, 3)
        cab.advance(100 * MS) if hides_at == "shown" else cab.run_until(hides_at)
        phones.say(phones.of[3], None)
        cab.run_until("paused")
        assert [state.letters for state in cab.showing.view.seats.values()] == [0, 0, 1]


@pytest.mark.parametrize("lost", ["phone", "pad"])
def test_a_pause_that_was_asked_for_waits_for_a_slap_whatever_comes_and_goes(tmp_path, lost):
    cab, phones = seated(tmp_path)
    with cab:
        key = phones.state(1)["key"]
        hold(cab, 1, 2200)
        cab.advance(5 * SECOND)
        if lost == "phone":
            phones.say(phones.of[1], None)
            cab.advance(10 * SECOND)
            phones.of[1] = phones.join(key)
        else:
            cab.arcade.table.update_faults([Fault(frozenset({2}), "Unplugged.")], cab.now_ns)
            assert cab.showing.pause.reason == "fault"
        cab.advance(10 * SECOND)
        pause = cab.showing.pause
        assert (pause.reason, pause.counting, phones.state(1)["say"]) == ("asked", False, "resting")
        cab.press(2)
        cab.run_until("resumed", timeout_s=4)


def after_a_power_cut(folder, **line):
    cab, _ = seated(folder)
    with cab:
        race(cab, 1, 2, 3)
        cab.run_until("letter")
        cab.advance(SECOND)
    cab, phones = switched_on(folder, **line)
    cab.press(1)
    return cab, phones


def test_after_a_power_cut_everybody_has_time_to_pair_again(tmp_path):
    cab, phones = after_a_power_cut(tmp_path)
    with cab:
        for seat, seconds in ((1, 40), (2, 15), (3, 15)):
            for _ in range(seconds):
                cab.press(1)
                cab.advance(850 * MS)
            phones.pair(seat)
        cards = cab.run_until("shown").cards
        assert (cab.showing.stand_ins, cab.showing.view.seats[3].letters) == ((), 1)
        assert {seat: phones.state(seat)["hand"] for seat in cards} == cards


def test_after_a_power_cut_with_phones_off_a_slap_opens_the_hands(tmp_path):
    cab, _ = after_a_power_cut(tmp_path, trouble="off")
    with cab:
        cab.advance(5 * SECOND)
        assert (cab.showing.pause.ballot.choices, cab.showing.options.hands) == (("open",), "private")
        cab.press(2)
        cab.run_until("shown", timeout_s=7)
        assert (cab.showing.options.hands, cab.showing.stand_ins) == ("open", ())


def says(phones):
    return [phones.state(seat)["say"] for seat in (1, 2, 3)]


def test_each_phone_says_what_to_do_through_a_bluff(tmp_path):
    cab, phones = seated(tmp_path, rules="bluff = true")
    with cab:
        cab.slap(2, cab.run_until("shown").time_ns + 300 * MS)
        assert (says(phones), phones.state(1)["also"]) == (["play"] * 3, "choose")
        cab.advance(400 * MS)
        assert says(phones) == ["race", "watch", "race"]
        cab.press(1, 3)
        cab.advance(200 * MS)
        assert says(phones) == ["hands_off"] * 3
        cab.run_until("challenge_open")
        assert says(phones) == ["challenge", "called", "challenge"]


def test_each_phone_says_what_to_do_about_a_new_sign(tmp_path):
    cab, phones = seated(tmp_path, rules='new_sign = true\nrulings = "printed"')
    with cab:
        cab.run_until("sign_wanted")
        assert says(phones) == ["inventing", "inventing", "invent"]
        sign = cab.run_until("sign").sign
        assert (says(phones), phones.state(1)["sign"]) == (["try"] * 3, sign)
        cab.run_until("shown")
        assert says(phones) == ["sign"] * 3


def test_each_phone_says_what_to_do_about_a_dare(tmp_path):
    cab, phones = seated(tmp_path, rules="new_sign = true")
    with cab:
        cab.run_until("sign_wanted")
        assert says(phones) == ["picking_dare", "picking_dare", "pick_dare"]
        cab.slap(1, cab.run_until("shown").time_ns + 300 * MS)
        assert says(phones) == ["dare"] * 3
        cab.advance(400 * MS)
        assert says(phones) == ["watch", "race.dare", "race.dare"]


def test_each_phone_says_what_to_do_in_the_lap(tmp_path):
    cab, phones = seated(tmp_path, "run-piggy-run")
    with cab:
        cab.lose(2, 5)
        while cab.showing.view.stage != "lap":
            cab.press(*[1] * (cab.showing.view.stage == "signal"))
            cab.advance(200 * MS)
        assert says(phones) == ["lap.other", "lap", "lap.other"]
        assert {f"phone.{state['say']}" for got in phones.got.values() for _, state in got} <= TEXT.keys()


HIDDEN = {
    "pigasus": ({1: (0, 0, 1), 3: (4, 5, 6)}, [{2: (7, 7, 7)}, {2: (8, 9, 10)}]),
    "run-piggy-run": (
        {1: (0, 0, 0, 1, 1), 2: (0, 0, 1, 1, 1)},
        [{3: (2, 2, 2, 2, 3), 4: (3, 3, 3, 3, 2)}, {3: (3, 2, 3, 2, 2), 4: (2, 3, 3, 2, 3)}],
    ),
}


@pytest.mark.parametrize("game", HIDDEN)
def test_nothing_that_a_phone_or_the_room_is_given_depends_on_others_cards(tmp_path, game):
    """Through a pass, a call by seat 1, the race and its verdict."""

    def witness(others):
        (folder := tmp_path / str(len(list(tmp_path.iterdir())))).mkdir()
        cab, phones = seated(folder, game, HIDDEN[game][0] | others, seats=tuple(sorted(HIDDEN[game][0] | others)))
        tape, room = Tape(lambda: cab.now_ns), []
        cab.loop.listeners.append(Speaker(tape))
        with cab, open_camera((320, 180)) as camera:
            called = False
            while cab.showing.view.stage != "verdict" or cab.now_ns < cab.showing.view.since_ns + SECOND:
                cab.advance(200 * MS)
                if kinds(cab).count("shown") == 2 and not called:
                    called = True
                    cab.slap(1, cab.now_ns + 150 * MS)
                picture = camera.picture(cab.loop.scene(cab.now_ns), Hud(""))
                room.append((pygame.image.tobytes(picture, "RGB"), cab.lit, list(tape.heard)))
        received = {
            seat: [(at_ns, state | {"key": ""}) for at_ns, state in phones.got[connection]]
            for seat, connection in phones.of.items()
        }
        return received, room

    (one, room), (other, other_room) = map(witness, HIDDEN[game][1])
    assert one[1] == other[1]
    assert one[3 if game == "run-piggy-run" else 2] != other[3 if game == "run-piggy-run" else 2]
    assert room == other_room
    assert len({picture for picture, _, _ in room}) > 10
