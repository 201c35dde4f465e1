"""The TOML config. Everything in it has a default, and every mistake in it gets a cause and a remedy."""

import re
import tomllib
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_config_path

from cabinet.config.owner import check_cafe, check_code
from cabinet.config.pads import check_pads, check_wiring
from cabinet.config.phones import check_phones
from cabinet.config.schema import Config
from cabinet.config.table import check_table
from cabinet.pads.seats import DEFAULT_SEATS, Seat
from cabinet.support.errors import CabinetError, suggest
from cabinet.support.files import open_text
from cabinet.support.structs import Struct, asdict, fields, replace
from cabinet.support.validation import read_struct
from cabinet.timing.edges import SEATS
from cabinet.words.choice import find_language

FORMAT_VERSION = 1
LONGEST_FILE = 64 * 1024


S = TypeVar("S", bound=Struct)


_SECTIONS: dict[str, Any] = {section.name: section.type for section in fields(Config) if section.name != "seats"}
_AS_TYPED = ("chip", "port", "name", "line", "wifi_name", "wifi_password", "cafe_wifi_name", "cafe_wifi_password")
"""The keys whose text keeps its capitals."""


def config_path(named: Path | None) -> Path:
    return named or user_config_path("pigasus") / "config.toml"


def config_text(named: Path | None) -> str:
    """That of the named file, or else of the user's own, if there is one."""
    if named is None and not config_path(None).exists():
        return ""
    with open_text(config_path(named), "config", 2 * LONGEST_FILE + 2) as file:
        return file.read().replace("\N{NO-BREAK SPACE}", " ")


def load_config(path: Path | None) -> Config:
    """The config at `path`, or else the user's own if there is one, or else the defaults."""
    text = config_text(path)
    try:
        return read_config(text)
    except CabinetError as error:
        raise CabinetError(f"{config_path(path)}: {error}") from None


def read_section(kind: type[S], name: str, values: dict[str, Any]) -> S:
    return read_struct(kind, f"[{name}]", values)


def read_config(text: str) -> Config:
    if len(text) > LONGEST_FILE:
        raise CabinetError(f"a config can be at most {LONGEST_FILE // 1024} KiB. Is this the right file?")
    try:
        return read_document(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise CabinetError(f"this is not valid TOML: {error}. {_remedy(text)}") from None
    except RecursionError:
        raise CabinetError("it is nested too deeply to be a config. Is this the right file?") from None


def _remedy(text: str) -> str:
    """For what word processors and web pages do to text that is copied from them."""
    if re.search(r"^\s*```", text, re.MULTILINE):
        return "Remove the lines that begin with ```."
    if re.search("[\u2018\u2019\u201c\u201d]", re.sub("#.*", "", text)):
        return 'Use straight quotes ("), not curly ones.'
    return "See config.example.toml."


def read_document(typed: dict[str, Any]) -> Config:
    """Every check that a config gets, on its sections and keys."""
    document = _folded(typed)
    if (version := document.get("version", FORMAT_VERSION)) not in (FORMAT_VERSION, str(FORMAT_VERSION)):
        raise CabinetError(f"version is {version!r}, but this release reads {FORMAT_VERSION}. Upgrade it.")
    for key in document:
        if key not in (known := ("version", *_SECTIONS, "seats")):
            raise CabinetError(f'unknown key "{key}" outside any section. {suggest(key, known)}')
    sections = {name: read_section(kind, name, _section(document, name)) for name, kind in _SECTIONS.items()}
    language = find_language(sections["screen"].language, "[screen] language")
    sections["screen"] = replace(sections["screen"], language=language)
    config = Config(**sections, seats=_read_seats(_section(document, "seats")))
    check_pads(config.table.pads)
    check_wiring(config)
    check_phones(config.phones)
    check_code(config.service.code)
    check_cafe(config.cafe)
    check_table(config.table, config.rules)
    return config


def _read_seats(tables: dict[str, Any]) -> dict[int, Seat]:
    seats = {}
    for name in sorted(tables):
        if name not in map(str, SEATS):
            raise CabinetError(f'there is no seat "{name}". Head each seat [seats.1] to [seats.8].')
        # A listed seat has only the pick button and the lamp that it names.
        usual = asdict(DEFAULT_SEATS[int(name)]) | {"lamp_pin": None}
        values = usual | _section(tables, name, "seats.")
        seats[int(name)] = read_section(Seat, f"seats.{name}", values)
    return seats or DEFAULT_SEATS.copy()


def _section(document: dict[str, Any], name: str, prefix: str = "") -> dict[str, Any]:
    values = document.get(name, {})
    if not isinstance(values, dict):
        raise CabinetError(f'"{name}" must be a section, headed [{prefix}{name}]. See config.example.toml.')
    return values


def folded_key(typed: str) -> str:
    return typed.lower().replace("-", "_")


def _folded(value: Any, key: str = "") -> Any:
    """The same with names and words in lower case."""
    if isinstance(value, dict):
        folded: dict[str, Any] = {}
        for typed, inner in value.items():
            if (name := folded_key(typed)) in folded:
                raise CabinetError(f'"{typed}" is set twice, in different spellings. Remove one.')
            folded[name] = _folded(inner, name)
        return folded
    if isinstance(value, list):
        return [_folded(inner) for inner in value]
    return value.strip().lower() if isinstance(value, str) and key not in _AS_TYPED else value
