"""The config's sections for running a café."""

import re
from typing import Annotated

from msgspec import Meta

from cabinet.arcade.settings.cafe import Cafe
from cabinet.support.errors import CabinetError
from cabinet.support.structs import Struct


class ServiceSection(Struct, frozen=True):
    code: str = "3142"


class CreditsSection(Struct, frozen=True):
    price: Annotated[int, Meta(ge=0, le=20)] = 0
    cup_price: Annotated[int, Meta(ge=0, le=60)] | None = None


def check_code(code: str) -> None:
    if not re.fullmatch("|[1-9]{4,6}", code):
        raise CabinetError(f'[service] code cannot be "{code}". Use 4 to 6 digits from 1 to 9, or "" for none.')


def check_cafe(cafe: Cafe) -> None:
    for key, text in (("name", cafe.name), ("line", cafe.line)):
        if re.search(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", text):
            raise CabinetError(
                f"[cafe] {key} cannot be {text!r}. Use one line, with no tabs or control characters."
            )
