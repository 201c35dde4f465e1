"""Credits from the coin to the takings, through the whole cabinet."""

from datetime import date

import pytest
from fake_usb import FIRST_BUTTON, FakeInputs
from rooms import room_for, run_to
from whole import Whole

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.acts.offer import Offer
from cabinet.arcade.acts.payment import Payment
from cabinet.arcade.credits.till import Prices, Till
from cabinet.arcade.settings.owner import Choice
from cabinet.pads.seats import DEFAULT_SEATS
from cabinet.pads.usb.driver import UsbPads
from cabinet.sim import SimulatedCabinet
from cabinet.storage.report import read_report
from cabinet.timing.schedule import coin_pulse
from cabinet.timing.units import MS, SECOND

PRICED = "[table]\nfill_to = 2\n[credits]\nprice = 2\n"
SERVICE, NEXT, CHOOSE = 0, 1, 2


def insert(cab, coins):
    for _ in range(coins):
        cab.pads.schedule.add(*coin_pulse(cab.now_ns))
        cab.advance(150 * MS)


def account(cab):
    return [(event.cause, event.count, event.credits) for event in cab.events if event.kind == "credit"]


def until_act(cab, name):
    while cab.run_until("act").act != name:
        pass


def takings(folder):
    day = read_report(folder / "data", date.today(), 2, "").takings
    return tuple(sum(getattr(row, kind) for row in day) for kind in ("coins", "given", "spent", "returned"))


def test_play_is_free_unless_a_price_is_set():
    with SimulatedCabinet(walk_up=True) as cab:
        cab.slap(1)
        cab.run_until("dealt")
        assert account(cab) == []


def test_one_price_buys_one_game_for_the_whole_table():
    with SimulatedCabinet(walk_up=True, price=2) as cab:
        cab.slap(1)
        cab.slap(2)
        until_act(cab, "payment")
        cab.coin()
        cab.slap(3)
        cab.advance(20 * SECOND)
        assert isinstance(cab.scene().showing, Payment)
        cab.coin()
        cab.coin()
        cab.run_until("dealt")
        assert account(cab) == [("coin", 1, 1), ("coin", 1, 2), ("spent", 2, 0), ("coin", 1, 1)]
        assert cab.scene().showing.bots == (4,)


def test_a_table_that_cannot_pay_loses_nothing():
    with SimulatedCabinet(walk_up=True, price=2) as cab:
        cab.coin()
        cab.slap(1)
        cab.advance(60 * SECOND)
        assert isinstance(cab.scene().showing, Attract)
        assert account(cab) == [("coin", 1, 1)]
        assert "dealt" not in [event.kind for event in cab.events]


@pytest.mark.parametrize("width_ms", [20, 35, 50, 100])
@pytest.mark.parametrize("gap_ms", [20, 100])
def test_a_train_of_pulses_is_counted_exactly_even_during_a_game(tmp_path, width_ms, gap_ms):
    with Whole(tmp_path, PRICED) as cab:
        insert(cab, 2)
        cab.begin(1, 2)
        for pulse in range(20):
            cab.pads.schedule.add(*coin_pulse(cab.now_ns + pulse * (width_ms + gap_ms) * MS, width_ms * MS))
        cab.advance(5 * SECOND)
        assert (cab.hud.credits, cab.loop.notices) == (20, ())


@pytest.mark.parametrize(("cup_price", "cost"), [("", 6), ("cup_price = 5", 5), ("cup_price = 0", 0)])
def test_a_cup_has_its_own_price_which_is_taken_once(cup_price, cost):
    room = room_for(Choice("cup"), ["adult", "sharp"], config=f"[credits]\nprice = 2\n{cup_price}")
    room.cabinet.arcade.state.ledger.bring_forward(7)
    run_to(room, lambda event: event.kind == "champion")
    assert account(room) == ([("spent", cost, 7 - cost)] if cost else [])
    assert room.cabinet.arcade.state.till == Till(7 - cost)


