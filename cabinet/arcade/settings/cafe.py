"""The config's [cafe]: what the café says about itself in attract mode."""

from typing import Annotated

from msgspec import Meta

from cabinet.arcade.settings.shown import Shown
from cabinet.support.structs import Struct
from cabinet.support.validation import AS_TYPED

_ONE_LINE = Meta(pattern=r"\A[^\x00-\x1f\x7f-\x9f\u2028\u2029]*\Z", description="one line of text")


class Cafe(Struct, frozen=True):
    name: Annotated[str, Meta(max_length=40), _ONE_LINE, AS_TYPED, Shown("cafe", "Name", name="cafe_name")] = ""
    """Guests see it while nobody is playing. The logo is set on the owner's page."""
    line: Annotated[
        str, Meta(max_length=80), _ONE_LINE, AS_TYPED, Shown("cafe", "A line of your own", name="cafe_line")
    ] = ""
    """It is shown under the name."""
