"""Signing a high score."""

from cabinet.arcade.acts.initials import KEEP_AFTER_NS, KEEP_NAME_AFTER_NS, LETTERS, Entry, Initials
from cabinet.screen.acts import chips
from cabinet.screen.acts.boards import score_text
from cabinet.screen.draw import parts, prose, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.portraits import seat_portrait
from cabinet.words import ordinal, say


def draw(context: DrawContext, initials: Initials) -> None:
    spread = context.spread()
    chips.flanks(context, spread)
    for page in spread.pages:
        context.canvas.shout(say("initials"), page.band(0, 0.18), theme.GOLD, context.motion.pop(initials.since_ns))
        cells = page.band(0.21, 0.85).cells(len(initials.entries), 0.4)
        for (seat, entry), cell in zip(sorted(initials.entries.items()), cells, strict=True):
            _entry(context, cell.scaled(0.96, 1), seat, entry)
        context.canvas.text(say("initials.how"), page.band(0.88, 0.97))


def _entry(context: DrawContext, card: Box, seat: int, entry: Entry) -> None:
    canvas = context.canvas
    parts.plate(canvas, card, theme.SEAT_COLOURS[seat])
    seat_portrait(context, card.band(0.04, 0.32), seat, "cheer", context.motion.pop(context.slapped_ns(seat)))
    canvas.shout(
        ordinal(entry.rank.place) + say("between") + score_text(entry.score), card.area(0.06, 0.33, 0.94, 0.5)
    )
    if not entry.begun:
        words = card.area(0.08, 0.56, 0.92, 0.92)
        prose.write(canvas, say("nameless" if entry.done else "initials.begin"), words, theme.GOLD, line=76)
        return
    name = entry.signed.name if entry.done or entry.offers else entry.kept + entry.letter
    for index, cell in enumerate(card.area(0.06, 0.53, 0.94, 0.87).cells(LETTERS)):
        tile, turning = (
            cell.scaled(0.92, 1).fitted(0.85),
            not entry.done and (bool(entry.offers) or index == len(entry.kept)),
        )
        fill = theme.GOLD if turning else theme.CREAM if index < len(name) else theme.WELL
        canvas.label(name[index : index + 1] or " ", tile, fill, radius=tile.width * 0.15)
        if turning:
            wait_ns = KEEP_NAME_AFTER_NS if entry.offers else KEEP_AFTER_NS
            parts.meter(canvas, tile.band(1.06, 1.14), (entry.keeps_ns - context.now_ns) / wait_ns)
