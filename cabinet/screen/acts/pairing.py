"""The codes that phones scan, how each seat's phone stands, and the vote on those who have none."""

from collections.abc import Mapping

from cabinet.arcade.acts.pairing import Pairing
from cabinet.arcade.table.ballot import Ballot
from cabinet.arcade.table.pause import Pause
from cabinet.arcade.table.phones import Handset, Invitation
from cabinet.arcade.table.play import Play
from cabinet.screen.acts import chips
from cabinet.screen.draw import parts, players, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.theme import Colour
from cabinet.words import say

# The screen never shows a phone's cues, since anybody could then follow them.
_COLOURS: dict[Handset | None, Colour] = {"asked": theme.GOLD, "paired": theme.GREEN}
_ART = {"open": "cards/03", "without": "pig/asleep", "bot": "marks/robot", "wait": "marks/stopwatch"}


def draw(context: DrawContext, pairing: Pairing) -> None:
    canvas, party = context.canvas, pairing.party
    spread = context.spread((*party.owner_settings.pads, *party.seats))
    for seat, box in spread.chips.items():
        if seat in party.people:
            phone = pairing.handsets.get(seat)
            line = _line(phone, seat in pairing.without or pairing.ballot is not None)
            chips.chip(context, box, seat, line, context.who([seat]), _COLOURS.get(phone, theme.MUTED))
        else:
            chips.chip(
                context, box, seat, say("chip.join" if seat in party.owner_settings.pads else "bot"), "", None
            )
    chips.flanks(context, spread)
    for page in spread.pages:
        if pairing.ballot:
            missing = context.who(sorted(pairing.unpaired))
            canvas.shout(say("pair.ask", who=missing), page.area(0.12, 0, 0.88, 0.15))
            _ballot(context, page.band(0.19, 1), pairing.ballot, "wait")
        else:
            _invite(context, page, pairing.invitation)
        if pairing.unpaired:
            chips.countdown(context, page, pairing.ballot.closes_ns if pairing.ballot else pairing.ends_ns)


def _invite(context: DrawContext, page: Box, invitation: Invitation) -> None:
    canvas, split = context.canvas, 0.56 if invitation.wifi else 0.4
    _codes(canvas, page.area(0, 0.02, split, 0.98), invitation.link, invitation.wifi)
    words = page.column(split + 0.02, 1)
    canvas.picture("marks/phone", words.band(0.02, 0.34), tilt=6 * context.motion.wave(1600))
    canvas.shout(say("pair"), words.band(0.35, 0.53), theme.GOLD)
    canvas.shout(say("pair.why"), words.area(0.04, 0.54, 0.96, 0.63))
    parts.plate(canvas, board := words.band(0.67, 0.97))
    canvas.text(say("pair.how"), board.area(0.04, 0.14, 0.96, 0.5), theme.GOLD)
    canvas.text(say("pair.no_phone"), board.area(0.08, 0.56, 0.92, 0.82))


def draw_pause(context: DrawContext, page: Box, play: Play, pause: Pause) -> None:
    """One page of a game that is waiting for phones."""
    canvas, invitation, ballot = context.canvas, pause.invitation, pause.ballot
    states = {play.handsets.get(seat) for seat in pause.seats}
    headline, listening = page.area(0.04, 0.04, 0.86, 0.18), context.now_ns >= pause.listens_ns
    if invitation.trouble == "off" or states == {"paired"}:
        off = invitation.trouble == "off"
        canvas.shout(
            say("pause.phone.off" if off else "pause.phone.late", who=context.who(pause.seats)),
            page.area(0.04, 0.04, 0.96, 0.2),
            theme.GOLD,
        )
        canvas.picture("marks/phone", page.band(0.24, 0.72), tilt=6 * context.motion.wave(1600))
        if off:
            parts.slap_prompt(context, page.area(0.04, 0.78, 0.96, 0.95), say("pause.phone.open"))
        else:
            canvas.text(say("pause.void"), page.area(0.04, 0.8, 0.96, 0.92))
        return
    everybody = len(pause.seats) > 1 and ballot is not None and "bot" not in ballot.choices
    complaint = next((state for state in ("slow", "restless") if states == {state}), None)
    key = f"pause.phone.{complaint}" if complaint else "pause.phone.all" if everybody else "pause.phone"
    canvas.shout(say(key, who=context.who(pause.seats)), headline, theme.GOLD)
    split = 0.46 if invitation.wifi else 0.32
    _codes(canvas, page.area(0.02, 0.22, split, 0.95), invitation.link, invitation.wifi)
    rest, clock = page.area(split + 0.02, 0.22, 0.98, 0.95), page.area(0, 0.035, 0.99, 1)
    if ballot and listening:
        _ballot(context, rest, ballot, "again" if complaint else "wait")
        if ballot.votes:
            chips.countdown(context, clock, ballot.closes_ns)
    else:
        _lost(context, rest.band(0, 0.8), pause.seats, play.handsets)
        canvas.text(say("pair.how" if states == {None} else "pause.phone.how"), rest.band(0.85, 0.98))
        chips.countdown(context, clock, pause.listens_ns)


