"""What holds for every game, variant and twist, under every version of the rules, whatever is pressed."""

import pytest
from helpers import EVERY_VARIANT
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from cabinet.games.catalogue import listed_games
from cabinet.games.deck import COPIES, matched_kinds
from cabinet.games.game import Game, replay
from cabinet.games.inputs import Halt, Resume, Shown, StandIn
from cabinet.games.journal import Journal
from cabinet.games.options import Options
from cabinet.games.race import seats_of
from cabinet.games.rulings import RULINGS
from cabinet.games.setup import MOST_LIVES, Setup
from cabinet.games.twists import TWISTS
from cabinet.sim import SimulatedCabinet
from cabinet.support.errors import CabinetError
from cabinet.support.structs import replace
from cabinet.timing.edges import SEATS, Press, Release
from cabinet.timing.ties import tied_first
from cabinet.timing.units import MS, NEVER, SECOND, US
from cabinet.titles.oink.piles import Piles

every_variant = pytest.mark.parametrize(("name", "variants"), EVERY_VARIANT, ids=str)
FINAL = "final"
EVERY_RULE = [
    *((name, variants, "") for name, variants in EVERY_VARIANT),
    *((name, (), twist) for name, spec in listed_games().items() for twist in spec.twists),
    *((name, (), FINAL) for name, spec in listed_games().items() if spec.plays_for_lives),
]
every_rule = pytest.mark.parametrize(("name", "variants", "twist"), EVERY_RULE, ids=str)
every_version = pytest.mark.parametrize("version", RULINGS)


def with_twist(setup, twist):
    seats = setup.seats
    if twist == FINAL:
        return replace(setup, lives={seat: 1 + seat % MOST_LIVES for seat in seats})
    pairs = tuple(zip(seats[::2], seats[1::2], strict=True)) if twist and TWISTS[twist].in_pairs else ()
    return replace(setup, twist=twist, pairs=pairs)


@st.composite
def setups(draw, name, variants, twist, version):
    """A twist is played only in a heat. Any other game may be one, or may be played to its end."""
    options = Options(
        draw(st.sampled_from(["quick", "classic"])),
        "open" if twist in TWISTS and TWISTS[twist].open_hands else draw(st.sampled_from(["open", "private"])),
        draw(st.sampled_from(["normal", "gentle", "frantic"])),
        **dict.fromkeys(variants, True),
    )
    sizes = range(listed_games()[name].fewest_players, len(SEATS) + 1)
    size = draw(st.sampled_from([size for size in sizes if twist not in TWISTS or TWISTS[twist].suits(size)]))
    seats = tuple(sorted(draw(st.permutations(SEATS))[:size]))
    heat = bool(twist) or draw(st.booleans())
    setup = Setup(
        name,
        seats,
        draw(st.integers()),
        replace(options, length="quick") if heat else options,
        handicaps={seats[0]: draw(st.sampled_from([0, 0, 200 * MS]))},
        rules_version=version,
        limit_ns=50 * SECOND if heat else None,
        bounded=heat or draw(st.booleans()),
        shields={seats[-1]: int(heat)},
        teams=heat and draw(st.booleans()),
    )
    return with_twist(setup, twist)


def mash(game, luck):
    """Yields after every input, until the game is over."""
    now_ns = 0

    def wait(*choices):
        nonlocal now_ns
        now_ns += luck.choice(choices)
        game.advance(now_ns)

    for _ in range(50_000):
        wait(0, 0, US, 90 * US, 90 * MS, 150 * MS, 400 * MS, 1100 * MS)
        if game.view.winners:
            return
        if game.cue_ns is not None and luck.random() < 0.8:
            game.feed(Shown(now_ns, game.cue_ns))
        elif luck.random() < 0.01:
            game.feed(StandIn(now_ns, luck.choice(game.setup.seats), luck.choice(["away", None])))
        elif luck.random() < 0.01:
            game.feed(Halt(now_ns))
            wait(0, 2000 * MS)
            game.feed(Resume(now_ns))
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


