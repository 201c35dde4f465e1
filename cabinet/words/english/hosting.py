"""The words of the party rulings: the switch for them, and the tips."""

TEXT = {
    "service.rulings": "Rules",
    "choice.party": "Party",
    "choice.printed": "As printed",
}
