"""config.toml replaces the cabinet's config, once each time that it changes. Later settings stand until then."""

from cabinet.config.reading import config_text, read_config
from cabinet.machine.boot_partition.card import Card
from cabinet.support.errors import CabinetError
from cabinet.support.files import write_atomically
from cabinet.support.phrases import phrase

LAST_TAKEN, REPLACED = "boot-config-taken.toml", "config-before-boot-config.toml"

_NAMES = r"config\.toml(\.txt|\.toml)*"
"""Notepad and TextEdit add an ending, and then hide it."""
_NEAR_MISSES = r"(?!config\.example\.toml$)(.*(config|pigasus).*\.toml(\..*)?|config(\.(rtf|docx?|tml))?)"
"""config.txt is the Pi's own, and so is custom.toml."""


def take_config(card: Card) -> None:
    if not (dropped := card.named(_NAMES)):
        card.faults += [
            phrase("{name} on the card is not in use. Save it as plain text, named config.toml.", name=path.name)
            for path in card.named(_NEAR_MISSES)[:1]
        ]
        return
    path, *others = dropped
    for other in others:
        card.faults.append(
            phrase(
                "The card has both {name} and {other}. Only the first is read.", name=path.name, other=other.name
            )
        )
    try:
        text, taken = config_text(path), card.data_dir / LAST_TAKEN
        if taken.exists() and config_text(taken) == text:
            return
        read_config(text)
        # The two are equal if the power was cut just before the last write here.
        if card.config.exists() and (present := card.config.read_bytes()) != text.encode():
            write_atomically(card.data_dir / REPLACED, present)
        write_atomically(card.config, text)
        write_atomically(taken, text)
    except (CabinetError, OSError) as error:
        card.faults.append(phrase("{name} on the card is not in use: {cause}", name=path.name, cause=error))
    else:
        card.news.append(phrase("The settings were taken from {name} on the card.", name=path.name))
