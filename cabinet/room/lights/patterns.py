"""Paints what the lights show at one moment.

Invariant: nothing here looks at the cards, or at how far a showing has got. Until somebody slaps, the light is the
same with and without a match.
"""

from collections.abc import Collection, Mapping, Sequence

import numpy as np

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.scene import Scene, Tick
from cabinet.arcade.seats.lamp_patterns import lit_seats
from cabinet.arcade.table.play import Play
from cabinet.arcade.table.verdict import verdict_of
from cabinet.games.race import Result
from cabinet.room.lights.leds import SEAT_COLOURS, Leds, blend, spot, wave
from cabinet.support.structs import Struct, field, replace
from cabinet.timing.units import MS, NEVER, SECOND

GLOW = 0.1
"""The brightness of a seat at which nothing is happening."""
_DIM = 0.02
_RED, _EMBER, _GOLD = np.array([1.0, 0, 0]), np.array([0.3, 0, 0]), np.array([1.0, 0.55, 0.03])
_RIPPLE_SHARE = 0.4
"""The part of a verdict in which the race's order ripples round. The loser burns for the rest."""
_PENALTY_NS = 900 * MS
_STRIDE_NS = 350 * MS
_CHAMPION_NS = 12 * SECOND


class Memory(Struct, frozen=True):
    """The recent events that the lights still show."""

    penalised_ns: Mapping[int, int] = field(default_factory=dict)
    winners: tuple[int, ...] = ()
    """The winners of the game that has just ended, until the cabinet moves on from its awards."""
    champion: int = 0
    crowned_ns: int = -NEVER

    def after(self, tick: Tick) -> "Memory":
        memory, now_ns = self, tick.scene.now_ns
        for event in tick.events:
            match event.kind, event:
                case "penalty", object(seat=int(seat)):
                    memory = replace(memory, penalised_ns={**memory.penalised_ns, seat: now_ns})
                case "game_over", object(winners=tuple(winners)):
                    memory = replace(memory, winners=winners)
                case "champion", object(seat=int(seat)):
                    memory = replace(memory, champion=seat, crowned_ns=now_ns)
                case "act", object(act=str(act)) if act not in ("initials", "awards"):
                    memory = replace(memory, winners=())
                case "dealt", _:
                    memory = Memory()
        return memory


def paint(leds: Leds, scene: Scene, memory: Memory, *, still: bool) -> None:
    """With `still`, which is for reduced motion, nothing spins, runs or flickers."""
    showing, seconds = scene.showing, 0.0 if still else scene.now_ns / SECOND
    leds.pixels[:] = 0
    if isinstance(showing, Play):
        _play(leds, scene, showing, seconds, still=still)
        for seat, at_ns in memory.penalised_ns.items():
            if scene.now_ns - at_ns < _PENALTY_NS:
                _burn(leds, [seat], seconds)
    elif scene.now_ns - memory.crowned_ns < _CHAMPION_NS:
        _champion(leds, memory.champion, seconds)
    elif memory.winners:
        _celebrate(leds, memory.winners, seconds)
    elif isinstance(showing, Attract):
        _attract(leds, scene.pads, seconds)
    else:
        _glow(leds, scene.pads, lit_seats(scene))


def _glow(leds: Leds, seats: Collection[int], lit: Collection[int] = (), level: float = GLOW) -> None:
    for seat in leds.seats:
        if seat in lit:
            leds.fill(seat, SEAT_COLOURS[seat])
        elif seat in seats:
            leds.fill(seat, SEAT_COLOURS[seat] * level)


def _attract(leds: Leds, seats: Collection[int], seconds: float) -> None:
    """A slow swell of light goes round the table."""
    _glow(leds, seats)
    for seat in seats:
        swell = spot(np.array([leds.place_of(seat)]), seconds / 6, 0.3)[0] if seconds else 0
        leds.rings[seat] *= 1 + swell * (1 / GLOW - 1)
    if seconds:
        leds.strip *= 1 + spot(leds.strip_places, seconds / 6, 0.3)[:, np.newaxis] * (1 / GLOW - 1)


