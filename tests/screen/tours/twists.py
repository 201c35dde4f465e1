"""What a Cup adds to a game: each twist, shields, teams, and the lives of the final."""

from screen.filming import after, changed, room_of

from cabinet.arcade.seats.characters import with_characters
from cabinet.arcade.table.verdict import verdict_of
from cabinet.games.options import Options
from cabinet.games.setup import Setup
from cabinet.support.structs import replace
from cabinet.timing.units import MS, SECOND

_LOOKS = (
    "lights_out",
    "zoom",
    "spin",
    "wolf",
    "golden",
    "partners",
    "armour",
    "payback",
    "double_trouble",
    "new_sign",
)


def scenes(seats):
    everybody = tuple(range(1, max(4, seats) + 1))
    found = {}
    for twist in _LOOKS:
        found |= _played(twist, heat("pigasus", everybody, twist))
    found |= _played("teams", replace(heat("pigasus", everybody), teams=True, shields={1: 1, 2: 2}))
    found |= _played("final", replace(heat("pigasus", everybody), lives={seat: 1 + seat % 4 for seat in everybody}))
    return found.items()


def heat(game, seats, twist=""):
    if twist == "new_sign":
        return Setup(game, seats, 5, Options(new_sign=True)).as_heat()
    pairs = tuple(zip(seats[::2], seats[1::2], strict=True)) if twist == "partners" else ()
    return replace(Setup(game, seats, 5).as_heat(), twist=twist, pairs=pairs)


def _played(name, setup):
    """The last scene of each kind in a little play, by when shields have been won and players are out."""
    found, characters = {}, with_characters({}, setup.seats)
    room = room_of(0, len(setup.seats))
    room.cabinet.arcade.start(setup, dict.fromkeys(setup.seats, "medium"), room.now_ns)
    while (
        room.now_ns < (40 if setup.teams else 20) * SECOND
        and not (view := (scene := after(room, 250)).showing.view).winners
    ):
        scene, timing = changed(replace(scene, characters=characters), bots=()), verdict_of(scene.showing)
        if view.stage == "up" and room.now_ns - view.since_ns > 500 * MS and (view.wolf or name != "wolf"):
            found[f"twist-{name}"] = scene
        elif view.stage in ("swap", "pick_dare", "dare"):
            found[f"twist-{view.stage}"] = scene
        elif timing and room.now_ns > timing.lands_ns + 200 * MS and _shows_its_twist(view, name):
            found[f"twist-{name}-verdict"] = scene
    return found


def _shows_its_twist(view, name):
    return view.shielded or view.relieved or view.wolf or len(view.takers) > 1 or name == "final"
