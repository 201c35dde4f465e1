"""One of every scene, from real play. Each file in tours/ has `scenes(seats)`, which yields a name and a scene.

Run it to save them as pictures, with a contact sheet:

    python tests/screen/tour.py FOLDER [SEATS LAYOUT WIDTH HEIGHT] [--tour between_games] [--only 'lobby*']
"""

import argparse
import sys
from fnmatch import fnmatch
from functools import cache
from importlib import import_module
from math import ceil
from pathlib import Path

import pygame

from cabinet.arcade.scene import Hud
from cabinet.pads.seats import DEFAULT_SEATS
from cabinet.screen.draw.camera import open_camera
from cabinet.support.structs import replace

HUD = Hud("GPIO (ties within 100 µs)", {seat: pad.slap_key for seat, pad in DEFAULT_SEATS.items()})
LINK = "http://10.42.0.1:8080/#0123456789abcdefghijkl"
TOURS = sorted(path.stem for path in Path(__file__).with_name("tours").glob("[!_]*.py"))
_HUDS = {
    "caption": {"caption": "Sherlock Hams! That's the third time. Less coffee?"},
    "notice": {"notices": ("Pad 3 is stuck down. Check its button.",)},
    "cafe": {"logo": str(Path(__file__).with_name("logo.png")), "credits": 1},
    "keyless": {"slap_keys": {}},
}


def hud_for(name, language="en"):
    """The last word of a scene's name may ask for a caption, a notice, the café's logo or no keyboard."""
    return replace(HUD, language=language, **_HUDS.get(name.rpartition("-")[2], {}))


@cache
def scenes_of(name, seats):
    return dict(import_module(f"screen.tours.{name}").scenes(seats))


def tour(seats, tours=TOURS):
    scenes = {}
    for name in tours:
        found = scenes_of(name, seats)
        assert not scenes.keys() & found, f"tours/{name}.py uses names that another tour has"
        scenes |= found
    return scenes


def contact_sheet(pictures, across, width=1920):
    """`pictures` are by name, and all of one size."""
    first, caption = next(iter(pictures.values())), 22
    size = (width // across - 4, (width // across - 4) * first.height // first.width)
    sheet = pygame.Surface((width, ceil(len(pictures) / across) * (size[1] + caption)))
    for index, (name, picture) in enumerate(pictures.items()):
        left, top = index % across * (width // across), index // across * (size[1] + caption)
        sheet.blit(pygame.font.Font(None, 24).render(name, True, "white"), (left, top + 4))
        sheet.blit(pygame.transform.smoothscale(picture, size), (left, top + caption))
    return sheet


def main():
    parser = argparse.ArgumentParser(description="Save the tour's scenes as pictures, and all on one sheet.png.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("seats", type=int, nargs="?", default=8, choices=range(2, 9))
    parser.add_argument("layout", nargs="?", default="tv", choices=("tv", "table"))
    parser.add_argument("width", type=int, nargs="?", default=1280)
    parser.add_argument("height", type=int, nargs="?", default=720)
    parser.add_argument("--tour", nargs="+", default=TOURS, choices=TOURS)
    parser.add_argument("--only", nargs="+", default=["*"], metavar="PATTERN", help="names of scenes, with * and ?")
    parser.add_argument("--language", default="en")
    parser.add_argument("--across", type=int, default=3, help="pictures in a row of the sheet")
    asked = parser.parse_args()
    scenes = tour(asked.seats, asked.tour)
    names = [name for name in scenes if any(fnmatch(name, pattern) for pattern in asked.only)]
    if not names:
        parser.error(f"no scene has such a name. There are: {', '.join(scenes)}")
    asked.folder.mkdir(parents=True, exist_ok=True)
    with open_camera((asked.width, asked.height)) as camera:
        pictures = {
            name: camera.picture(scenes[name], hud_for(name, asked.language), asked.layout) for name in names
        }
        for name, picture in (pictures | {"sheet": contact_sheet(pictures, min(asked.across, len(names)))}).items():
            pygame.image.save(picture, asked.folder / f"{name}.png")
    print(f"{len(names)} pictures and sheet.png are in {asked.folder}")


if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).parent.parent)  # As under pytest.
    main()
