"""Every number that the rules add to the printed ones. A released number never changes: add a version."""

from functools import cache

from cabinet.support.structs import Struct, astuple
from cabinet.timing.edges import MAX_TOLERANCE_NS
from cabinet.timing.units import MS

PRINTED_VERSION = 1
RULES_VERSION = 2
"""The newest, which guests get."""

MOST_HANDICAP_NS = 1000 * MS

FULL_HAND = 12
"""Twelve cards of eleven kinds must hold a pair, so from there the table only passes."""

MOST_PASSES = 25
"""Three greedy players of Run Piggy Run can pass one card round for ever."""
SHORT_WORD_FROM = 5
OWN_CARD_FROM = 5
"""With this many in Speedy Oinker, most flips match and slapping blind would win."""
FREEZE_FROM_WRONG_CALL = 3
FROZEN_FLIPS = 2
"""In Speedy Oinker a blind slapper would win every card flipped, faster than penalties cost them."""
QUICK_FLIPS = 150
DRY_FLIPS = 100
SIGN_PRESSES = range(2, 5)

# These come from people and pads, so no pace changes them.
LONG_PRESS_NS = 250 * MS
SIGN_GAP_NS = 1000 * MS
"""A sign left for this long starts again."""
OINK_TIE_NS = 60 * MS
"""Divided by the number of players, this ties about one race in ten."""
OINK_GATHER_NS = 120 * MS
"""How long an Oink waits for slaps that may be tied with it."""
TOO_EARLY_NS = 100 * MS
CLOSE_RACE_NS = 15 * MS
FALSE_CALL_NS = MAX_TOLERANCE_NS + 50 * MS
"""How long a false call waits for slaps that may be tied with it."""


class Times(Struct, frozen=True):
    """In nanoseconds, at the normal pace."""

    deal: int = 1200 * MS
    up: int = 1200 * MS
    up_per_card: int = 20 * MS
    """Open hands all have to be read, so each card past the fourth keeps them up a little longer."""
    down_least: int = 400 * MS
    down_most: int = 1200 * MS
    grace: int = 300 * MS
    race: int = 3000 * MS
    verdict: int = 2200 * MS
    slow_motion: int = 1800 * MS
    """Added to the verdict of a close race."""
    pig_out: int = 1200 * MS
    signal_least: int = 1500 * MS
    signal_most: int = 3500 * MS

    veil: int = 700 * MS
    challenge_pause: int = 800 * MS
    challenge: int = 2000 * MS
    sign_offer: int = 1200 * MS
    sign_idle: int = 800 * MS
    sign_trial: int = 6000 * MS

    flip_least: int = 1000 * MS
    flip_most: int = 1400 * MS
    late: int = 1000 * MS

    chant: int = 1400 * MS
    chant_unassisted: int = 2400 * MS
    slide: int = 400 * MS
    uncalled: int = 5000 * MS
    lap_step: int = 4000 * MS

    just_covered: int = 300 * MS
    """In Oink, a call this soon after its match was covered is only late."""
    patience_step: int = 0
    """How much longer the cards stay up after a right call that came late. A prompt one takes an eighth off."""
    patience_most: int = 0


class Rulings(Struct, frozen=True):
    """What differs between versions. The defaults are version 1, the printed game."""

    times: Times = Times()
    one_winner: bool = False
    """A tie for the win goes to a slap-off, and nobody wins while a bot is playing for them."""
    hosting: bool = False
    """A hold can be taken back, a drummed pad cools off, and a pause keeps a slap-off or a challenge."""
    late_calls: bool = False
    """In Pigasus, face-down cards can be called until the next ones turn up."""
    fresh_pile: int = 0
    """In Pigasus, a round that would start with a pile smaller than this is dealt afresh, without a stop."""
    rounds_a_sign: int = 0
    """With Pig Outs rare, New Sign has a new deal, and so a new sign, after this many rounds."""
    quick_flips: int = QUICK_FLIPS
    most_penalty_percent: int = 100
    """Of a player's cards, rounded down."""
    always_freeze: bool = False
    """In any Oink, as in Speedy Oinker. A small penalty alone would not stop a blind slapper."""
    live_chant: bool = False
    """With an assisted arrow, Run Piggy Run chants over live cards, and does not stop for choosing."""
    passes_in_sight: int = 0
    """With a live chant, the first passes are made at the deal, which leaves this many to see on average."""


_PARTY_TIMES = Times(
    deal=500 * MS,
    up=1900 * MS,
    up_per_card=40 * MS,
    down_least=350 * MS,
    down_most=650 * MS,
    race=2500 * MS,
    verdict=1300 * MS,
    slow_motion=1400 * MS,
    slide=350 * MS,
    signal_least=1200 * MS,
    signal_most=2600 * MS,
    sign_trial=4000 * MS,
    flip_least=1300 * MS,
    flip_most=1600 * MS,
    lap_step=3000 * MS,
    just_covered=900 * MS,
    patience_step=400 * MS,
    patience_most=1200 * MS,
)
RULINGS = {
    1: Rulings(),
    2: Rulings(
        _PARTY_TIMES,
        one_winner=True,
        hosting=True,
        late_calls=True,
        fresh_pile=10,
        rounds_a_sign=8,
        quick_flips=100,
        most_penalty_percent=50,
        always_freeze=True,
        live_chant=True,
        passes_in_sight=3,
    ),
}


class SprintRulings(Struct, frozen=True):
    seconds: int = 60
    most_showings: int = 120
    showings_a_pair: int = 3
    first_cards: int = 3
    most_cards: int = 10
    points_a_card: int = 10
    """Up to twice as many for being quick. A wrong slap costs twice as many."""
    deal: int = 1000 * MS
    up_first: int = 1500 * MS
    up_step: int = 25 * MS
    up_least: int = 1000 * MS
    hit: int = 400 * MS
    slip: int = 1200 * MS
    quickest: int = 180 * MS
    late: int = 400 * MS
    fewest_hits: int = 7
    hits_a_slip: int = 4
    """For the board, with at least half of the pairs found."""


SPRINT = SprintRulings()
PACES = {"normal": 100, "gentle": 150, "frantic": 70}
"""In percent."""


@cache
def times_at(version: int, pace: str) -> Times:
    return Times(*(time_ns * PACES[pace] // 100 for time_ns in astuple(RULINGS[version].times)))
