"""Shares numbered games among processes."""

import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import TypeVar

from cabinet.games.chance import Chance

T = TypeVar("T")
_GAMES_A_BATCH = 10


def seed_of(game: int, seed: int) -> int:
    """Runs with neighbouring seeds must not share games."""
    return Chance(seed, "game", game).below(2**52)


def play_each(play: Callable[[int], T], games: int, jobs: int) -> Iterator[T]:
    """The results come in order, however many jobs share them."""
    if jobs == 1 or games <= _GAMES_A_BATCH:
        yield from map(play, range(games))
        return
    # Not forked, because a progress bar has threads running by now.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(play, range(games), chunksize=_GAMES_A_BATCH)
    finally:
        pool.shutdown(cancel_futures=True)
