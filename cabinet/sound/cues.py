"""Which sounds go with what is showing, and when.

Invariant: like the screen, it is told only what the whole room can see. So no sound gives away a card, and none is
timed from a wait that the rules drew by chance.
"""

from collections.abc import Iterator, Mapping

from cabinet.arcade.acts.act import Act
from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.acts.call_up import CallUp
from cabinet.arcade.acts.ceremony import FLIGHT_NS, REPLAY_NS, SPOON_NS, Ceremony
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
from cabinet.games.catalogue import spec_of
from cabinet.games.race import FALSE_CALLS, Result
from cabinet.sound.game_sounds import Cue, sounds_of
from cabinet.sound.recordings import length_ns
from cabinet.sound.script import host_lines, recording
from cabinet.timing.units import MS, SECOND

Characters = Mapping[int, int]

_STAGES = {
    "deal": ("deal",),
    "up": ("flip",),
    "down": ("slide",),
    "get_ready": ("say-slap-off",),
    "signal": ("signal",),
    "swap": ("whistle", "say-swap"),
}
_SQUEAK_NS = 220 * MS
_BREATH_NS = 150 * MS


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
        case Lesson():
            yield from _lesson(showing)
        case Initials(since_ns=since_ns, best_rank=rank):
            yield since_ns, "applause"
            yield since_ns, "say-record" if rank.is_record else f"say-place-{rank.place}"
        case CallUp():
            yield from _call_up(showing)
        case Standings(since_ns=since_ns):
            yield from ((since_ns, "trot"), (since_ns + COUNTED_NS - length_ns("points"), "points"))
        case Ceremony():
            yield from _ceremony(showing)
        case Awards(since_ns=since_ns, rematch_ns=rematch_ns):
            yield from ((since_ns, "chime"), (rematch_ns, "say-rematch"))


def _said(at_ns: int, *lines: str) -> Iterator[Cue]:
    """Those lines, one after another. A line that a game does not have is left out."""
    for line in filter(host_lines().__contains__, lines):
        yield at_ns, recording(line)
        at_ns += length_ns(recording(line)) + _BREATH_NS


def _squeal(at_ns: int, character: int | None) -> Iterator[Cue]:
    if character is not None:
        yield at_ns, f"squeal-{character}"


def _lesson(lesson: Lesson) -> Iterator[Cue]:
    game = lesson.party.game
    yield from _said(lesson.since_ns, f"rule-{game}")
    yield lesson.match_ns, "flip"
    yield from _said(lesson.match_ns, "not-last" if spec_of(game).everyone_races else "be-quick", f"shout-{game}")


def _call_up(call: CallUp) -> Iterator[Cue]:
    lines = {
        "final": call.heat.final,
        "teams": call.cup.teams and not call.cup.heats,
        f"twist-{call.heat.twist}": call.heat.twist,
        "come": call.awaited,
    }
    yield call.since_ns, "bugle"
    yield from _said(call.since_ns + length_ns("bugle"), *(line for line, wanted in lines.items() if wanted))


def _ceremony(ceremony: Ceremony) -> Iterator[Cue]:
    since_ns = ceremony.since_ns
    yield from ((since_ns, "wings"), (since_ns + FLIGHT_NS, "applause"), (ceremony.rematch_ns, "say-rematch"))
    if ceremony.cup.spoon:
        yield since_ns + SPOON_NS, "stamp"
    if ceremony.cup.closest:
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
    false_call = result.outcome in FALSE_CALLS
    if false_call or result.outcome == "bluff":
        yield verdict.told_ns, "howl" if view.wolf else "buzzer"
    if not false_call:
        hands_ns = verdict.hands_ns(result.ranked)
        yield from ((at_ns, "smack") for at_ns in hands_ns.values())
    if view.shielded:
        yield verdict.lands_ns, "clang"
    if view.relieved:
        yield verdict.lands_ns + _SQUEAK_NS, "rub"
    if takers := {seat: view.seats[seat] for seat in view.takers}:
        yield verdict.lands_ns, "crack" if any(seat.lives is not None for seat in takers.values()) else "stamp"
        if any(seat.letters == len(view.word) for seat in takers.values()):
            yield verdict.lands_ns, "out"
        elif len(takers) == 1:
            yield from _squeal(verdict.lands_ns, pigs.get(view.takers[0]))
