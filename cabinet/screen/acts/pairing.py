"""The codes that phones scan, how each seat's phone stands, and the vote on those who have none."""

from collections.abc import Mapping

from cabinet.arcade.acts.pairing import Pairing
from cabinet.arcade.table.ballot import Ballot
from cabinet.arcade.table.pause import Pause
from cabinet.arcade.table.phones import Handset, Invitation
from cabinet.arcade.table.play import Play
from cabinet.screen.acts import cast
from cabinet.screen.draw import parts, players, prose, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.display_list import piece
from cabinet.screen.draw.players import Mood
from cabinet.screen.draw.theme import Colour
from cabinet.support.structs import replace
from cabinet.words import say

# The screen never shows a phone's cues, since anybody could then follow them.
_SIGNS: dict[str, tuple[Mood, Colour]] = {
    "waiting": ("sweat", theme.CREAM),
    "joining": ("happy", theme.CREAM),
    "check": ("sweat", theme.GOLD),
    "without": ("sulk", theme.PINK),
    "paired": ("cheer", theme.GREEN),
}
"""By the end of its `pair.` key, the mood of the pig that holds each sign, and the sign's colour."""
_ART = {"open": "cards/03", "without": "pig/asleep", "bot": "marks/robot", "wait": "marks/stopwatch"}
_TV_MARGIN = 0.05
"""A TV may crop its edges, and a code that has lost a corner cannot be read."""
_CODE_ASPECT = 0.88
"""The shape of a code with its caption."""


def draw(context: DrawContext, pairing: Pairing) -> None:
    canvas, party, ballot = context.canvas, pairing.party, pairing.ballot
    signs = {
        seat: _sign(pairing.handsets.get(seat), without=seat in pairing.without or ballot is not None)
        for seat in party.people
    }
    for page in _stage(context, cast.of_party(context, party), signs):
        if ballot:
            heading, body = page.band(0, 0.2), page.band(0.22, 1)
            missing = say("pair.ask", who=context.who(sorted(pairing.unpaired)))
            cast.headline(canvas, heading.column(0.12, 0.88), missing)
            _ballot(context, body.fitted(min(5.5, body.width / body.height)), ballot, "wait")
        else:
            heading, body = _beside_codes(canvas, page, pairing.invitation)
            cast.headline(canvas, heading.column(0.12, 0.88), say("pair"))
            _invite(context, body)
        if pairing.unpaired:
            _countdown(context, heading, ballot.closes_ns if ballot else pairing.ends_ns)


def draw_pause(context: DrawContext, play: Play, pause: Pause) -> None:
    """A game that is waiting for phones. Only the pigs that it is waiting for hold signs."""
    states = {play.handsets.get(seat) for seat in pause.seats}
    actors = {seat: cast.Actor(context.player(seat)) for seat in play.view.seats}
    if pause.invitation.trouble == "off" or states == {"paired"}:
        actors |= {seat: cast.Actor(context.player(seat), "dizzy") for seat in pause.seats}
        for page in _stage(context, actors, {}):
            _nothing_to_scan(context, page, pause)
        return
    for page in _stage(context, actors, {seat: _sign(play.handsets.get(seat)) for seat in pause.seats}):
        _waiting(context, page, pause, states)


def _sign(phone: Handset | None, *, without: bool = False) -> str:
    if phone in ("joining", "paired"):
        return phone
    return "without" if without else "waiting" if phone is None else "check"


def _stage(context: DrawContext, actors: Mapping[int, cast.Actor], signs: Mapping[int, str]) -> list[Box]:
    """Draws the pigs and their signs. Returns each page whole, since the codes need all of its height."""
    actors = {
        seat: actor._replace(mood=_SIGNS[signs[seat]][0], marks=(), score="") if seat in signs else actor
        for seat, actor in actors.items()
    }
    pages, spots = cast.draw(context, actors), cast.stage_of(context, actors).spots
    for seat in signs.keys() & spots.keys():
        _hold_sign(context.canvas, spots[seat], signs[seat], has_key=seat in context.hud.slap_keys)
    top = 0 if context.flat else _TV_MARGIN
    return [page.body.around((page.heading, page.foot)).band(top, 1) for page in pages]


def _hold_sign(canvas: Canvas, spot: Box, sign: str, *, has_key: bool) -> None:
    """It is beside a pig that has a wide spot, and otherwise in front of it, clear of its pad's key."""
    wide = spot.width > 1.8 * spot.height
    spot = replace(spot, height=min(spot.height, spot.width * 1.4))
    box = spot.area(0.36, 0.12, 0.96, 0.5) if wide else spot.area(0.35 if has_key else 0.02, 0.62, 0.98, 0.8)
    canvas.label(say(f"pair.{sign}"), box, _SIGNS[sign][1], radius=box.height / 3)


def _beside_codes(canvas: Canvas, page: Box, invitation: Invitation) -> tuple[Box, Box]:
    """Draws the codes as large as the page allows. Returns the heading and the body of the room that is left."""
    count = 2 if invitation.wifi else 1
    page = replace(page, width=min(page.width, page.height * (3.8 + count)))
    codes, rest = cast.pair(page, min(0.54, 1.1 * count * _CODE_ASPECT * page.height / page.width), 0.5)
    _codes(canvas, codes, invitation.link, invitation.wifi)
    rest = rest.column(0.02, 1)
    return rest.band(0, 0.24), rest.band(0.26, 1)


