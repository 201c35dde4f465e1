"""`pigasus simulate`: whole games between bots, through the real loop, as fast as the machine can."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from statistics import median, quantiles
from typing import Any

from cabinet.commands.simulate.jobs import play_each, seed_of
from cabinet.config.schema import Config
from cabinet.games.deck import matched_kinds
from cabinet.games.events import (
    Capture,
    CardsShown,
    Dealt,
    Event,
    Flipped,
    GameOver,
    Judged,
    PigPen,
    SlapOffBegun,
)
from cabinet.games.setup import Setup
from cabinet.machine.launch import Launch
from cabinet.machine.virtual import GivenDevices, VirtualCabinet
from cabinet.support.structs import Struct, replace
from cabinet.timing.units import SECOND

LONGEST_GAME_NS = 3 * 3600 * SECOND
"""A table at which nobody calls would play for ever."""


class Tally(Struct, frozen=True):
    minutes: float
    winners: tuple[int, ...]
    counts: Counter[str]


def play_out(setup: Setup, bots: Mapping[int, str]) -> list[Event]:
    launch, config = Launch(seed=setup.seed, headless=True, only_game=(setup, bots)), Config()
    cabinet = VirtualCabinet(launch, config, GivenDevices(config))
    events: list[Event] = cabinet.tick(0)
    while (due_ns := cabinet.due_ns) < LONGEST_GAME_NS and not (events and isinstance(events[-1], GameOver)):
        events += cabinet.tick(due_ns)
    return events


def _tally(setup: Setup, bots: Mapping[int, str], index: int) -> Tally:
    events = play_out(replace(setup, seed=seed_of(index, setup.seed)), bots)
    counts = Counter(event.kind for event in events)
    showings = 0
    slap_off = False
    for event in events:
        match event:
            case Dealt():
                showings = 0
            case CardsShown(cards=cards):
                hands = [sum(cards.values(), ())] if isinstance(event, Flipped) else cards.values()
                counts["opening_matches"] += showings == 0 and any(map(matched_kinds, hands))
                showings, slap_off = showings + 1, False
            case SlapOffBegun():
                counts["ties"] += not slap_off
                slap_off = True
            case Judged() if not slap_off:
                counts["races"] += 1
                counts["moves"] += showings - 1
            case Capture(piles=piles) | PigPen(piles=piles) if piles:
                counts["races"] += 1
                counts["ties"] += isinstance(event, PigPen)
    winners = events[-1].winners if isinstance(events[-1], GameOver) else ()
    return Tally(events[-1].time_ns / SECOND / 60, winners, counts)


def simulate(setup: Setup, bots: Mapping[int, str], games: int, jobs: int = 1) -> Iterator[Tally]:
    """The same set-up gives the same games, however many jobs share them."""
    return play_each(partial(_tally, setup, bots), games, jobs)


def spread_of(minutes: list[float]) -> dict[str, float]:
    tenths = quantiles(minutes, n=10, method="inclusive") if len(minutes) > 1 else minutes
    return {"p10": round(tenths[0], 2), "median": round(median(minutes), 2), "p90": round(tenths[-1], 2)}


def summarise(setup: Setup, bots: Mapping[int, str], results: Iterable[Tally]) -> dict[str, Any]:
    tallies = list(results)
    games, minutes = len(tallies), [tally.minutes for tally in tallies]
    total = sum((tally.counts for tally in tallies), Counter[str]())
    wins = Counter(seat for tally in tallies for seat in tally.winners)

    def share(part: str, whole: int) -> float:
        return round(total[part] / whole, 4) if whole else 0

    figures = {
        "letters_per_game": share("letter", games),
        "median_flips": median(tally.counts["shown"] for tally in tallies),
        "opening_match_share": share("opening_matches", total["dealt"]),
        "pig_out_share": share("pig_out", total["pig_out"] + total["races"]),
        "penalties_per_game": share("penalty", games),
        "mean_passes": share("moves", total["races"]),
    }
    return {
        "game": setup.game,
        "players": len(setup.seats),
        "games": games,
        "seed": setup.seed,
        "unfinished": sum(not tally.winners for tally in tallies),
        "minutes": spread_of(minutes),
        "bots": {str(seat): bots[seat] for seat in setup.seats},
        "wins": {str(seat): wins[seat] for seat in setup.seats},
        "fair_wins": round(wins.total() / len(setup.seats), 1),
        "races": total["races"],
        "ties": total["ties"],
        "pig_outs": total["pig_out"],
        **{name: figures[name] for name in setup.spec.figures},
    }
