"""The screen of each act."""

from collections.abc import Callable
from typing import Any

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.acts.call_up import CallUp
from cabinet.arcade.acts.ceremony import Ceremony
from cabinet.arcade.acts.initials import Initials
from cabinet.arcade.acts.lesson import Lesson
from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.acts.offer import Offer
from cabinet.arcade.acts.pairing import Pairing
from cabinet.arcade.acts.payment import Payment
from cabinet.arcade.acts.roll_call import RollCall
from cabinet.arcade.acts.service import Service
from cabinet.arcade.acts.standings import Standings
from cabinet.screen.acts import (
    attract,
    awards,
    call_up,
    ceremony,
    initials,
    lesson,
    lobby,
    offer,
    pairing,
    payment,
    service,
    standings,
)
from cabinet.screen.draw.context import DrawContext

SCREENS: dict[type, Callable[[DrawContext, Any], None]] = {
    Attract: attract.draw,
    Lobby: lobby.draw,
    RollCall: lobby.draw,
    Payment: payment.draw,
    Pairing: pairing.draw,
    Lesson: lesson.draw,
    Initials: initials.draw,
    Awards: awards.draw,
    CallUp: call_up.draw,
    Standings: standings.draw,
    Ceremony: ceremony.draw,
    Offer: offer.draw,
    Service: service.draw,
}
