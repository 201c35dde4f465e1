"""The sounds of Oink."""

from collections.abc import Iterator

from cabinet.arcade.table.play import Play
from cabinet.games.events import Capture, Event, Penalty, PigPen, Shuffled
from cabinet.sound.game_sounds import Cue, GameSounds, HostLine
from cabinet.sound.player_stats import Moment, PlayerStats, Topic

_LAST_FLIPS = 15
_BIG_HAUL = 12
_NEWS: dict[type, tuple[str, ...]] = {
    Capture: ("slide", "say-call-oink"),
    PigPen: ("crash", "oink"),
    Penalty: ("buzzer",),
    Shuffled: ("deal",),
}


def _cues(play: Play) -> Iterator[Cue]:
    news = play.view.detail.news
    names = () if play.view.winners else _NEWS.get(type(news), ())  # The last capture is the fanfare's.
    return ((news.time_ns, name) for name in names)


def _tense_ns(play: Play) -> int | None:
    flips_left = play.view.detail.flips_left
    return 0 if flips_left is not None and flips_left <= _LAST_FLIPS else None


def _moments(event: Event, play: Play, stats: PlayerStats) -> Iterator[Moment]:
    match event:
        case Capture(seat=seat, count=count, result=result):
            cards = {each: held.pile + held.hand_size for each, held in play.view.seats.items()}
            topics: list[Topic] = [*stats.first(seat, result), *stats.standing(seat, cards)]
            topics += [("haul", seat)] * (count >= _BIG_HAUL)
            yield Moment(event.time_ns, topics, ("capture", seat), shouted_ns=event.time_ns)
        case PigPen():
            stats.nobody_first()
            yield Moment(event.time_ns, [("tie", None)])
        case Penalty(seat=seat):
            yield Moment(event.time_ns, stats.false_start(seat), ("penalty", seat))


SOUNDS = GameSounds(
    "oink",
    {
        "rule-oink": HostLine("Two top cards alike?", "rule.oink"),
        "shout-oink": HostLine("And shout, oink!", "shout.oink"),
        "call-oink": HostLine("Oink, oink!", "oink", "shout", 4),
    },
    cues=_cues,
    tense_ns=_tense_ns,
    moments=_moments,
)
