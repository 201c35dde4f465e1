"""The one table of everyday settings. The service menu, the owner's page and saving the config all read it.

To add one, give it a key in the config, a row here, and the words `service.NAME`. A value is shown as the words
`service.NAME.VALUE` or `choice.VALUE` if there are any, else in the blank of `service.NAME.value`, else as it is.
The assembly puts it into effect.
"""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, get_args

from cabinet.arcade.bots.skills import Level
from cabinet.arcade.settings.owner import MODES
from cabinet.games.catalogue import installed_games
from cabinet.games.options import OPTIONS

Group = Literal["games", "rules", "screen", "picture", "sound", "prices", "cafe", "setup"]


class Dial(NamedTuple):
    group: Group
    """Its page in the menu, and its heading on the owner's page."""
    saved_as: str
    """Its section and key in the config."""
    values: Sequence[Any] = ()
    """In order. With none, `Settings.values` has them."""
    held_as: str = ""
    """Its attribute of `Settings`. One that the arcade has no use for needs none, and is had by `reading`."""
    member: bool = False
    """It is on when its name is in that list."""
    restarts: bool = False
    """It takes effect when the devices are opened afresh, which is done as the menu closes."""
    typed: bool = False
    """It is text, which only the owner's page can type."""


SWITCH = (False, True)

DIALS: dict[str, Dial] = {
    **{
        game: Dial("games", "table.games", SWITCH, "owner_settings.games", member=True)
        for game, spec in installed_games().loaded.items()
        if spec.listed
    },
    **{mode: Dial("games", "table.ways", SWITCH, "owner_settings.modes", member=True) for mode in MODES},
    "usual": Dial("rules", "table.game"),
    **{
        name: Dial("rules", f"rules.{name}", option.values, f"owner_settings.options.{name}")
        for name, option in OPTIONS.items()
        if option.offered.in_menu
    },
    "bots": Dial("rules", "table.bots", get_args(Level), "owner_settings.bot_level"),
    "fill_to": Dial("rules", "table.fill_to", range(2, 9), "owner_settings.fill_to"),
    "language": Dial("screen", "screen.language"),
    "layout": Dial("screen", "screen.layout", ("tv", "table"), "layout"),
    "display_lag_ms": Dial(
        "screen", "screen.display_lag_ms", (*range(0, 100, 10), *range(100, 251, 25)), "display_lag_ms"
    ),
    "reduced_motion": Dial("screen", "screen.reduced_motion", SWITCH, "reduced_motion"),
    "margin": Dial("picture", "screen.margin", range(11)),
    "rotation": Dial("picture", "screen.rotation", (0, 90, 180, 270)),
    "volume": Dial("sound", "sound.volume", range(11), "volume"),
    "music_volume": Dial("sound", "sound.music_volume", range(11)),
    "attract_sound": Dial("sound", "sound.attract", SWITCH),
    "output": Dial("sound", "sound.output", ("auto", "hdmi", "jack", "usb")),
    "price": Dial("prices", "credits.price", range(21), "owner_settings.prices.game"),
    "cup_price": Dial("prices", "credits.cup_price", (None, *range(61)), "owner_settings.prices.cup"),
    "cafe_name": Dial("cafe", "cafe.name", held_as="owner_settings.cafe.name", typed=True),
    "cafe_line": Dial("cafe", "cafe.line", held_as="owner_settings.cafe.line", typed=True),
    "phones": Dial("setup", "phones.enabled", SWITCH, restarts=True),
    "hotspot": Dial("setup", "phones.hotspot", SWITCH, restarts=True),
    "code": Dial("setup", "service.code", held_as="owner_settings.service_code", typed=True),
}
