"""Who gets which seat, and what a table does about guests with no phone."""

from itertools import pairwise
from random import Random

import pytest
from phones.modelled import hold, private, seated, switched_on, to_pairing

from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.table.ballot import Ballot
from cabinet.phones.seats import MOST_UNSEATED
from cabinet.phones.transport import Choose, Leave, Pair, Stay
from cabinet.timing.units import MS, SECOND

NO_PHONE_MS, THROW_OFF_MS = 2500, 5100


def never_seated(phones, connection):
    return not any(state["seat"] or "hand" in state for _, state in phones.got[connection])


def test_a_phone_gets_the_pad_that_follows_its_cues(tmp_path):
    cab, phones = to_pairing(tmp_path)
    with cab:
        phone = phones.join()
        assert phones.take_turn(phone, 2)["say"] == "wait"
        cab.advance(50 * MS)
        cues = [state.get("cue") for _, state in phones.got[phone]]
        assert cues[:5] == ["start", "hold", "let_go", "hold", "let_go"]
        assert (cab.showing.handsets, cab.showing.without) == ({2: "paired"}, set())


@pytest.mark.parametrize("hold_ms", [60, 900, NO_PHONE_MS])
@pytest.mark.parametrize("own_pad", [None, 1])
def test_a_neighbours_slap_or_hold_does_not_take_the_phone(tmp_path, hold_ms, own_pad):
    cab, phones = to_pairing(tmp_path)
    with cab:
        phone = phones.join()
        cab.slap(2, cab.now_ns + 300 * MS, hold_ms)
        state = phones.take_turn(phone, own_pad)
        assert (state["seat"], state["also"]) == ((1, "") if own_pad else (0, "missed"))


def test_eight_guests_who_start_together_get_their_own_seats_however_slow_they_are(tmp_path):
    cab, phones = to_pairing(tmp_path, seats=(seats := range(1, 9)))
    with cab:
        for seat in seats:
            phones.of[seat] = phones.join()
            phones.followers[phones.of[seat]] = seat, lambda seat=seat: 200 + 130 * seat
            phones.say(phones.of[seat], Pair())
        assert [phones.state(seat)["cue"] for seat in seats] == ["hold", *["queue"] * 7]
        cab.run_until("act", act="lesson")
        assert [phones.state(seat)["seat"] for seat in seats] == list(seats)


def test_a_contact_that_drops_out_under_a_still_hand_does_not_spoil_an_answer(tmp_path):
    cab, phones = to_pairing(tmp_path)
    with cab:
        phone = phones.join()
        cab.edge(1, "slap", False, cab.now_ns + 600 * MS)
        cab.edge(1, "slap", True, cab.now_ns + 620 * MS)
        phones.take_turn(phone, 1)
        assert [state.get("cue") for _, state in phones.got[phone]].count("hold") == 2


def test_a_latecomer_joins_the_game_by_pairing(tmp_path):
    cab, phones = to_pairing(tmp_path)
    with cab:
        phones.pair(5)
        assert (cab.showing.party.people, phones.state(5)["pig"] is not None) == ((1, 2, 3, 5), True)


def test_a_pad_can_take_another_phone_or_throw_its_own_off_and_a_phone_can_leave(tmp_path):
    cab, phones = to_pairing(tmp_path)
    with cab:
        phones.pair(1)
        old = phones.of[1]
        phones.pair(1, 2)
        assert (phones.last(old)["seat"], phones.last(old)["also"]) == (0, "replaced")
        hold(cab, 1, NO_PHONE_MS)
        assert cab.showing.unpaired == {3}
        hold(cab, 1, THROW_OFF_MS)
        phones.say(phones.of[2], Leave())
        assert (cab.showing.handsets, phones.state(1)["also"], phones.state(2)["also"]) == (
            {},
            "thrown_off",
            "left",
        )


def test_a_pad_can_change_its_phone_in_the_middle_of_a_game(tmp_path):
    cab, phones = seated(tmp_path)
    with cab:
        old, new = phones.of[2], phones.join()
        assert phones.last(new)["also"] == "wrong_phone"
        hold(cab, 2, THROW_OFF_MS)
        assert (phones.last(old)["say"], phones.last(new)["say"]) == ("thrown_off", "resting")
        cab.advance(SECOND)
        cab.press(2)
        phones.take_turn(new, 2)
        assert cab.run_until("shown").cards[2] == phones.last(new)["hand"]