@every_rule
@every_version
@settings(max_examples=4, phases=[Phase.generate])
@given(data=st.data(), luck=st.randoms(use_true_random=True))
def test_any_presses_are_survived_with_every_card_kept_to_an_end_that_replays(
    name, variants, twist, version, data, luck
):
    game = Game(data.draw(setups(name, variants, twist, version)), 0)
    deck = all_cards(game)
    assert len(deck) == (COPIES * len(game.setup.seats) if name == "run-piggy-run" else 55)
    for _ in mash(game, luck):
        assert all_cards(game) == deck
    events = game.take_events()
    assert [event.kind for event in events].index("game_over") == len(events) - 1
    assert set() < set(events[-1].winners) <= set(game.setup.seats)
    assert [event.time_ns for event in events] == sorted(event.time_ns for event in events)
    assert game.deadline_ns == NEVER
    assert game.setup.is_one_side(events[-1].winners) or not game.setup.one_winner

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
    if view.stage in ("down", "deal", "pig_out", "swap"):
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


@every_rule
@every_version
@settings(max_examples=2, phases=[Phase.generate])
@given(data=st.data(), luck=st.randoms(use_true_random=True))
def test_a_view_holds_no_hidden_card(name, variants, twist, version, data, luck):
    game = Game(data.draw(setups(name, variants, twist, version)), 0)
    for _ in zip(mash(game, luck), range(250), strict=False):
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


def until_the_cards_can_no_longer_be_called(setup):
    """All that the room is told, the cards themselves aside, if nobody slaps. Also whether there was a match."""
    game, told, showings = Game(setup, 0), [], 2 if setup.game == "oink" and not setup.options.speedy else 1
    while True:
        if game.cue_ns is not None:
            game.feed(Shown(game.now_ns, game.cue_ns))
        events, view = game.take_events(), game.view
        seats = {seat: replace(state, hand=(), marker=None) for seat, state in view.seats.items()}
        told.append((replace(view, seats=seats), game.deadline_ns, [(one.kind, one.time_ns) for one in events]))
        if (showings := showings - sum(event.kind == "shown" for event in events)) == 0:
            hands = [zone for place, zone in game.cards().items() if place.startswith(("hand", "up"))]
            alike = COPIES if setup.game == "run-piggy-run" else 2
            hands = [[card for hand in hands for card in hand]] if setup.game == "oink" else hands
            return told, any(matched_kinds(tuple(hand), alike) for hand in hands)
        game.advance(game.deadline_ns)


@every_rule
@every_version
def test_no_time_event_or_field_of_a_view_depends_on_whether_there_is_a_match(name, variants, twist, version):
    plain = {1: (0, 1), 2: (1, 2), 3: (2, 3), 4: (3, 0)}
    match = plain | ({2: (0, 2)} if name == "oink" else {1: (0,) * 5, 4: (3, 1)})
    for seed in range(6):
        options = Options(**dict.fromkeys(variants, True))
        setup = with_twist(Setup(name, (1, 2, 3, 4), seed, options, rules_version=version), twist)
        (one, matched), (other, unmatched) = (
            until_the_cards_can_no_longer_be_called(replace(setup, tops=tops)) for tops in (match, plain)
        )
        assert (one, matched, unmatched) == (other, True, False)


@every_rule
@pytest.mark.parametrize("rulings", ["printed", "party"])
@pytest.mark.parametrize("habit", ["never slap", "slap together", "slap too early together"])
def test_nothing_repeats_without_limit_in_a_hosted_heat(name, variants, twist, rulings, habit):
    options = Options(rulings=rulings, **dict.fromkeys(variants, True))
    game = Game(with_twist(Setup(name, (1, 2, 3, 4), 0, options).as_heat(), twist), 0)
    play_by_habit(game, habit, 150 * SECOND)
    assert game.setup.is_one_side(game.view.winners)


@every_variant
@pytest.mark.parametrize("rulings", ["printed", "party"])
def test_a_hosted_game_in_which_nobody_ever_loses_still_ends(name, variants, rulings):
    options = Options(rulings=rulings, **dict.fromkeys(variants, True))
    play_by_habit(Game(Setup(name, (1, 2, 3), 0, options).hosted(), 0), "never slap", 16 * 60 * SECOND)


def play_by_habit(game, habit, limit_ns):
    while not game.view.winners:
        assert game.now_ns < limit_ns
        cued = game.cue_ns is not None
        if cued:
            game.feed(Shown(game.now_ns, game.cue_ns))
        slaps = (
            cued if habit == "slap together" else habit != "never slap" and game.view.stage in ("up", "get_ready")
        )
        at_ns = game.now_ns + (300 if habit == "slap together" else 1) * MS
        for seat in game.setup.seats if slaps else ():
            game.feed(Press(at_ns, seat))
        if not game.view.winners and game.cue_ns is None:
            game.advance(game.deadline_ns)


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
