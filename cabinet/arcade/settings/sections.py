"""The sections of the config that an owner can change. Each setting is declared here, once.

A field's type and `Meta` give its range, and its docstring is its comment in config.example.toml. With a `Shown`,
it is also in the service menu and on the owner's page. docs/extending.md has the steps for adding one.
"""

from typing import Annotated, Literal

from msgspec import Meta

from cabinet.arcade.bots.skills import Level
from cabinet.arcade.settings.cafe import Cafe
from cabinet.arcade.settings.owner import MODES
from cabinet.arcade.settings.shown import Shown
from cabinet.games.catalogue import listed_games
from cabinet.games.options import Options
from cabinet.support.structs import Struct, field
from cabinet.support.validation import AS_TYPED, SECRET

HOTSPOT_ADDRESS = "10.42.0.1"
PUBLISHED_CODE = "3142"
"""Earlier releases gave every cabinet this service code, so anybody may know it."""

LayoutName = Literal["tv", "table"]
_Pixels = Annotated[int, Meta(ge=240, le=7680)]
_Loudness = Annotated[int, Meta(ge=0, le=10)]
_WifiName = Annotated[str, Meta(max_length=32), AS_TYPED]
_WifiPassword = Annotated[
    str, Meta(pattern=r"\A([ -~]{8,63})?\Z", description="8 to 63 characters with no accents"), SECRET
]
_Code = Annotated[str, Meta(pattern=r"\A([1-9]{4,6})?\Z", description="4 to 6 digits from 1 to 9"), SECRET]


class TableSection(Struct, frozen=True):
    pads: tuple[str, ...] = ()
    """Where presses come from: see docs/pads.md. An empty list chooses for this machine."""
    game: Annotated[str, Shown("rules", "Game", "What is played if nobody votes.", name="usual")] = "pigasus"
    """What is played if nobody votes: a game, or "cup". While it is not on offer, another takes its place."""
    games: tuple[str, ...] = field(default_factory=lambda: tuple(listed_games()))
    """The games on offer. Left out, it is every game that is installed."""
    ways: tuple[str, ...] = tuple(MODES)
    """Also on offer: the Cup, a solo sprint, and a Cup in teams, for more guests than pads."""
    bots: Annotated[Level, Shown("rules", "Bots")] = "auto"
    """How well the bots play. With "auto" they find the table's level."""
    fill_to: Annotated[int, Meta(ge=2, le=8), Shown("rules", "Bots fill up to")] = 4
    """Bots take empty seats until this many play."""
    pack: Annotated[str, Meta(max_length=250), AS_TYPED, Shown("deck", "Pack")] = ""
    """Other cards, sounds and music: "shapes", or a folder in the data folder's packs/. See docs/packs.md."""


class ScreenSection(Struct, frozen=True):
    language: Annotated[str, Shown("screen", "Language")] = "en"
    """The language of the screen, the phones and the host: see docs/languages.md."""
    layout: Annotated[LayoutName, Shown("screen", "Layout")] = "tv"
    """A "tv" hangs on a wall. A "table" lies flat, with the far row turned round."""
    size: tuple[_Pixels, _Pixels] = (1280, 720)
    """The width and height of the window."""
    fullscreen: bool = False
    """Whether the window fills the screen. A kiosk's always does."""
    display_lag_ms: Annotated[
        int,
        Meta(ge=0, le=250),
        Shown(
            "screen",
            "Display lag",
            "How late the TV shows a picture.",
            unit="{value} ms",
            steps=(*range(0, 100, 10), *range(100, 251, 25)),
        ),
    ] = 0
    """How late the TV shows a frame."""
    reduced_motion: Annotated[bool, Shown("screen", "Reduced motion")] = False
    """Whether to still everything that bounces, flies or shakes."""
    margin: Annotated[
        int,
        Meta(ge=0, le=10),
        Shown("picture", "Margin", "Raise it if the TV cuts off the edges.", unit="{value}%"),
    ] = 0
    """The percentage left clear at each edge, for a TV that crops the picture."""
    rotation: Annotated[Literal[0, 90, 180, 270], Shown("picture", "Rotation", unit="{value}°")] = 0
    """Degrees clockwise."""


