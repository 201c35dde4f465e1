"""Every setting that the service menu and the owner's page show, read from its declaration."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from cabinet.arcade.settings.owner import MODES
from cabinet.arcade.settings.sections import Sections
from cabinet.arcade.settings.shown import Shown
from cabinet.games.catalogue import installed_games
from cabinet.games.options import Offered
from cabinet.support.structs import fields
from cabinet.support.validation import notes_on, values_of


class SettingSpec(NamedTuple):
    section: str
    key: str
    type: Any
    shown: Shown
    kind: Literal["choice", "text", "member"]
    """A member is a switch that is on when its name is in the list under that key."""
    values: Sequence[Any]
    """Every value that it could take, in order. `Settings.values` has those that it can take now."""


def _specs() -> Iterator[tuple[str, SettingSpec]]:
    games = [game for game, spec in installed_games().loaded.items() if spec.listed]
    for key, names in (("games", games), ("ways", MODES)):
        for name in names:
            yield name, SettingSpec("table", key, bool, Shown("games", ""), "member", (False, True))
    for section in fields(Sections):
        for field in fields(section.type):
            if shown := _shown(field.type):
                name, values = shown.name or field.name, shown.steps or values_of(field.type)
                kind: Any = "choice" if values or name in ("usual", "language") else "text"
                yield name, SettingSpec(section.name, field.name, field.type, shown, kind, values)


def _shown(kind: Any) -> Shown | None:
    for note in notes_on(kind):
        if isinstance(note, Shown):
            return note
        if isinstance(note, Offered) and note.in_menu:
            return Shown("rules", "")
    return None


SETTINGS = dict(_specs())
"""By name. A game, a mode and an option of the rules have no label here, because they have words of their own."""
