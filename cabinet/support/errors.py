"""The error a person can fix, and the wording that its messages share."""

from collections.abc import Iterable
from difflib import get_close_matches


class CabinetError(ValueError):
    """Bad input or a bad set-up. The message names the cause and the remedy, and needs no traceback."""


class NoDisplay(CabinetError):
    """There is nowhere to show a window, yet."""


def suggest(typed: str, known: Iterable[str]) -> str:
    """The remedy for a word that is not one of `known`."""
    choices = list(known)
    close = get_close_matches(typed, choices, n=1)
    listing = f"Use one of: {', '.join(choices)}."
    return f'Did you mean "{close[0]}"? {listing}' if close else listing
