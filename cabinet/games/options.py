"""The one table of options. The config, the menu, `simulate` and the journal all read it."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_type_hints

from cabinet.support.structs import Struct
from cabinet.support.validation import read_struct


class Offered(NamedTuple):
    """Where people meet an option. One with no such note is set only in the config."""

    variant_of: str = ""
    """It is a twist of this game, and may be on in no other. Its words are `variant.NAME`."""
    in_menu: bool = False
    """The staff can set it. Its words are `service.NAME` and `choice.VALUE`."""


class Options(Struct, frozen=True):
    """A new row goes last, with the default that leaves old journals as they were."""

    length: Annotated[Literal["quick", "classic"], Offered(in_menu=True)] = "quick"
    """A quick game ends at the first player out, and a classic one at the last one in."""
    hands: Annotated[Literal["open", "private"], Offered(in_menu=True)] = "open"
    """Private hands are on the players' phones, and need [phones] enabled."""
    pace: Annotated[Literal["gentle", "normal", "frantic"], Offered(in_menu=True)] = "normal"
    """How fast the cards come."""
    bluff: Annotated[bool, Offered(variant_of="pigasus")] = False
    """Pigasus: Bluff and Challenge."""
    new_sign: Annotated[bool, Offered(variant_of="pigasus")] = False
    """Pigasus: New Sign."""
    speedy: Annotated[bool, Offered(variant_of="oink")] = False
    """Oink: Speedy Oinker."""
    own_card: bool = True
    """At a big table of Speedy Oinker, a call must involve the caller's own top card."""
    assist: bool | None = None
    """Run Piggy Run's marker starts on a sensible card. If unset, it does in `quick`."""
    rulings: Annotated[Literal["party", "printed"], Offered(in_menu=True)] = "party"
    """Which version of the rules a game is dealt under, and then keeps: see docs/rules.md."""


class Option(NamedTuple):
    values: tuple[Any, ...]
    offered: Offered


def _row(hint: Any) -> Option:
    kind, offered = get_args(hint)
    return Option((False, True) if kind is bool else get_args(kind), offered)


OPTIONS = {
    name: _row(hint)
    for name, hint in get_type_hints(Options, include_extras=True).items()
    if any(isinstance(note, Offered) for note in get_args(hint))
}
"""Those that are offered anywhere."""
VARIANTS = {name: option.offered.variant_of for name, option in OPTIONS.items() if option.offered.variant_of}
"""Each printed variant, with the game that it belongs to."""


def variants_of(game: str) -> tuple[str, ...]:
    return tuple(variant for variant, owner in VARIANTS.items() if owner == game)


def read_options(rules: Mapping[str, Any]) -> Options:
    """Options from names and values as a person gives them."""
    return read_struct(Options, "[rules]", rules)
