"""One of every scene, from real play. Run it to save them as pictures: tour.py FOLDER SEATS LAYOUT WIDTH HEIGHT."""

import sys
from functools import cache
from pathlib import Path

import pygame

from cabinet.arcade.acts.initials import Initials
from cabinet.arcade.acts.offer import Offer
from cabinet.arcade.acts.pairing import Pairing
from cabinet.arcade.acts.service import Service
from cabinet.arcade.pause import Pause
from cabinet.arcade.phones import Handset
from cabinet.arcade.records import Best
from cabinet.arcade.saved_game import SavedGame
from cabinet.arcade.scene import Legend
from cabinet.arcade.settings import Settings
from cabinet.arcade.verdict import verdict_of
from cabinet.games.deck import KINDS
from cabinet.games.setup import BOXES
from cabinet.pads.seats import DEFAULT_SEATS
from cabinet.screen.draw.camera import open_camera
from cabinet.sim import SimulatedCabinet
from cabinet.support.structs import replace
from cabinet.timing.edges import Press
from cabinet.timing.units import MS, SECOND, US

LEGEND = Legend("GPIO (ties within 100 µs)", {seat: pad.slap_key for seat, pad in DEFAULT_SEATS.items()})
LINK = "http://10.42.0.1:8080/#0123456789abcdefghijkl"
GAMES = [
    ("pigasus", {}),
    ("pigasus", {"bluff": True, "new_sign": True}),
    ("oink", {"speedy": True}),
    ("run-piggy-run", {}),
]


@cache
def tour(seats):
    scenes = dict(_between_games(seats))
    for game, rules in GAMES:
        for name, scene in _game(game, rules, max(seats, BOXES[game].fewest_players)):
            scenes.setdefault(name, scene)
    scenes |= _close_race(seats)
    scene = scenes["pigasus-up"]
    play, now_ns, people = scene.showing, scene.now_ns, tuple(range(1, seats + 1))
    unplugged = "The hub on /dev/ttyACM0 has been unplugged. Plug it in again, and the game will go on."
    hands = {seat: replace(state, hand=(*KINDS, 0), hand_size=12) for seat, state in play.view.seats.items()}
    for name, changes in {
        "full-hands": {"view": replace(play.view, seats=hands), "waiting": (1,)},
        "away": {"bots": (), "stand_ins": (1,), "holding_ns": {2: now_ns - 1500 * MS}},
        "paused": {"pause": Pause("asked", now_ns - SECOND, (1,))},
        "anyone": {"pause": Pause("anyone", now_ns)},
        "fault": {"pause": Pause("fault", now_ns - 11 * SECOND, people, unplugged)},
        "countdown": {"pause": Pause("asked", now_ns).counted_down(now_ns - 500 * MS)},
        "phone-lost": {"pause": Pause("phone", now_ns - 9 * SECOND, (2,)), "handsets": {2: Handset("away", LINK)}},
    }.items():
        scenes[name] = replace(scene, showing=replace(play, **changes))
    return scenes


def _between_games(seats):
    with SimulatedCabinet(players=seats, walk_up=True, fill_to=seats, seed=3, handicaps={2: 200 * MS}) as cab:

        def after(ms, **changes):
            cab.advance(ms * MS)
            return replace(cab.scene(), showing=replace(cab.scene().showing, **changes))

        def showing(act):
            return replace(cab.scene(), showing=act)

        best = tuple(
            Best(name, game, (250 + 9 * len(name)) * MS, 0)
            for game in ("pigasus", "oink")
            for name in ("", "MIA", "WWW", "BEN", "ZOE")
        )
        yield "title", after(3000)
        yield "best", after(0, page="best", best=best)
        yield "demo", after(6000)
        yield "how", after(29_000)
        people = range(1, seats + 1)
        cab.slap(1)
        yield "lobby-alone", after(900)
        for seat in people:
            cab.slap(seat)
        yield "lobby", after(900)
        yield "lobby-twist", after(5000)
        yield "lobby-pace", after(0, question="pace")
        party = cab.scene().showing.party
        handsets = {seat: Handset(("none", "scanned", "paired")[(seat - 1) % 3], LINK, "42") for seat in people}
        yield "pairing", showing(Pairing(party, handsets, 0, 0, False, frozenset({4})))
        yield "lesson", after(4000)
        cab.slap(2, cab.now_ns + 2100 * MS)
        yield "lesson-match", after(2500)
        cab.run_until("dealt")
        while cab.scene().showing.view.stage != "over":
            start_ns = cab.run_until("shown").time_ns
            for seat in people:
                cab.slap(seat, start_ns + (300 + 40 * seat) * MS)
            cab.run_until("judged")
        view, journal = cab.view(), cab.journal()
        yield "offer", showing(Offer(SavedGame(journal, {2: "easy"}).summary, view.seats, view.word, cab.now_ns))
        while cab.run_until("act").act != "awards":
            pass
        yield "awards", after(6000)
        initials = Initials.before(cab.scene().showing, dict(zip(people, best[:5], strict=False)))
        for _ in range(3):
            initials = initials.step(Press(cab.now_ns, 1))
        yield "initials", showing(initials)
        names = tuple(letter * 3 for letter in "ABCDEFGHIJLMNOW")
        for page in ("main", "rules", "counts", "names", "test", "map"):
            menu = Service(Settings(party.house), {"oink": 1234}, names, cab.now_ns, page, mapped=(2,))
            yield f"service-{page}", showing(menu)


def _game(game, rules, seats):
    bots = dict.fromkeys(range(1, seats + 1), "easy") | ({1: "blind"} if "bluff" in rules else {})
    with SimulatedCabinet(game, seats, 3, rules, bots=bots, handicaps={2: 100 * MS}) as cab:
        while not cab.view().winners:
            cab.advance(150 * MS)
            scene, view = cab.scene(), cab.view()
            verdict, news = verdict_of(scene.showing), getattr(view.detail, "news", None)
            name = f"{game}-{view.stage}" + (f"-{news.kind}" if view.stage == "news" else "")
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
        for name, ms in (("replay", 1050), ("replay-end", 500), ("piled-on", 550), ("in-flight", 400)):
            cab.advance(ms * MS)
            yield name, cab.scene()


if __name__ == "__main__":
    folder, seats, layout, *size = sys.argv[1:]
    Path(folder).mkdir(parents=True, exist_ok=True)
    with open_camera((int(size[0]), int(size[1]))) as camera:
        for index, (name, scene) in enumerate(tour(int(seats)).items()):
            pygame.image.save(camera.picture(scene, LEGEND, layout), Path(folder, f"{index:02}-{name}.png"))
