"""One language's .po file, compiled in memory and read through gettext.

A text's context is its key and its id is its English, so a text whose English has changed is shown in English until
it is translated again. A staff message has no context.
"""

import logging
from collections.abc import Mapping
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po
from babel.numbers import get_decimal_symbol, get_group_symbol

log = logging.getLogger(__name__)


class Translation(Formatter):
    def __init__(self, path: Path) -> None:
        self.gettext = NullTranslations()
        self.locale = Locale("en")
        try:
            self.locale = Locale.parse(path.stem)
            lines = path.read_text("utf-8-sig").splitlines()
            compiled = BytesIO()
            write_mo(compiled, read_po(lines, self.locale, abort_invalid=True))
            self.gettext = GNUTranslations(BytesIO(compiled.getvalue()))
        except (OSError, ValueError, PoFileError, UnknownLocaleError) as error:
            log.error("Showing English, because %s cannot be read: %s", path, error)
        # The font has no narrow no-break space, with which French groups its digits.
        group = get_group_symbol(self.locale).replace("\N{NARROW NO-BREAK SPACE}", "\N{NO-BREAK SPACE}")
        self._marks = str.maketrans({",": group, ".": get_decimal_symbol(self.locale)})

    def filled(self, template: str, english: str, values: Mapping[str, object]) -> str:
        """A translation whose blanks are wrong gives way to the English, so that the cabinet keeps running."""
        try:
            return self.vformat(template, (), values)
        except (LookupError, ValueError, AttributeError, TypeError):
            return self.vformat(english, (), values)

    def format_field(self, value: Any, format_spec: str) -> str:
        text = format(value, format_spec)
        return text.translate(self._marks) if isinstance(value, int | float) else text
