"""All the text on the screen and the phones."""

import textwrap
from functools import lru_cache

from cabinet.games.deck import KINDS
from cabinet.timing.units import MS, SECOND, US
from cabinet.words.english import TEXT

CARD_NAMES = tuple(TEXT[f"character.{kind}"] for kind in KINDS)
PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")


def say(key: str, **values: object) -> str:
    return TEXT[key].format(**values) if values else TEXT[key]


def title(game: str, variants: tuple[str, ...]) -> str:
    return " + ".join([say(f"game.{game}"), *(say(f"variant.{variant}") for variant in variants)])


@lru_cache(maxsize=256)
def who(seats: tuple[int, ...]) -> str:
    *others, last = map(str, seats)
    return say("players", seats=", ".join(others) + say("and") + last) if others else say("player", seat=last)


def wrapped(message: str) -> str:
    return "\n".join(textwrap.wrap(message, 64))


def duration(time_ns: int, tolerance_ns: int) -> str:
    """A time to three figures or so, and never with a digit finer than the pads can back."""
    step_ns = max(10 ** (len(str(tolerance_ns)) - 1), 10 ** max(0, len(str(time_ns)) - 3))
    rounded_ns = (time_ns + step_ns // 2) // step_ns * step_ns
    for unit_ns, unit in ((SECOND, "s"), (MS, "ms"), (US, "µs")):
        if rounded_ns >= unit_ns:
            return f"{rounded_ns / unit_ns:g} {unit}"
    return f"{rounded_ns} ns"
