"""The lobby and the roll call: who is in, and how the vote stands. Only the leading choice is explained."""

from collections.abc import Iterator

from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.acts.questions import NO, PLAIN, WITH_A_TWIST, YES
from cabinet.arcade.acts.roll_call import RollCall
from cabinet.arcade.seats.characters import with_characters
from cabinet.arcade.settings.owner import OwnerSettings, Party
from cabinet.screen.acts import chips
from cabinet.screen.draw import parts, players, prose, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.context import DrawContext
from cabinet.support.structs import replace
from cabinet.words import say

_ART = {WITH_A_TWIST: "pig/dizzy", NO: "marks/stopwatch", YES: "marks/scales"}


def draw(context: DrawContext, lobby: Lobby) -> None:
    canvas, motion, party, leading = context.canvas, context.motion, lobby.party, lobby.leading
    first = lobby.question == "game"
    expected = lobby.expected if first and isinstance(lobby, RollCall) else ()
    ask = say("ask.roll_call" if first and isinstance(lobby, RollCall) else f"ask.{lobby.question}")
    advice = say(f"open.{party.why_open}" if party.why_open and first else "lobby.vote")
    for page in chips.party_spread(context, party, {}, expected=expected).pages:
        canvas.shout(ask, page.area(0.16, 0, 0.84, 0.16), scale=motion.pop(lobby.since_ns))
        chips.countdown(context, page, lobby.due_ns)
        if party.mixed_ages:
            canvas.picture("marks/scales", page.area(0, 0, 0.1, 0.16))
        for choice, cell in zip(lobby.choices, page.band(0.18, 0.75).cells(len(lobby.choices), 0.24), strict=True):
            tile, leads = cell.scaled(0.95, 1), choice == leading
            voters = tuple(sorted(seat for seat, vote in lobby.moved.items() if vote.choice == choice))
            choice_tile(canvas, tile, say(_key(lobby, choice)), voters, leads)
            canvas.picture(
                _art(lobby, choice), tile.area(0.08, 0.06, 0.92, 0.54), tilt=5 * motion.wave(1300) * leads
            )
        canvas.text(_about(lobby, leading), page.band(0.76, 0.89), theme.GOLD)
        canvas.text(advice, page.band(0.89, 1).fitted(30))


def rehearse(context: DrawContext, owner_settings: OwnerSettings) -> None:
    """So that a guest's first slap is answered at once."""

    def drawings() -> Iterator[None]:
        party = Party.at(owner_settings)
        seated = replace(context, scene=replace(context.scene, characters=with_characters({}, owner_settings.pads)))
        yield  # The frame that starts this has a new screen of its own.
        for _ in range(2):  # Once to order the images, and once to keep the pieces that are made of them.
            for people in (owner_settings.pads, ()):
                chips.party_spread(seated, party.joined_by(*people), {})
                yield
            draw(seated, Lobby.opened_by(party, owner_settings.pads[0], context.now_ns))
            yield

    if owner_settings.pads:
        context.canvas.prefetch((owner_settings, context.flat), drawings)


def _art(lobby: Lobby, choice: str) -> str:
    if lobby.question == "twist":
        return f"games/{lobby.party.game}" if choice == PLAIN else f"twists/{choice}"
    return _ART.get(choice, f"games/{choice}")


def _key(lobby: Lobby, choice: str) -> str:
    if lobby.question == "twist" and choice != PLAIN:
        return f"twist.{choice}"
    return f"game.{choice}" if lobby.question == "game" else f"choice.{choice}"


def _about(lobby: Lobby, choice: str) -> str:
    key = _key(lobby, choice)
    about = say(f"{key}.how" if key.startswith("twist.") else "about." + key.removeprefix("choice."))
    price = lobby.party.owner_settings.prices.of(choice) if lobby.question == "game" else 0
    return about + say("between") + say("pay.price", count=price) if price else about


@piece
def choice_tile(canvas: Canvas, tile: Box, name: str, voters: tuple[int, ...], leads: bool) -> None:
    parts.plate(canvas, tile, theme.GOLD if leads else theme.FAINT)
    words = tile.area(0.05, 0.54, 0.95, 0.78 if voters else 0.94)
    prose.write(canvas, name, words, theme.GOLD if leads else theme.CREAM, line=min(64, tile.height * 0.22))
    players.badges(canvas, tile.area(0.04, 0.78, 0.96, 0.96), voters)
