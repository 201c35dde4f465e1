"""The tips that the games with a race for last place share."""

from cabinet.games.events import Event, Judged, SlapOffBegun

_OF_OUTCOME = {"too_early": "early", "cards_down": "face_down", "no_slap": "follow", "last": "shout"}


def race_tip(event: Event, *, no_match: str) -> str:
    if isinstance(event, Judged):
        return no_match if event.result.outcome == "no_match" else _OF_OUTCOME.get(event.result.outcome, "")
    return "slap_off" if isinstance(event, SlapOffBegun) else ""
