"""One frame of light, as rings and a strip that can be painted on.

Colours are in linear light, from 0 to 1, which is what an LED's driver takes. Places round a ring or the table
are in turns, from 0 to 1, clockwise.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from cabinet.support.seat_styles import SEAT_STYLES

Floats = NDArray[np.float64]


def _at_full_power(screen_colour: tuple[int, int, int]) -> Floats:
    linear: Floats = (np.array(screen_colour) / max(screen_colour)) ** 2.2
    return linear


SEAT_COLOURS = {seat: _at_full_power(style.colour) for seat, style in SEAT_STYLES.items()}


class Leds:
    """The chain of LEDs: a ring for each seat in turn, and then the strip."""

    def __init__(self, seats: Sequence[int], ring_leds: int, strip_leds: int) -> None:
        self.seats = tuple(seats)
        self.pixels: Floats = np.zeros((len(seats) * ring_leds + strip_leds, 3))
        self.rings = {
            seat: self.pixels[index * ring_leds : (index + 1) * ring_leds] for index, seat in enumerate(seats)
        }
        self.strip = self.pixels[len(seats) * ring_leds :]
        self.ring_places: Floats = (np.arange(ring_leds) + 0.5) / max(1, ring_leds)
        self.strip_places: Floats = (np.arange(strip_leds) + 0.5) / max(1, strip_leds)
        ends = [round(strip_leds * index / len(seats)) for index in range(len(seats) + 1)]
        self.stretches = {seat: self.strip[ends[index] : ends[index + 1]] for index, seat in enumerate(seats)}
        """Each seat's equal share of the strip."""

    def place_of(self, seat: int) -> float:
        return (self.seats.index(seat) + 0.5) / len(self.seats)

    def fill(self, seat: int, colour: Floats) -> None:
        """Paints a seat's ring and its share of the strip."""
        self.rings[seat][:] = self.stretches[seat][:] = colour


def blend(pixels: Floats, colour: Floats, amounts: Floats) -> None:
    """Moves each pixel towards the colour by its own amount, from 0 to 1."""
    pixels += (colour - pixels) * amounts[:, np.newaxis]


def spot(places: Floats, centre: float, radius: float) -> Floats:
    """Amounts that are 1 at the centre and fade to 0 at that distance on either side."""
    distances = np.abs((places - centre + 0.5) % 1 - 0.5)
    amounts: Floats = np.clip(1 - distances / radius, 0, 1) ** 2
    return amounts


def wave(places: Floats, crests: int, phase: float) -> Floats:
    """Amounts that rise and fall that many times round a ring. Adding 1 to the phase moves them on by one crest."""
    amounts: Floats = (0.5 + 0.5 * np.cos(2 * np.pi * (places * crests - phase))) ** 2
    return amounts
