"""Messages for the staff, which the log shows in English and the screen in the cabinet's language."""

from collections.abc import Iterable, Mapping


class Phrase(str):
    """The English text, which remembers its template and values so that it can be translated when it is shown."""

    template: str
    values: Mapping[str, object]


def phrase(template: str, **values: object) -> Phrase:
    """`template` must be a literal with named blanks, so that it can be found for the translators."""
    made = Phrase(template.format(**values))
    made.template, made.values = template, values
    return made


def joined(between: str, parts: Iterable[str]) -> Phrase:
    """As `between.join(parts)`, with each part still translated."""
    values = {f"part{number}": part for number, part in enumerate(parts)}
    template = between.join(f"{{{name}}}" for name in values)
    return phrase(template, **values)
