"""The words of the Cup and of big parties."""

TEXT = {
    "game.cup": "The Cup",
    "about.game.cup": "Short heats of every game, and one champion",
    "game.party": "Big party",
    "about.game.party": "A Cup for up to 24 guests, who take turns",
}
