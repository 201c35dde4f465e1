"""What the café says of itself in attract mode."""

from typing import Annotated

from msgspec import Meta

from cabinet.support.structs import Struct


class Cafe(Struct, frozen=True):
    """It is also the config's [cafe]."""

    name: Annotated[str, Meta(max_length=40)] = ""
    line: Annotated[str, Meta(max_length=80)] = ""