def test_a_newcomer_cannot_have_the_seat_of_a_phone_that_sleeps(tmp_path):
    cab, phones = seated(tmp_path)
    with cab:
        key = phones.state(2)["key"]
        phones.say(phones.of[2], None)
        newcomer = phones.join()
        cab.slap(2, cab.now_ns + 500 * MS)
        assert phones.take_turn(newcomer)["also"] == "missed"
        assert phones.take_turn(newcomer, 7)["also"] == "not_playing"
        owner = phones.join(key)
        assert cab.run_until("shown").cards[2] == phones.last(owner)["hand"]
        assert never_seated(phones, newcomer)


def test_a_guest_whose_seat_a_bot_holds_is_told_how_to_come_back_in_a_new_browser(tmp_path):
    cab, phones = seated(tmp_path)
    with cab:
        phones.say(phones.of[3], None)
        cab.advance(7 * SECOND)
        cab.press(1)
        cab.run_until("resumed")
        new = phones.join()
        assert phones.last(new)["say"] == "come_back"
        cab.press(3)
        phones.take_turn(new, 3)
        assert (cab.run_until("shown").cards[3], cab.showing.stand_ins) == (phones.last(new)["hand"], ())


@pytest.mark.parametrize(
    ("config", "in_lobby"),
    [(private(), "lobby"), (private("oink"), "lobby"), ('[table]\ngame = "cup"', "open")],
)
def test_a_page_with_no_seat_always_says_what_to_do_now(tmp_path, config, in_lobby):
    cab, phones = switched_on(tmp_path, config)
    with cab:
        phone = phones.join("a-code-of-an-earlier-day")
        assert phones.last(phone)["say"] == "idle"
        cab.press(1, 2)
        assert phones.last(phone)["say"] == in_lobby
        if config != private():
            while not cab.arcade.table:
                cab.advance(SECOND)
                cab.press(*[1, 2] * (not isinstance(cab.showing, Lobby)))
            assert phones.last(phone)["say"] == "open"


def test_after_a_restart_the_phone_and_the_screen_tell_the_same_story(tmp_path):
    cab, phones = seated(tmp_path)
    with cab:
        cab.lose(2, 1)
        key = phones.state(1)["key"]
    assert phones.state(1)["seat"] == 1
    cab, phones = switched_on(tmp_path)
    with cab:
        phone = phones.join(key)
        assert phones.last(phone)["say"] == "offer"
        cab.press(1)
        assert phones.last(phone)["say"] == "start"


def test_a_key_serves_one_connection_at_a_time(tmp_path):
    cab, phones = to_pairing(tmp_path)
    with cab:
        phones.pair(1)
        second = phones.join(phones.state(1)["key"])
        assert (phones.last(second), phones.dropped) == ({"say": "twice"}, {second: False})


def test_phones_with_no_seat_cannot_pile_up(tmp_path):
    cab, phones = to_pairing(tmp_path)
    with cab:
        phones.pair(1)
        crowd = [phones.join() for _ in range(MOST_UNSEATED + 2)]
        assert (list(phones.dropped), cab.showing.handsets) == (crowd[:2], {1: "paired"})


def test_activity_extends_the_countdown_but_not_for_ever(tmp_path):
    cab, phones = to_pairing(tmp_path)
    with cab:
        since_ns, fidget = cab.showing.since_ns, phones.join()
        assert cab.showing.ends_ns == since_ns + 90 * SECOND
        while cab.showing.ballot is None:
            phones.say(fidget, Pair())
            cab.advance(40 * SECOND if cab.showing.ends_ns > cab.now_ns + 40 * SECOND else SECOND)
        assert 300 < (cab.now_ns - since_ns) / SECOND < 350


@pytest.mark.parametrize(
    ("slaps", "hands", "people"),
    [((), "open", (1, 2, 3)), ((3, 1, 1, 2, 2), "private", (1, 2)), ((3, 1, 1), "open", (1, 2, 3))],
)
def test_the_table_chooses_what_to_do_about_a_guest_with_no_phone(tmp_path, slaps, hands, people):
    cab, phones = to_pairing(tmp_path)
    with cab:
        phones.pair(1, 2)
        hold(cab, 3, NO_PHONE_MS)
        cab.advance(2 * SECOND)
        assert phones.state(1)["say"] == "vote"
        cab.press(*slaps)
        cab.run_until("shown")
        assert (cab.showing.options.hands, cab.arcade.table.lineup.people) == (hands, people)
        assert (phones.state(1)["say"] == "open") == (hands == "open")


