"""While nobody plays: the offer of a saved game, and attract mode."""

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.acts.offer import Offer
from cabinet.arcade.cup.state import Cup
from cabinet.arcade.house import BIG_PARTY, CUP, Party
from cabinet.arcade.saved_game import GameSummary
from cabinet.arcade.venue import Venue
from cabinet.arcade.ways import cup, paying, single_game
from cabinet.arcade.ways.door import open_lobby
from cabinet.arcade.ways.route import Next, Route
from cabinet.games.chance import Chance
from cabinet.games.game import replay
from cabinet.games.setup import Setup
from cabinet.games.view import SeatView
from cabinet.support.structs import replace


def rest(venue: Venue, now_ns: int) -> Next:
    """With no pads there is nobody to attract, so the bots play each other."""
    house, saved = venue.house, venue.unfinished
    if saved and house.pads and (padless := [seat for seat in saved.people if seat not in house.pads]):
        saved = venue.unfinished = saved._replace(bots={**saved.bots, **dict.fromkeys(padless, house.bot_level)})
    if venue.cup and venue.cup.champion is None and (offer := _offer_cup(venue, venue.cup, now_ns)).sheet.people:
        return offer
    # A heat or a sprint is against the clock, and is not taken up halfway.
    if saved and saved.people and house.pads and saved.journal.setup.limit_ns is None:
        view = replay(saved.journal).view
        return Offer(saved.summary, view.seats, view.word, now_ns)
    if saved and not saved.people and not house.pads:
        return single_game.resume(venue, saved)
    _drop(venue, now_ns)
    venue.keep_only(())
    if venue.phones:
        venue.phones.end_sitting()
    return Attract(house, house.game, now_ns) if house.pads else single_game.deal(venue, Party.at(house), now_ns)


def _offer_cup(venue: Venue, saved: Cup, now_ns: int) -> Offer:
    seated = {} if saved.big else saved.seated
    venue.characters = {seat: entrant.character for seat, entrant in seated.items()}
    people = tuple(seat for seat in venue.house.pads if saved.big or (seat in seated and not seated[seat].bot))
    summary = GameSummary(BIG_PARTY if saved.big else CUP, people)
    points = {seat: entrant.points for seat, entrant in seated.items()}
    return Offer(summary, dict.fromkeys(seated, SeatView()), "", now_ns, points=points)


def _drop(venue: Venue, now_ns: int) -> None:
    """What was paid for and cut short is given back."""
    if venue.unfinished:
        venue.cup = None
    venue.drop_unfinished(now_ns)
    cup.drop(venue, now_ns)
    paying.give_back(venue, now_ns)


def demo_setup(venue: Venue, attract: Attract) -> Setup:
    """Its cards come from a seed of their own, so that they tell nothing of the next game's."""
    return attract.demo_party.setup(Chance(venue.seed, "demo", attract.since_ns).below(2**52))


def _show_records(venue: Venue, attract: Attract, now_ns: int) -> Attract:
    if venue.records is None or attract.best is venue.records.scores:
        return attract
    return replace(attract, best=venue.records.scores, plays=dict(venue.records.plays))


def _after_attract(venue: Venue, attract: Attract, now_ns: int) -> Next:
    return open_lobby(venue, [attract.woken_by], now_ns) if attract.woken_by else None


def _after_offer(venue: Venue, offer: Offer, now_ns: int) -> Next:
    if venue.cup and offer.slapped_by in offer.sheet.people:
        venue.unfinished = None
        return cup.call_up(venue, now_ns)
    if venue.unfinished and offer.slapped_by in offer.sheet.people:
        return single_game.resume(venue, venue.unfinished)
    _drop(venue, now_ns)
    return open_lobby(venue, [offer.slapped_by], now_ns) if offer.slapped_by else None


ROUTES: dict[type, Route] = {Attract: Route(_after_attract, _show_records), Offer: Route(_after_offer)}
