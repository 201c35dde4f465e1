"""The champion, then the wooden spoon, then the closest race."""

from cabinet.arcade.acts.ceremony import REPLAY_LASTS_NS, REPLAY_NS, SPOON_NS, Ceremony
from cabinet.arcade.cup.state import CloseRace
from cabinet.screen.acts.awards import invite
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.easel import Easel
from cabinet.screen.draw.layout import Box
from cabinet.screen.draw.portraits import portrait
from cabinet.screen.tabletop import slow_motion
from cabinet.words import say


def draw(easel: Easel, ceremony: Ceremony) -> None:
    canvas, cup, age_ns = easel.canvas, ceremony.cup, easel.now_ns - ceremony.since_ns
    champion, last = cup.ranked[0].character, cup.ranked[-1].character
    for page in invite(easel, ceremony):
        podium = page.area(0, 0, 0.42, 0.82)
        parts.rays(easel, podium.band(0.1, 0.82))
        canvas.shout(say("cup.champion"), podium.band(0, 0.19), theme.GOLD)
        hop = podium.area(0.06, 0.22, 0.66, 0.8).nudged(0, -podium.height * 0.02 * abs(easel.motion.wave(900)))
        portrait(canvas, hop, champion, "cheer")
        canvas.picture("marks/trophy", podium.area(0.6, 0.36, 0.96, 0.8), tilt=6 * easel.motion.wave(900))
        canvas.shout(say(f"character.{champion}"), podium.band(0.82, 1))
        if last != champion and (age_ns >= SPOON_NS or easel.motion.calm):
            _spoon(easel, page.area(0.45, 0.02, 1, 0.33), last)
        if cup.closest and (age_ns >= REPLAY_NS or easel.motion.calm):
            _closest(easel, page.area(0.45, 0.37, 1, 0.8), cup.closest, age_ns - REPLAY_NS)
    parts.confetti(easel, ceremony.since_ns)


def _spoon(easel: Easel, card: Box, character: int) -> None:
    canvas = easel.canvas
    parts.plate(canvas, card)
    portrait(canvas, card.area(0.03, 0.08, 0.25, 0.92), character, "sulk")
    canvas.picture("marks/spoon", card.area(0.8, 0.08, 0.97, 0.92), tilt=8 * easel.motion.wave(1800))
    canvas.text(say("cup.spoon"), card.area(0.27, 0.14, 0.78, 0.46), theme.PINK)
    canvas.text(say(f"character.{character}"), card.area(0.27, 0.48, 0.78, 0.86))


def _closest(easel: Easel, strip: Box, race: CloseRace, age_ns: int) -> None:
    pigs = dict(zip((slap.seat for slap in race.slaps), race.characters, strict=True))
    slow_motion.film(easel, strip, say("cup.closest"), race.slaps, age_ns, REPLAY_LASTS_NS, pigs)