def test_a_vote_to_wait_or_a_late_scan_brings_the_code_back(tmp_path):
    cab, phones = to_pairing(tmp_path)
    with cab:
        phones.pair(1, 2)
        cab.advance(cab.showing.ends_ns + SECOND - cab.now_ns)
        cab.press(1, 1, 1)
        assert cab.showing.ballot.leading == "wait"
        cab.advance(6 * SECOND)
        assert cab.showing.ballot is None
        cab.advance(46 * SECOND)
        assert cab.showing.ballot
        phones.pair(3)
        cab.run_until("dealt")
        assert cab.showing.options.hands == "private"


def test_a_table_with_no_phones_at_all_is_asked_nothing(tmp_path):
    cab, _ = to_pairing(tmp_path, seats=(1,))
    with cab:
        hold(cab, 1, 900)
        cab.advance(3 * SECOND)
        cab.slap(1, hold_ms=NO_PHONE_MS)
        cab.run_until("act", timeout_s=4, act="lesson")
        assert cab.showing.party.options.hands == "open"


def test_a_vote_cannot_be_kept_open_by_drumming():
    ballot = Ballot(("bot", "open", "wait"))
    for second in range(30):
        ballot = ballot.slapped(1, second * SECOND)
    assert ballot.closes_ns == 20 * SECOND


@pytest.mark.parametrize("trouble", ["off", "no_network"])
def test_with_no_phones_to_be_had_the_lobby_says_why(tmp_path, trouble):
    cab, _ = switched_on(tmp_path, private(), trouble=trouble)
    with cab:
        cab.press(1)
        assert isinstance(cab.showing, Lobby)
        assert (cab.showing.party.why_open, cab.showing.party.options.hands) == (trouble, "open")


def to_rematch(folder):
    cab, phones = seated(folder, seats=(1, 2))
    cab.lose(2)
    cab.run_until("act", act="awards")
    cab.advance(3100 * MS)
    assert [phones.state(seat)["buttons"] for seat in (1, 2)] == [("stay", "leave")] * 2
    return cab, phones


def test_one_tap_keeps_a_seat_for_the_rematch_and_seats_end_with_the_sitting(tmp_path):
    cab, phones = to_rematch(tmp_path)
    with cab:
        key, known = phones.state(1)["key"], len(cab.events)
        for seat in (1, 2):
            phones.say(phones.of[seat], Stay())
        cab.press(1)
        assert (phones.state(1)["say"], phones.state(2)["say"]) == ("watch", "again")
        cab.press(2)
        cab.run_until("shown")
        assert "pairing" not in [event.act for event in cab.events[known:] if event.kind == "act"]
        assert phones.state(1)["hand"]
        phones.say(phones.of[1], None)
        cab.run_until("act", timeout_s=900, act="attract")
        for state in (phones.state(2), phones.last(phones.join(key))):
            assert (state["seat"], state["say"]) == (0, "idle")


def test_a_friend_who_takes_over_a_pad_at_the_rematch_is_offered_the_code(tmp_path):
    cab, phones = to_rematch(tmp_path)
    with cab:
        old, known = phones.of[2], len(phones.got[phones.of[2]])
        phones.say(phones.of[1], Stay())
        cab.press(1, 2)
        cab.run_until("act", act="pairing")
        assert (cab.showing.handsets, bool(cab.showing.invitation.link)) == ({1: "paired", 2: "asked"}, True)
        phones.pair(2)
        phones.say(old, Stay())
        assert cab.run_until("shown").cards[2] == phones.state(2)["hand"]
        assert not any("hand" in state for _, state in phones.got[old][known:])


def test_a_friend_who_takes_over_from_a_bot_does_not_share_the_last_players_phone(tmp_path):
    cab, phones = seated(tmp_path)
    with cab:
        old, known = phones.of[3], len(phones.got[phones.of[3]])
        cab.arcade.table.stand_in_for(3, cab.now_ns, "away")
        cab.run_until("shown")
        cab.slap(3, cab.now_ns + 200 * MS)
        cab.run_until("paused")
        phones.pair(3)
        assert cab.run_until("shown").cards[3] == phones.state(3)["hand"]
        assert not any("hand" in state for _, state in phones.got[old][known:])


def test_a_player_who_comes_back_from_a_bot_taps_once_and_plays_on(tmp_path):
    cab, phones = seated(tmp_path)
    with cab:
        cab.arcade.table.stand_in_for(3, cab.now_ns, "away")
        cab.advance(100 * MS)
        phones.say(phones.of[3], Stay())
        assert phones.state(3)["say"] == "stand_in"
        cab.press(3)
        assert cab.run_until("shown").cards[3] == phones.state(3)["hand"]
        assert "paused" not in [event.kind for event in cab.events]


