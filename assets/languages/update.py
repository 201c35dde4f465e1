"""Brings the .po files in this folder up to date with the English, and says what is left to translate.

update.py          every language that is here
update.py CODE     begins a new one, such as `it` or `pt_BR`
"""

import ast
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

import cabinet
from cabinet.words.english import TEXT, singular

HERE = Path(__file__).parent
_BEGUN = datetime(2026, 12, 26, tzinfo=UTC)
"""A fixed date, so that an update with nothing new changes nothing."""


def template() -> Catalog:
    """Every text of cabinet/words/english, and every `phrase` in the source."""
    catalog = Catalog(creation_date=_BEGUN)
    for key, english in TEXT.items():
        if not (key.endswith(".one") and key.removesuffix(".one") in TEXT):
            one = singular(key)
            catalog.add(english if one is None else (one, english), context=key)
    for path in sorted(Path(cabinet.__file__).parent.rglob("*.py")):
        if path.name != "phrases.py" and "phrase(" in (source := path.read_text("utf-8")):
            for message in phrases_in(source, path):
                catalog.add(message)
    return catalog


def phrases_in(source: str, path: Path) -> Iterator[str]:
    """Babel's own extractor only warns of a phrase that it cannot take, which would then stay in English."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name("phrase"), [ast.Constant(str(english))]):
                yield english
            case ast.Call(ast.Name("phrase")):
                raise ValueError(f"{path}, line {node.lineno}: a phrase must be a literal, with named blanks")


def read(code: str) -> Catalog:
    return read_po((HERE / f"{code}.po").read_text("utf-8-sig").splitlines(), code, abort_invalid=True)


def save(code: str, catalog: Catalog) -> None:
    with (HERE / f"{code}.po").open("wb") as file:
        write_po(file, catalog, width=0, ignore_obsolete=True, sort_output=True)


def begin(code: str) -> Catalog:
    return Catalog(
        code,
        header_comment=f"# The Pigasus cabinet in {Locale.parse(code).english_name}. See docs/languages.md.",
        project="pigasus-cabinet",
        version="1",
        msgid_bugs_address="",
        revision_date=_BEGUN,
        last_translator="none",
        language_team="none",
        fuzzy=False,
    )


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def untranslated(catalog: Catalog) -> list[Message]:
    return [message for message in catalog if message.id and (message.fuzzy or not all(forms(message.string)))]


def main(codes: list[str]) -> None:
    for code in codes or sorted(path.stem for path in HERE.glob("*.po")):
        try:
            catalog = read(code) if (HERE / f"{code}.po").exists() else begin(code)
        except (UnknownLocaleError, ValueError) as error:
            sys.exit(f"{code}: {error}\n\n{__doc__}")
        catalog.update(template(), no_fuzzy_matching=True)
        save(code, catalog)
        print(f"{code}.po: {len(untranslated(catalog))} of {len(catalog)} left to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
