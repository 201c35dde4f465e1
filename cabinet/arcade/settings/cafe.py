"""What the café says of itself in attract mode."""

from typing import Annotated

from msgspec import Meta

from cabinet.support.structs import Struct

LONGEST_NAME, LONGEST_LINE = 40, 80


class Cafe(Struct, frozen=True):
    """It is also the config's [cafe]."""

    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    line: Annotated[str, Meta(max_length=LONGEST_LINE)] = ""
