"""Who gets which seat, and what a table does about guests with no phone."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from phones.modelled import hold, private, seated, switched_on, to_pairing

from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.acts.pairing import Pairing
from cabinet.arcade.table.ballot import Ballot
from cabinet.phones.seats import MOST_UNSEATED
from cabinet.phones.transport import ON_HOTSPOT, Choose, Claim
from cabinet.timing.units import MS, SECOND


def states(cab):
    return [handset.state for handset in cab.showing.handsets.values()]


def test_only_the_named_pad_confirms_and_further_slaps_do_nothing(tmp_path):
    cab, phones = to_pairing(tmp_path)
    with cab:
        phones.scan(1)
        cab.press(2, 3, 2)
        assert (states(cab), phones.state(1)["say"]) == (["scanned", "none", "none"], "confirm")
        cab.press(1, 1, 1)
        assert (states(cab), phones.state(1)["say"]) == (["paired", "none", "none"], "wait")
        assert (cab.showing.without, cab.showing.ballot) == (frozenset(), None)


def test_two_phones_that_name_one_pad_are_both_asked_again(tmp_path):
    cab, phones = to_pairing(tmp_path)
    with cab:
        phones.scan(1)
        phones.say(other := phones.join(phones.code), Claim(1))
        cab.press(1)
        assert states(cab) == ["none"] * 3
        assert [phones.last(each)["also"] for each in (phones.of[1], other)] == ["clash"] * 2


def test_a_wrong_tap_lapses_or_is_taken_back_and_a_paired_seat_cannot_be_named(tmp_path):
    cab, phones = to_pairing(tmp_path)
    with cab:
        phones.scan(2)
        cab.advance(21 * SECOND)
        cab.press(2)
        assert (states(cab), phones.state(2)["say"]) == (["none"] * 3, "pick")
        phones.pair(1)
        phones.say(phones.of[2], Claim(1))
        cab.press(1)
        assert (phones.state(2)["free"], len(phones.state(2)["pads"]), phones.state(1)["say"]) == (
            [2, 3],
            3,
            "wait",
        )
        phones.say(phones.of[1], Claim(0))
        assert (states(cab), phones.state(1)["say"]) == (["none"] * 3, "pick")


def test_a_program_of_the_first_release_pairs_by_its_seats_link_and_a_slap(tmp_path):
    cab, phones = to_pairing(tmp_path)
    with cab:
        phones.of = {seat: phones.join(cab.showing.handsets[seat].link.partition("#")[2]) for seat in (3, 1, 2)}
        assert phones.state(1)["check"] == cab.showing.handsets[1].check != ""
        cab.press(1, 2, 3)
        cards = cab.run_until("shown").cards
        assert {seat: phones.state(seat)["hand"] for seat in cards} == cards


def test_a_link_that_is_refused_says_why(tmp_path):
    cab, phones = to_pairing(tmp_path)
    with cab:
        code = phones.code
        phones.pair(1, 2)
        key, replaced = phones.state(1)["key"], phones.state(2)["key"]
        phones.say(phones.of[2], None)
        phones.pair(2)

        def answer(token):
            return phones.last(connection := phones.join(token))["say"], phones.dropped.get(connection)

        assert [answer(token) for token in (code[1:], "x", key, replaced, ON_HOTSPOT)] == [
            ("mistyped", True),
            ("mistyped", True),
            ("twice", False),
            ("replaced", True),
            ("expired", True),
        ]
        cab.arcade.rest(cab.now_ns)
        assert [answer(token) for token in (code, key)] == [("expired", True)] * 2


def test_on_the_hotspot_a_phone_needs_no_code_and_can_come_early(tmp_path):
    cab, phones = switched_on(tmp_path, private(), hotspot=True)
    with cab:
        early = phones.join(ON_HOTSPOT)
        assert phones.last(early)["say"] == "full"
        cab.press(2)
        cab.run_until("act", act="pairing")
        phones.say(early, Claim(2))
        cab.press(2)
        assert phones.last(early)["say"] == "wait"


def test_phones_with_no_seat_cannot_pile_up(tmp_path):
    cab, phones = to_pairing(tmp_path)
    with cab:
        phones.pair(1)
        crowd = [phones.join(phones.code) for _ in range(MOST_UNSEATED + 2)]
        assert (list(phones.dropped), states(cab)[0]) == (crowd[:2], "paired")


def test_activity_extends_the_countdown_but_not_for_ever(tmp_path):
    cab, phones = to_pairing(tmp_path)
    with cab:
        since_ns, fidget = cab.showing.since_ns, phones.join(phones.code)
        assert cab.showing.ends_ns == since_ns + 90 * SECOND
        while cab.showing.ballot is None:
            phones.say(fidget, Claim(0))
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
        hold(cab, 3, 900)
        cab.advance(3 * SECOND)
        assert phones.state(1)["say"] == "vote"
        cab.press(*slaps)
        cab.run_until("shown")
        assert (cab.showing.options.hands, cab.arcade.table.people) == (hands, people)
        assert (phones.state(1)["say"] == "open") == (hands == "open")


def test_a_vote_to_wait_or_a_late_scan_brings_the_code_back(tmp_path):
    cab, phones = to_pairing(tmp_path)
    with cab:
        phones.pair(1, 2)
        cab.advance(88 * SECOND)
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
        cab.run_until("act", timeout_s=3, act="lesson")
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


def test_keys_last_through_a_rematch_and_end_with_the_sitting(tmp_path):
    cab, phones = seated(tmp_path, seats=(1, 2))
    with cab:
        key, known = phones.state(1)["key"], len(cab.events)
        cab.lose(2)
        cab.run_until("act", act="awards")
        cab.advance(3100 * MS)
        cab.press(1)
        assert (phones.state(1)["say"], phones.state(2)["say"]) == ("watch", "again")
        cab.press(2)
        cab.run_until("shown")
        assert "pairing" not in [event.act for event in cab.events[known:] if event.kind == "act"]
        assert phones.state(1)["hand"]
        cab.run_until("act", timeout_s=900, act="attract")
        assert all(phones.dropped[connection] for connection in (*phones.of.values(), phones.join(key)))


def test_a_leavers_phone_loses_its_seat(tmp_path):
    cab, phones = seated(tmp_path)
    with cab:
        key = phones.state(3)["key"]
        cab.arcade.table.stand_in_for(3, cab.now_ns, "away")
        while cab.arcade.table:
            cab.press(1, 2)
            cab.advance(2 * SECOND)
        assert (phones.state(3), phones.dropped) == ({"say": "left"}, {phones.of[3]: True})
        assert phones.last(phones.join(key)) == {"say": "left"}


def test_so_does_the_phone_of_somebody_who_misses_the_roll_call(tmp_path):
    cab, phones = seated(tmp_path, seats=(1, 2))
    with cab:
        cab.lose(2)
        cab.run_until("act", act="awards")
        cab.advance(3100 * MS)
        cab.press(1)
        cab.run_until("dealt")
        cab.advance(100 * MS)
        assert (phones.state(2), phones.dropped) == ({"say": "left"}, {phones.of[2]: True})


def test_a_phone_that_is_not_confirmed_gets_no_hand_and_chooses_no_card(tmp_path):
    cab, phones = seated(tmp_path)
    with cab:
        cab.run_until("shown")
        cab.advance(100 * MS)
        phones.say(phones.of[2], None)
        cab.phone_seats.invite(2)  # The worst case: a stranger can name the seat while its cards are up.
        stranger = phones.join(cab.phone_seats.handsets[2].link.partition("#")[2])
        marker = cab.arcade.table.game.view_for(2).seats[2].marker
        phones.say(stranger, Choose(1 - marker))
        assert (cab.showing.view.stage, cab.showing.pause) == ("up", None)
        assert cab.arcade.table.game.view_for(2).seats[2].marker == marker
        assert {(state["say"], "hand" in state) for _, state in phones.got[stranger]} == {("confirm", False)}


GUESTS = (1, 2, 3)
guest = st.sampled_from(GUESTS)
STEPS = st.lists(
    st.one_of(
        st.tuples(st.sampled_from(["scan", "tap", "slap", "pair", "reload", "drop", "undo", "choose"]), guest),
        st.tuples(st.just("swap"), guest, guest),
        st.tuples(st.just("wait"), st.sampled_from([1, 4, 8, 25])),
    ),
    max_size=30,
)


@settings(max_examples=60, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck))
@given(STEPS, st.booleans(), STEPS)
def test_no_phone_ever_gets_another_seats_cards(tmp_path_factory, before, then_all_pair, after):
    """Guests scan, open each other's links, slap, reload and drop out in any order, before a game and in it."""
    cab, phones = to_pairing(tmp_path_factory.mktemp("table"))
    holder, links = {}, {}

    def connect(who, token):
        if who in phones.of:
            phones.say(phones.of[who], None)
        phones.of[who] = phones.join(token)
        holder[phones.of[who]] = who

    def do(step, who, other=None):
        if step == "wait":
            cab.advance(who * SECOND)
        if step in ("scan", "pair"):
            links[who] = cab.phone_seats.invitation.link.partition("#")[2]
            connect(who, links[who])
        if step == "swap" and other in links:
            connect(who, links[other])
        if who in phones.of and step != "wait":
            if step == "reload":
                connect(who, phones.state(who).get("key", "none"))
            elif step in (
                messages := {"tap": Claim(who), "pair": Claim(who), "undo": Claim(0), "choose": Choose(1)}
            ):
                phones.say(phones.of[who], messages[step])
            elif step == "drop":
                phones.say(phones.of[who], None)
        if step in ("slap", "pair"):
            cab.press(who)

    with cab:
        for step in before:
            do(*step)
        if then_all_pair and isinstance(cab.showing, Pairing):
            for who in GUESTS:
                do("pair", who)
            cab.run_until("shown")
            assert all(phones.state(who)["hand"] for who in GUESTS)
        for step in after:
            do(*step)
        cab.advance(3 * SECOND)
    dealt = {event.time_ns // MS: event.cards for event in cab.events if event.kind == "shown"}
    for connection, got in phones.got.items():
        who = holder[connection]
        for _, state in got:
            assert state.get("seat", 0) in (0, who)
            if state.get("reveal") in dealt:
                assert state["hand"] == dealt[state["reveal"]].get(who, ())
