"""How the language names itself, and how it writes places. The ordinals are named for Unicode's CLDR categories."""

TEXT = {
    "language.name": "English",
    "ordinal-one": "{number}st",
    "ordinal-two": "{number}nd",
    "ordinal-few": "{number}rd",
    "ordinal-other": "{number}th",
}
