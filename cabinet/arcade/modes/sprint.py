"""The solo sprint: a practice, one minute against the best run's ghost, and a place on its board."""

from functools import partial

from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.acts.lesson import Lesson
from cabinet.arcade.modes.entry import after_abandoned
from cabinet.arcade.modes.route import Deal, Next
from cabinet.arcade.modes.signing import sign
from cabinet.arcade.modes.single_game import settle
from cabinet.arcade.scores.boards import Best
from cabinet.arcade.scores.honours import Award
from cabinet.arcade.scores.remembered import Ghost
from cabinet.arcade.settings.owner import SPRINT, Choice, Party
from cabinet.arcade.state import ArcadeState
from cabinet.arcade.table.table import Table
from cabinet.games import rulings
from cabinet.games.solo import SoloScore, trail_of
from cabinet.support.structs import replace


def start(state: ArcadeState, party: Party, now_ns: int) -> Next:
    party = party.set_on(Choice(SPRINT))
    taught = state.guests.all_know(party.people, Choice(SPRINT))
    return deal(state, party, now_ns) if taught else Lesson.unhurried(party, now_ns)


def deal(state: ArcadeState, party: Party, now_ns: int) -> Next:
    setup = party.setup(state.seed).as_heat(rulings.SPRINT.seconds)
    return Deal(setup, {}, partial(_after, party), won=settle, ghost=state.records.remembered.ghost)


def _after(before: Party, state: ArcadeState, table: Table, now_ns: int) -> Next:
    if table.abandoned:
        return after_abandoned(state, table, now_ns)
    detail: SoloScore = table.game.view.detail
    party = replace(Party.at(state.owner_settings), mode=SPRINT).joined_by(*before.people, *table.lineup.waiting)
    won = (Award("score", before.people, detail.points), Award("spotted", before.people, detail.hits))
    state.records.count_game(SPRINT, state.owner_settings.pads)
    if detail.earned:
        state.records.offer_ghost(Ghost(trail_of(table.history)))
    best = Best("", SPRINT, 0, 0, reactions=detail.hits, points=detail.points)
    bests = {before.people[0]: best} if detail.earned else {}
    return sign(state, bests, Awards(party=party, play=table.showing(), awards=won, since_ns=now_ns))