def test_a_cup_s_own_price_is_charged_even_while_games_are_free():
    assert [prices.charges for prices in (Prices(), Prices(0, 0), Prices(0, 5), Prices(1, 0))] == [0, 0, 1, 1]
    assert [Prices(0, 5).of(way) for way in ("", "cup", "party", "sprint")] == [0, 5, 5, 0]
    assert [Prices(1, 5).of(way) for way in ("", "cup", "party", "sprint")] == [1, 5, 5, 1]


def test_a_rematch_is_paid_for_again(tmp_path):
    with Whole(tmp_path, PRICED) as cab:
        insert(cab, 3)
        cab.begin(1, 2)
        cab.lose(2)
        cab.run_until("act", act="awards")
        while not isinstance(cab.showing, Payment):
            assert not isinstance(cab.showing, Attract)
            cab.press(1, 2)
            cab.advance(3 * SECOND)
        assert cab.arcade.state.till == Till(1)
    assert takings(tmp_path) == (3, 0, 2, 0)


def test_staff_give_a_credit_which_is_not_counted_as_money(tmp_path):
    with Whole(tmp_path, PRICED) as cab:
        insert(cab, 1)
        cab.press(SERVICE, NEXT, CHOOSE, CHOOSE)
        assert (cab.showing.item, cab.showing.credits) == ("credit", 3)
        cab.press(SERVICE)
        cab.begin(1, 2)
    assert takings(tmp_path) == (1, 2, 2, 0)


def test_a_game_that_a_fault_ends_is_given_back_once(tmp_path):
    encoder = (inputs := FakeInputs()).plug_in("usb-1", range(FIRST_BUTTON, FIRST_BUTTON + 20))
    with Whole(tmp_path, PRICED, usb=UsbPads(DEFAULT_SEATS, 0, inputs=inputs, now_ns=0)) as cab:
        insert(cab, 2)
        for button in (0, 1):
            encoder.tap(FIRST_BUTTON + button, cab.now_ns)
            cab.advance(200 * MS)
        cab.run_until("shown")
        encoder.plugged = False
        cab.run_until("act", act="attract", timeout_s=400)
        assert account(cab)[2:] == [("spent", 2, 0), ("returned", 2, 2)]
    with Whole(tmp_path) as cab:
        cab.advance(120 * SECOND)
        assert cab.hud.credits == 2
    assert takings(tmp_path) == (2, 0, 2, 2)


def test_a_game_that_its_players_walk_away_from_is_not_given_back(tmp_path):
    with Whole(tmp_path, PRICED) as cab:
        insert(cab, 2)
        cab.begin(1, 2)
        cab.run_until("act", act="attract", timeout_s=900)
        assert cab.arcade.state.till == Till()
    with Whole(tmp_path) as cab:
        assert cab.arcade.state.till == Till()


@pytest.mark.parametrize(("taken_up", "credits"), [(True, 1), (False, 3)])
def test_after_a_power_cut_a_paid_game_goes_on_for_nothing_or_is_given_back(tmp_path, taken_up, credits):
    with Whole(tmp_path, PRICED) as cab:
        insert(cab, 3)
        cab.begin(1, 2)
        cab.lose(2, 2)
    with Whole(tmp_path) as cab:
        assert (type(cab.showing), cab.hud.credits) == (Offer, 1)
        if taken_up:
            cab.press(1)
            cab.lose(2, 5)
        cab.run_until("act", act="attract")
    with Whole(tmp_path) as cab:
        assert cab.arcade.state.till == Till(credits)


@pytest.mark.parametrize("cut_by", ["power", "staff"])
def test_a_game_that_is_paid_for_and_never_dealt_is_given_back(tmp_path, cut_by):
    with Whole(tmp_path, PRICED) as cab:
        insert(cab, 2)
        cab.press(1, 2)
        cab.run_until("act", act="lesson")
        assert cab.hud.credits == 0
        if cut_by == "staff":
            cab.press(SERVICE, SERVICE)
            assert cab.hud.credits == 2
    with Whole(tmp_path) as cab:
        cab.advance(SECOND)
        assert cab.arcade.state.till == Till(2)
