"""How a mode tells the arcade what comes next."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from cabinet.arcade.acts.act import Act
from cabinet.arcade.scores.remembered import Ghost
from cabinet.arcade.state import ArcadeState
from cabinet.arcade.table.table import Table
from cabinet.games.journal import Journal
from cabinet.games.setup import Setup
from cabinet.timing.edges import Press, Signal
from cabinet.timing.units import SECOND

WINNERS_NS = 3 * SECOND
"""How long the winners have the screen, after the last verdict."""


class Deal(NamedTuple):
    """A game to be played."""

    setup: Setup
    bots: Mapping[int, str]
    then: Callable[[ArcadeState, Table, int], "Next"]
    """What follows, once it has been won or abandoned."""
    resumes: Journal | None = None
    winners_ns: int = WINNERS_NS
    won: Callable[[ArcadeState, Table], None] | None = None
    """It is called once, in the same tick as the last verdict, so that both are saved together."""
    mixed_ages: bool = False
    """True when the table has asked for handicaps that set themselves."""
    ghost: Ghost | None = None


Next = Act | Deal | None
"""With None, the cabinet rests."""


def _unchanged(state: ArcadeState, act: Any, *_: object) -> Any:
    return act


class Route(NamedTuple):
    """Joins an act to the arcade's state. Each function is given the state and the act."""

    after: Callable[[ArcadeState, Any, int], Next]
    """What follows, once it is done."""
    update: Callable[[ArcadeState, Any, int], Act] = _unchanged
    """It is called after every step and every tick, to do what the act asks and show it what has changed."""
    on_press: Callable[[ArcadeState, Any, Press | Signal], Act] = _unchanged
    """It is called with each signal, and with each press before the act's own `step`."""
    cut_short: Callable[[ArcadeState, Any, int], object] = _unchanged
    """It is called if the service menu takes the act's place."""
    held: Callable[[ArcadeState, Any, Press, int], Act] = _unchanged
    """It is called again and again while a slap is held down."""
