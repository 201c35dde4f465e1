"""The words of Oink."""

TEXT = {
    "game.oink": "Oink",
    "rule.oink": "Two top cards alike?",
    "stakes.oink": "First to slap takes the piles.\nMost cards wins!",
    "shout.oink": "Shout OINK!",
    "about.game.oink": "Spot a match. Be first!",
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
