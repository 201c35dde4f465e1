"""The words of the sprint."""

TEXT = {
    "game.sprint": "Sprint",
    "rule.sprint": "Two cards alike?",
    "stakes.sprint": "Quick slaps score more.\nWrong ones cost double!",
    "sprint.slip": "No pair!",
    "sprint.over": "TIME!",
    "award.score": "Bringing Home the Bacon",
    "award.score.for": "Points: {amount}",
    "award.spotted": "Truffle Hunter",
    "award.spotted.for": "Pairs found: {amount}",
}