def test_the_phone_of_somebody_who_misses_the_roll_call_loses_its_seat(tmp_path):
    cab, phones = to_rematch(tmp_path)
    with cab:
        phones.say(phones.of[1], Stay())
        cab.press(1)
        cab.run_until("dealt")
        cab.advance(100 * MS)
        assert (phones.state(2)["seat"], phones.state(2)["say"]) == (0, "left")


def test_a_phone_with_no_seat_gets_no_hand_and_chooses_no_card(tmp_path):
    cab, phones = seated(tmp_path)
    with cab:
        cab.run_until("shown")
        before = len(cab.journal().inputs)
        phones.say(stranger := phones.join(), Choose(1), Choose(0), Pair(), Stay(), Leave())
        assert (len(cab.journal().inputs), len(cab.showing.handsets)) == (before, 3)
        assert never_seated(phones, stranger)


class CarelessGuest:
    """Honest but careless: they touch only their own pad and phone, and do that at any moment."""

    def __init__(self, seat, phones, luck):
        self.seat, self.phones, self.luck = seat, phones, luck
        self.connection, self.key, self.connections = None, "", []
        self.typical_ms = luck.choice([300, 450, 900, 1300])

    def act(self):
        phones, luck = self.phones, self.luck
        deed = luck.choice(
            ["slap"] * 3 + ["hold", "sleep", "new browser", "tap", "tap and look away"] + ["pair"] * 4
        )
        if deed in ("slap", "hold"):
            phones.cab.slap(self.seat, hold_ms=60 if deed == "slap" else luck.randint(300, 3000))
            return
        if self.connection is not None and deed in ("sleep", "new browser"):
            self.key = phones.last(self.connection).get("key", "") if deed == "sleep" else ""
            phones.say(self.connection, None)
            phones.send(self.connection, {"seat": 0})  # A dark screen shows no cue, so the hand lets go.
            self.connection = None
            return
        if self.connection is None:
            self.connection = phones.join(self.key)
            self.connections.append(self.connection)
        if deed == "tap":
            phones.say(self.connection, luck.choice([Stay(), Choose(1), Leave()]))
        elif phones.last(self.connection).get("cue") == "start":
            phones.followers.pop(self.connection, None)
            if deed == "pair":
                phones.followers[self.connection] = (
                    self.seat,
                    lambda: round(self.typical_ms * luck.uniform(0.6, 1.4)),
                )
            phones.say(self.connection, Pair())


def careless_table(folder, seed, seconds):
    """Returns how many seats were given, and how many hands were sent."""
    luck = Random(seed)
    cab, phones = to_pairing(folder, seats=(seats := range(1, luck.randint(2, 5) + 1)))
    cab.phone_seats.turns.chance = luck
    guests, given = [CarelessGuest(seat, phones, luck) for seat in seats], 0
    with cab:
        if seed % 2:
            phones.pair(*seats)
            for guest in guests:
                guest.connections.append(phones.of[guest.seat])
                guest.connection = phones.of[guest.seat]
            cab.run_until("shown")
        end_ns = cab.now_ns + seconds * SECOND
        while cab.now_ns < end_ns:
            luck.choice(guests).act()
            cab.advance(round(luck.expovariate(len(guests) / 6) * SECOND))
    dealt, hands = {event.time_ns // MS: event.cards for event in cab.events if event.kind == "shown"}, 0
    for guest in guests:
        for connection in guest.connections:
            states = [state for _, state in phones.got[connection]]
            assert {state.get("seat", 0) for state in states} <= {0, guest.seat}
            given += sum(bool(before.get("cue") and state["seat"]) for before, state in pairwise(states))
            for state in (state for state in states if state.get("reveal") in dealt):
                hands += 1
                assert state["hand"] == dealt[state["reveal"]].get(guest.seat, ())
    return given, hands


@pytest.mark.parametrize("seeds", [range(6), pytest.param(range(6, 300), marks=pytest.mark.slow)])
def test_no_careless_guests_phone_ever_gets_another_seat_or_its_cards(tmp_path_factory, seeds):
    given, hands = map(
        sum, zip(*(careless_table(tmp_path_factory.mktemp("table"), seed, 100) for seed in seeds), strict=True)
    )
    assert given > 2 * len(seeds)
    assert hands > len(seeds)
