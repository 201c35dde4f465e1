"""What holds for every game and variant, whatever is pressed."""

import pytest
from helpers import EVERY_VARIANT
from hypothesis import given, settings
from hypothesis import strategies as st

from cabinet.games.catalogue import listed_games
from cabinet.games.game import Game, replay
from cabinet.games.inputs import Shown
from cabinet.games.journal import Journal
from cabinet.games.options import Options
from cabinet.games.race import seats_of
from cabinet.games.setup import Setup
from cabinet.sim import SimulatedCabinet
from cabinet.support.errors import CabinetError
from cabinet.support.structs import replace
from cabinet.timing.edges import SEATS, Press, Release
from cabinet.timing.ties import tied_first
from cabinet.timing.units import MS, NEVER, US
from cabinet.titles.oink.piles import Piles

every_variant = pytest.mark.parametrize(("name", "variants"), EVERY_VARIANT, ids=str)


def setups(name, variants):
    options = st.builds(
        Options,
        st.sampled_from(["quick", "classic"]),
        st.sampled_from(["open", "private"]),
        st.sampled_from(["normal", "gentle", "frantic"]),
        **{variant: st.just(True) for variant in variants},
    )
    seats = st.sets(st.sampled_from(SEATS), min_size=listed_games()[name].fewest_players).map(sorted).map(tuple)
    return st.builds(
        lambda seats, seed, options, handicap: Setup(name, seats, seed, options, handicaps={seats[0]: handicap}),
        seats,
        st.integers(),
        options,
        st.sampled_from([0, 0, 200 * MS]),
    )


def mash(game, luck):
    """Yields after every input, until the game is over."""
    now_ns = 0

    def wait(*choices):
        nonlocal now_ns
        now_ns += luck.choice(choices)
        game.advance(now_ns)

    for _ in range(50_000):
        if game.view.winners:
            return
        wait(0, 0, US, 90 * US, 90 * MS, 150 * MS, 400 * MS, 1100 * MS)
        if game.cue_ns is not None and luck.random() < 0.8:
            game.feed(Shown(now_ns, game.cue_ns))
        else:
            press = (luck.choice(SEATS), luck.choice(["slap"] * 4 + ["pick"]), luck.choice([0, 100 * US, 20 * MS]))
            signs = [getattr(game.view.detail, "sign", ""), ".", "-"] if game.setup.options.new_sign else ["."]
            for mark in luck.choice(signs) or ".":
                game.feed(Press(now_ns, *press))
                if game.setup.options.new_sign and luck.random() < 0.98:
                    wait(300 * MS if mark == "-" else MS)
                    game.feed(Release(now_ns, *press))
        yield
    raise AssertionError("the game never ended")


def all_cards(game):
    return sorted(card for zone in game.cards().values() for card in zone)


@every_variant
@settings(max_examples=15)
@given(data=st.data(), luck=st.randoms(use_true_random=True))
def test_any_presses_are_survived_with_every_card_kept_to_an_end_that_replays(name, variants, data, luck):
    game = Game(data.draw(setups(name, variants)), 0)
    kinds = len(game.setup.seats) if name == "run-piggy-run" else 11
    deck = [kind for kind in range(kinds) for _ in range(5)]
    for _ in mash(game, luck):
        assert all_cards(game) == deck
    events = game.take_events()
    assert [event.kind for event in events].index("game_over") == len(events) - 1
    assert set() < set(events[-1].winners) <= set(game.setup.seats)
    assert [event.time_ns for event in events] == sorted(event.time_ns for event in events)
    assert game.deadline_ns == NEVER

    again = replay(Journal.from_json(game.journal().to_json()))
    assert (again.take_events(), again.cards()) == (events, game.cards())


def other(cards):
    return tuple((card + 1) % 11 for card in cards)


