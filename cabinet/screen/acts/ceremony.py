"""The champion, then the wooden spoon, then the closest race."""

from cabinet.arcade.acts.ceremony import REPLAY_LASTS_NS, REPLAY_NS, SPOON_NS, Ceremony
from cabinet.arcade.modes.cup.state import CloseRace
from cabinet.screen.acts.awards import invite
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.players import ROBOT, Player
from cabinet.screen.draw.portraits import numbered_portrait, portrait
from cabinet.screen.tabletop import photo_finish
from cabinet.timing.units import MS
from cabinet.words import say

_STEP_NS = 500 * MS
"""The champion has the stage alone at first, and then makes room."""


def draw(context: DrawContext, ceremony: Ceremony) -> None:
    cup, age_ns, calm = ceremony.cup, context.now_ns - ceremony.since_ns, context.motion.calm
    champion, last = cup.ranked[0], cup.spoon
    aside = 1 if calm else context.motion.eased(ceremony.since_ns + SPOON_NS - _STEP_NS, _STEP_NS)
    parts.confetti(context, ceremony.since_ns)
    for page in invite(context, ceremony):
        podium = page.area(0.29, 0, 0.71, 0.82).nudged(-0.29 * page.width * aside, 0)
        _champion(context, podium, champion.character, champion.seat)
        if last and (age_ns >= SPOON_NS or calm):
            _spoon(context, page.area(0.44, 0.01, 1, 0.33), last.character)
        if cup.closest and (age_ns >= REPLAY_NS or calm):
            _closest(context, page.area(0.44, 0.36, 1, 0.8), cup.closest, age_ns - REPLAY_NS)


def _champion(context: DrawContext, podium: Box, character: int, seat: int) -> None:
    canvas, motion = context.canvas, context.motion
    stand = podium.band(0.2, 0.81).fitted(1.7)
    parts.rays(context, stand)
    hop = stand.column(0, 0.59).nudged(0, -stand.height * 0.03 * abs(motion.wave(900)))
    numbered_portrait(canvas, hop, seat, character, "cheer")
    canvas.picture("marks/trophy", stand.area(0.56, 0.2, 1, 1), tilt=6 * motion.wave(900))
    canvas.shout(say("cup.champion"), podium.band(0, 0.19), theme.GOLD)
    canvas.shout(say(f"character.{character}"), podium.band(0.82, 1))


def _spoon(context: DrawContext, card: Box, character: int) -> None:
    canvas = context.canvas
    parts.plate(canvas, card)
    portrait(canvas, card.area(0.03, 0.08, 0.25, 0.92), character, "sulk")
    canvas.picture("marks/spoon", card.area(0.78, -0.02, 0.99, 1.02), tilt=8 * context.motion.wave(1800))
    canvas.text(say("cup.spoon"), card.area(0.27, 0.08, 0.78, 0.46), theme.PINK)
    canvas.text(say(f"character.{character}"), card.area(0.27, 0.46, 0.78, 0.92))


def _closest(context: DrawContext, strip: Box, race: CloseRace, age_ns: int) -> None:
    pigs = [
        Player(slap.seat, ROBOT if pig is None else pig)
        for slap, pig in zip(race.slaps, race.characters, strict=True)
    ]
    photo_finish.film(context, strip, say("cup.closest"), race.slaps, pigs, age_ns / REPLAY_LASTS_NS)
