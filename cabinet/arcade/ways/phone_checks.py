"""What a way to play asks about the phones before it deals."""

from cabinet.arcade.acts.pairing import Pairing
from cabinet.arcade.house import Party
from cabinet.arcade.venue import Venue
from cabinet.support.structs import replace


def with_possible_hands(venue: Venue, party: Party) -> Party:
    if venue.phones and venue.phones.trouble and party.options.hands == "private":
        return replace(party.with_open_hands(), why_open=venue.phones.trouble)
    return party


def pairing_needed(venue: Venue, party: Party, now_ns: int, *, taught: bool) -> Pairing | None:
    if not (venue.phones and party.has_secrets):
        return None
    pairing = Pairing(party, venue.phones.handsets, now_ns, now_ns, taught)
    return pairing if pairing.unpaired else None
