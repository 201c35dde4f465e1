"""Checks what a person typed against a struct's own types. The config and the rules share it."""

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, get_args, get_origin

import msgspec
from msgspec import inspect

from cabinet.support.errors import CabinetError, suggest
from cabinet.support.structs import Struct, fields

S = TypeVar("S", bound=Struct)

_SWITCH = {"true": True, "false": False, "on": True, "off": False, "yes": True, "no": False}


def read_struct(kind: type[S], where: str, values: Mapping[str, Any]) -> S:
    """`where` begins each message, such as "[table]"."""
    types = {field.name: field.type for field in fields(kind)}
    for key in values:
        if key not in types:
            raise CabinetError(f'{where} has an unknown key "{key}". {suggest(str(key), types)}')
    return kind(**{key: read_value(types[key], f"{where} {key}", value) for key, value in values.items()})


def read_value(kind: Any, name: str, value: object) -> Any:
    shape = _bare(inspect.type_info(kind))
    try:
        return msgspec.convert(_tidied(value, shape), kind, strict=False)
    except msgspec.ValidationError:
        raise CabinetError(f"{name} cannot be {value!r:.80}. {_remedy(value, kind, shape)}") from None


def _bare(shape: inspect.Type) -> inspect.Type:
    """Without its notes, and without the None that only means "not set"."""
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


def _remedy(value: object, kind: Any, shape: inspect.Type) -> str:
    if not (choices := _choices(kind)):
        return f"Use {_described(shape)}."
    given = value if isinstance(value, list) else [value]
    return suggest(next((str(word) for word in given if str(word) not in choices), ""), choices)


def _choices(kind: Any) -> list[str]:
    """In the order in which they were written, which msgspec does not keep."""
    inner = get_args(kind)
    return (
        list(map(str, inner))
        if get_origin(kind) is Literal
        else [word for each in inner for word in _choices(each)]
    )


def _described(shape: inspect.Type) -> str:
    match _bare(shape):
        case inspect.BoolType():
            return "true or false"
        case inspect.IntType(ge=least, le=most) | inspect.FloatType(ge=least, le=most) as number:
            limits = [f"{sign} {limit}" for sign, limit in ((">=", least), ("<=", most)) if limit is not None]
            noun = "a whole number" if isinstance(number, inspect.IntType) else "a number"
            return f"{noun} {' and '.join(limits)}".rstrip()
        case inspect.StrType(max_length=most):
            return "text in quotes" + (f", of at most {most} characters" if most else "")
        case inspect.TupleType(item_types=items):
            return f"a list of {len(items)}, each {_described(items[0])}"
        case inspect.VarTupleType(item_type=item) | inspect.ListType(item_type=item):
            return f"a list, each {_described(item)}"
        case inspect.DictType(key_type=key, value_type=inner):
            return f"a mapping from {_described(key)} to {_described(inner)}"
        case inspect.UnionType(types=types):
            return ", or ".join(_described(inner) for inner in types if not isinstance(inner, inspect.NoneType))
    return "a value like the one in config.example.toml"
