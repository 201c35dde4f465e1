"""The route of every act."""

from cabinet.arcade.modes import idle, lobby, phones, service, signing
from cabinet.arcade.modes.cup import heats
from cabinet.arcade.modes.route import Route

ROUTES: dict[type, Route] = {
    **idle.ROUTES,
    **lobby.ROUTES,
    **heats.ROUTES,
    **signing.ROUTES,
    **phones.ROUTES,
    **service.ROUTES,
}
