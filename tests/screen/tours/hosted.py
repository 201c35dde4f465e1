"""The games as guests get them: with their pigs, evened up, tipped, cooled off and paused."""

from screen.filming import at, changed, room_of

from cabinet.arcade.table.pause import Pause
from cabinet.arcade.table.play import Tip
from cabinet.games.catalogue import listed_games
from cabinet.games.race import Result
from cabinet.support.structs import replace
from cabinet.timing.units import MS, SECOND


def scenes(seats):
    for game in listed_games():
        room = room_of(seats, seats, (game, "even"))
        at(room, "play")
        for _ in range(4):
            verdict = at(room, "capture" if game == "oink" else "letter", 700)
        yield f"hosted-{game}-verdict", verdict
        yield f"hosted-{game}", (live := at(room, "shown", 300))
        now_ns, cooling = live.now_ns, range(live.now_ns - SECOND, live.now_ns + SECOND)
        tip = Tip("pen" if game == "oink" else "passing", now_ns, now_ns + SECOND)
        yield f"hosted-{game}-tip-caption", changed(live, tip=tip)
        yield f"hosted-{game}-cooling", changed(live, cooling={1: cooling}, stand_ins=(1, 2))
        at(room, "shown", 20)
        room.slap(2)
        yield f"hosted-{game}-wrong", at(room, "penalty" if game == "oink" else "judged", 1000)
        yield f"one-side-{game}", _on_one_side(game, min(seats - 1, 4))
        if game == "pigasus":
            yield from _stopped(live, seats)
            yield "hosted-winners", at(room, "game_over", 3000)


def _on_one_side(game, people):
    """With eight pads, the first four are all on the far side."""
    room = room_of(people, 8, (game,), fill_to=4)
    for _ in range(3):
        at(room, "capture" if game == "oink" else "letter")
    return at(room, "shown", 300)


def _stopped(live, seats):
    now_ns, view = live.now_ns, live.showing.view
    yield "hosted-notice", live
    asked = Pause("asked", now_ns - 5 * SECOND, (1,), enough=seats)
    yield "pause-choices", changed(live, pause=asked)
    leaving = replace(asked, leaving=(1,), wanted_ns=now_ns - 4 * SECOND)
    yield "pause-leaving", changed(live, pause=leaving, holding_ns={2: now_ns - 1200 * MS}, waiting=(8,))
    result = Result("not_first", (), (), None, slap_off=(1, 2))
    emptied = {seat: replace(state, hand=(), hand_size=0, letters=6) for seat, state in view.seats.items()}
    tie = replace(view, stage="verdict", seats=emptied, result=result, verdict_ns=SECOND, for_the_win=True)
    yield "tie-for-the-win", changed(live, view=tie)
