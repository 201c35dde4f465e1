"""What a mode asks about the phones before it deals."""

from collections.abc import Iterable

from cabinet.arcade.acts.pairing import Pairing
from cabinet.arcade.settings.owner import Party
from cabinet.arcade.state import ArcadeState
from cabinet.support.structs import replace


def with_possible_hands(state: ArcadeState, party: Party) -> Party:
    """The same party, but with open hands and the reason for them if phones cannot connect."""
    if state.phones and state.phones.trouble and party.options.hands == "private":
        return replace(party.with_open_hands(), why_open=state.phones.trouble)
    return party


def phones_ready(state: ArcadeState, people: Iterable[int]) -> bool:
    """Whether all those seats can be dealt private hands now. A simulation that has no phones always can."""
    return state.phones is None or all(state.phones.handsets.get(seat) == "paired" for seat in people)


def pairing_needed(state: ArcadeState, party: Party, now_ns: int, *, taught: bool) -> Pairing | None:
    if state.phones and party.has_secrets and not phones_ready(state, party.people):
        return Pairing(party, state.phones.handsets, now_ns, now_ns, taught)
    return None
