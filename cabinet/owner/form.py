"""The settings as the fields of a form, and a posted value checked against its declaration."""

from typing import Any, Literal, NamedTuple

from msgspec import Meta

from cabinet.arcade.settings.owner import Choice
from cabinet.arcade.settings.settings import Settings
from cabinet.arcade.settings.specs import SETTINGS
from cabinet.config.service_code import checked_code
from cabinet.owner.context import Snapshot
from cabinet.support.errors import CabinetError
from cabinet.support.validation import notes_on, read_value
from cabinet.words import say
from cabinet.words.choice import language
from cabinet.words.countries import country_names
from cabinet.words.english import TEXT
from cabinet.words.settings import item_name, value_name

Kind = Literal["switch", "slider", "list", "text"]


class Field(NamedTuple):
    name: str
    label: str
    about: str
    kind: Kind
    value: str
    options: dict[str, str]
    """Each value as it is posted, and in words."""
    longest: int | None = None


def field_of(settings: Settings, name: str) -> Field:
    reading, values, spec = settings.reading(name), settings.values(name), SETTINGS[name]
    label, about = item_name(name), _about(name)
    if name == "wifi_country":
        return Field(name, label, about, "list", reading, {"": ""} | country_names(language()))
    if spec.kind == "text":
        lengths = (note.max_length for note in notes_on(spec.type) if isinstance(note, Meta) and note.max_length)
        return Field(name, label, about, "text", _as_posted(reading), {}, next(lengths, None))
    # The config can hold a value between two of the menu's steps.
    listed = values if reading in values else sorted([*values, reading])
    options = {_as_posted(value): value_name(name, value) for value in listed}
    plain_scale = isinstance(values, range) and list(options) == list(options.values())
    kind: Kind = "switch" if isinstance(reading, bool) else "slider" if plain_scale else "list"
    return Field(name, label, about, kind, _as_posted(reading), options)


def fields_in(settings: Settings, group: str) -> list[Field]:
    return [field_of(settings, name) for name, spec in SETTINGS.items() if spec.shown.group == group]


def read(cabinet: Snapshot, name: str, posted: str) -> Any:
    """The value that the setting is to take. A change that would lock the owner out is refused."""
    spec, settings = SETTINGS[name], cabinet.settings
    try:
        if name in ("usual", "language"):
            value = {_as_posted(choice): choice for choice in settings.values(name)}[posted]
        elif not posted and None in spec.values:
            value = None
        else:
            # A space can be part of a Wi-Fi's name or password.
            value = read_value(spec.type, name, posted if spec.shown.group == "wifi" else posted.strip())
    except (CabinetError, KeyError):
        raise CabinetError(say("owner.refused", setting=item_name(name), rule=_about(name)).strip()) from None
    if spec.kind == "member" and settings.set(name, value).reading(name) != value:
        raise CabinetError(say("owner.no_games"))
    if name == "code" and not checked_code(value) and not cabinet.has_service_button:
        raise CabinetError(say("owner.no_code"))
    return value


def _about(name: str) -> str:
    return say(key) if (key := f"owner.about.{name}") in TEXT else ""


def _as_posted(value: object) -> str:
    if isinstance(value, Choice):
        return "+".join((value.game, *value.variants))
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
