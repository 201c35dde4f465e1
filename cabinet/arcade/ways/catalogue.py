"""The route of every act."""

from cabinet.arcade.ways import idle, phones, service, single_game
from cabinet.arcade.ways.route import Route

ROUTES: dict[type, Route] = {**idle.ROUTES, **single_game.ROUTES, **phones.ROUTES, **service.ROUTES}
