import pytest

from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.acts.initials import Initials
from cabinet.arcade.scores.boards import PLACES, RECENT_GAMES, Best, Placing, Rank, boards_of, on_a_board
from cabinet.arcade.scores.reactions import personal_bests
from cabinet.arcade.settings.owner import OwnerSettings, Party
from cabinet.games.events import Judged
from cabinet.games.race import Result
from cabinet.sim import SimulatedCabinet
from cabinet.timing.edges import Press
from cabinet.timing.units import MS, SECOND


def races(*reactions_ms):
    for number, reaction_ms in enumerate(reactions_ms):
        shown_ns = number * 10 * SECOND
        both = (Press(shown_ns + reaction_ms * MS, 1), Press(shown_ns + 2 * SECOND, 2))
        yield Judged(shown_ns + 2 * SECOND, Result("last", both, both, shown_ns, losers=(2,)))


@pytest.mark.parametrize(
    ("reactions_ms", "score_ms"),
    [
        ((105,), None),
        ((105, 110, 120, 130, 140), None),
        ((400, 500, 600), None),
        ((400, 500, 600, 700, 800), 600),
        ((105, 400, 500, 600, 700), 600),
    ],
)
def test_a_score_is_the_middle_of_a_games_worth_of_fair_reactions(reactions_ms, score_ms):
    best = personal_bests(list(races(*reactions_ms)), [1], "pigasus").get(1)
    assert (best and best.time_ns // MS) == score_ms


def test_a_record_leaves_the_recent_board_but_not_that_of_all_time_and_old_scores_stay():
    old = Best("OLD", "oink", 105 * MS, 0)
    record = Best("ACE", "oink", 300 * MS, 0, number=1, reactions=9)
    later = [Best("NEW", "oink", (500 + n) * MS, 0, number=30 + n, reactions=9) for n in range(PLACES + 2)]
    scores = [old, record, *later]
    assert boards_of("oink", scores, {"oink": RECENT_GAMES})["recent"][0] == record
    boards = boards_of("oink", scores, plays := {"oink": RECENT_GAMES + 1})
    assert boards == {"recent": (*later[:PLACES],), "all_time": (record, *later[: PLACES - 1]), "single": (old,)}
    assert on_a_board(scores, plays) == (old, record, *later[:PLACES])


def signing(recent=()):
    with SimulatedCabinet() as cab:
        awards = Awards(party=Party.at(OwnerSettings()), play=cab.scene().showing, awards=(), since_ns=0)
    return Initials.before(awards, {1: Placing(Best("", "oink", 500 * MS, 0), Rank(1, "recent"))}, recent)


def until(initials, now_ns):
    while initials.due_ns <= now_ns and not initials.done:
        initials = initials.step(None)
    return initials


def test_signing_suz_at_two_slaps_a_second_with_rests_is_never_cut_short():
    initials, now_ns = signing(), SECOND
    for letter in "SUZ":
        while not (entry := (initials := until(initials, now_ns)).entries[1]).begun or entry.letter != letter:
            initials = initials.step(Press(now_ns, 1))
            now_ns += 500 * MS
        now_ns += 1800 * MS
    assert now_ns > 35 * SECOND
    initials = until(initials, now_ns + 2 * SECOND)
    assert (initials.done, initials.entries[1].signed.name) == (True, "SUZ")


@pytest.mark.parametrize(("slaps", "name"), [(1, "SUZ"), (2, "BEN"), (3, "AAA")])
def test_a_recent_name_is_a_slap_or_two_away_and_the_alphabet_follows(slaps, name):
    initials = signing(["SUZ", "BEN"])
    for slap in range(slaps):
        initials = initials.step(Press(SECOND + slap * 500 * MS, 1))
    assert until(initials, 20 * SECOND).entries[1].signed.name == name


def test_a_hold_leaps_through_the_alphabet():
    initials = signing().step(press := Press(SECOND, 1))
    letters = [(initials := initials.held(press, (2 + n) * SECOND)).entries[1].letter for n in range(6)]
    assert "".join(letters) == "FKPUZA"


def test_a_drummer_cannot_hold_the_signing_up():
    initials = signing()
    for now_ns in range(SECOND, 20 * SECOND, 200 * MS):
        initials = until(initials, now_ns).step(Press(now_ns, 1))
    assert (initials.done, initials.entries[1].signed.name) == (True, "")
