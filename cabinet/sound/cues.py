"""Which sounds go with what is showing, and when.

Invariant: like the screen, it is told only what the whole room can see, so no sound gives away a card.
"""

from collections.abc import Iterator

from cabinet.arcade.acts.act import Act
from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.acts.initials import Initials
from cabinet.arcade.acts.lesson import Lesson
from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.acts.pairing import Pairing
from cabinet.arcade.pause import COUNTDOWN_NS, Pause
from cabinet.arcade.play import Play
from cabinet.arcade.verdict import REPLAY_ARRIVALS, Verdict, verdict_of
from cabinet.games.events import Capture, Penalty, PigPen
from cabinet.games.race import FALSE_CALLS, Result
from cabinet.timing.units import SECOND

Cue = tuple[int, str]
"""A time, and a file in assets/sounds. The announcer's begin with `say-`."""

_STAGES = {
    "deal": ("deal",),
    "up": ("flip",),
    "down": ("slide",),
    "pig_out": ("oink", "say-pig-out"),
    "stuck": ("oink",),
    "get_ready": ("say-slap-off",),
    "signal": ("signal",),
    "challenge": ("chime", "say-challenge"),
    "invent": ("say-invent",),
    "try": ("say-try",),
    "chant": ("say-chant",),
    "lap": ("oink",),
}
_NEWS: dict[type, tuple[str, ...]] = {Capture: ("oink",), PigPen: ("say-tie",), Penalty: ("buzzer", "say-penalty")}
_OUTCOMES = {"too_early": "say-early", "cards_down": "say-false", "no_match": "say-false", "bluff": "say-bluff"}


def cues(showing: Act | Play) -> Iterator[Cue]:
    match showing:
        case Play(pause=Pause() as pause):
            yield from _paused(pause)
        case Play():
            yield from _in_play(showing)
        case Attract(demo=Play() as demo):
            yield from _in_play(demo)
        case Attract(page="title", since_ns=since_ns):
            yield from ((since_ns, "oink"), (since_ns + SECOND, "say-invite"))
        case Lobby(since_ns=since_ns, question=question):
            yield since_ns, f"say-{question}"
            yield from ((joined_ns, "chime") for joined_ns in showing.joined_ns.values())
        case Pairing(since_ns=since_ns):
            yield since_ns, "say-pair"
        case Lesson(since_ns=since_ns, match_ns=match_ns, party=party):
            yield from ((since_ns, f"say-rule-{party.game}"), (match_ns, "flip"), (match_ns, "say-now"))
        case Initials(since_ns=since_ns):
            yield from ((since_ns, "chime"), (since_ns, "say-record"))
        case Awards(since_ns=since_ns, rematch_ns=rematch_ns):
            yield from ((since_ns, "chime"), (rematch_ns, "say-rematch"))


def _paused(pause: Pause) -> Iterator[Cue]:
    if pause.counting:
        yield from ((at_ns, "tick") for at_ns in range(pause.resumes_ns - COUNTDOWN_NS, pause.resumes_ns, SECOND))
    else:
        yield pause.since_ns, "say-anyone" if pause.reason == "anyone" else "pause"


def _in_play(play: Play) -> Iterator[Cue]:
    view, detail = play.view, play.view.detail
    yield from ((view.since_ns, name) for name in _STAGES.get(view.stage, ()))
    if play.game == "oink":
        yield from ((detail.news.time_ns, name) for name in _NEWS.get(type(detail.news), ()))
    elif view.stage == "race" and not view.slap_off:
        yield view.since_ns, f"say-call-{play.game}"
    elif view.stage == "lap":
        yield detail.lap_started_ns, "say-lap"
    elif play.game == "pigasus" and view.stage == "up":
        yield from ((view.since_ns + count * detail.length_ns // 3, f"beat-{count + 1}") for count in range(3))
    elif play.game == "pigasus" and view.stage == "down":
        yield view.since_ns, "say-pass" if detail.move == "pass" else "say-draw"
    if view.result and (verdict := verdict_of(play)):
        yield from _verdict(play, view.result, verdict)
    if view.winners:
        won_ns = view.since_ns + view.verdict_ns
        yield won_ns, "fanfare"
        yield won_ns + 3 * SECOND // 2, f"say-wins-{view.winners[0]}" if len(view.winners) == 1 else "say-winners"


def _verdict(play: Play, result: Result, verdict: Verdict) -> Iterator[Cue]:
    view = play.view
    if replay_ns := verdict.told_ns - view.since_ns:
        yield from ((view.since_ns, "shutter"), (view.since_ns, "say-photo"))
        arrivals = REPLAY_ARRIVALS if result.losers else REPLAY_ARRIVALS[:1]
        yield from ((view.since_ns + round(share * replay_ns), "stamp") for share in arrivals)
    if result.outcome in (*FALSE_CALLS, "bluff"):
        yield from ((verdict.told_ns, "buzzer"), (verdict.told_ns, _OUTCOMES[result.outcome]))
    elif result.slap_off and result.ranked:
        yield verdict.told_ns, "say-tie"
    if result.losers and view.word:
        yield from ((verdict.take_off_ns, "wings"), (verdict.lands_ns, "stamp"))
        if any(view.seats[seat].letters == len(view.word) for seat in result.losers):
            yield verdict.lands_ns, "out"
