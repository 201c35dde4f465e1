"""Between heats: the bars grow by the points just won, and change places."""

from math import ceil

from cabinet.arcade.acts.standings import COUNTED_NS, Standings
from cabinet.arcade.cup.state import Cup, Entrant
from cabinet.screen.acts import chips
from cabinet.screen.acts.call_up import heading
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.easel import Easel
from cabinet.screen.draw.layout import Box
from cabinet.screen.draw.portraits import Mood, colour, numbered_portrait, portrait
from cabinet.words import number, say, title

_MOST_IN_A_COLUMN = 8


def draw(easel: Easel, standings: Standings) -> None:
    canvas, cup, spread = easel.canvas, standings.cup, easel.spread()
    chips.flanks(easel, spread)
    for page in spread.pages:
        canvas.shout(say("cup.standings"), page.area(0, 0, 0.68, 0.12))
        _table(easel, page.area(0, 0.14, 0.68, 0.91), standings)
        _coming(easel, page.area(0.7, 0, 1, 0.91), standings)
        line = say("cup.sign_in_late" if cup.big else "cup.join")
        if cup.big and standings.holding:
            line = say("cup.signed_in", who=say(f"character.{cup.entrants[-1].character}"))
        canvas.text(line, page.band(0.93, 1), theme.GOLD if standings.holding else theme.CREAM)


def _gain(cup: Cup, entrant: Entrant) -> int:
    played = cup.heats and entrant.character in cup.heats[-1].seats.values()
    return entrant.gains[-1] if played and entrant.gains else 0


def _table(easel: Easel, box: Box, standings: Standings) -> None:
    cup, half_ns = standings.cup, COUNTED_NS // 2
    ranked = cup.ranked
    before = sorted(ranked, key=lambda entrant: _gain(cup, entrant) - entrant.points)
    grown, moved = (easel.motion.eased(standings.since_ns + step * half_ns, half_ns) for step in (0, 1))
    columns = ceil(len(ranked) / _MOST_IN_A_COLUMN) or 1
    rows = max(4, ceil(len(ranked) / columns))

    def row(place: int) -> Box:
        column, index = divmod(place, rows)
        return box.cells(columns)[column].band(index / rows, (index + 0.92) / rows).scaled(0.98, 1)

    for place, entrant in enumerate(ranked):
        gain, at = _gain(cup, entrant), row(before.index(entrant)).towards(row(place), moved)
        mood: Mood = "cheer" if place == 0 else "sulk" if entrant is ranked[-1] else "happy"
        share = (entrant.points - gain * (1 - grown)) / max(1, ranked[0].points)
        _row(easel, at, entrant, mood, share, entrant.points - (0 if grown == 1 else gain), gain, wide=columns == 1)


def _row(
    easel: Easel, row: Box, entrant: Entrant, mood: Mood, share: float, points: int, gain: int, *, wide: bool
) -> None:
    canvas, side = easel.canvas, row.height / row.width
    parts.plate(canvas, row)
    if entrant.seat:
        numbered_portrait(canvas, row.column(0, side), entrant.seat, entrant.character, mood)
    else:
        portrait(canvas, row.column(0, side), entrant.character, mood)
    lane = row.column(side + 0.02, 0.76 if wide else 0.74)
    canvas.text(say(f"character.{entrant.character}"), lane.band(0.05, 0.6), align=0)
    canvas.bar(lane.area(0, 0.62, max(0.01, share), 0.86), colour(entrant.character))
    canvas.text(f"+{gain}" if gain and wide else "", row.area(0.77, 0.25, 0.85, 0.75), theme.GREEN)
    canvas.text(number(points), row.area(0.86 if wide else 0.76, 0.1, 0.97, 0.9), theme.GOLD, align=1)


def _coming(easel: Easel, box: Box, standings: Standings) -> None:
    canvas, cup, choices = easel.canvas, standings.cup, standings.choices
    canvas.shout(heading(cup), box.band(0.01, 0.12), theme.GOLD)
    for index, choice in enumerate(choices):
        tile, picked = box.band(0.155 + 0.22 * index, 0.36 + 0.22 * index), choice == standings.choice
        parts.plate(canvas, tile, theme.GOLD if picked else theme.FAINT)
        canvas.picture(
            f"games/{choice.game}", tile.area(0.04, 0.1, 0.36, 0.9), tilt=5 * easel.motion.wave(1300) * picked
        )
        name = title(*choice).replace(" + ", "\n+ ")
        words = tile.area(0.38, 0.16, 0.96, 0.84) if choice.variants else tile.area(0.38, 0.3, 0.96, 0.7)
        canvas.text(name, words, theme.GOLD if picked else theme.CREAM)
    if standings.chooser and len(choices) > 1:
        chips.faces(easel, box.area(0, 0.82, 0.24, 0.96), (standings.chooser,))
        chooses = say("cup.chooses", who=easel.who([standings.chooser]))
        canvas.text(chooses.replace(": ", ":\n"), box.area(0.26, 0.82, 1, 0.96))
    left = (standings.due_ns - easel.now_ns) / (standings.due_ns - standings.since_ns)
    parts.meter(canvas, box.band(0.98, 0.995), left)
