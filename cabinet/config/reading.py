"""Reads the TOML config. Everything in it has a default, and every mistake in it gets a cause and a remedy."""

import re
import tomllib
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_config_path

from cabinet.arcade.settings.sections import PUBLISHED_CODE, ServiceSection
from cabinet.config.checks import check_phones, check_table
from cabinet.config.pads import PadsName, check_pads, check_wiring
from cabinet.config.room import Output, check_lights, check_mqtt, output_pins
from cabinet.config.schema import SECTIONS, Config
from cabinet.pads.board import board_gpio, board_seats, has_board
from cabinet.pads.seats import DEFAULT_SEATS, Seat
from cabinet.support.errors import CabinetError, suggest
from cabinet.support.files import open_text
from cabinet.support.structs import Struct, asdict, fields, replace
from cabinet.support.validation import AS_TYPED, SECRET, is_marked, read_struct, read_value
from cabinet.timing.edges import SEATS
from cabinet.words.choice import find_language

FORMAT_VERSION = 1
LONGEST_FILE = 64 * 1024
MOST_DOTS = 50
"""In one line. The parser's memory grows with the square of the parts in a dotted key."""
DEEPEST = 16

_TOO_DEEP = f"it is nested more than {DEEPEST} deep, which no config is. Is this the right file?"
_TOO_LARGE = "it has a number of more than 18 digits. Is this the right file?"

S = TypeVar("S", bound=Struct)


def config_path(named: Path | None) -> Path:
    return named or user_config_path("pigasus") / "config.toml"


def config_text(named: Path | None) -> str:
    """The text of the named file, or else of the user's own, if there is one."""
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
    document = _with_folded_keys(_parsed(text))
    if (version := document.get("version", FORMAT_VERSION)) not in (FORMAT_VERSION, str(FORMAT_VERSION)):
        raise CabinetError(f"version is {version!r:.80}, but this release reads {FORMAT_VERSION}. Upgrade it.")
    for key in document:
        if key not in (known := ("version", *Config.__struct_fields__)):
            raise CabinetError(f'unknown key "{key:.80}" outside any section. {suggest(key[:80], known)}')
    sections = {name: _read_table(kind, name, _table(document, name)) for name, kind in SECTIONS.items()}
    plugins = _table(document, "plugins")
    config = Config(
        **sections,
        outputs=_read_outputs(_table(document, "outputs")),
        seats=_read_seats(_table(document, "seats")),
        plugins={name: _table(plugins, name, "plugins.") for name in plugins},
    )
    if has_board(config.gpio):
        config = replace(config, gpio=board_gpio(config.gpio), seats=board_seats(config.seats))
    check_pads(read_value(tuple[PadsName, ...], "[table] pads", list(config.table.pads)))
    check_wiring(config, output_pins(config.outputs))
    check_lights(config.lights, len(config.seats))
    check_mqtt(config.mqtt)
    check_phones(config.phones)
    check_table(config.table, config.rules)
    return replace(
        config,
        screen=replace(config.screen, language=find_language(config.screen.language, "[screen] language")),
        phones=replace(config.phones, wifi_country=config.phones.wifi_country.upper()),
        service=ServiceSection() if config.service.code == PUBLISHED_CODE else config.service,
    )


def listed_seat(number: int) -> Seat:
    """The defaults of a seat that the config lists. It has a lamp only if it names one."""
    return replace(DEFAULT_SEATS[number], lamp_pin=None)


def folded_key(typed: str) -> str:
    return typed.lower().replace("-", "_")


def _parsed(text: str) -> dict[str, Any]:
    if len(text) > LONGEST_FILE:
        raise CabinetError(f"a config can be at most {LONGEST_FILE // 1024} KiB. Is this the right file?")
    for number, line in enumerate(text.split("\n"), start=1):
        if not line.lstrip().startswith("#") and len(re.findall(r"[^.]\.", line)) > MOST_DOTS:
            raise CabinetError(f"line {number} has more than {MOST_DOTS} dots. Is this the right file?")
    try:
        document = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).rpartition(" (at ")
        raise CabinetError(f"this is not valid TOML: {cause:.120} (at {place}. {_remedy(text)}") from None
    except RecursionError:
        raise CabinetError(_TOO_DEEP) from None
    except ValueError:  # Python refuses to read a number with thousands of digits.
        raise CabinetError(_TOO_LARGE) from None
    _check_sizes(document, DEEPEST)
    return document


def _check_sizes(value: object, levels_left: int) -> None:
    if levels_left < 0:
        raise CabinetError(_TOO_DEEP)
    if isinstance(value, int) and value.bit_length() > 63:
        raise CabinetError(_TOO_LARGE)
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            _check_sizes(inner, levels_left - 1)


def _remedy(text: str) -> str:
    """Word processors and web pages change the text that is copied from them."""
    if any(line.lstrip().startswith("```") for line in text.split("\n")):
        return "Remove the lines that begin with ```."
    if re.search("[\u2018\u2019\u201c\u201d]", re.sub("#.*", "", text)):
        return 'Use straight quotes ("), not curly ones.'
    if re.search(r"= \.\.\.", re.sub("#.*", "", text)):
        return "Put a value in the place of the three dots."
    return "See config.example.toml."


def _read_seats(tables: dict[str, Any]) -> dict[int, Seat]:
    seats = {}
    for name in sorted(tables):
        if name not in map(str, SEATS):
            raise CabinetError(f'there is no seat "{name:.80}". Head each seat [seats.1] to [seats.8].')
        typed = _with_folded_keys(_table(tables, name, "seats."))
        seats[int(name)] = _read_table(Seat, f"seats.{name}", asdict(listed_seat(int(name))) | typed)
    return seats or DEFAULT_SEATS.copy()


def _read_outputs(tables: dict[str, Any]) -> dict[str, Output]:
    if not all(isinstance(table, dict) for table in tables.values()):
        raise CabinetError("each output needs a section with a name of your choice, such as [outputs.bell].")
    return {name: _read_table(Output, f"outputs.{name:.40}", table) for name, table in tables.items()}


def _read_table(kind: type[S], name: str, typed: dict[str, Any]) -> S:
    """Words are read in any letter case, but names and passwords are kept as they were typed."""
    kept = {
        field.name for field in fields(kind) if is_marked(field.type, AS_TYPED) or is_marked(field.type, SECRET)
    }
    values = {key: value if key in kept else _lowered(value) for key, value in _with_folded_keys(typed).items()}
    return read_section(kind, name, values)


def _table(document: dict[str, Any], name: str, prefix: str = "") -> dict[str, Any]:
    values = document.get(name, {})
    if not isinstance(values, dict):
        raise CabinetError(f'"{name:.80}" must be a section, headed [{prefix}{name:.80}]. See config.example.toml.')
    return values


def _with_folded_keys(table: dict[str, Any]) -> dict[str, Any]:
    folded: dict[str, Any] = {}
    for typed, value in table.items():
        if folded_key(typed) in folded:
            raise CabinetError(f'"{typed:.80}" is set twice, in different spellings. Remove one.')
        folded[folded_key(typed)] = value
    return folded


def _lowered(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_lowered, value))
    return value.strip().lower() if isinstance(value, str) else value