class SoundSection(Struct, frozen=True):
    volume: Annotated[_Loudness, Shown("sound", "Volume")] = 7
    """How loud everything is."""
    music_volume: Annotated[_Loudness, Shown("sound", "Music")] = 7
    """How loud the music is, beside the rest."""
    attract: Annotated[bool, Shown("sound", "Sound while nobody plays", name="attract_sound")] = False
    """Whether attract mode makes any sound."""
    output: Annotated[
        Literal["auto", "hdmi", "jack", "usb"],
        Shown(
            "sound", "Speaker", words={"auto": "Automatic", "hdmi": "TV", "jack": "Headphone socket", "usb": "USB"}
        ),
    ] = "auto"
    """Which sound card plays."""


class PhonesSection(Struct, frozen=True):
    enabled: Annotated[bool, Shown("wifi", "Phones", name="phones", restarts=True)] = False
    """Nothing listens on the network unless this is true."""
    address: str = HOTSPOT_ADDRESS
    """The cabinet's own IPv4 address, as on its hotspot. "auto" finds it on a home network."""
    port: Annotated[int, Meta(ge=1024, le=65535)] = 8080
    """The port of the guests' page."""
    hotspot: Annotated[bool, Shown("wifi", "Own Wi-Fi", restarts=True)] = False
    """Whether the kiosk makes a Wi-Fi network of its own."""
    wifi_name: Annotated[_WifiName, Shown("wifi", "Name", restarts=True)] = "Pigasus"
    """The hotspot's name, or that of the Wi-Fi which the cabinet is already on."""
    wifi_password: Annotated[
        _WifiPassword, Shown("wifi", "Password", "8 to 63 characters, with no accents.", restarts=True)
    ] = ""
    """Once it is set, the screen shows a code for joining that network."""
    wifi_country: Annotated[
        str,
        Meta(pattern=r"\A([A-Za-z]{2})?\Z", description='two letters, such as "GB"'),
        Shown("wifi", "Country", restarts=True),
    ] = ""
    """Each country allows its own radio channels, so a Pi's Wi-Fi needs to know."""
    cafe_wifi_name: Annotated[_WifiName, Shown("wifi", "Name", restarts=True)] = ""
    """A Wi-Fi for the kiosk to join. The hotspot comes back while it cannot."""
    cafe_wifi_password: Annotated[
        _WifiPassword, Shown("wifi", "Password", "8 to 63 characters, with no accents.", restarts=True)
    ] = ""
    """Leave it empty for an open network."""
    show_cafe_wifi: Annotated[
        bool,
        Shown(
            "wifi",
            "Share the café's Wi-Fi",
            "The screen shows guests a code that holds its password.",
            restarts=True,
        ),
    ] = False
    """Whether the screen shows guests a code for joining that Wi-Fi, which holds its password."""

    @property
    def host(self) -> str:
        """The address to listen on, or "auto"."""
        address = self.address.lower()
        return HOTSPOT_ADDRESS if address == "auto" and self.hotspot else address


class ServiceSection(Struct, frozen=True):
    code: Annotated[_Code | None, Shown("code", "Service code", "4 to 6 digits from 1 to 9.")] = None
    """It opens the service menu. Left out, the cabinet makes its own. With "", only a service button does."""


class CreditsSection(Struct, frozen=True):
    price: Annotated[
        int,
        Meta(ge=0, le=20),
        Shown("prices", "Credits for a game", "One price covers the whole table.", words={0: "Free play"}),
    ] = 0
    """The credits for one game, for the whole table. 0 is free play."""
    cup_price: Annotated[
        Annotated[int, Meta(ge=0, le=60)] | None,
        Shown("prices", "Credits for a Cup", words={None: "As three games"}),
    ] = None
    """The credits for a Cup. Left out, it costs three games."""


class Sections(Struct, frozen=True):
    table: TableSection = field(default_factory=TableSection)
    rules: Options = field(default_factory=Options)
    screen: ScreenSection = field(default_factory=ScreenSection)
    sound: SoundSection = field(default_factory=SoundSection)
    credits: CreditsSection = field(default_factory=CreditsSection)
    cafe: Cafe = field(default_factory=Cafe)
    service: ServiceSection = field(default_factory=ServiceSection)
    phones: PhonesSection = field(default_factory=PhonesSection)
