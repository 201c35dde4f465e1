"""The pigs that people play as. Each is a number: its name is in the words, its face in the assets."""

from collections.abc import Collection, Iterable, Mapping

CHARACTERS = range(24)
"""The first eleven are the pigs on the cards."""


def next_free(first: int, taken: Collection[int]) -> int:
    """That character, or the first after it that nobody has."""
    in_turn = ((first + step) % len(CHARACTERS) for step in CHARACTERS)
    return next((character for character in in_turn if character not in taken), first % len(CHARACTERS))


def with_characters(characters: Mapping[int, int], seats: Iterable[int]) -> Mapping[int, int]:
    """With a pig for each of those seats that has none. A pad's first pig is always the same, if it is free."""
    for seat in seats:
        if seat not in characters:
            characters = {**characters, seat: next_free(seat - 1, characters.values())}
    return characters


def changed(characters: Mapping[int, int], seat: int) -> Mapping[int, int]:
    return {**characters, seat: next_free(characters[seat] + 1, characters.values())}
