"""Makes the manual's pictures of the screen: real play on a simulated cabinet, drawn by the real screen code."""

from collections.abc import Iterator
from pathlib import Path

import pygame
from PIL import Image

from cabinet.arcade.scene import Hud, Scene
from cabinet.arcade.settings.owner import CUP
from cabinet.arcade.settings.page_status import MachineStatus
from cabinet.arcade.settings.sections import ServiceSection
from cabinet.config.schema import Config
from cabinet.games.deck import matched_kinds
from cabinet.machine.launch import Launch
from cabinet.machine.virtual import GivenDevices, VirtualCabinet
from cabinet.pads.seats import DEFAULT_SEATS
from cabinet.people.room import Room
from cabinet.people.visits import party_of
from cabinet.screen.draw.camera import Camera, open_camera
from cabinet.sim import SimulatedCabinet
from cabinet.timing.edges import SERVICE_SEAT, Press
from cabinet.timing.units import MS, SECOND, US

SIZE = (800, 450)
FRAME_MS = 60
SEED = 3
LOSERS_BEFORE = (2, 4, 2, 1, 4, 2, 3, 4)
"""These seats lose the rounds that are played first, so that there are letters to see."""
SLAPS_NS = {3: 620 * MS, 1: 811 * MS, 4: 968 * MS, 2: 968 * MS + 412 * US}
LEAD_IN_MS = 4200
GUESTS = ("adult", "sharp", "child", "novice", "grandparent", "adult")
HEATS_BEFORE = 4


def photograph(camera: Camera, scene: Scene) -> Image.Image:
    return Image.frombytes("RGB", SIZE, pygame.image.tobytes(camera.picture(scene, Hud("")), "RGB"))


def a_round(cab: SimulatedCabinet, slaps_ns: dict[int, int]) -> list[Scene]:
    """Returns the scenes from a little before the match to the end of its verdict."""
    scenes: list[Scene] = []
    known, slapped, end_ns = len(cab.events), False, None
    while end_ns is None or cab.now_ns < end_ns:
        cab.advance(FRAME_MS * MS)
        events, known = cab.events[known:], len(cab.events)
        for event in events:
            if event.kind == "letter":
                end_ns = cab.view().since_ns + cab.view().verdict_ns - FRAME_MS * MS
            elif event.kind == "shown" and not slapped and any(map(matched_kinds, event.cards.values())):
                scenes, slapped = scenes[-LEAD_IN_MS // FRAME_MS :], True
                for seat, after_ns in slaps_ns.items():
                    cab.slap(seat, event.time_ns + after_ns)
        scenes.append(cab.scene())
    return scenes


def close_round() -> list[Scene]:
    with SimulatedCabinet(players=len(SLAPS_NS), seed=SEED, walk_up=True) as cab:
        for seat in SLAPS_NS:
            cab.slap(seat)
        cab.run_until("dealt")
        for loser in LOSERS_BEFORE:
            a_round(cab, {seat: (900 if seat == loser else 500 + 50 * seat) * MS for seat in SLAPS_NS})
        return a_round(cab, SLAPS_NS)


def scene_after(room: Room, name: str, ms: int) -> Scene:
    """The scene that long after the next act or event of that name."""
    room.run_until(lambda event: getattr(event, "act", event.kind) == name, room.now_ns + 900 * SECOND)
    room.run_until(lambda event: False, room.now_ns + ms * MS)
    return room.cabinet.loop.scene(room.now_ns)


def room_for(guests: tuple[str, ...], *wants: str) -> Room:
    """The guests are modelled, and the cabinet has a pad for each."""
    return Room(party_of(guests, wants), Config(seats=dict(list(DEFAULT_SEATS.items())[: len(guests)])), SEED)


def first_scenes() -> Iterator[Scene]:
    """The lobby, the practice race, the first cards and the first verdict."""
    room = room_for(GUESTS[:4])
    yield scene_after(room, "lobby", 3000)
    yield scene_after(room, "lesson", 3300)
    yield scene_after(room, "shown", 700)
    yield scene_after(room, "letter", 900)


def cup_scenes() -> Iterator[Scene]:
    """A late heat's call-up, the heat, the standings after it, and the ceremony."""
    room = room_for(GUESTS, CUP)
    for _ in range(HEATS_BEFORE):
        scene_after(room, "call_up", 0)
    yield scene_after(room, "call_up", 1000)
    scene_after(room, "play", 25_000)
    yield scene_after(room, "shown", 700)
    yield scene_after(room, "standings", 3000)
    yield scene_after(room, "ceremony", 3500)


def service_scenes() -> Iterator[Scene]:
    """A new cabinet's first screen, and the service menu."""
    config = Config(seats=dict(list(DEFAULT_SEATS.items())[:4]), service=ServiceSection(code="2513"))
    for new in (True, False):
        cabinet = VirtualCabinet(Launch(seed=SEED, headless=True), config, GivenDevices(config))
        if new:
            cabinet.arcade.state.machine_status = MachineStatus(own_code=True)
            cabinet.arcade.welcome(0)
        else:
            cabinet.arcade.touch(Press(0, SERVICE_SEAT, "service"), by_bot=False)
        cabinet.tick(SECOND)
        yield cabinet.loop.scene(SECOND)


def save_animation(pictures: list[Image.Image], path: Path) -> None:
    sheet = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples := pictures[::8])))
    for row, picture in enumerate(samples):
        sheet.paste(picture, (0, row * SIZE[1]))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)  # One for all, so still parts stay still.
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures)
    durations = [*[FRAME_MS] * len(rest), 1000]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)


def save_sheet(pictures: list[Image.Image], path: Path, gap: int = 8) -> None:
    sheet = Image.new("RGB", (2 * SIZE[0] + gap, len(pictures) // 2 * (SIZE[1] + gap) - gap), "white")
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (index % 2 * (SIZE[0] + gap), index // 2 * (SIZE[1] + gap)))
    sheet.save(path, optimize=True)


def main() -> None:
    folder = Path(__file__).parent
    with open_camera(SIZE) as camera:
        save_animation([photograph(camera, scene) for scene in close_round()], folder / "play.gif")
        for name, scenes in (("start", first_scenes), ("cup", cup_scenes), ("service", service_scenes)):
            save_sheet([photograph(camera, scene) for scene in scenes()], folder / f"{name}.png")


if __name__ == "__main__":
    main()
