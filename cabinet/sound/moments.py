"""What the host may remark on in any game with races, and between the heats of a Cup."""

from collections.abc import Iterator

from cabinet.arcade.acts.act import Act
from cabinet.arcade.acts.ceremony import FLIGHT_NS, SPOON_NS, Ceremony
from cabinet.arcade.acts.standings import COUNTED_NS, Standings
from cabinet.arcade.modes.cup.state import Entrant
from cabinet.arcade.table.play import Play
from cabinet.arcade.table.verdict import Verdict
from cabinet.games.race import FALSE_CALLS, Result, seats_of
from cabinet.sound.player_stats import Moment, PlayerStats, Topic
from cabinet.timing.ties import tied_first

_OUTCOMES = {
    "too_early": "early",
    "cards_down": "false",
    "no_match": "false",
    "bluff": "bluff",
    "no_slap": "asleep",
}


def of_verdict(play: Play, result: Result, verdict: Verdict, stats: PlayerStats) -> Iterator[Moment]:
    """Nothing is said of who lost until the replay has shown it."""
    view = play.view
    shouted_ns = result.slaps[0].time_ns if result.slaps and not view.slap_off else None
    if verdict.told_ns > view.since_ns:
        yield Moment(view.since_ns, [("photo", None)], shouted_ns=shouted_ns)
    loser = result.losers[0] if len(result.losers) == 1 else None
    topics: list[Topic] = []
    if result.outcome in FALSE_CALLS:
        topics = [topic for seat in result.losers for topic in stats.false_start(seat)]
    elif result.outcome == "bluff":
        stats.nobody_first()
    elif result.ranked and not view.slap_off:
        if len(firsts := seats_of(tied_first(result.ranked))) == 1:
            topics = stats.first(firsts[0], result, loser)
        else:
            stats.nobody_first()
    if result.slap_off and result.ranked and not result.losers:
        topics = [("tie", None)]
    small_talk = None
    if loser is not None:
        seat, takes = view.seats[loser], loser in view.takers
        if loser in view.shielded:
            topics.insert(0, ("shield", loser))
        elif takes and seat.letters == len(view.word) - 1:
            topics.insert(0, ("last-letter", loser))
        elif takes and seat.out:
            topics.insert(0, ("out", loser))
        if view.wolf and result.outcome in FALSE_CALLS:
            topics.append(("wolf", loser))
        elif topic := _OUTCOMES.get(result.outcome):
            topics.append((topic, loser))
        elif takes and result.outcome == "last":
            small_talk = ("letter" if seat.lives is None else "life", loser)
    if not view.winners:
        yield Moment(verdict.told_ns, topics, small_talk, shouted_ns)


def of_act(act: Act) -> Iterator[tuple[int, str, Entrant]]:
    """Each remark's time and topic, and whom it is about."""
    match act:
        case Standings(cup=cup, since_ns=since_ns):
            if len(ranked := cup.ranked) > 1 and cup.score(ranked[0]) > cup.score(ranked[1]):
                yield since_ns + COUNTED_NS, "cup-leader", ranked[0]
        case Ceremony(cup=cup, since_ns=since_ns):
            yield since_ns + FLIGHT_NS // 4, "champion", cup.ranked[0]
            if cup.spoon:
                yield since_ns + SPOON_NS, "spoon", cup.spoon
