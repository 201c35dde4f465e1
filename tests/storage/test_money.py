"""Every purchase is settled exactly once, however it ends."""

from contextlib import contextmanager
from random import Random
from types import SimpleNamespace

import pytest
from helpers import pigasus, vote_for
from rooms import act, run_to, wait
from storage.audit import Audit
from storage.stored import cut_the_power, pay_in, rows, saved, state, until, visit

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.acts.offer import Offer
from cabinet.arcade.credits import paying
from cabinet.arcade.credits.ledger import Ledger
from cabinet.arcade.credits.till import Credit, Till
from cabinet.arcade.events import Entered
from cabinet.arcade.modes.entry import after_abandoned
from cabinet.arcade.table.pause import Pause
from cabinet.sim import SimulatedCabinet
from cabinet.storage import store, writer
from cabinet.timing.edges import Edge
from cabinet.timing.units import SECOND

THREE = ("adult", "sharp", "adult")
CUP_PRICE = 21
"""Three times the price of a game, which makes each of the seven heats worth three credits."""


def refunds(events):
    return [event.count for event in events if event.kind == "credit" and event.cause == "returned"]


@contextmanager
def paid_cup(folder, heats, game="cup"):
    """A Cup in which that many heats are finished, with the standings on the screen."""
    with visit(folder, THREE, game, price=CUP_PRICE // 3) as room:
        pay_in(room, CUP_PRICE)
        for _ in range(heats):
            run_to(room, act("standings"))
        yield room


def hold(room, seats, seconds):
    """Holds those pads down, and returns the reasons for the pauses that came meanwhile."""
    end_ns, reasons = room.now_ns + round(seconds * SECOND), set()
    for seat in seats:
        room._hands.schedule.add(Edge(room.now_ns + 1, seat, "slap", True), Edge(end_ns, seat, "slap", False))
    while room.now_ns < end_ns + SECOND // 2:
        room.step(end_ns + SECOND // 2)
        if (table := room.cabinet.arcade.table) and table.pause:
            reasons.add(table.pause.reason)
    return reasons


def ends_with(room, folder, credits):
    room.guests.clear()
    if not isinstance(room.cabinet.arcade.showing, Attract):
        run_to(room, act("attract"))
    saved(room)
    assert state(room).till == Till(credits)
    Audit().watch(room.events).check(folder)


@pytest.mark.parametrize("heats", [1, 6])
def test_a_cup_that_everybody_holds_to_leave_gives_nothing_back(tmp_path, heats):
    with paid_cup(tmp_path, heats) as room:
        room.guests.clear()
        for _ in range(2):
            hold(room, (1, 2, 3), 2.5)
        ends_with(room, tmp_path, 0)
        assert sum(map(act("play"), room.events)) == heats


@pytest.mark.parametrize("game", ["cup", "party"])
@pytest.mark.parametrize("at", ["standings", "play"])
def test_so_does_one_that_everybody_walks_away_from(tmp_path, game, at):
    with paid_cup(tmp_path, 0, game) as room:
        run_to(room, act("standings"))
        if at == "play":
            until(room, "dealt")
        ends_with(room, tmp_path, 0)


@pytest.mark.parametrize(("heats", "refund"), [(0, 18), (2, 12), (6, 0)])
def test_a_pad_that_is_leant_on_gives_back_only_the_heats_that_were_not_begun(tmp_path, heats, refund):
    with paid_cup(tmp_path, heats) as room:
        until(room, "shown")
        room.guests.clear()
        assert "fault" in hold(room, (1,), 400)
        ends_with(room, tmp_path, refund)


@pytest.mark.parametrize(("then", "refund"), [("standings", 15), ("play", 12)])
def test_after_a_power_cut_a_cup_that_nobody_takes_up_gives_back_its_share(tmp_path, then, refund):
    with paid_cup(data := tmp_path / "data", 2) as room:
        if then == "play":
            until(room, "dealt")
        after, audit = cut_the_power(room, data, tmp_path / "after"), Audit().watch(room.events)
    for expected in ([refund], []):
        with visit(after, ()) as room:
            wait(room, 40)
        assert refunds(room.events) == expected
        audit.watch(room.events).check(after)


def test_a_cup_that_is_taken_up_again_is_still_refunded_by_its_whole_price(tmp_path):
    with paid_cup(data := tmp_path / "data", 1) as room:
        after = cut_the_power(room, data, tmp_path / "after")
    with visit(after, THREE, "cup", price=1) as room:
        until(room, "dealt")
        assert state(room).till == Till(0, refundable=15, price=CUP_PRICE)


def test_a_backup_and_a_restore_during_a_paid_cup_refund_it_once_and_do_not_offer_it(tmp_path):
    with paid_cup(data := tmp_path / "data", 2) as room:
        until(room, "dealt")
        saved(room)
        assert pigasus("backup", tmp_path / "cafe.zip", "--data-dir", data).exit_code == 0
    for _ in range(2):
        assert pigasus("restore", tmp_path / "cafe.zip", "--data-dir", data).exit_code == 0
        with visit(data, ()) as room:
            assert not isinstance(room.cabinet.arcade.showing, Offer)
            wait(room, 40)
            assert state(room).till == Till(12)
        totals = "SELECT sum(coins), sum(spent), sum(given + returned) FROM takings"
        assert rows(data, totals) == [(CUP_PRICE, CUP_PRICE, 12)]


@pytest.mark.parametrize("in_play", [False, True], ids=["a credit", "a paid game"])
def test_what_is_stored_on_a_card_that_cannot_be_written_is_held_back_until_it_can(tmp_path, monkeypatch, in_play):
    with visit(data := tmp_path / "data", ["sharp"] * in_play, price=1) as room:
        pay_in(room)
        if in_play:
            until(room, "letter")
    open_for_writing = store.open_for_writing

    def read_only(folder):
        database, news = open_for_writing(folder)
        database.execute("PRAGMA query_only = 1")
        return database, news

    monkeypatch.setattr(writer, "RETRY_S", 0.02)
    monkeypatch.setattr(store, "open_for_writing", read_only)
    for start in range(3):
        with visit(data, ["sharp"], price=1) as room:
            run_to(room, act("payment"))
            assert "readonly" in room.cabinet.notices[0]
            assert state(room).records.pads, "what can be read is still shown"
            if start == 2:
                monkeypatch.setattr(store, "open_for_writing", open_for_writing)
                saved(room)
                until(room, "game_over")
    assert rows(data, "SELECT credits, (SELECT sum(coins + returned - spent) FROM takings) FROM till") == [(0, 0)]


def test_a_cup_s_price_is_charged_while_games_are_free(tmp_path):
    (config := tmp_path / "config.toml").write_text("[credits]\ncup_price = 2\n")
    with SimulatedCabinet(walk_up=True, config=config) as cab:
        cab.slap(1)
        vote_for(cab, "cup", 1)
        while cab.run_until("act").act != "payment":
            pass
        assert cab.scene().showing.price == 2
        cab.coin()
        cab.coin()
        cab.run_until("dealt")
        assert [event.credits for event in cab.events if event.kind == "credit"] == [1, 2, 0]


def test_a_gift_can_be_taken_back_until_it_is_spent_and_the_takings_net_out(tmp_path):
    with visit(tmp_path, (), price=1) as room:
        pay_in(room)
        pay_in(room, 2, "given")
        assert [paying.take_back(state(room), room.now_ns) for _ in range(3)] == [True, True, False]
        pay_in(room, 1, "given")
        assert paying.pay(state(room), "", room.now_ns)
        assert not paying.take_back(state(room), room.now_ns)
        saved(room)
    assert rows(tmp_path, "SELECT coins, given, spent FROM takings") == [(1, 1, 1)]


def test_whatever_is_asked_of_the_ledger_it_balances_and_refunds_a_purchase_at_most_once():
    for seed in range(200):
        luck, ledger, balance, owed = Random(seed), Ledger(), 0, 0
        for _ in range(60):
            events, step = [], luck.choice(["coin", "coin", "given", "undo", "buy", "heat", "settle", "refund"])
            if step in ("coin", "given"):
                events = ledger.add(step, 0)
            elif step == "undo":
                events = ledger.take_back(0)
            elif step == "buy" and not owed and ledger.can_buy(price := luck.randrange(5)):
                events, owed = ledger.buy(price, 0), price
            elif step == "heat":
                ledger.use_up(left := luck.randrange(7), 7)
                owed = min(owed, ledger.till.price * left // 7)
            elif step == "settle":
                ledger.settle()
                owed = 0
            elif step == "refund":
                events = ledger.refund(0)
                assert refunds(events) == [owed] * bool(owed)
                owed = 0
            balance += sum(-event.count if event.cause == "spent" else event.count for event in events)
            assert ledger.till.credits == balance >= 0


@pytest.mark.parametrize(
    ("events", "finding"),
    [
        ([Entered(0, "play")], "nobody had paid"),
        ([Credit(0, "coin", 1, 2)], "unannounced"),
        (
            [Credit(0, "coin", 1, 1), Credit(0, "spent", 1, 0), *(Credit(0, "returned", 1, n) for n in (1, 2))],
            "owed",
        ),
    ],
)
def test_the_audit_notices_a_leak(events, finding):
    with pytest.raises(AssertionError, match=finding):
        Audit().watch(events)


@pytest.mark.parametrize(("reason", "credits"), [("fault", 2), ("phone", 0), ("anyone", 0), ("asked", 0)])
def test_of_the_pauses_that_can_end_a_game_only_a_pad_s_fault_refunds_it(tmp_path, reason, credits):
    with visit(tmp_path, price=2) as room:
        pay_in(room, 2)
        until(room, "shown")
        after_abandoned(
            state(room), SimpleNamespace(pause=Pause(reason, 0), lineup=SimpleNamespace(waiting=())), room.now_ns
        )
        assert state(room).till == Till(credits)
