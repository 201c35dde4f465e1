"""Checks what a person typed against a struct's own types. The config and the rules share it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

import msgspec
from msgspec import Meta, inspect

from cabinet.support.errors import CabinetError, suggest
from cabinet.support.structs import Struct, fields

S = TypeVar("S", bound=Struct)

AS_TYPED = Meta(extra={"as_typed": True})
"""Marks text that keeps its capitals and spaces."""
SECRET = Meta(extra={"secret": True})
"""Marks a password. It is kept as typed, is never quoted in an error, and is blanked by `without_secrets`."""

_SWITCH = {"true": True, "false": False, "on": True, "off": False, "yes": True, "no": False}
_MOST_VALUES = 256


def read_struct(kind: type[S], where: str, values: Mapping[str, Any]) -> S:
    """`where` begins each message, such as "[table]"."""
    types = {field.name: field.type for field in fields(kind)}
    for key in values:
        if key not in types:
            raise CabinetError(f'{where} has an unknown key "{key!s:.80}". {suggest(str(key)[:80], types)}')
    return kind(**{key: read_value(types[key], f"{where} {key}", value) for key, value in values.items()})


def read_value(kind: Any, name: str, value: object) -> Any:
    shape = _bare(inspect.type_info(kind))
    try:
        return msgspec.convert(_tidied(value, shape), kind, strict=False)
    except msgspec.ValidationError:
        quoted = "that" if is_marked(kind, SECRET) else f"{value!r:.80}"
        raise CabinetError(f"{name} cannot be {quoted}. {_remedy(value, kind)}") from None


def notes_on(kind: Any) -> Iterator[Any]:
    """Everything that a type is annotated with, at any depth."""
    if get_origin(kind) is Annotated:
        yield from kind.__metadata__
    for inner in get_args(kind):
        yield from notes_on(inner)


def is_marked(kind: Any, mark: Meta) -> bool:
    return any(isinstance(note, Meta) and note.extra == mark.extra for note in notes_on(kind))


def without_secrets(struct: S) -> S:
    """A copy in which every password is blank, in this struct and in those that it holds."""
    changes: dict[str, Any] = {}
    for field in fields(struct):
        if is_marked(field.type, SECRET):
            changes[field.name] = ""
        elif isinstance(inner := getattr(struct, field.name), Struct):
            changes[field.name] = without_secrets(inner)
    return msgspec.structs.replace(struct, **changes)


def values_of(kind: Any) -> Sequence[Any]:
    """Every value of a switch, a choice of words or a short range of numbers. Any other type has none."""
    shape = inspect.type_info(kind)
    match _bare(shape):
        case inspect.BoolType():
            values: Sequence[Any] = (False, True)
        case inspect.IntType(ge=int(least), le=int(most)) if most - least < _MOST_VALUES:
            values = range(least, most + 1)
        case inspect.LiteralType():
            values = choices_in(kind)
        case _:
            return ()
    return (None, *values) if isinstance(shape, inspect.UnionType) else values


def choices_in(kind: Any) -> list[Any]:
    """A type's literal values in the order in which they were written, which msgspec does not keep."""
    inner = get_args(kind)
    return list(inner) if get_origin(kind) is Literal else [value for each in inner for value in choices_in(each)]


def text_rule(kind: Any) -> str:
    """What a pattern allows, in the words that it was declared with."""
    return next((note.description for note in notes_on(kind) if isinstance(note, Meta) and note.description), "")


def _bare(shape: inspect.Type) -> inspect.Type:
    """The type without its notes, and without the None that only means "not set"."""
    if isinstance(shape, inspect.Metadata):
        return _bare(shape.type)
    if isinstance(shape, inspect.UnionType) and shape.includes_none and len(shape.types) == 2:
        return next(_bare(inner) for inner in shape.types if not isinstance(inner, inspect.NoneType))
    return shape


def _tidied(value: object, shape: inspect.Type) -> object:
    """What a person plainly meant: "On" for true, a word in capitals, or one item for a list of them."""
    match shape, value:
        case inspect.BoolType(), str(word):
            return _SWITCH.get(word.strip().lower(), word)
        case inspect.LiteralType(), str(word):
            return word.strip().lower()
        case inspect.StrType(), int() if not isinstance(value, bool):
            return str(value)
        case inspect.VarTupleType(), str():
            return [value]
    return value


def _remedy(value: object, kind: Any) -> str:
    if not (choices := list(map(str, choices_in(kind)))):
        return f"Use {_described(inspect.type_info(kind), text_rule(kind))}."
    given = value if isinstance(value, list) else [value]
    return suggest(next((str(word)[:80] for word in given if str(word) not in choices), ""), choices)


def _described(shape: inspect.Type, rule: str = "") -> str:
    match _bare(shape):
        case inspect.BoolType():
            return "true or false"
        case inspect.IntType(ge=least, le=most) | inspect.FloatType(ge=least, le=most) as number:
            limits = [f"{sign} {limit}" for sign, limit in ((">=", least), ("<=", most)) if limit is not None]
            noun = "a whole number" if isinstance(number, inspect.IntType) else "a number"
            return f"{noun} {' and '.join(limits)}".rstrip()
        case inspect.StrType(max_length=most):
            return (rule or "text in quotes") + (f", of at most {most} characters" if most else "")
        case inspect.TupleType(item_types=items):
            return f"a list of {len(items)}, each {_described(items[0])}"
        case inspect.VarTupleType(item_type=item) | inspect.ListType(item_type=item):
            return f"a list, each {_described(item)}"
        case inspect.DictType(key_type=key, value_type=inner):
            return f"a mapping from {_described(key)} to {_described(inner)}"
        case inspect.UnionType(types=types):
            return ", or ".join(_described(inner) for inner in types if not isinstance(inner, inspect.NoneType))
    return "a value like the one in config.example.toml"
