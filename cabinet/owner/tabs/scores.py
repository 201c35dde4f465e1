"""The Scores tab: every board, and removing names."""

from typing import Any

from cabinet.arcade.acts.service import Order
from cabinet.arcade.scores.boards import boards_of
from cabinet.owner.visit import Action, Tab, Visit
from cabinet.words import say
from cabinet.words.settings import game_name


def _show(visit: Visit) -> dict[str, Any]:
    records = visit.cabinet.records
    games = sorted({score.game for score in records.scores}, key=lambda game: (-records.plays[game], game))
    return {"boards": {game_name(game): boards_of(game, records.scores, records.plays) for game in games}}


def _remove(visit: Visit) -> str:
    visit.order(Order("remove", visit.form.get("name", "")))
    return say("owner.removed")


def _reset(visit: Visit) -> str:
    visit.order(Order("reset"))
    return say("owner.saved")


TAB = Tab("scores", _show, {"remove": Action(_remove), "reset": Action(_reset)})
