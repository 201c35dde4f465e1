"""All that it takes to play a game again exactly, and its form as JSON."""

import msgspec

from cabinet.games.inputs import Halt, Handicaps, Held, Input, OpenHands, Resume, Shown, StandIn
from cabinet.games.rulings import RULES_VERSION, RULINGS
from cabinet.games.setup import Setup
from cabinet.support.errors import CabinetError
from cabinet.support.structs import Struct, replace
from cabinet.timing.edges import Press, Release

FORMAT_VERSION = 1

_NAMES: dict[type[Input], str] = {
    Press: "press",
    Release: "release",
    Shown: "shown",
    Halt: "halt",
    Resume: "resume",
    OpenHands: "open_hands",
    Held: "held",
    StandIn: "stand_in",
    Handicaps: "handicaps",
}


class _Versions(msgspec.Struct):
    version: int
    rules_version: int


class _Stored(_Versions):
    setup: Setup
    start_ns: int
    end_ns: int
    inputs: list[dict[str, object]]


class Journal(Struct, frozen=True):
    setup: Setup
    start_ns: int
    end_ns: int
    """How far the game has run. Deadlines are not stored: they follow from the rules."""
    inputs: tuple[Input, ...]

    def ending_at(self, end_ns: int) -> "Journal":
        """The same game on another clock, as after a restart."""
        by_ns = end_ns - self.end_ns
        inputs = tuple(
            Shown(item.time_ns + by_ns, item.cue_ns + by_ns)
            if isinstance(item, Shown)
            else replace(item, time_ns=item.time_ns + by_ns)
            for item in self.inputs
        )
        return Journal(self.setup, self.start_ns + by_ns, end_ns, inputs)

    def to_json(self) -> str:
        inputs = [{"is": _NAMES[type(item)]} | msgspec.to_builtins(item) for item in self.inputs]
        stored = _Stored(FORMAT_VERSION, self.setup.rules_version, self.setup, self.start_ns, self.end_ns, inputs)
        return msgspec.json.encode(stored).decode()

    @staticmethod
    def from_json(text: str) -> "Journal":
        try:
            versions = msgspec.json.decode(text, type=_Versions)
            if versions.version != FORMAT_VERSION or versions.rules_version not in RULINGS:
                raise CabinetError(
                    f"This journal has format {versions.version} and rules {versions.rules_version}, but this "
                    f"release reads format {FORMAT_VERSION} and rules 1 to {RULES_VERSION}. Upgrade to open it."
                )
            stored = msgspec.json.decode(text, type=_Stored)
            inputs = tuple(map(_read_input, stored.inputs))
        except msgspec.DecodeError as error:
            raise CabinetError(f"This is not a whole journal: {error}.") from None
        return Journal(
            replace(stored.setup, rules_version=stored.rules_version), stored.start_ns, stored.end_ns, inputs
        )


def _read_input(fields: dict[str, object]) -> Input:
    for kind, name in _NAMES.items():
        if fields.get("is") == name:
            return msgspec.convert(fields, kind, str_keys=True)
    raise msgspec.DecodeError(f"the input {fields} is of no known kind")
