"""How one seat's panel is divided between its score, its player and its cards."""

from collections.abc import Iterator
from typing import NamedTuple

from cabinet.screen.draw.boxes import CARD_ASPECT, Box, card_slots
from cabinet.support.structs import Struct

NOWHERE = Box(0, 0, 0, 0)

_GAP = 8
_SMALL_LINE = 36
_NAMED_FROM = 170
_LARGE_ENOUGH = 300
"""Room that would make the cards higher than this goes to the portrait."""


class Panel(Struct, frozen=True, eq=False):
    """One seat's part of the table."""

    whole: Box
    badge: Box
    """The portrait, with the seat's number."""
    word: Box
    tag: Box
    pile: Box
    handicap: Box
    time: Box
    place: Box
    """It and `time` are shown instead of the pile and the tag."""
    hand: Box
    name: Box = NOWHERE
    """A narrow panel has none."""
    mat: Box = NOWHERE
    """The part of `hand` that a banner may cover."""
    note: Box = NOWHERE
    """Where a word to this player goes while the cards must stay in sight."""


class _Plan(NamedTuple):
    word: Box
    player: Box
    hand: Box
    mat: Box
    note: Box


def arrange(whole: Box, cards: int) -> Panel:
    """The way with the largest portrait, of those that leave a hand of that many cards nearly its largest."""
    plans = [
        (plan, min(_LARGE_ENOUGH, card_slots(plan.hand, cards)[0].height))
        for plan in _plans(whole.grown(-10), cards)
    ]
    least = 0.88 * max(height for _, height in plans)
    plan, _ = max(
        ((plan, height) for plan, height in plans if height >= least),
        key=lambda pair: (round(_player(pair[0].player)[0].height), pair[1]),
    )
    badge, name, kit, handicap = _player(plan.player)
    pile, tag = kit.column(0, 0.54).fitted(CARD_ASPECT), kit.column(0.58, 1)
    place = kit.fitted(max(1.5, kit.width / kit.height))
    handicap = handicap._replace(width=min(handicap.width, 3.6 * handicap.height))
    tag = tag._replace(height=min(tag.height, 60))
    return Panel(whole, badge, plan.word, tag, pile, handicap, place, place, plan.hand, name, plan.mat, plan.note)


def _plans(inner: Box, cards: int) -> Iterator[_Plan]:
    width, height = inner.width, inner.height
    head = min(height * 0.32, 170, width * 0.28)
    word, body = inner.part(0, 0, width, head), inner.part(0, head + _GAP, width, height - head - _GAP)
    for side in (104, 170, 220):
        rest = width - side - _GAP
        hand = body.part(side + _GAP, 0, rest, body.height)
        if width >= 1.9 * side:
            yield _Plan(word, body.part(0, 0, side, body.height), hand, hand, word)
        if rest >= 5 * head:
            beside = word.part(side + _GAP, 0, rest, head)
            yield _Plan(beside, inner.part(0, 0, side, height), hand, hand, beside)
    strip = min(160, width * 0.27)
    hand = body.part(0, strip + _GAP, width, max(1, body.height - strip - _GAP))
    yield _Plan(word, body.part(0, 0, width, strip), hand, hand, word)
    if width >= 4 * height:
        hand, beside = inner.column(0.14, 0.56), inner.area(0.57, 0.22, 1, 0.78)
        yield _Plan(beside, inner.column(0, 0.13), hand, hand, beside)
    if cards == 5 and width < 500:
        # Five cards in two rows leave a sixth place for the player, and their short word runs down the side.
        hand = inner.part(86, 0, width - 86, height).fitted(1.5 * CARD_ASPECT)
        sixth = hand.area(2 / 3, 0.5, 1, 1).grown(-3)
        yield _Plan(inner.part(0, 0, 82, height), sixth, hand, hand.band(0, 0.5), sixth)


def _player(box: Box) -> tuple[Box, Box, Box, Box]:
    """The portrait, the name, the pile with the tag, and the handicap."""
    width, height = box.width, box.height
    if width > 2 * height:
        kit = min(1.3 * height, width * 0.26)
        words = box.part(height + _GAP, 0, width - height - kit - 2 * _GAP, height)
        handicap = words.band(0.58, 0.94).fitted(min(3.4, words.width / (0.36 * height)))
        return (
            box.part(0, 0, height, height),
            words.band(0.06, 0.54),
            box.part(width - kit, 0, kit, height),
            handicap,
        )
    named = _SMALL_LINE * 1.2 if width >= _NAMED_FROM and height >= 280 else 0
    line = _SMALL_LINE * (1.2 if named else 1)
    side = min(width, (height - line - named) * 0.66)
    kit = min(width * 0.75, height - side - named - line - _GAP)
    return (
        box.part((width - side) / 2, 0, side, side),
        box.part(0, side, width, named) if named else NOWHERE,
        box.part(0, side + named + _GAP / 2, width, kit),
        box.part(0, side + named + kit + _GAP, width, line),
    )
