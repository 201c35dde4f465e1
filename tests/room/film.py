"""Films the lights of a simulated cabinet. Run as a program, it draws docs/lights.png."""

import math
import sys

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from cabinet.arcade.acts.ceremony import Ceremony
from cabinet.arcade.scene import Tick
from cabinet.config.reading import read_config
from cabinet.config.room import LightsSection
from cabinet.people.room import Room
from cabinet.people.visits import party_of
from cabinet.room.lights.listener import Moment, Painter
from cabinet.sim import SimulatedCabinet
from cabinet.timing.units import MS, SECOND

STEP_NS, RING = 25 * MS, 12
MATCH = [[1, 1], [1, 2], [3, 4], [5, 6]]


class Film:
    """The frames that a light would be sent, 40 a second, on the virtual clock."""

    def __init__(self, cab, seats=4, strip=80, still=False):
        self.cab, self.seats, self.frames, self._moment = cab, seats, [], None
        self._painter = Painter(LightsSection(strip_leds=strip, brightness=100), tuple(range(1, seats + 1)))
        self._still, self._seen = still, 0

    def run(self, ms):
        """Returns the last frame."""
        for _ in range(ms * MS // STEP_NS):
            self.cab.advance(STEP_NS)
            tick, self._seen = Tick(self.cab.scene(), self.cab.events[self._seen :], ()), len(self.cab.events)
            self._moment = Moment.of(tick, self._moment, still=self._still)
            rgb = self._painter.frame(self._moment)
            self.frames.append(np.frombuffer(rgb, np.uint8).reshape(-1, 3).astype(int))
        return self.frames[-1]

    def until(self, kind):
        start = len(self.cab.events)
        while not any(event.kind == kind for event in self.cab.events[start:]):
            self.run(25)
        return self.frames[-1]

    def race(self, order, apart_ms=60):
        """Those seats slap in turn, starting a fair time from now."""
        for rank, seat in enumerate(order):
            self.cab.slap(seat, self.cab.now_ns + round((300 + rank * apart_ms) * MS))


class GuestsAtACup:
    """Modelled guests play a Cup. It has as much of a simulated cabinet's interface as a film needs."""

    def __init__(self, count):
        seats = "".join(f"[seats.{seat}]\n" for seat in range(1, count + 1))
        self._room = Room(party_of(["adult"] * count, ["cup"]), read_config(seats))
        self.events = self._room.events

    def advance(self, ns):
        self._room.run_until(lambda event: False, self._room.now_ns + ns)

    def scene(self):
        return self._room.cabinet.loop.scene(self._room.now_ns)

    def run_to_ceremony(self, each_second=lambda: None):
        while not isinstance(self.scene().showing, Ceremony):
            assert self._room.now_ns < 3600 * SECOND
            self.advance(SECOND)
            each_second()
        return next(event.seat for event in self.events if event.kind == "champion")


def ring(frame, seat):
    return frame[(seat - 1) * RING : seat * RING]


def table(frame, seats, size=440):
    """One frame, as the table would look from above."""
    lit = Image.new("RGB", (size, size))

    def led(x, y, colour):
        shade = tuple(round(255 * (value / 255) ** (1 / 2.2)) for value in colour)
        ImageDraw.Draw(lit).ellipse((x - 5, y - 5, x + 5, y + 5), shade)

    def at(turns, radius, centre=(size / 2, size / 2)):
        angle = 2 * math.pi * turns
        return centre[0] - radius * math.cos(angle), centre[1] - radius * math.sin(angle)

    strip = frame[seats * RING :]
    for index, colour in enumerate(strip):
        led(*at((index + 0.5) / len(strip), size * 0.44), colour)
    for seat in range(1, seats + 1):
        for index, colour in enumerate(ring(frame, seat)):
            led(*at(index / RING, size * 0.065, at((seat - 0.5) / seats, size * 0.29)), colour)
    return ImageChops.screen(lit, lit.filter(ImageFilter.GaussianBlur(10)))


def sheet(shots, seats, across=4):
    picture = Image.new("RGB", (440 * across, 490 * math.ceil(len(shots) / across)))
    font = ImageFont.load_default(28)
    for index, (caption, frame) in enumerate(shots.items()):
        x, y = index % across * 440, index // across * 490
        picture.paste(table(frame, seats), (x, y))
        ImageDraw.Draw(picture).text((x + 220, y + 455), caption, "white", font, anchor="mm")
    return picture.resize((picture.width * 5 // 8, picture.height * 5 // 8), Image.Resampling.LANCZOS)


def a_race():
    film = Film(SimulatedCabinet(players=6, piles=MATCH), seats=6, strip=96)
    film.until("shown")
    shots = {"Waiting": film.run(25)}
    film.race((4, 1, 6, 3, 5, 2))
    shots["Three have slapped"] = film.run(450)
    film.until("judged")
    shots["The order ripples round"] = film.run(450)
    shots["Last place burns"] = film.run(1100)
    lap = Film(SimulatedCabinet("run-piggy-run", players=6, bots=range(1, 7)), seats=6, strip=96)
    lap.cab.run_until("piggy", timeout_s=3600)
    shots["The lap"] = lap.run(1000)
    lap.until("game_over")
    shots["Winners"] = lap.run(1000)
    idle = Film(SimulatedCabinet(walk_up=True, players=6), seats=6, strip=96)
    cup = Film(GuestsAtACup(6), seats=6, strip=96)
    cup.cab.run_to_ceremony()
    return shots | {"A champion": cup.run(1000), "Nobody is playing": idle.run(2500)}


if __name__ == "__main__":
    sheet(a_race(), 6).save(sys.argv[1], optimize=True)
