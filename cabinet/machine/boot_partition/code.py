"""code.txt sets a new service code, and changes nothing else. systemd/service fills in an empty one."""

import re
from pathlib import Path

from cabinet.config.service_code import reset_code
from cabinet.machine.boot_partition.card import Card
from cabinet.support.errors import CabinetError
from cabinet.support.files import open_text
from cabinet.support.phrases import phrase

_LONGEST_FILE = 4096


def take_code(card: Card) -> None:
    for path in card.named(r"code(\.txt|\.rtf)*")[:1]:
        try:
            if not (code := _code_in(path)):
                return
            # With the date, so that saving the same code again sets it again.
            version = f"{code} {path.stat().st_mtime_ns}".encode()
            if not card.has_taken("code", version):
                reset_code(card.config, card.data_dir, code)
                card.mark_taken("code", version)
                card.news.append(phrase("The service code is now the one in {name} on the card.", name=path.name))
        except (CabinetError, OSError) as error:
            card.faults.append(phrase("{name} on the card is not in use: {cause}", name=path.name, cause=error))


def _code_in(path: Path) -> str:
    """Empty if the file has only comments. No message repeats what was typed, because guests can see the screen."""
    text = re.sub("#.*", "", open_text(path, "code", _LONGEST_FILE).read()).strip()
    if text.startswith("{\\rtf"):
        raise CabinetError(phrase("Save it as plain text."))
    code = re.sub(r"""(?i)^code|[ \t\xa0,.:="'\u201c\u201d-]""", "", text)
    if text and not re.fullmatch("[1-9]{4,6}", code):
        raise CabinetError(phrase("It must hold just a code, of 4 to 6 digits from 1 to 9."))
    return code