def _lost(context: DrawContext, box: Box, seats: tuple[int, ...], handsets: Mapping[int, Handset]) -> None:
    rows = [seats] if len(seats) <= 4 else [seats[:4], seats[4:]]
    for index, row in enumerate(rows):
        band = box.band(index / len(rows), (index + 1) / len(rows))
        for seat, cell in zip(row, band.cells(len(row), 0.25 if len(rows) > 1 else 0.5), strict=True):
            chips.faces(context, cell.area(0.05, 0.06, 0.95, 0.72), (seat,))
            if (phone := handsets.get(seat)) in ("joining", "paired", "asked"):
                context.canvas.text(
                    _line(phone, False), cell.area(0.03, 0.76, 0.97, 0.94), _COLOURS.get(phone, theme.CREAM)
                )


def _ballot(context: DrawContext, box: Box, ballot: Ballot, wait: str) -> None:
    """`wait` is the end of the `ballot.` key that names the choice to wait."""
    canvas, timed = context.canvas, ballot.votes or not ballot.quorum
    for choice, cell in zip(ballot.choices, box.band(0, 0.82).cells(len(ballot.choices), 0.34), strict=True):
        tile, leads = cell.scaled(0.95, 1), bool(timed) and choice == ballot.leading
        parts.plate(canvas, tile, theme.GOLD if leads else theme.FAINT)
        canvas.picture(_ART[choice], tile.area(0.12, 0.07, 0.88, 0.52), tilt=5 * context.motion.wave(1300) * leads)
        name = say(f"ballot.{wait if choice == 'wait' else choice}")
        canvas.text(name, tile.area(0.06, 0.55, 0.94, 0.69), theme.GOLD if leads else theme.CREAM)
        if choice == "open" and ballot.quorum > 1:
            canvas.text(say("ballot.needs", votes=ballot.quorum), tile.area(0.06, 0.69, 0.94, 0.79), theme.MUTED)
        voters = tuple(sorted(seat for seat, vote in ballot.votes.items() if vote == choice))
        players.badges(canvas, tile.area(0.05, 0.81, 0.95, 0.95), voters)
    canvas.shout(say("ballot.how"), box.band(0.87, 0.99))


@piece
def _codes(canvas: Canvas, box: Box, link: str, wifi: str) -> None:
    if not link:
        canvas.picture("marks/unplugged", box.scaled(0.6, 0.6))
        return
    codes = [(wifi, "pair.wifi"), (link, "pair.then")] if wifi else [(link, "pair.scan")]
    for (text, caption), cell in zip(codes, box.cells(len(codes)), strict=True):
        framed = cell.scaled(0.9, 1).fitted(0.85)
        canvas.code(text, framed.band(0, 0.85))
        canvas.shout(say(caption), framed.band(0.87, 1))


def _line(phone: Handset | None, without: bool) -> str:
    if phone in ("joining", "paired"):
        return say(f"pair.{phone}")
    return say("pair.without" if without else "pair.waiting" if phone is None else "pair.check")
