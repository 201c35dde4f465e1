"""The practice race: a decoy, then a match, then what the race would have cost."""

from cabinet.arcade.acts.lesson import Lesson
from cabinet.arcade.settings.owner import choice_of
from cabinet.games.race import seats_of
from cabinet.screen.acts import chips
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.boxes import CARD_ASPECT, Box
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.portraits import Mood
from cabinet.screen.game_screen import prefetch, screen_of
from cabinet.timing.ties import tied_first, tied_last
from cabinet.words import duration, say


def draw(context: DrawContext, lesson: Lesson) -> None:
    canvas, party = context.canvas, lesson.party
    game, matched = party.game, context.now_ns >= lesson.match_ns
    twists = [say(f"twist.{variant}.how") for variant in choice_of(game, party.options).variants]
    if party.options.new_sign and not party.setup(0).rulings.dares:
        twists = [say("lesson.new_sign")]
    aside = say("lesson.shout") if matched and len(party.seats) > 1 else say("lesson.skip") if not matched else ""
    spread = chips.party_spread(
        context, party, _says(lesson, matched), open_to_all=lesson.open_to_all, moods=_moods(lesson)
    )
    for page in spread.pages:
        canvas.shout(say(f"rule.{game}.private" if party.has_secrets else f"rule.{game}"), page.band(0, 0.17))
        parts.plate(canvas, cards := page.area(0, 0.2, 0.72, 0.74), theme.GOLD if matched else theme.FAINT)
        example(canvas, cards.scaled(0.96, 0.86), game, matched)
        _call(context, page.area(0.74, 0.2, 1, 0.74), lesson, matched)
        canvas.text(_moral(context, lesson, matched), page.band(0.76, 0.89), theme.GOLD)
        canvas.text(say("between").join(twists) or aside, page.band(0.89, 1).fitted(30))
    prefetch(context, game, party.seats)


def _says(lesson: Lesson, matched: bool) -> dict[int, str]:
    says = dict.fromkeys(lesson.party.people, say("slap") if matched else say("lesson.wait"))
    for seat, slap in lesson.slaps.items():
        if slap.time_ns >= lesson.match_ns:
            says[seat] = say("lesson.good", time=duration(slap.time_ns - lesson.match_ns, slap.precision_ns))
        elif not matched:
            says[seat] = say("lesson.early")
    return says


def _moods(lesson: Lesson) -> dict[int, Mood]:
    return {seat: "cheer" if slap.time_ns >= lesson.match_ns else "sweat" for seat, slap in lesson.slaps.items()}


def _moral(context: DrawContext, lesson: Lesson, matched: bool) -> str:
    game, race = lesson.party.game, lesson.race
    if not matched:
        return say(f"lesson.decoy.{game}")
    first, last = seats_of(tied_first(race)), seats_of(tied_last(race))
    if lesson.finished and len(first) == len(last) == 1 and first != last:
        return say(f"lesson.result.{game}", first=context.who(first), last=context.who(last))
    return say(f"lesson.follow.{game}") if race else say(f"stakes.{game}").replace("\n", " ")


def _call(context: DrawContext, call: Box, lesson: Lesson, matched: bool) -> None:
    canvas, motion = context.canvas, context.motion
    if not matched:
        canvas.picture("pig/idle", call.band(0, 0.72))
        canvas.shout(say("lesson.not_yet"), call.band(0.74, 0.98), theme.MUTED)
        return
    pop = motion.pop(lesson.match_ns, 0.3)
    canvas.picture("marks/burst", call.band(0, 0.72), theme.GOLD, pop, 8 * motion.wave(1600))
    button = "marks/button-pressed" if motion.cycle(800) > 0.5 else "marks/button"
    canvas.picture(button, call.band(0.14, 0.56), theme.BUTTON)
    canvas.shout(say("lesson.now"), call.band(0.72, 1), theme.GOLD)


@piece
def example(canvas: Canvas, box: Box, game: str, matched: bool) -> None:
    """Each hand lies on a mat of its own. Long hands go one above another."""
    lesson = screen_of(game).lesson
    hands = lesson.after if matched else lesson.before
    longest = max(map(len, hands))
    rows = [box.band(row / len(hands), (row + 1) / len(hands)) for row in range(len(hands))]
    shape = longest * CARD_ASPECT
    places = max(box.cells(len(hands)), rows, key=lambda places: places[0].fitted(shape).height)
    for hand, place in zip(hands, places, strict=True):
        mat = place.scaled(0.95, 0.95).fitted(shape)
        canvas.shape(mat, theme.WELL, 14)
        alike = matched and (len(hand) == 1 or hand.count(lesson.match) > 1)
        for kind, cell in zip(hand, mat.scaled(0.95, 0.92).cells(len(hand)), strict=True):
            slot = cell.scaled(0.92, 1).fitted(CARD_ASPECT)
            if alike and kind == lesson.match:
                parts.lit_card(canvas, kind, slot)
            else:
                canvas.card(kind, slot, shade=theme.DIMMED if matched else None)
