"""A Cup from its first heat to its ceremony. This module alone changes `state.cup`."""

from collections.abc import Collection
from functools import partial

from cabinet.arcade.acts.call_up import CallUp
from cabinet.arcade.acts.ceremony import Ceremony
from cabinet.arcade.acts.lesson import Lesson
from cabinet.arcade.acts.standings import Standings
from cabinet.arcade.credits import paying
from cabinet.arcade.events import Abandoned
from cabinet.arcade.modes.cup import programme, scoring, seating
from cabinet.arcade.modes.cup.state import Billing, Crowned, Cup, Entrant, Heat, PointsGiven
from cabinet.arcade.modes.entry import after_abandoned
from cabinet.arcade.modes.phone_checks import pairing_needed, phones_ready
from cabinet.arcade.modes.route import Deal, Next, Route
from cabinet.arcade.settings.owner import TEAMS, Choice, Party
from cabinet.arcade.state import ArcadeState
from cabinet.arcade.table.table import Table
from cabinet.games.catalogue import spec_of
from cabinet.games.chance import Chance
from cabinet.games.twists import TWISTS
from cabinet.support.structs import replace
from cabinet.timing.edges import SEATS
from cabinet.timing.units import SECOND

_WINNERS_NS = 2 * SECOND


def start(state: ArcadeState, party: Party, now_ns: int) -> Next:
    if party.mode == TEAMS:  # A phone cannot be passed along a queue quickly enough.
        party = party.with_open_hands()
    if pairing := pairing_needed(state, party, now_ns, taught=True):
        return pairing
    cup = Cup(
        entrants=_entrants(state, party),
        options=party.options,
        teams=party.mode == TEAMS,
        mixed_ages=party.mixed_ages,
        handicaps=dict(party.handicaps),
    )
    state.cup = _with_programme(state, cup)
    return call_up(state, now_ns)


def call_up(state: ArcadeState, now_ns: int, knocked: Collection[int] = ()) -> Next:
    """Announces the next heat. `knocked` are the free pads that have been slapped since the last one."""
    cup = seating.swapped(_cup(state), state.guests.finish_moves())
    cup = seating.left(cup, set(cup.people) - set(state.owner_settings.pads))
    if not cup.programme:  # It was stored by a release that had none.
        cup = _with_programme(state, cup)
    if not cup.people or (cup.duel and cup.turn >= len(cup.programme)):
        drop(state, now_ns)
        return None
    _keep(state, cup)
    return CallUp.of(cup, _next_heat(state), knocked, now_ns)


def deal(state: ArcadeState, party: Party, now_ns: int) -> Next:
    """`party` has the heat's people and its game. Before the first heat, friends may have joined it."""
    if not _cup(state).heats:
        _keep(state, replace(_cup(state), entrants=_entrants(state, party)))
    cup, heat = _cup(state), _next_heat(state)
    if heat.choice.game != party.game:
        heat = Heat(choice=Choice(party.game), seats=heat.seats)
    free = sorted(set(SEATS) - heat.seats.keys(), key=lambda seat: seating.absent_from(cup, seat) is not None)
    spare = free[: max(0, spec_of(party.game).fewest_players - len(heat.seats))]
    setup = replace(
        _party(state, heat).setup_for((*heat.seats, *spare), state.seed),
        twist="" if heat.choice.variants else heat.twist,
        pairs=heat.pairs,
        shields=dict.fromkeys(heat.shields, 1),
        lives=dict.fromkeys(spare, 1) | heat.lives if heat.final else {},
        teams=cup.teams,
    )
    paying.begin_heat(state, left=cup.heats_left - 1, planned=cup.heats_planned)
    bots = {seat: entrant.bot for seat, entrant in cup.seated.items() if entrant.bot}
    return Deal(
        setup.as_heat(programme.FINAL_SECONDS if heat.final else programme.HEAT_SECONDS),
        bots | dict.fromkeys(spare, state.owner_settings.bot_level),
        _after_heat,
        winners_ns=_WINNERS_NS,
        won=partial(_score, heat),
        mixed_ages=cup.mixed_ages,
    )


def drop(state: ArcadeState, now_ns: int) -> None:
    """The Cup will not be finished. If a heat of it was cut short, that has been announced already."""
    if state.cup and not state.unfinished:
        state.events.append(Abandoned(now_ns))
    state.cup = None
    paying.settle(state)


def _cup(state: ArcadeState) -> Cup:
    assert state.cup is not None
    return state.cup


def _keep(state: ArcadeState, cup: Cup) -> None:
    if cup != state.cup:
        state.cup = cup
    state.guests.seat({seat: entrant.character for seat, entrant in cup.seated.items()})


def _entrants(state: ArcadeState, party: Party) -> tuple[Entrant, ...]:
    state.guests.give_pigs(party.seats)
    return tuple(
        Entrant(
            character=state.characters[seat], seat=seat, bot=party.owner_settings.bot_level * (seat in party.bots)
        )
        for seat in party.seats
    )


