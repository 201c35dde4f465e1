"""Sentences, broken into as many lines as make them largest. A translation may be twice as long as the English."""

import re
from functools import lru_cache
from itertools import combinations, pairwise

from cabinet.screen.draw import theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.theme import Colour
from cabinet.support.structs import replace

_LETTER_WIDTH = 0.41
"""The average width of a letter, in line heights."""
_PAUSE = 5
"""A break after punctuation is worth this many letters of width."""
_AT_A_PAUSE = re.compile(r"([,:!?]|\w{5}\.)$")
"""A short word with a full stop may be a title, such as Dr."""
_MOST_LINES = 3
_MOST_WORDS = 40


def fitted(text: str, box: Box) -> str:
    return _broken(text, round(box.width / box.height, 1))


def write(canvas: Canvas, text: str, box: Box, colour: Colour = theme.CREAM, line: float = 0) -> None:
    """Writes a sentence as large as fits, but with no line higher than `line`, if that is given."""
    lines = fitted(text, box)
    height = min(box.height, line * (lines.count("\n") + 1)) if line else box.height
    canvas.text(lines, replace(box, height=height), colour)


@lru_cache(maxsize=256)
def _broken(text: str, aspect: float) -> str:
    words = text.split(" ")
    if "\n" in text or len(words) > _MOST_WORDS:
        return text

    def size(lines: list[str]) -> float:
        # One more line has to be clearly better.
        return min(1 / len(lines), aspect / (_LETTER_WIDTH * max(1, *map(len, lines)))) * 0.86 ** len(lines)

    def evenly(count: int) -> list[str]:
        ways = (
            [" ".join(words[start:end]).strip() for start, end in pairwise((0, *breaks, len(words)))]
            for breaks in combinations(range(1, len(words)), count - 1)
        )
        return min(ways, key=_raggedness)

    best = [text]
    for count in range(2, min(_MOST_LINES, len(words)) + 1):
        if 1 / count > size(best):
            best = max(best, evenly(count), key=size)
    return "\n".join(best)


def _raggedness(lines: list[str]) -> float:
    lengths = [len(line) for line in lines]
    return max(lengths) - min(lengths) / 4 - _PAUSE * sum(bool(_AT_A_PAUSE.search(line)) for line in lines)