def _invite(context: DrawContext, body: Box) -> None:
    canvas = context.canvas
    canvas.animated("marks/phone", body.area(0, 0, 0.24, 0.96), tilt=6 * context.motion.wave(1600))
    parts.plate(canvas, board := body.area(0.26, 0.02, 1, 0.96))
    prose.write(canvas, say("pair.why"), board.area(0.05, 0.06, 0.95, 0.3), line=56)
    prose.write(canvas, say("pair.how"), board.area(0.05, 0.32, 0.95, 0.68), theme.GOLD, line=84)
    prose.write(canvas, say("pair.no_phone"), board.area(0.05, 0.7, 0.95, 0.94), theme.MUTED, line=48)


def _nothing_to_scan(context: DrawContext, page: Box, pause: Pause) -> None:
    canvas, off = context.canvas, pause.invitation.trouble == "off"
    heading, foot = page.area(0.04, 0, 0.96, 0.22), page.area(0.1, 0.78, 0.9, 0.96)
    cast.headline(
        canvas, heading, say("pause.phone.off" if off else "pause.phone.late", who=context.who(pause.seats))
    )
    canvas.animated("marks/phone", page.band(0.25, 0.75), tilt=6 * context.motion.wave(1600))
    if off:
        parts.slap_prompt(context, foot, say("pause.phone.open"))
    else:
        prose.write(canvas, say("pause.void"), foot, line=70)


def _waiting(context: DrawContext, page: Box, pause: Pause, states: set[Handset | None]) -> None:
    canvas, ballot = context.canvas, pause.ballot
    everybody = len(pause.seats) > 1 and ballot is not None and "bot" not in ballot.choices
    complaint = next((state for state in ("slow", "restless") if states == {state}), None)
    key = f"pause.phone.{complaint}" if complaint else "pause.phone.all" if everybody else "pause.phone"
    heading, body = _beside_codes(canvas, page, pause.invitation)
    cast.headline(canvas, heading.column(0, 0.87), say(key, who=context.who(pause.seats)))
    if ballot and context.now_ns >= pause.listens_ns:
        _ballot(context, body, ballot, "again" if complaint else "wait")
        if ballot.votes:
            _countdown(context, heading, ballot.closes_ns)
    else:
        canvas.animated("marks/phone", body.area(0, 0, 0.24, 0.96), tilt=6 * context.motion.wave(1600))
        how = say("pair.how" if states == {None} else "pause.phone.how")
        prose.write(canvas, how, body.area(0.27, 0.1, 0.98, 0.86), line=90)
        _countdown(context, heading, pause.listens_ns)


def _countdown(context: DrawContext, heading: Box, due_ns: int) -> None:
    clock = heading.area(0.89, 0.1, 1, 0.9).fitted(1)
    context.canvas.label(str(context.seconds_until(due_ns)), clock, theme.GOLD, radius=clock.height)


def _ballot(context: DrawContext, box: Box, ballot: Ballot, wait: str) -> None:
    """`wait` is the end of the `ballot.` key that names the choice to wait."""
    canvas, timed = context.canvas, ballot.votes or not ballot.quorum
    tiles = box.band(0, 0.8).cells(len(ballot.choices), 0.34)
    for choice, cell in zip(ballot.choices, tiles, strict=True):
        tile, leads = cell.scaled(0.95, 1), bool(timed) and choice == ballot.leading
        parts.plate(canvas, tile, theme.GOLD if leads else theme.FAINT)
        art, words = cast.pair(tile.scaled(0.9, 0.88), 0.34, 0.5)
        canvas.animated(_ART[choice], art.scaled(0.92, 0.92), tilt=5 * context.motion.wave(1300) * leads)
        name = say(f"ballot.{wait if choice == 'wait' else choice}")
        prose.write(canvas, name, words.band(0.05, 0.45), theme.GOLD if leads else theme.CREAM, line=72)
        if choice == "open" and ballot.quorum > 1:
            canvas.text(say("ballot.needs", votes=ballot.quorum), words.band(0.45, 0.69), theme.MUTED)
        voters = tuple(sorted(seat for seat, vote in ballot.votes.items() if vote == choice))
        players.badges(canvas, words.band(0.7, 1), voters)
    canvas.shout(say("ballot.how"), box.band(0.83, 1))


@piece
def _codes(canvas: Canvas, box: Box, link: str, wifi: str) -> None:
    if not link:
        canvas.picture("marks/unplugged", box.scaled(0.6, 0.6))
        return
    codes = [(wifi, "pair.wifi"), (link, "pair.then")] if wifi else [(link, "pair.scan")]
    for (text, caption), cell in zip(codes, box.cells(len(codes)), strict=True):
        framed = cell.scaled(0.92, 1).fitted(_CODE_ASPECT)
        canvas.code(text, framed.band(0, _CODE_ASPECT))
        canvas.shout(say(caption), framed.band(_CODE_ASPECT, 1))
