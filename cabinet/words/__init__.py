"""All the text on the screen and the phones, in the language in force. See docs/languages.md."""

from collections.abc import Iterable

from babel.lists import format_list

from cabinet.support.phrases import Phrase
from cabinet.timing.units import MS, SECOND, US
from cabinet.words.choice import in_force, locale
from cabinet.words.english import TEXT, singular


def say(key: str, **values: object) -> str:
    """With no values, the blanks are left in. `count` chooses between the texts `key.one` and `key`."""
    count = values.get("count")
    english = TEXT.get(f"{key}.one", TEXT[key]) if count == 1 else TEXT[key]
    if not (other := in_force()):
        return english.format(**values) if values else english
    if (one := singular(key)) is None:
        template = other.gettext.pgettext(key, english)
    else:
        template = other.gettext.npgettext(key, one, TEXT[key], count if isinstance(count, int) else 2)
    return other.filled(template, english, values) if values else template


def translated(message: object) -> str:
    """A `phrase`, or an error raised with one, in the language in force. Any other message is left as it is."""
    if isinstance(message, Exception) and len(message.args) == 1:
        message = message.args[0]
    if not (message and isinstance(message, Phrase)) or not (other := in_force()):
        return str(message)
    values = {
        name: translated(value) if isinstance(value, Phrase | Exception) else value
        for name, value in message.values.items()
    }
    return other.filled(other.gettext.gettext(message.template), message.template, values)


def number(value: float, spec: str = ",") -> str:
    """As `format` would write it, with the language's own marks for thousands and decimals."""
    other = in_force()
    return other.format_field(value, spec) if other else format(value, spec)


def ordinal(place: int) -> str:
    """1st, 2nd, 3rd."""
    form = locale().ordinal_form(place)
    return say(f"ordinal-{form}" if f"ordinal-{form}" in TEXT else "ordinal-other", number=place)


def listed(items: Iterable[object]) -> str:
    """A, B and C."""
    return format_list([*map(str, items)], locale=locale())


def title(game: str, variants: tuple[str, ...]) -> str:
    return " + ".join([say(f"game.{game}"), *(say(f"variant.{variant}") for variant in variants)])


def who(seats: tuple[int, ...]) -> str:
    return say("players", seats=listed(seats)) if len(seats) > 1 else say("player", seat=seats[0])


def duration(time_ns: int, tolerance_ns: int) -> str:
    """A time to three figures or so, and never with a digit finer than the pads can back."""
    step_ns = max(10 ** (len(str(tolerance_ns)) - 1), 10 ** max(0, len(str(time_ns)) - 3))
    rounded_ns = (time_ns + step_ns // 2) // step_ns * step_ns
    for unit_ns, unit in ((SECOND, "s"), (MS, "ms"), (US, "µs")):
        if rounded_ns >= unit_ns:
            return f"{number(rounded_ns / unit_ns, 'g')} {unit}"
    return f"{rounded_ns} ns"
