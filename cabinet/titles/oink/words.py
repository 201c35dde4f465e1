"""The words of Oink."""

TEXT = {
    "game.oink": "Oink",
    "rule.oink": "Two top cards alike?",
    "stakes.oink": "First to slap takes the piles.\nMost cards wins!",
    "about.game.oink": "Spot a match. Be first!",
    "lesson.decoy.oink": "All different. A wrong Oink costs cards",
    "lesson.follow.oink": "Only the first slap wins the piles",
    "lesson.result.oink": "{first} was first, and would take the piles",
    "hint.oink.own": "YOUR card must match!",
    "oink": "OINK!",
    "oink.pen": "PIG PEN!",
    "oink.tie": "A TIE!",
    "oink.shuffle": "SHUFFLE",
    "oink.frozen": "Frozen!",
    "oink.cards": "Cards: {count}",
    "why.oink.no_match": "NO MATCH!",
    "why.oink.too_early": "TOO EARLY!",
    "why.oink.not_yours": "NOT YOURS!",
    "why.oink.gone": "TOO LATE!",
}
