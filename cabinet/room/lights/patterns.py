"""Paints what the lights show at one moment.

Invariant: nothing here looks at the cards, or at how far a showing has got. Until somebody slaps, the light is the
same with and without a match.
"""

from collections.abc import Collection, Mapping, Sequence

import numpy as np

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.acts.ceremony import Ceremony
from cabinet.arcade.scene import Scene
from cabinet.arcade.seats.lamp_patterns import lit_seats
from cabinet.arcade.table.play import Play
from cabinet.arcade.table.verdict import Verdict, verdict_of
from cabinet.games.race import FALSE_CALLS, Result
from cabinet.room.lights.leds import SEAT_COLOURS, Leds, blend, spot, wave
from cabinet.timing.units import MS, SECOND

GLOW = 0.1
"""The brightness of a seat at which nothing is happening."""
_DIM = 0.02
_RED, _EMBER, _GOLD = np.array([1.0, 0, 0]), np.array([0.3, 0, 0]), np.array([1.0, 0.55, 0.03])
_RIPPLE_NS = 250 * MS
_PENALTY_NS = 900 * MS
_STRIDE_NS = 350 * MS


def paint(leds: Leds, scene: Scene, penalised_ns: Mapping[int, int], *, still: bool) -> None:
    """`penalised_ns` has the time of each seat's latest penalty. With `still`, nothing spins, runs or flickers."""
    seconds = 0.0 if still else scene.now_ns / SECOND
    leds.pixels[:] = 0
    match scene.showing:
        case Play() as play:
            _play(leds, scene, play, seconds, still=still)
            _burn(leds, [seat for seat, ns in penalised_ns.items() if scene.now_ns - ns < _PENALTY_NS], seconds)
        case Ceremony(cup=cup) if cup.ranked[0].seat:
            _champion(leds, cup.ranked[0].seat, seconds)
        case Awards(play=play) if play.view.winners:
            _celebrate(leds, play.view.winners, seconds)
        case Attract():
            _attract(leds, scene.pads, seconds)
        case _:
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
    if seconds:
        places = np.array([leds.place_of(seat) for seat in leds.seats])
        for ring, swell in zip(leds.rings.values(), spot(places, seconds / 6, 0.3), strict=True):
            ring *= 1 + swell * (1 / GLOW - 1)
        leds.strip *= 1 + spot(leds.strip_places, seconds / 6, 0.3)[:, np.newaxis] * (1 / GLOW - 1)


def _play(leds: Leds, scene: Scene, play: Play, seconds: float, *, still: bool) -> None:
    view, now_ns = play.view, scene.now_ns
    playing = [seat for seat, seen in view.seats.items() if not seen.out]
    verdict = None if play.pause else verdict_of(play)
    if verdict and now_ns < verdict.told_ns:
        _glow(leds, view.seats, level=_DIM)  # The screen is replaying a close race, and has not told its end yet.
    elif verdict and view.result and (now_ns < verdict.ends_ns or not view.winners):
        _glow(leds, {*playing, *view.result.losers}, level=_DIM)
        if now_ns < verdict.lands_ns and view.result.outcome not in FALSE_CALLS and not still:
            _ripple(leds, view.result, verdict, now_ns)
        else:
            _glow(leds, (), view.result.slap_off)
            _burn(leds, view.result.losers, seconds)
    elif view.winners:
        _celebrate(leds, view.winners, seconds)
    else:
        _glow(leds, playing, lit_seats(scene))
        if view.any_pad and view.beckons and not (still or play.pause):
            _lap(leds, view.beckons[0], now_ns - view.since_ns, seconds)


def _ripple(leds: Leds, result: Result, verdict: Verdict, now_ns: int) -> None:
    """Each seat flares as its hand lands on the screen. It whitens, as its slap may still be lighting it."""
    hands = verdict.hands_ns(result.ranked)
    for seat, at_ns in hands.items():
        if seat in leds.seats and seat not in result.losers and now_ns >= at_ns:
            leds.rings[seat][:] = flare = SEAT_COLOURS[seat] * 0.7 + 0.3
            radius = min(1.0, 0.3 + (now_ns - at_ns) / _RIPPLE_NS) / len(leds.seats)
            blend(leds.strip, flare, spot(leds.strip_places, leds.place_of(seat), radius))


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
