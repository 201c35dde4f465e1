"""How a seat's cell is divided between its tray, its score and its player. A tray is only as large as its hand."""

from collections.abc import Iterator
from functools import lru_cache
from math import inf, sqrt

from cabinet.screen.draw.boxes import Box, card_slots
from cabinet.screen.draw.players import FIGURE_ASPECT
from cabinet.support.structs import Struct, replace

_PAD = 22
"""The margin of a tray round its cards. It is what keeps one hand apart from the next."""
_SCORE, _NAME, _CORNER_STRIP = 80, 60, 102
_NARROWEST = 430
_NEARLY = 50
_HIGHEST = 380
"""No card is higher, because a whole deck of each size has to be kept."""
_LARGE_ENOUGH = 360
"""Room that would make the cards higher than this may go to the player instead."""
_SHORT_WORD = 5


class Station(Struct, frozen=True, eq=False):
    tray: Box
    slots: tuple[Box, ...]
    score: Box
    """For the letters, the lives or the count of cards."""
    player: Box
    name: Box
    corner: Box
    """For a sticker, such as the tick of a seat that has slapped."""
    standing: bool
    """True if there is room for the whole pig. Otherwise its portrait is on the tray."""

    @property
    def hand(self) -> Box:
        return self.slots[0].around(self.slots)


@lru_cache(maxsize=128)
def arrange(cell: Box, cards: int, letters: int) -> Station:
    """The arrangement with the largest player, among those that leave the cards nearly their largest."""

    def card_height(station: Station) -> float:
        return min(_LARGE_ENOUGH * zoom, station.slots[0].height)

    zoom = max(1, min(2.1, cell.width / 470, cell.height / 460, sqrt(cell.width * cell.height) / 620))
    stations = list(_stations(cell, cards, letters, zoom))
    least = 0.9 * max(map(card_height, stations))
    return max((one for one in stations if card_height(one) >= least), key=lambda one: one.player.height)


def _stations(cell: Box, cards: int, letters: int, zoom: float) -> Iterator[Station]:
    yield _in_the_corner(cell, cards, zoom)
    for share in (0.26, 0.33, 0.42):
        if (width := min(cell.width * share, (cell.height - _NAME * 0.7) * FIGURE_ASPECT, 330 * zoom)) >= 200:
            yield _beside(cell, cards, width, zoom)
    for share in (0.33, 0.42, 0.5):
        if (height := min(cell.height * share, cell.width / FIGURE_ASPECT, 460 * zoom)) >= 230:
            yield _behind(cell, cards, height, zoom)
    if cards > 2 and 0 < letters <= _SHORT_WORD:
        yield _among_the_cards(cell, cards)


def _tray(
    room: Box, cards: int, strip: float, narrowest: float, highest: float = inf
) -> tuple[Box, tuple[Box, ...]]:
    """A tray in the middle of the room, with a strip above its cards, and the places of those cards."""
    top, foot = 12 + strip, _PAD + 4
    slots = card_slots(
        room.part(_PAD, top, room.width - 2 * _PAD, max(40, room.height - top - foot)), cards, highest
    )
    hand = slots[0].around(slots).grown(4)
    width = max(narrowest, hand.width + 2 * _PAD)
    if width > room.width - _NEARLY:  # Trays of one width share their images, whatever is on them.
        width = room.width
    return replace(room, width=width, height=hand.height + top + foot), slots


def _in_the_corner(cell: Box, cards: int, zoom: float) -> Station:
    strip = _CORNER_STRIP * zoom
    side = strip + 22
    tray, slots = _tray(
        cell.part(4, 6, cell.width - 8, cell.height - 6),
        cards,
        strip,
        _NARROWEST * zoom * (0.85 if cards == 1 else 1),
        _HIGHEST * zoom,
    )
    words = tray.part(side + 2, 14, min(tray.width - side - 2 - _PAD, 460 * zoom), strip - 2)
    portrait = tray.part(-4, -8, side, side)
    return Station(
        tray,
        slots,
        words.band(0.37, 1),
        portrait,
        words.area(0.02, 0, 0.88, 0.37),
        _corner_of(tray),
        standing=False,
    )


def _beside(cell: Box, cards: int, width: float, zoom: float) -> Station:
    room = cell.part(width, 0, cell.width - width - 16, cell.height)
    tray, slots = _tray(room, cards, _SCORE * zoom, _NARROWEST * zoom * (0.7 if cards == 1 else 1), _HIGHEST * zoom)
    height, tag = width / FIGURE_ASPECT, _NAME * zoom
    top = (tray.height - height - tag * 0.7) / 2
    figure = tray.part(-width, top, width, height)
    name = tray.part(4 - width, top + height - tag * 0.3, width - 8, tag)
    return Station(tray, slots, _score_on(tray, zoom), figure, name, _corner_of(tray), standing=True)


def _behind(cell: Box, cards: int, height: float, zoom: float) -> Station:
    tag = _NAME * zoom
    above = height + tag * 0.55
    room = cell.part(4, above, cell.width - 8, cell.height - above)
    tray, slots = _tray(room, cards, _SCORE * zoom, _NARROWEST * zoom * (0.7 if cards == 1 else 1), _HIGHEST * zoom)
    figure = tray.part(0, -above, tray.width, height).fitted(FIGURE_ASPECT)
    name = tray.part(0, 10 - tag, tray.width, tag)
    return Station(tray, slots, _score_on(tray, zoom), figure, name, _corner_of(tray), standing=True)


def _among_the_cards(cell: Box, cards: int) -> Station:
    """The player takes the place of one more card, which is often there to spare."""
    tray, (*slots, spare) = _tray(cell.grown(-4), cards + 1, 8, 0)
    portrait = spare.band(0, 0.52).fitted(1)
    name, score = spare.area(0, 0.52, 1.03, 0.7), spare.area(0, 0.7, 1.03, 1)
    return Station(tray, tuple(slots), score, portrait, name, portrait.area(0.66, 0, 1.2, 0.54), standing=False)


def _score_on(tray: Box, zoom: float) -> Box:
    return tray.part(_PAD, 18, tray.width - 2 * _PAD, _SCORE * zoom - 8)


def _corner_of(tray: Box) -> Box:
    return tray.part(tray.width - 58, -10, 64, 64)
