from room.receivers import eventually

from cabinet.timing.units import MS


def until(cab, find):
    """Keeps the cabinet ticking while its threads do their work."""
    return eventually(find, lambda: cab.advance(50 * MS))


def play(cab):
    """One guest slaps at every showing, right or wrong, until the game is over. Returns its journal."""
    cab.slap(1)
    while cab.run_until("shown", "game_over").kind == "shown":
        cab.slap(1, cab.now_ns + 200 * MS)
    return cab.journal().to_json()
