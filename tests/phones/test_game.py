"""Pairing, secrecy and lost phones, on the virtual clock, with phones that record what they are sent."""

from collections import defaultdict
from itertools import count

import pygame
import pytest
from helpers import kinds
from whole import Whole

from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.acts.pairing import Pairing
from cabinet.arcade.phones import REVEAL_LEAD_NS
from cabinet.arcade.scene import Legend
from cabinet.games.game import replay
from cabinet.games.journal import Journal
from cabinet.phones.line import Choose, Join, Ready, Seen
from cabinet.screen.draw.camera import open_camera
from cabinet.sound.speaker import Speaker
from cabinet.support.structs import replace
from cabinet.timing.units import MS, SECOND

PRIVATE = '[table]\nfill_to = 3\ngame = "{}"\n[rules]\nhands = "private"\n'


class Phones:
    """Stands in for the server. Each phone answers a reveal 100 ms after it, unless it is `late`."""

    trouble, address = "", "http://cabinet"

    def __init__(self):
        self.cab, self.got, self.dropped, self.late, self.of = None, defaultdict(list), {}, {}, {}
        self._inbox, self._numbers = [], count()

    def take(self):
        due = [entry for entry in self._inbox if entry[0] <= self.cab.now_ns]
        self._inbox = [entry for entry in self._inbox if entry not in due]
        return [entry[1:] for entry in due]

    def send(self, connection, state):
        self.got[connection].append((self.cab.now_ns, state))
        if "reveal" in state and (late_ms := self.late.get(state["seat"], 0)) is not None:
            self._inbox.append(((state["reveal"] + 100) * MS, connection, Seen(state["reveal"], late_ms)))

    def drop(self, connection, *, for_good):
        self.dropped[connection] = for_good

    def say(self, connection, *messages):
        self._inbox += [(0, connection, message) for message in messages]
        self.cab.advance(50 * MS)

    def join(self, token):
        self.say(connection := next(self._numbers), Join(token), Ready())
        return connection

    def scan(self, seat):
        self.of[seat] = self.join(self.cab.showing.handsets[seat].link.partition("#")[2])

    def state(self, seat):
        return self.got[self.of[seat]][-1][1]


def to_pairing(folder, game="pigasus", seats=(1, 2, 3)):
    cab = Whole(folder, PRIVATE.format(game), line=(phones := Phones()), most_step_ns=20 * MS)
    phones.cab = cab
    cab.press(*seats)
    cab.run_until("act", act="pairing")
    cab.advance(3 * SECOND)
    return cab, phones


def seated(folder, game="pigasus", tops=None, seats=(1, 2, 3)):
    cab, phones = to_pairing(folder, game, seats)
    for seat in seats:
        phones.scan(seat)
        cab.press(seat)
    cab.run_until("dealt")
    cab.arcade.start(replace(cab.arcade.table.game.setup, tops=tops or {1: (0, 0)}), {}, cab.now_ns)
    return cab, phones


def test_a_code_works_once_and_only_the_seats_own_pad_confirms_it(tmp_path):
    cab, phones = to_pairing(tmp_path)
    with cab:
        code = cab.showing.handsets[1].link.partition("#")[2]
        assert len(code) >= 22
        phones.scan(1)
        assert phones.state(1)["check"] == cab.showing.handsets[1].check
        assert [phones.dropped.get(phones.join(token)) for token in (code, "guess", phones.state(1)["key"])] == [
            True,
            True,
            False,
        ]
        cab.press(2)
        assert cab.showing.handsets[1].state == "scanned"
        cab.advance(21 * SECOND)
        assert phones.dropped[phones.of[1]]
        assert code not in cab.showing.handsets[1].link != ""
        phones.scan(1)
        cab.press(1)
        assert (cab.showing.handsets[1].state, phones.state(1)["say"]) == ("paired", "wait")


def test_one_player_with_no_phone_opens_the_hands(tmp_path):
    cab, phones = to_pairing(tmp_path, seats=(1, 2))
    with cab:
        phones.scan(1)
        cab.press(1, 2)
        cab.run_until("dealt")
        assert cab.showing.options.hands == "open"


@pytest.mark.parametrize("trouble", ["off", "no_network"])
def test_with_no_phones_to_be_had_the_lobby_says_why(tmp_path, trouble):
    (phones := Phones()).trouble = trouble
    with Whole(tmp_path, PRIVATE.format("pigasus"), line=phones) as cab:
        phones.cab = cab
        cab.press(1)
        assert isinstance(cab.showing, Lobby)
        assert (cab.showing.party.why_open, cab.showing.party.options.hands) == (trouble, "open")


def test_keys_last_through_a_rematch_and_end_with_the_sitting(tmp_path):
    cab, phones = seated(tmp_path)
    with cab:
        key = phones.state(1)["key"]
        for rematch in (True, False):
            cab.lose(2)
            cab.run_until("act", act="awards")
            cab.advance(3 * SECOND)
            cab.press(*[1] * rematch)
            assert not isinstance(cab.showing, Pairing)
        cab.run_until("act", act="attract")
        assert all(phones.dropped[connection] for connection in (*phones.of.values(), phones.join(key)))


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


@pytest.mark.parametrize("way_out", ["comes back", "new code", "bot", "open hands"])
def test_a_lost_phone_is_waited_for_and_then_there_are_three_ways_on(tmp_path, way_out):
    cab, phones = seated(tmp_path)
    with cab:
        cab.run_until("shown")
        key = phones.state(3)["key"]
        phones.say(phones.of[3], None)
        cab.press(1, 3)
        assert (cab.showing.pause.counting, cab.showing.handsets[3].link) == (False, "")
        cab.advance(7 * SECOND)
        if way_out == "comes back":
            phones.of[3] = phones.join(key)
        elif way_out == "new code":
            phones.scan(3)
        cab.press(*{"comes back": (), "bot": (1,)}.get(way_out, (3,)))
        cab.run_until("shown")
        cab.advance(500 * MS)
        play = cab.showing
        assert (play.pause, play.stand_ins) == (None, (3,) if way_out == "bot" else ())
        assert bool(play.view.seats[3].hand) == (way_out == "open hands")
        assert way_out in ("bot", "open hands") or len(phones.state(3)["hand"]) == 2
        assert way_out != "new code" or phones.dropped[phones.join(key)]
        game = cab.arcade.table.game
        assert replay(Journal.from_json(game.journal().to_json())).view == game.view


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
        sounds, room = [], []
        cab.loop.attendants.append(Speaker(type("Ear", (), {"play": sounds.append, "notices": ()})))
        with cab, open_camera((320, 180)) as camera:
            called = False
            while cab.showing.view.stage != "verdict" or cab.now_ns < cab.showing.view.since_ns + SECOND:
                cab.advance(200 * MS)
                if kinds(cab).count("shown") == 2 and not called:
                    called = True
                    cab.slap(1, cab.now_ns + 150 * MS)
                picture = camera.picture(cab.loop.scene(cab.now_ns), Legend(""))
                room.append((pygame.image.tobytes(picture, "RGB"), cab.lit, list(sounds)))
        received = {
            seat: [(at_ns, state | {"key": "", "check": ""}) for at_ns, state in phones.got[connection]]
            for seat, connection in phones.of.items()
        }
        return received, room

    (one, room), (other, other_room) = map(witness, HIDDEN[game][1])
    assert one[1] == other[1]
    assert one[3 if game == "run-piggy-run" else 2] != other[3 if game == "run-piggy-run" else 2]
    assert room == other_room
    assert len({picture for picture, _, _ in room}) > 10
