"""The lobby and the roll call: who is in, and how the vote stands."""

from collections.abc import Iterator
from typing import NamedTuple

from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.acts.questions import NO, PLAIN, WITH_A_TWIST, YES
from cabinet.arcade.acts.roll_call import RollCall
from cabinet.arcade.seats.characters import with_characters
from cabinet.arcade.settings.owner import OwnerSettings, Party
from cabinet.screen.acts import cast
from cabinet.screen.draw import parts, players, theme
from cabinet.screen.draw.boxes import Box, squares
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.display_list import piece
from cabinet.support.structs import replace
from cabinet.words import number, say

_AGES_ART = {NO: "marks/quick-hand", YES: "marks/all-ages"}


class _Poster(NamedTuple):
    """One choice."""

    art: str
    name: str
    price: int
    leads: bool
    voters: tuple[int, ...]


def draw(context: DrawContext, lobby: Lobby) -> None:
    canvas, leading = context.canvas, lobby.leading
    calls_roll = isinstance(lobby, RollCall) and lobby.question == "game"
    actors = cast.of_party(context, lobby.party)
    for seat in lobby.expected if isinstance(lobby, RollCall) and calls_roll else ():
        if seat not in lobby.party.people:
            actors[seat] = cast.Actor(context.player(seat), "sweat", awaited=True)
    posters = tuple(_poster_of(lobby, choice, choice == leading) for choice in lobby.choices)
    explanation = _explanation(lobby, leading)
    for page in cast.draw(context, actors):
        cast.headline(canvas, page.heading, say("ask.roll_call" if calls_roll else f"ask.{lobby.question}"))
        _posters(canvas, page.body, posters)
        if explanation:
            cast.headline(canvas, page.foot, explanation, theme.CREAM)
        elif lobby.party.why_open and lobby.question == "game":
            parts.bubble(canvas, page.foot, say(f"open.{lobby.party.why_open}"))
        else:
            cast.prompt(context, page, say("lobby.vote"))
        cast.time_left(context, page, lobby.since_ns, lobby.due_ns)


def prefetch(context: DrawContext, owner_settings: OwnerSettings) -> None:
    """Makes the lobby's pictures during attract mode, so that a guest's first slap is answered at once."""

    def drawings() -> Iterator[None]:
        party = Party.at(owner_settings)
        yield  # The frame that starts this has a new screen of its own.
        for seat in owner_settings.pads:
            seated = replace(context, scene=replace(context.scene, characters=with_characters({}, [seat])))
            draw(seated, Lobby.opened_by(party, seat, context.now_ns))
            yield

    if owner_settings.pads:
        context.canvas.prefetch((owner_settings, context.flat), drawings)


def _explanation(lobby: Lobby, leading: str) -> str:
    """Only a choice that changes the rules is explained."""
    if lobby.question == "twist" and leading != PLAIN:
        return say(f"twist.{leading}.how")
    return say("about.yes") if leading == YES else ""


def _poster_of(lobby: Lobby, choice: str, leads: bool) -> _Poster:
    voters = tuple(sorted(seat for seat, vote in lobby.moved.items() if vote.choice == choice))
    if lobby.question == "game":
        price = 0 if choice == WITH_A_TWIST else lobby.party.owner_settings.prices.of(choice)
        return _Poster(f"games/{choice}", say(f"game.{choice}"), price, leads, voters)
    if lobby.question == "twist" and choice != PLAIN:
        return _Poster(f"twists/{choice}", say(f"twist.{choice}"), 0, leads, voters)
    return _Poster(_AGES_ART.get(choice, f"games/{lobby.party.game}"), say(f"choice.{choice}"), 0, leads, voters)


@piece
def _posters(canvas: Canvas, body: Box, posters: tuple[_Poster, ...]) -> None:
    """The leading choice is gold and larger, and the others make room for it."""
    if body.width < 2 * body.height:
        cells = squares(body, len(posters), 0.85)
    else:
        row = replace(body, width=min(body.width, 0.95 * body.height * len(posters)))
        cells = row.split(*(1.45 if poster.leads else 1 for poster in posters))
    for poster, cell in zip(posters, cells, strict=True):
        tile = replace(cell, height=min(cell.height, cell.width * 1.4))
        _poster(canvas, tile.scaled(0.97, 0.97) if poster.leads else tile.scaled(0.94, 0.82), poster)


def _poster(canvas: Canvas, tile: Box, poster: _Poster) -> None:
    parts.sticker(canvas, tile, theme.GOLD if poster.leads else theme.WELL)
    canvas.picture(poster.art, tile.area(0.07, 0.06, 0.93, 0.66))
    cast.headline(canvas, tile.area(0.07, 0.62, 0.93, 0.95), poster.name, theme.WHITE)
    side = min(tile.width, tile.height) * 0.3
    if poster.price:
        canvas.picture("marks/coin", coin := tile.part(tile.width - side, 0, side, side))
        canvas.shout(number(poster.price), coin.scaled(0.8, 0.8), theme.WHITE)
    votes = tile.part(0, 0, side * (1 if len(poster.voters) < 4 else 1.6), tile.height * 0.6)
    players.badges(canvas, votes, poster.voters)
