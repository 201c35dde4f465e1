"""While nobody plays: the offer of a saved game, and attract mode."""

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.acts.offer import Offer
from cabinet.arcade.credits import paying
from cabinet.arcade.modes import single_game
from cabinet.arcade.modes.cup import heats
from cabinet.arcade.modes.cup.state import Cup
from cabinet.arcade.modes.entry import open_lobby
from cabinet.arcade.modes.route import Next, Route
from cabinet.arcade.settings.owner import Party
from cabinet.arcade.state import ArcadeState
from cabinet.arcade.table.saved_game import GameSummary
from cabinet.games.chance import Chance
from cabinet.games.game import replay
from cabinet.games.setup import Setup
from cabinet.games.view import SeatView
from cabinet.support.structs import replace


def rest(state: ArcadeState, now_ns: int) -> Next:
    """With no pads there is nobody to attract, so the bots play each other."""
    owner_settings, saved = state.owner_settings, state.unfinished
    if (
        saved
        and owner_settings.pads
        and (padless := [seat for seat in saved.people if seat not in owner_settings.pads])
    ):
        saved = saved._replace(bots={**saved.bots, **dict.fromkeys(padless, owner_settings.bot_level)})
        state.set_aside(saved)
    if state.cup and state.cup.can_resume and (offer := _offer_cup(state, state.cup, now_ns)).summary.people:
        return offer
    # A heat or a sprint is against the clock, and is not taken up halfway.
    if saved and saved.people and owner_settings.pads and saved.journal.setup.limit_ns is None:
        view = replay(saved.journal).view
        return Offer(saved.summary, view.seats, view.word, now_ns)
    if saved and not saved.people and not owner_settings.pads:
        return single_game.resume(state, saved)
    _drop(state, now_ns)
    state.guests.keep_only(())
    if state.phones:
        state.phones.unpair_all()
    return (
        Attract(owner_settings, owner_settings.game, now_ns)
        if owner_settings.pads
        else single_game.deal(state, Party.at(owner_settings), now_ns)
    )


def _offer_cup(state: ArcadeState, saved: Cup, now_ns: int) -> Offer:
    seated = saved.seated
    state.guests.seat({seat: entrant.character for seat, entrant in seated.items()})
    summary = GameSummary(saved.mode, tuple(seat for seat in saved.people if seat in state.owner_settings.pads))
    points = {seat: saved.score(entrant) for seat, entrant in seated.items()}
    return Offer(summary, dict.fromkeys(seated, SeatView()), "", now_ns, points=points)


def _drop(state: ArcadeState, now_ns: int) -> None:
    """Nobody has taken up what was cut short. The refund comes first, because dropping a Cup settles it."""
    paying.give_back(state, now_ns)
    heats.drop(state, now_ns)
    state.drop_unfinished(now_ns)


def demo_setup(state: ArcadeState, attract: Attract) -> Setup:
    """Its cards come from a seed of their own, so that they tell nothing of the next game's."""
    return attract.demo_party.setup(Chance(state.seed, "demo", attract.since_ns).below(2**52))


def _show_records(state: ArcadeState, attract: Attract, now_ns: int) -> Attract:
    records, champion = state.records, state.records.remembered.champion
    if attract.best is records.scores and attract.champion is champion:
        return attract
    return replace(attract, best=records.scores, plays=dict(records.plays), champion=champion)


def _after_attract(state: ArcadeState, attract: Attract, now_ns: int) -> Next:
    return open_lobby(state, [attract.woken_by], now_ns) if attract.woken_by else None


def _after_offer(state: ArcadeState, offer: Offer, now_ns: int) -> Next:
    if state.cup and offer.slapped_by in offer.summary.people:
        state.take_unfinished()
        return heats.call_up(state, now_ns)
    if state.unfinished and offer.slapped_by in offer.summary.people:
        return single_game.resume(state, state.unfinished)
    _drop(state, now_ns)
    return open_lobby(state, [offer.slapped_by], now_ns) if offer.slapped_by else None


ROUTES: dict[type, Route] = {Attract: Route(_after_attract, _show_records), Offer: Route(_after_offer)}
