"""Films modelled guests playing, and saves the frames in order on contact sheets.

python tests/screen/film.py FOLDER pigasus 4 table [--every 250] [--seconds 30] [--skip 20] [--size 1280 720]
"""

import argparse
import sys
from pathlib import Path

import pygame

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).parent.parent)  # As under pytest.

from screen.filming import after, room_of
from screen.tour import HUD, contact_sheet

from cabinet.screen.draw.camera import open_camera

_ON_A_SHEET = 30


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("choice", help="a game's name, or cup")
    parser.add_argument("seats", type=int, choices=range(1, 9))
    parser.add_argument("layout", choices=("tv", "table"))
    parser.add_argument("--every", type=int, default=250, metavar="MS")
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--skip", type=int, default=0, metavar="SECONDS")
    parser.add_argument("--size", type=int, nargs=2, default=(640, 360))
    asked = parser.parse_args()
    asked.folder.mkdir(parents=True, exist_ok=True)
    room = room_of(asked.seats, asked.seats, (asked.choice,))
    after(room, asked.skip * 1000)
    with open_camera(tuple(asked.size)) as camera:
        scenes = (after(room, asked.every) for _ in range(asked.seconds * 1000 // asked.every))
        frames = [(f"{scene.now_ns / 1e9:.2f} s", camera.picture(scene, HUD, asked.layout)) for scene in scenes]
        for start in range(0, len(frames), _ON_A_SHEET):
            sheet = contact_sheet(dict(frames[start : start + _ON_A_SHEET]), across=5)
            pygame.image.save(sheet, asked.folder / f"{start // _ON_A_SHEET + 1:02}.png")
    print(f"{len(frames)} frames are in {asked.folder}")


if __name__ == "__main__":
    main()
