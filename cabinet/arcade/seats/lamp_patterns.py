"""Which button lamps are lit: they invite, confirm and celebrate.

Invariant: before a slap, nothing here looks at the cards. No pattern flashes a lamp more than twice a second.
"""

from collections.abc import Iterable

from cabinet.arcade.scene import Scene
from cabinet.arcade.seats.blinking import blink, chase
from cabinet.arcade.table.play import Play
from cabinet.arcade.table.verdict import verdict_of
from cabinet.games.race import seats_of
from cabinet.timing.units import MS

_CONFIRM_NS = 350 * MS


def lit_seats(scene: Scene) -> frozenset[int]:
    confirmed = (seat for seat, at_ns in scene.slapped_ns.items() if scene.now_ns - at_ns < _CONFIRM_NS)
    showing, now_ns = scene.showing, scene.now_ns
    return frozenset(
        (*confirmed, *(_in_play(showing, now_ns) if isinstance(showing, Play) else showing.lit(now_ns)))
    )


def _in_play(play: Play, now_ns: int) -> Iterable[int]:
    view, pause = play.view, play.pause
    age_ns = now_ns - view.since_ns
    if pause and play.free_pads and not pause.counting:
        return blink(play.free_pads, now_ns - pause.since_ns)
    if pause:
        inviting = now_ns >= pause.listens_ns and not pause.counting
        return blink((seat for seat in view.seats if inviting and seat not in play.bots), now_ns - pause.since_ns)
    if (verdict := verdict_of(play)) and now_ns < verdict.told_ns:
        return ()
    if view.winners:
        return (*view.winners, *(chase(tuple(view.seats), age_ns) if age_ns >= view.verdict_ns else ()))
    if view.result:
        return blink(view.result.losers if verdict else (), now_ns - (verdict.told_ns if verdict else 0))
    return view.beckons + seats_of(view.slaps)
