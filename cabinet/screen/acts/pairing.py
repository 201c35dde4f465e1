"""A code for each seat's phone."""

from cabinet.arcade.acts.pairing import Pairing
from cabinet.arcade.phones import Handset
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.easel import Easel
from cabinet.screen.draw.layout import Box, lay_out
from cabinet.words import say


def draw(easel: Easel, pairing: Pairing) -> None:
    canvas, party = easel.canvas, pairing.party
    layout = lay_out(party.seats, canvas.height, easel.flat)
    for seat, panel in layout.panels.items():
        parts.panel_base(canvas, panel, seat, theme.SEAT_COLOURS[seat] if seat in party.people else None)
        body = panel.whole.grown(-14).column(0.14, 0.98)
        if seat in party.people:
            handset(canvas, body, pairing.handsets.get(seat, Handset()), seat in pairing.without)
        else:
            canvas.picture("marks/robot", body.scaled(0.5, 0.5))
    canvas.picture("marks/phone", layout.pen, tilt=6 * easel.motion.wave(1600))
    canvas.picture("pig/idle", layout.pig)
    for headline, board in zip(layout.headlines, layout.boards, strict=True):
        canvas.shout(say("pair"), headline.band(0, 0.66), theme.GOLD)
        canvas.text(say("pair.why"), headline.band(0.69, 1))
        parts.plate(canvas, board)
        canvas.text(say("pair.how"), board.scaled(0.92, 0.84))


@piece
def handset(canvas: Canvas, box: Box, phone: Handset, without: bool) -> None:
    if phone.state == "paired":
        canvas.picture("marks/tick", box.band(0.08, 0.68))
        canvas.text(say("pair.paired"), box.band(0.72, 0.95), theme.GREEN)
    elif phone.state == "scanned":
        canvas.shout(phone.check, box.band(0, 0.58), theme.GOLD)
        canvas.text(say("pair.confirm"), box.band(0.6, 0.96))
    elif without:
        canvas.text(say("pair.without"), box.band(0.25, 0.75), theme.PINK)
    elif phone.link:
        canvas.code(phone.link, box)
