"""The pigs that people play as. Each is a number: its name is in the words, its face in the assets."""

from collections.abc import Collection

CHARACTERS = range(24)
"""The first eleven are the pigs on the cards."""


def next_free(first: int, taken: Collection[int]) -> int:
    """That character, or the first after it that nobody has."""
    in_turn = ((first + step) % len(CHARACTERS) for step in CHARACTERS)
    return next((character for character in in_turn if character not in taken), first % len(CHARACTERS))
