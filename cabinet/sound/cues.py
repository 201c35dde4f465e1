"""Which sounds go with what is showing, and when.

Invariant: like the screen, it is told only what the whole room can see. So no sound gives away a card, and none is
timed from a wait that the rules drew by chance.
"""

from collections.abc import Iterator, Mapping

from cabinet.arcade.acts.act import Act
from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.acts.call_up import CallUp
from cabinet.arcade.acts.ceremony import REPLAY_NS, SPOON_NS, Ceremony
from cabinet.arcade.acts.initials import Initials
from cabinet.arcade.acts.lesson import Lesson
from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.acts.offer import Offer
from cabinet.arcade.acts.pairing import Pairing
from cabinet.arcade.acts.payment import Payment
from cabinet.arcade.acts.roll_call import RollCall
from cabinet.arcade.acts.standings import COUNTED_NS, Standings
from cabinet.arcade.table.pause import COUNTDOWN_NS, Pause
from cabinet.arcade.table.play import Play
from cabinet.arcade.table.verdict import REPLAY_ARRIVALS, Verdict, verdict_of
from cabinet.games.race import FALSE_CALLS, Result
from cabinet.sound.game_sounds import Cue, sounds_of
from cabinet.sound.recordings import length_ns
from cabinet.sound.script import host_lines
from cabinet.timing.units import MS, SECOND

Characters = Mapping[int, int]

_STAGES = {
    "deal": ("deal",),
    "up": ("flip",),
    "down": ("slide",),
    "get_ready": ("say-slap-off",),
    "signal": ("signal",),
}
_SQUEAK_NS = 220 * MS
_SQUEAL_NS = 600 * MS


def cues(showing: Act | Play, characters: Characters | None = None) -> Iterator[Cue]:
    """`characters` is the pig at each seat. A seat with none does not squeal."""
    pigs = characters or {}
    match showing:
        case Play(pause=Pause() as pause):
            yield from _paused(pause)
        case Play():
            yield from _in_play(showing, pigs)
        case Attract(demo=Play() as demo):
            yield from _in_play(demo, {})
        case Attract(page="title", since_ns=since_ns, owner_settings=owner_settings):
            yield since_ns, "oink"
            if not owner_settings.prices.game:  # Or the screen may be asking for a coin.
                yield since_ns + SECOND, "say-invite"
        case Lobby(since_ns=since_ns, question=question):
            yield from _said(
                since_ns, "roll-call" if isinstance(showing, RollCall) and question == "game" else question
            )
            for seat, joined_ns in showing.joined_ns.items():
                yield joined_ns, "chime"
                yield from _squeal(joined_ns + _SQUEAK_NS, pigs.get(seat))
        case Pairing(since_ns=since_ns, ballot=None):
            yield since_ns, "say-pair"
        case Payment(since_ns=since_ns):
            yield since_ns, "say-pay"
        case Offer(since_ns=since_ns):
            yield since_ns, "pause"
        case Lesson(since_ns=since_ns, match_ns=match_ns, party=party):
            yield from (*_said(since_ns, f"rule-{party.game}"), (match_ns, "flip"), (match_ns, "say-now"))
        case Initials(since_ns=since_ns):
            yield from ((since_ns, "chime"), (since_ns, "say-record"))
        case CallUp() | Standings() | Ceremony():
            yield from _in_a_cup(showing)
        case Awards(since_ns=since_ns, rematch_ns=rematch_ns):
            yield from ((since_ns, "chime"), (rematch_ns, "say-rematch"))


def _said(at_ns: int, line: str) -> Iterator[Cue]:
    """A new game or question is silent until it has a line."""
    if line in host_lines():
        yield at_ns, f"say-{line}"


def _squeal(at_ns: int, character: int | None) -> Iterator[Cue]:
    if character is not None:
        yield at_ns, f"squeal-{character}"


def _in_a_cup(act: CallUp | Standings | Ceremony) -> Iterator[Cue]:
    since_ns = act.since_ns
    match act:
        case CallUp(heat=heat):
            yield since_ns, "bugle"
            if heat.final or act.awaited:
                yield since_ns + length_ns("bugle"), "say-final" if heat.final else "say-come"
        case Standings():
            yield since_ns + COUNTED_NS - length_ns("points"), "points"
        case Ceremony():
            yield from ((since_ns, "chime"), (act.rematch_ns, "say-rematch"))
            if act.cup.spoon:
                yield since_ns + SPOON_NS, "stamp"
            if act.cup.closest:
                yield since_ns + REPLAY_NS, "shutter"


def _paused(pause: Pause) -> Iterator[Cue]:
    if pause.counting:
        yield from ((at_ns, "tick") for at_ns in range(pause.resumes_ns - COUNTDOWN_NS, pause.resumes_ns, SECOND))
    else:
        yield pause.since_ns, "say-anyone" if pause.reason == "anyone" else "pause"


def _in_play(play: Play, pigs: Characters) -> Iterator[Cue]:
    view, sounds = play.view, sounds_of(play.game)
    yield from ((view.since_ns, name) for name in sounds.stages.get(view.stage, _STAGES.get(view.stage, ())))
    yield from sounds.cues(play)
    if view.stage == "race" and not view.slap_off:
        yield from _said(view.since_ns, f"call-{play.game}")
    if view.result and (verdict := verdict_of(play)):
        yield from _verdict(play, view.result, verdict, pigs)
    if view.winners:
        won_ns = view.since_ns + view.verdict_ns
        yield won_ns, "fanfare"
        yield from _squeal(won_ns, pigs.get(view.winners[0]) if len(view.winners) == 1 else None)


def _verdict(play: Play, result: Result, verdict: Verdict, pigs: Characters) -> Iterator[Cue]:
    view = play.view
    if replay_ns := verdict.told_ns - view.since_ns:
        yield view.since_ns, "shutter"
        arrivals = REPLAY_ARRIVALS if result.losers else REPLAY_ARRIVALS[:1]
        yield from ((view.since_ns + round(share * replay_ns), "stamp") for share in arrivals)
    if result.outcome in (*FALSE_CALLS, "bluff"):
        yield verdict.told_ns, "buzzer"
    if result.losers and view.word:
        yield from ((verdict.take_off_ns, "wings"), (verdict.lands_ns, "stamp"))
        if any(view.seats[seat].letters == len(view.word) for seat in result.losers):
            yield verdict.lands_ns, "out"
        elif len(result.losers) == 1:
            yield from _squeal(verdict.lands_ns, pigs.get(result.losers[0]))
