"""Every number that the rules add to the printed ones. A released number never changes: add a version."""

from functools import cache

from cabinet.support.structs import Struct, asdict, replace
from cabinet.timing.edges import MAX_TOLERANCE_NS
from cabinet.timing.units import MS, SECOND

PRINTED_VERSION = 1
RULES_VERSION = 3
"""The newest version, which guests get."""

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

MOST_SLAP_OFFS = 3
"""In a bounded game, a tie that has outlasted this many slap-offs is settled without another."""
LONGEST_GAME_NS = {"quick": 15 * 60 * SECOND, "classic": 60 * 60 * SECOND}
"""A bounded game that has lasted this long ends as a heat does."""
RACES_A_TURN = 4
"""Teams swap their players after this many races."""
SECOND_STAR_FROM = 5
"""With this many players, the first hand wins two stars and the next hand wins one."""
SHOWINGS_A_WOLF = 3
GOLDEN_KINDS = 4
DARES = ("hands-on-head", "nose", "flap", "clap", "ears", "spin", "cheer")
DARES_OFFERED = 3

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
    """The lengths of a game's stages, in nanoseconds, at the normal pace."""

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
    """This is added to the verdict of a close race."""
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

    blink: int = 900 * MS
    dare: int = 2000 * MS
    swap: int = 2000 * MS


_TIMES_TO_LOOK = ("up", "up_per_card", "race", "flip_least", "flip_most", "uncalled")
_TIMES_TO_WATCH = ("deal", "verdict", "slow_motion", "slide", "dare", "swap")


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
    """A penalty in Oink takes at most this share of a player's cards, rounded down."""
    always_freeze: bool = False
    """Wrong calls freeze a button in every kind of Oink. A small penalty alone would not stop a blind slapper."""
    live_chant: bool = False
    """With an assisted arrow, Run Piggy Run chants over live cards, and does not stop for choosing."""
    passes_in_sight: int = 0
    """With an assisted arrow, the first passes are made at the deal, which leaves this many to see on average."""
    steady_show: bool = False
    """The pace leaves alone the times in which players only watch, such as a verdict."""
    stars: bool = False
    """In a heat, the first hand of each race wins stars, which rank players who are level on letters."""
    dares: bool = False
    """In New Sign, the dealer picks a dare to do before the slap, in place of a pattern of presses."""
    spares_stand_ins: bool = False
    """A bot that is standing in never takes the letter that would end the game for everybody."""
    loser_runs: bool = False
    """A game of Run Piggy Run that ends on time still has a lap, and a heat always spells the longer word."""
    arrow_by_kind: bool = False
    """In Run Piggy Run, a slap moves an assisted arrow to the next kind of card, not merely to the next card."""
    oink_kinds_for_two: int = 11
    """Two players of Oink are dealt only this many kinds, so that their top cards match often enough."""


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
RULINGS[3] = replace(
    RULINGS[2],
    times=replace(_PARTY_TIMES, verdict=1400 * MS, chant=1300 * MS, sign_offer=1000 * MS),
    live_chant=False,
    steady_show=True,
    stars=True,
    dares=True,
    spares_stand_ins=True,
    loser_runs=True,
    arrow_by_kind=True,
    oink_kinds_for_two=5,
)


class SprintRulings(Struct, frozen=True):
    seconds: int = 60
    most_showings: int = 120
    showings_a_pair: int = 3
    first_cards: int = 3
    most_cards: int = 10
    points_a_card: int = 10
    """A quick slap scores up to twice as many, and a wrong slap costs twice as many."""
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
    """A run needs this many hits for each slip to go on the board, and at least half of the pairs."""


SPRINT = SprintRulings()
PACES = {"normal": 100, "gentle": 150, "frantic": 70}
"""How long each pace makes the game's times, in percent."""


@cache
def times_at(version: int, pace: str, looking_percent: int = 100) -> Times:
    """`looking_percent` is a twist's, and scales only the time that players have to look and to race."""
    rulings, times = RULINGS[version], {}
    for name, time_ns in asdict(rulings.times).items():
        paced_ns = time_ns if rulings.steady_show and name in _TIMES_TO_WATCH else time_ns * PACES[pace] // 100
        times[name] = paced_ns * looking_percent // 100 if name in _TIMES_TO_LOOK else paced_ns
    return Times(**times)
