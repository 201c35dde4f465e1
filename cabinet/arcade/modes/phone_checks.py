"""What a way to play asks about the phones before it deals."""

from cabinet.arcade.acts.pairing import Pairing
from cabinet.arcade.settings.owner import Party
from cabinet.arcade.state import ArcadeState
from cabinet.support.structs import replace


def with_possible_hands(state: ArcadeState, party: Party) -> Party:
    if state.phones and state.phones.trouble and party.options.hands == "private":
        return replace(party.with_open_hands(), why_open=state.phones.trouble)
    return party


def pairing_needed(state: ArcadeState, party: Party, now_ns: int, *, taught: bool) -> Pairing | None:
    if not (state.phones and party.has_secrets):
        return None
    pairing = Pairing(party, state.phones.handsets, now_ns, now_ns, taught)
    return pairing if pairing.unpaired else None


def phones_ready(state: ArcadeState, people: tuple[int, ...]) -> bool:
    """Whether private hands could be dealt to them now."""
    phones = state.phones
    return not phones or all(seat in phones.handsets and phones.handsets[seat].state == "paired" for seat in people)
