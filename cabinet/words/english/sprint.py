"""The words of the sprint."""

TEXT = {
    "game.sprint": "Sprint",
    "about.game.sprint": "One minute, alone against the clock",
}
