"""The words of the sprint."""

TEXT = {
    "game.sprint": "Sprint",
    "about.game.sprint": "One minute, alone against the clock",
    "rule.sprint": "Two cards alike?",
    "stakes.sprint": "Quick slaps score more.\nWrong ones cost double!",
    "lesson.decoy.sprint": "All different. A wrong slap costs points",
    "lesson.follow.sprint": "The quicker you are, the more you score",
    "sprint.slip": "No pair!",
    "sprint.over": "TIME!",
    "award.score": "Bringing Home the Bacon",
    "award.score.for": "Points: {amount}",
    "award.spotted": "Truffle Hunter",
    "award.spotted.for": "Pairs found: {amount}",
}
