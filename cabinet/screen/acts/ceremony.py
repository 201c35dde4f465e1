"""The Rubber Pig flies the champion to the podium. Then come the wooden spoon, and a replay of the closest race."""

from functools import partial
from math import pi, sin

from cabinet.arcade.acts.ceremony import FLIGHT_NS, REPLAY_LASTS_NS, REPLAY_NS, SPOON_NS, Ceremony
from cabinet.arcade.modes.cup.state import CloseRace, Entrant
from cabinet.screen.acts import awards, cast
from cabinet.screen.draw import parts, players, theme
from cabinet.screen.draw.boxes import Box, squares
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.display_list import piece
from cabinet.screen.draw.players import FIGURE_ASPECT, ROBOT, Player
from cabinet.screen.tabletop import photo_finish, winners
from cabinet.words import say

_STEPS = ((0.35, 0.7), (0.05, 0.79), (0.65, 0.84))
"""The left and the top of the step for each of the first three places, as shares of the podium."""
_FLAP_MS = 500


def draw(context: DrawContext, ceremony: Ceremony) -> None:
    canvas, cup, age_ns = context.canvas, ceremony.cup, context.now_ns - ceremony.since_ns
    if cup.closest and 0 <= age_ns - REPLAY_NS < REPLAY_LASTS_NS:
        _replay(context, cup.closest, (age_ns - REPLAY_NS) / REPLAY_LASTS_NS)
        return
    context.backdrop(winners.PLACE)
    champion, *others = (_player(entrant) for entrant in cup.ranked if entrant != cup.spoon)
    flown = context.motion.eased(ceremony.since_ns, FLIGHT_NS)
    for page in cast.stage_of(context).pages:
        cast.headline(canvas, page.heading, say("cup.champion"), theme.WHITE)
        podium, crowd, corner = _places(page.body)
        _podium(canvas, podium, (champion, *others[:2]))
        _crowd(canvas, crowd, tuple(others[2:]))
        if cup.spoon:
            _spoon(canvas, corner, _player(cup.spoon), age_ns >= SPOON_NS)
        if flown == 1 and not others[2:]:
            canvas.picture("pig/cheering", crowd)
        if flown < 1:
            _flight(context, podium, champion, flown)
            canvas.unseen(partial(_champion, canvas, podium, champion))
        else:
            _champion(canvas, podium, champion)
        awards.invite(context, page, ceremony)
    if flown == 1:
        parts.confetti(context, ceremony.since_ns + FLIGHT_NS)


def _player(entrant: Entrant) -> Player:
    return Player(entrant.seat, entrant.character, say(f"character.{entrant.character}"))


def _places(body: Box) -> tuple[Box, Box, Box]:
    """The places of the podium, of those who are not on it, and of the spoon."""
    if body.width > 1.5 * body.height:
        return body.column(0.2, 0.8).fitted(1.5), body.area(0, 0.3, 0.2, 1), body.area(0.8, 0.25, 1, 1)
    return body.band(0, 0.7).fitted(1.15), body.area(0, 0.72, 0.6, 1), body.area(0.62, 0.72, 1, 1)


def _standing_on(podium: Box, place: int) -> Box:
    left, top = _STEPS[place]
    height = 0.46 if place else 0.7
    return podium.area(left - 0.1 * (not place), top + 0.025 - height, left + 0.3 + 0.1 * (not place), top + 0.025)


def _name_on(podium: Box, place: int) -> Box:
    """A step has no seat badge, whose number would be read as a place."""
    left, top = _STEPS[place]
    return podium.area(left + 0.02, top + 0.03, left + 0.28, top + 0.135)


@piece
def _podium(canvas: Canvas, podium: Box, placed: tuple[Player, ...]) -> None:
    for (left, top), player in zip(_STEPS, placed, strict=False):
        parts.sticker(canvas, podium.area(left, top, left + 0.3, 1), player.colour)
    canvas.picture("marks/star", podium.area(0.35, 0.845, 0.65, 0.97))
    for place, player in enumerate(placed[1:], start=1):
        players.figure(canvas, _standing_on(podium, place), player, "happy", "clap")
        canvas.shout(player.name, _name_on(podium, place), theme.WHITE)


@piece
def _crowd(canvas: Canvas, box: Box, crowd: tuple[Player, ...]) -> None:
    for player, cell in zip(crowd, squares(box, len(crowd), FIGURE_ASPECT), strict=True):
        players.figure(canvas, cell.scaled(0.95, 0.95), player, "happy", "clap")


@piece
def _champion(canvas: Canvas, podium: Box, champion: Player) -> None:
    figure = _standing_on(podium, 0).fitted(FIGURE_ASPECT)
    canvas.picture("marks/trophy", figure.area(0.74, -0.04, 1.2, 0.42), lean=16)
    players.figure(canvas, figure, champion, "cheer")
    canvas.shout(champion.name, _name_on(podium, 0), theme.WHITE)


def _flight(context: DrawContext, podium: Box, champion: Player, flown: float) -> None:
    canvas, landing = context.canvas, _standing_on(podium, 0).fitted(FIGURE_ASPECT)
    first, sign = len(canvas.sprites), -1 if podium.turned else 1
    _rider(canvas, landing, champion, "flying" if context.motion.cycle(_FLAP_MS) < 0.5 else "flying-down")
    swoop = landing.height * 0.3 * sin(2 * pi * flown) * (1 - flown)
    canvas.slide(first, sign * (1 - flown) * canvas.whole.width * 0.65, sign * swoop)


@piece
def _rider(canvas: Canvas, box: Box, champion: Player, wings: str) -> None:
    players.figure(canvas, box.area(0.2, -0.1, 0.95, 0.62), champion, "cheer")
    canvas.picture(f"pig/{wings}", box.area(-0.1, 0.28, 1.1, 1.1))


@piece
def _spoon(canvas: Canvas, box: Box, player: Player, given: bool) -> None:
    box = box.fitted(0.72)
    if given:
        cast.headline(canvas, box.band(0, 0.24), say("cup.spoon"), theme.CREAM)
        canvas.picture("marks/spoon", box.area(0.56, 0.3, 1.06, 0.9), lean=10)
    players.named_figure(canvas, box.band(0.22, 1), player, "sulk" if given else "sweat")


def _replay(context: DrawContext, race: CloseRace, share: float) -> None:
    pigs = [
        Player(slap.seat, ROBOT if pig is None else pig)
        for slap, pig in zip(race.slaps, race.characters, strict=True)
    ]
    context.canvas.sprites.clear()
    context.canvas.bar(context.canvas.whole, theme.INK)
    for side in context.sides:
        photo_finish.film(context, side, say("cup.closest"), race.slaps, pigs, share)