def _play(leds: Leds, scene: Scene, play: Play, seconds: float, *, still: bool) -> None:
    view, now_ns = play.view, scene.now_ns
    playing = [seat for seat, seen in view.seats.items() if not seen.out]
    verdict = None if play.pause else verdict_of(play)
    if verdict and now_ns < verdict.told_ns:
        _glow(leds, view.seats, level=_DIM)  # The screen is replaying a close race, and has not told its end yet.
    elif verdict and view.result and (now_ns < verdict.ends_ns or not view.winners):
        ripple_ns = (verdict.ends_ns - verdict.told_ns) * _RIPPLE_SHARE
        progress = 1.0 if still or not ripple_ns else (now_ns - verdict.told_ns) / ripple_ns
        _verdict(leds, playing, view.result, progress, seconds)
    elif view.winners:
        _celebrate(leds, view.winners, seconds)
    else:
        _glow(leds, playing, lit_seats(scene))
        if view.any_pad and view.beckons and not (still or play.pause):
            _lap(leds, view.beckons[0], now_ns - view.since_ns, seconds)


def _verdict(leds: Leds, playing: Collection[int], result: Result, progress: float, seconds: float) -> None:
    """The seats light up in the order in which they slapped. When `progress` reaches 1, the losers burn."""
    order = [slap.seat for slap in result.ranked if slap.seat not in result.losers]
    if progress >= 1 or not order:
        _glow(leds, {*playing, *order}, result.slap_off, level=_DIM if result.losers else GLOW)
        _burn(leds, result.losers, seconds)
        return
    _glow(leds, {*playing, *result.losers}, level=_DIM)
    for rank, seat in enumerate(order):
        age = progress * len(order) - rank
        if seat in leds.seats and age >= 0:
            leds.rings[seat][:] = SEAT_COLOURS[seat]
            radius = min(1.0, 0.3 + age) / len(leds.seats)
            blend(leds.strip, SEAT_COLOURS[seat], spot(leds.strip_places, leds.place_of(seat), radius))


def _burn(leds: Leds, seats: Sequence[int], seconds: float) -> None:
    """Flames lick round the ring and spread along the strip, so that even the red seat is seen to burn."""
    for seat in seats:
        if seat in leds.seats:
            leds.rings[seat][:] = _EMBER
            blend(leds.rings[seat], _RED, wave(leds.ring_places, 3, seconds * 1.5))
            heat = np.minimum(1, 3 * spot(leds.strip_places, leds.place_of(seat), 1.4 / len(leds.seats)))
            blend(leds.strip, _RED, heat * (0.6 + 0.4 * wave(leds.strip_places, 19, -seconds * 1.5)))


def _lap(leds: Leds, goal: int, age_ns: int, seconds: float) -> None:
    """A spark runs along the strip to the next pad of the lap, and spins round its ring."""
    if goal in leds.seats:
        behind = max(0.0, 1 - age_ns / _STRIDE_NS) / len(leds.seats)
        blend(leds.strip, _GOLD, spot(leds.strip_places, leds.place_of(goal) - behind, 0.08))
        blend(leds.rings[goal], _GOLD, spot(leds.ring_places, seconds, 0.3))


def _celebrate(leds: Leds, winners: Sequence[int], seconds: float) -> None:
    _glow(leds, leds.seats, winners, level=_DIM)
    crests = wave(leds.strip_places, 4, seconds * 0.7)
    blend(leds.strip, SEAT_COLOURS[winners[0]] if len(winners) == 1 else _GOLD, crests**2)
    for seat in winners:
        if seat in leds.seats:
            blend(leds.rings[seat], _GOLD, spot(leds.ring_places, seconds, 0.3))


def _champion(leds: Leds, champion: int, seconds: float) -> None:
    """The whole table takes the champion's colour, and waves of gold run from both sides towards their seat."""
    leds.pixels[:] = SEAT_COLOURS[champion] * 0.25
    place = leds.place_of(champion) if champion in leds.seats else 0.0
    distances = np.abs((leds.strip_places - place + 0.5) % 1 - 0.5)
    blend(leds.strip, _GOLD, wave(distances, 6, -seconds))
    for seat, ring in leds.rings.items():
        if seat == champion:
            ring[:] = SEAT_COLOURS[champion]
            blend(ring, _GOLD, wave(leds.ring_places, 2, seconds))
        else:
            blend(ring, _GOLD, 0.4 * spot(leds.ring_places, seconds / 2 + leds.place_of(seat), 0.25))