def disguised(state, viewer, view):
    """The same state, but for the seed and every card that `viewer` has no right to see."""
    options = state.setup.options
    state = replace(state, setup=replace(state.setup, seed=state.setup.seed + 1))
    if state.setup.game == "oink":
        down, up, pen = state.piles.down, state.piles.up, state.piles.pen
        up = {seat: pile[:1] + other(pile[1:]) for seat, pile in up.items()}
        return replace(
            state, piles=Piles({seat: other(pile) for seat, pile in down.items()}, up, pen[:1] + other(pen[1:]))
        )

    exposed = view.stage in ("verdict", "over") and (not options.bluff or view.detail.challengers)
    allowed = {viewer, *(seats_of(tied_first(view.slaps)) if exposed else ())}
    if options.hands == "open":
        allowed = () if getattr(state, "veiled", False) and not exposed else SEATS
    if view.stage in ("down", "deal", "pig_out"):
        allowed = ()

    def hide(hands):
        return {seat: hand if seat in allowed else other(hand) for seat, hand in hands.items()}

    if state.setup.game == "pigasus":
        piles = {seat: other(pile) for seat, pile in state.piles.items()}
        return replace(
            state, piles=piles, pen=other(state.pen), hands=hide(state.hands), seen_hands=hide(state.seen_hands)
        )
    markers = {
        seat: place + (options.hands == "private" and seat != viewer) for seat, place in state.markers.items()
    }
    return replace(state, hands=hide(state.hands), markers=markers)


@every_variant
@settings(max_examples=8)
@given(data=st.data(), luck=st.randoms(use_true_random=True))
def test_a_view_holds_no_hidden_card(name, variants, data, luck):
    game = Game(data.draw(setups(name, variants)), 0)
    for _ in zip(mash(game, luck), range(500), strict=False):
        for viewer in (None, luck.choice(game.setup.seats)):
            view = game.view if viewer is None else game.view_for(viewer)
            assert game.rules.view(disguised(game._state, viewer, view), viewer) == view


@every_variant
def test_nothing_gives_a_match_away_before_the_cards_do(name, variants):
    def watched(piles):
        with SimulatedCabinet(name, 3, rules=dict.fromkeys(variants, True), piles=piles) as cab:
            for _ in range(2 if name == "oink" else 1):
                cab.run_until("shown")
            signs = []
            for _ in range(11):
                cab.advance(100 * MS)
                signs.append((cab.view().stage, cab.view().since_ns, [cab.lamp(seat) for seat in (1, 2, 3)]))
            return signs, [(event.kind, event.time_ns) for event in cab.events]

    match = [[0, 1], [0, 1]] if name == "oink" else [[0] * 5]
    assert watched(match) == watched([[0, 1], [1, 2], [2, 0]])


@every_variant
def test_the_pace_scales_the_game(name, variants):
    def third_showing(pace):
        with SimulatedCabinet(name, rules={"pace": pace} | dict.fromkeys(variants, True)) as cab:
            return [cab.run_until("shown") for _ in range(3)][-1].time_ns

    assert third_showing("gentle") == pytest.approx(1.5 * third_showing("normal"))
    assert third_showing("frantic") == pytest.approx(0.7 * third_showing("normal"))


@every_variant
@pytest.mark.parametrize("length", ["quick", "classic"])
def test_bots_of_every_level_finish_a_game_through_the_whole_cabinet(name, variants, length):
    rules = {"length": length, "hands": "private"} | dict.fromkeys(variants, True)
    with SimulatedCabinet(name, 3, rules=rules, bots={1: "easy", 2: "medium", 3: "hard"}) as cab:
        cab.run_until("game_over", timeout_s=3600)
        assert replay(cab.journal()).take_events() == cab.events


@pytest.mark.parametrize(
    ("text", "message"),
    [('{"version": 2, "rules_version": 1}', "Upgrade"), ('{"version": 1, "rules_v', "not a whole journal")],
)
def test_a_journal_that_cannot_be_read_says_why(text, message):
    with pytest.raises(CabinetError, match=message):
        Journal.from_json(text)
