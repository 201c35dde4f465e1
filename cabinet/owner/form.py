"""The dials as the fields of a form, and a posted value checked as the config would check it."""

from typing import Any, Literal, NamedTuple

from cabinet.arcade.acts.service import Order
from cabinet.arcade.settings.owner import Choice
from cabinet.arcade.settings.settings import Settings
from cabinet.arcade.settings.specs import SETTINGS
from cabinet.support.errors import CabinetError, suggest
from cabinet.support.validation import read_value
from cabinet.words import say
from cabinet.words.choice import find_language
from cabinet.words.english import TEXT
from cabinet.words.settings import item_name, value_name


class Field(NamedTuple):
    name: str
    label: str
    about: str
    kind: Literal["switch", "slider", "list", "text"]
    value: str
    options: dict[str, str]
    """Each value as it is posted, and in words."""


def field_of(settings: Settings, name: str) -> Field:
    reading, values = settings.reading(name), settings.values(name)
    about = say(key) if (key := f"owner.about.{name}") in TEXT else ""
    if SETTINGS[name].kind == "text":
        return Field(name, item_name(name), about, "text", reading or "", {})
    # The config can hold a value between two of the menu's steps.
    listed = values if reading in values else sorted([*values, reading])
    options = {_posted(value): value_name(name, value) for value in listed}
    plain_scale = isinstance(values, range) and list(options) == list(options.values())
    kind: Any = "switch" if isinstance(reading, bool) else "slider" if plain_scale else "list"
    return Field(name, item_name(name), about, kind, _posted(reading), options)


def fields_in(settings: Settings, *groups: str) -> list[Field]:
    return [field_of(settings, name) for name, spec in SETTINGS.items() if spec.shown.group in groups]


def order_for(settings: Settings, name: str, posted: str) -> Order:
    if name not in SETTINGS:
        raise CabinetError(f"There is no setting {name!r:.40}. {suggest(name, SETTINGS)}")
    value = _read(settings, name, posted.strip())
    if SETTINGS[name].kind == "member" and settings.set(name, value).reading(name) != value:
        raise CabinetError(say("owner.no_games"))
    return Order("set", name, value=value)


def _read(settings: Settings, name: str, posted: str) -> object:
    spec = SETTINGS[name]
    if name == "language":
        return find_language(posted)
    if name == "usual":
        choices = {_posted(choice): choice for choice in settings.values(name)}
        if posted not in choices:
            raise CabinetError(f"[table] game cannot be {posted!r:.80}. {suggest(posted, choices)}")
        return choices[posted]
    unset = not posted and None in spec.values
    return None if unset else read_value(spec.type, f"[{spec.section}] {spec.key}", posted)


def _posted(value: object) -> str:
    if isinstance(value, Choice):
        return "+".join((value.game, *value.variants))
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
