"""Data classes are msgspec's. Python's own take a millisecond each to define, which is felt at start-up."""

from functools import cache
from typing import TYPE_CHECKING

from msgspec import Struct, field, structs
from msgspec.structs import asdict, astuple

if TYPE_CHECKING:
    from dataclasses import replace  # mypy checks the names and types of the changes only under this name.
else:
    from msgspec.structs import replace

__all__ = ["Struct", "asdict", "astuple", "field", "fields", "replace"]

_fields_of = cache(structs.fields)


def fields(struct: Struct | type[Struct]) -> tuple[structs.FieldInfo, ...]:
    """msgspec works out every annotation again at each call, so the answers are kept."""
    return _fields_of(struct if isinstance(struct, type) else type(struct))
