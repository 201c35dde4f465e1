"""Writes config.example.toml from the declarations: `python -m cabinet.config.example > config.example.toml`."""

import ast
import inspect
import sys
import textwrap
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import tomlkit
from msgspec import NODEFAULT, Meta
from msgspec.structs import FieldInfo

from cabinet.config.reading import FORMAT_VERSION, listed_seat
from cabinet.config.room import Output
from cabinet.config.schema import SECTIONS
from cabinet.support.structs import Struct, fields
from cabinet.support.validation import choices_in, notes_on, text_rule

_WIDTH, _COMMENT_AT = 116, 28
_HEAD = f"""\
# Copy this to ~/.config/pigasus/config.toml, or name it with --config.
# Everything is optional, and the values here are the defaults. To set a key that begins with #, remove the #.

version = {FORMAT_VERSION}
"""
_OUTPUTS = """\
# Each spare pin that switches something has a section with a name of your choice. See docs/room.md.
"""
_SEATS = """\
# With no [seats.N] at all there are eight, on the pins and keys listed in docs/pads.md.
# List some, and only those have pads. Pins are BCM numbers, 0 to 27.
"""
_PLUGINS = """\
# A plugin from another package has a table of its own, with whatever keys its instructions give.

# [plugins.NAME]
"""


def example() -> str:
    sections = ["\n".join([f"[{name}]", *_keys(kind(), ""), ""]) for name, kind in SECTIONS.items()]
    output = "\n".join(["#   [outputs.bell]", *_keys(Output(pin=6, on=("game_over",)), "#   "), ""])
    seat = "\n".join(["# [seats.1]", *_keys(listed_seat(1), "# "), ""])
    return "\n".join([_HEAD, *sections, _OUTPUTS, output, _SEATS, seat, _PLUGINS])


def _keys(defaults: Struct, prefix: str) -> Iterator[str]:
    docstrings = _docstrings(type(defaults))
    for field in fields(defaults):
        value = getattr(defaults, field.name)
        # A default that is worked out, such as the games that are installed, must not be frozen by a copy.
        left_out = value is None or field.default_factory is not NODEFAULT
        written = "..." if value is None else tomlkit.item(value).as_string()
        setting = f"{'# ' if left_out else prefix}{field.name} = {written}"
        comment = textwrap.wrap(
            f"{docstrings.get(field.name, '')} {_range(field)}".strip(), _WIDTH - _COMMENT_AT - 2
        )
        if len(setting) >= _COMMENT_AT or not comment:
            yield setting
            setting = ""
        for line in comment:
            yield f"{setting:{_COMMENT_AT}}# {line}"
            setting = ""


def _range(field: FieldInfo) -> str:
    if choices := choices_in(field.type):
        return f"Choose from {', '.join(tomlkit.item(choice).as_string() for choice in choices)}."
    for note in notes_on(field.type):
        if isinstance(note, Meta) and note.ge is not None and note.le is not None:
            return f"From {note.ge} to {note.le}."
        if isinstance(note, Meta) and note.max_length:
            return f"Up to {note.max_length} characters."
    return f"Use {rule}." if (rule := text_rule(field.type)) else ""


def _docstrings(kind: Any) -> dict[str, str]:
    """Python does not keep the docstring of a field, so each is read from the source."""
    body = ast.parse(inspect.getsource(kind)).body[0]
    found = {}
    for pair in pairwise(ast.iter_child_nodes(body)):
        match pair:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                found[name] = " ".join(text.split())
    return found


if __name__ == "__main__":
    sys.stdout.buffer.write(example().encode())
