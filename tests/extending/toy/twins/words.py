TEXT = {
    "game.toy": "Twins",
    "about.game.toy": "Two cards, one slap",
    "rule.toy": "Both alike?",
    "stakes.toy": "First to three points wins",
}
