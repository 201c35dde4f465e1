TEXT = {
    "game.toy": "Twins",
    "about.game.toy": "Two cards, one slap",
    "rule.toy": "Both alike?",
    "stakes.toy": "First to three points wins",
    "lesson.decoy.toy": "These differ. A wrong slap costs a point",
    "lesson.follow.toy": "Only the first slap scores",
}
