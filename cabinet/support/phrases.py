"""Messages for the staff, which the log shows in English and the screen in the cabinet's language."""

from collections.abc import Mapping


class Phrase(str):
    """The English text, which remembers its template and values so that it can be translated when it is shown."""

    template: str
    values: Mapping[str, object]


def phrase(template: str, **values: object) -> Phrase:
    """`template` must be a literal with named blanks, so that it can be found for the translators."""
    made = Phrase(template.format(**values))
    made.template, made.values = template, values
    return made