def _with_programme(state: ArcadeState, cup: Cup) -> Cup:
    offered = state.owner_settings.games
    drawn = programme.draw(
        offered,
        len(cup.ranked),
        Chance(state.seed, "programme"),
        known=[game for game in offered if state.guests.all_know(cup.people, Choice(game))],
        barred={*state.records.remembered.twists, *_barred_twists(state, cup)},
    )
    state.records.remember_twists(billing.twist for billing in drawn if billing.twist)
    return replace(cup, programme=drawn)


def _has_phones(state: ArcadeState, cup: Cup) -> bool:
    return cup.options.hands == "private" and phones_ready(state, cup.people)


def _barred_twists(state: ArcadeState, cup: Cup) -> set[str]:
    """The owner's usual game may ask for a variant that is otherwise played only with phones."""
    needing = {name for name, twist in TWISTS.items() if twist.needs_phones}
    return set() if _has_phones(state, cup) else needing - set(state.owner_settings.usual.variants)


def _next_heat(state: ArcadeState) -> Heat:
    cup = _cup(state)
    return programme.next_heat(cup, state.owner_settings.games, barred=_barred_twists(state, cup))


def _party(state: ArcadeState, heat: Heat) -> Party:
    cup = _cup(state)
    party = Party(
        owner_settings=state.owner_settings,
        game=heat.choice.game,
        options=heat.choice.options(cup.options),
        handicaps=cup.handicaps,
        people=cup.people,
        mode=cup.mode,
        mixed_ages=cup.mixed_ages,
    )
    on_show = not spec_of(party.game).has_hands or (heat.twist and TWISTS[heat.twist].open_hands)
    return party if _has_phones(state, cup) and not on_show else party.with_open_hands()


def _after_call_up(state: ArcadeState, call: CallUp, now_ns: int) -> Next:
    if not call.cup.heats:
        _keep(state, replace(call.cup, entrants=_entrants(state, _party(state, call.heat).joined_by(*call.came))))
    else:
        _keep(state, seating.after_roll_call(call.cup, call.came) if call.asked else call.cup)
    cup, heat = _cup(state), _next_heat(state)
    changed = Billing(heat.choice.game, heat.twist) != Billing(call.heat.choice.game, call.heat.twist)
    if not call.closed and (changed or (heat.lives, heat.pairs) != (call.heat.lives, call.heat.pairs)):
        return CallUp(cup=cup, heat=heat, since_ns=now_ns, closed=True)
    party = _party(state, heat)
    taught = any(played.choice.game == party.game for played in cup.heats)
    if taught or heat.twist or state.guests.all_know(cup.people, Choice(party.game)):
        return deal(state, party, now_ns)
    return replace(Lesson.unhurried(party, now_ns), open_to_all=not cup.heats)


def _score(heat: Heat, state: ArcadeState, table: Table) -> None:
    game, now_ns = table.game, table.game.now_ns
    heat = replace(heat, places=game.places())
    state.cup = cup = scoring.after_heat(_cup(state), heat, table.lineup.stand_ins, table.history)
    state.records.count_game(game.setup.game, state.owner_settings.pads)
    if not heat.final:
        points = {seat: cup.score(cup.entrant(character)) for seat, character in heat.seats.items()}
        table.history.append(PointsGiven(now_ns, points))
    if cup.champion is not None:
        champion = cup.entrant(cup.champion)
        table.history.append(Crowned(now_ns, champion.seat, champion.character))
        if not champion.bot:
            state.guests.count_win([champion.seat])
            state.records.crown(champion.character, state.guests.name_at(champion.seat))
        paying.settle(state)


def _after_heat(state: ArcadeState, table: Table, now_ns: int) -> Next:
    cup = _cup(state)
    if table.abandoned:
        following = after_abandoned(state, table, now_ns)
        state.cup = None
        return following
    if cup.champion is None:
        return Standings.of(cup, table.lineup.waiting, now_ns)
    state.cup = None
    party = replace(
        Party.at(state.owner_settings), mode=cup.mode, mixed_ages=cup.mixed_ages, wins=state.guests.wins
    )
    party = party.joined_by(*cup.people, *table.lineup.waiting)
    return Ceremony(party=party, play=table.showing(), awards=(), since_ns=now_ns, cup=cup)


def _follow_seating(state: ArcadeState, act: Standings | CallUp, now_ns: int) -> Standings | CallUp:
    _keep(state, act.cup)
    return act


ROUTES: dict[type, Route] = {
    CallUp: Route(_after_call_up, _follow_seating),
    Standings: Route(
        lambda state, standings, now_ns: call_up(state, now_ns, standings.knocked),
        _follow_seating,
        held=lambda _, standings, press, now_ns: standings.held(press, now_ns),
    ),
}
