"""Makes the README's animation: a real round on the simulated cabinet, drawn by the real screen code."""

from collections.abc import Iterator
from pathlib import Path

import pygame
from PIL import Image

from cabinet.arcade.scene import Legend
from cabinet.games.deck import matched_kinds
from cabinet.games.events import CardsShown, Letter
from cabinet.screen.draw.camera import open_camera
from cabinet.sim import SimulatedCabinet
from cabinet.timing.units import MS, US

SIZE = (800, 450)
FRAME_MS = 60
SHOWINGS_SKIPPED = 3
PILES = [[0, 4, 9], [1, 5, 2], [2, 7, 6], [3, 8, 10]]
SLAPS_NS = {3: 620 * MS, 1: 811 * MS, 4: 968 * MS, 2: 968 * MS + 412 * US}


def frames() -> Iterator[Image.Image]:
    with SimulatedCabinet(players=4, seed=3, piles=PILES) as cab, open_camera(SIZE) as camera:
        for _ in range(SHOWINGS_SKIPPED + 1):
            cab.run_until("shown")
        known, slapped, end_ns = len(cab.events), False, None
        while end_ns is None or cab.now_ns < end_ns:
            cab.advance(FRAME_MS * MS)
            events, known = cab.events[known:], len(cab.events)
            for event in events:
                if isinstance(event, Letter):
                    end_ns = cab.view().since_ns + cab.view().verdict_ns
                elif isinstance(event, CardsShown) and not slapped and _has_match(event):
                    slapped = True
                    for seat, after_ns in SLAPS_NS.items():
                        cab.slap(seat, event.time_ns + after_ns)
            picture = camera.picture(cab.scene(), Legend("simulated GPIO"))
            yield Image.frombytes("RGB", SIZE, pygame.image.tobytes(picture, "RGB"))


def _has_match(shown: CardsShown) -> bool:
    return any(matched_kinds(hand, 2) for hand in shown.cards.values())


def main() -> None:
    pictures = list(frames())
    sheet = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples := pictures[::8])))
    for row, picture in enumerate(samples):
        sheet.paste(picture, (0, row * SIZE[1]))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)  # One for all, so still parts stay still.
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures)
    first.save(Path(__file__).with_name("play.gif"), save_all=True, append_images=rest, duration=FRAME_MS, loop=0)


if __name__ == "__main__":
    main()
