"""The languages on offer, and which one is in force."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import TYPE_CHECKING

from babel import Locale

from cabinet.support.errors import CabinetError, suggest
from cabinet.support.resources import ASSETS

if TYPE_CHECKING:
    from cabinet.words.translation import Translation

ENGLISH = "en"
_ENGLISH_RULES = Locale("en", "GB")
FOLDER = ASSETS / "languages"

# Not a global: two cabinets in one process, or the phones' thread and the screen's, each have their own.
_code = ContextVar("language", default=ENGLISH)


@cache
def languages() -> tuple[str, ...]:
    """The code of each language on offer, English first."""
    return (ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.po") if path.stem != ENGLISH))


def find_language(typed: str, name: str = "language") -> str:
    """The code on offer that a person meant: "DE", "de-AT" and "de_DE.UTF-8" are all "de"."""
    known = {code.lower(): code for code in languages()}
    wanted = typed.strip().lower().replace("-", "_").partition(".")[0]
    if code := known.get(wanted) or known.get(wanted.partition("_")[0]):
        return code
    raise CabinetError(f"{name} cannot be {typed!r:.80}. {suggest(typed, languages())}")


def language() -> str:
    """The code of the language in force."""
    return _code.get()


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Within this, and in this thread or task alone, all words are in that language."""
    token = _code.set(code if code in languages() else find_language(code))
    try:
        yield
    finally:
        _code.reset(token)


def in_force() -> "Translation | None":
    """The translation for the language in force, or None for English."""
    code = _code.get()
    return None if code == ENGLISH else _load(code)


def locale() -> Locale:
    """The rules for lists and ordinals in the language in force."""
    return other.locale if (other := in_force()) else _ENGLISH_RULES


@cache
def _load(code: str) -> "Translation":
    from cabinet.words.translation import Translation  # English starts sooner without it.

    return Translation(FOLDER / f"{code}.po")
