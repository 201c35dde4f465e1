"""Every stage of every game, a photo finish and the pauses."""

from cabinet.arcade.table.pause import Pause
from cabinet.arcade.table.verdict import verdict_of
from cabinet.games.catalogue import listed_games
from cabinet.games.deck import KINDS
from cabinet.sim import SimulatedCabinet
from cabinet.support.structs import replace
from cabinet.timing.units import MS, SECOND, US

GAMES = [
    ("pigasus", {}),
    ("pigasus", {"bluff": True, "new_sign": True}),
    ("oink", {"speedy": True}),
    ("run-piggy-run", {}),
]


def scenes(seats):
    found = {}
    for game, rules in GAMES:
        for name, scene in _game(game, rules, max(seats, listed_games()[game].fewest_players)):
            found.setdefault(name, scene)
    found.update((*_close_race(seats), *_dead_heat(seats)))
    scene = found["pigasus-up"]
    play, now_ns, people = scene.showing, scene.now_ns, tuple(range(1, seats + 1))
    unplugged = "The hub on /dev/ttyACM0 has been unplugged. Plug it in again, and the game will go on."
    hands = {seat: replace(state, hand=(*KINDS, 0), hand_size=12) for seat, state in play.view.seats.items()}
    for name, changes in {
        "full-hands": {"view": replace(play.view, seats=hands), "waiting": (1,)},
        "away": {"bots": (), "stand_ins": (1,), "holding_ns": {2: now_ns - 1500 * MS}},
        "paused": {"pause": Pause("asked", now_ns - SECOND, (1,))},
        "anyone": {"pause": Pause("anyone", now_ns)},
        "fault": {"pause": Pause("fault", now_ns - 11 * SECOND, people, unplugged), "free_pads": (8,)},
        "countdown": {"pause": Pause("asked", now_ns).counted_down(now_ns - 500 * MS)},
    }.items():
        found[name] = replace(scene, showing=replace(play, **changes))
    return found.items()


def _game(game, rules, seats):
    bots = dict.fromkeys(range(1, seats + 1), "easy") | ({1: "blind"} if "bluff" in rules else {})
    with SimulatedCabinet(game, seats, 3, rules, bots=bots, handicaps={2: 100 * MS}) as cab:
        while not cab.view().winners:
            cab.advance(150 * MS)
            scene, view = cab.scene(), cab.view()
            verdict, news = verdict_of(scene.showing), getattr(view.detail, "news", None)
            name = f"{game}-{view.stage}" + (f"-{news.kind}" if view.stage == "news" else "")
            if name == "pigasus-down" and view.detail.move == "pass":
                name = "pigasus-pass"
            if verdict and cab.now_ns >= verdict.lands_ns + 250 * MS:
                yield f"{name}-{view.result.outcome}", scene
            elif (view.stage == "race" and len(view.slaps) == seats - 1) or (
                not verdict and view.stage != "race" and cab.now_ns - view.since_ns >= 280 * MS
            ):
                yield name, scene
        cab.advance(5 * SECOND)
        yield f"{game}-winners", cab.scene()


def _close_race(seats):
    with SimulatedCabinet(players=seats, piles=[[7, 7]]) as cab:
        start_ns = cab.run_until("shown").time_ns + 300 * MS
        for seat in range(1, seats + 1):
            cab.slap(seat, start_ns + min(seat, seats - 1) * 37 * MS + (412 * US if seat == seats else 0))
        cab.run_until("letter")
        for name, ms in (("replay", 1050), ("replay-end", 500), ("piling-on", 750), ("stamped", 1000)):
            cab.advance(ms * MS)
            yield name, cab.scene()


def _dead_heat(seats):
    with SimulatedCabinet(players=seats, piles=[[7, 7]]) as cab:
        start_ns = cab.run_until("shown").time_ns + 300 * MS
        for seat in range(1, seats + 1):
            cab.slap(seat, start_ns + min(seat, seats - 1) * 37 * MS)
        for kind in ("slap_off", "slap_off_signal"):
            cab.run_until(kind)
            cab.advance(300 * MS)
            yield kind.replace("_", "-"), cab.scene()
