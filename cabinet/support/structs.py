"""Data classes are msgspec's. Python's own take a millisecond each to define, which is felt at start-up."""

from typing import TYPE_CHECKING

from msgspec import Struct, field
from msgspec.structs import asdict, astuple, fields

if TYPE_CHECKING:
    from dataclasses import replace  # mypy checks the names and types of the changes only under this name.
else:
    from msgspec.structs import replace

__all__ = ["Struct", "asdict", "astuple", "field", "fields", "replace"]
