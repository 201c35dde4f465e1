"""The route of every act."""

from cabinet.arcade.modes import cup, idle, lobby, phones, service, signing
from cabinet.arcade.modes.route import Route

ROUTES: dict[type, Route] = {
    **idle.ROUTES,
    **lobby.ROUTES,
    **cup.ROUTES,
    **signing.ROUTES,
    **phones.ROUTES,
    **service.ROUTES,
}
