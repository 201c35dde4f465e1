"""Which music goes with what is showing. It runs free, so its beat tells nothing of when cards turn up."""

from cabinet.arcade.acts.act import Act
from cabinet.arcade.acts.call_up import CallUp
from cabinet.arcade.acts.ceremony import Ceremony
from cabinet.arcade.acts.lesson import Lesson
from cabinet.arcade.acts.service import Service
from cabinet.arcade.acts.standings import Standings
from cabinet.arcade.table.play import Play
from cabinet.sound.game_sounds import sounds_of
from cabinet.sound.recordings import length_ns
from cabinet.timing.units import NEVER

SILENCE = ""
_NOW = -NEVER


def themes(showing: Act | Play, *, final: bool = False) -> list[tuple[int, str]]:
    """Each theme, with the time from which it plays. Until the first, whatever is playing carries on."""
    match showing:
        case Play():
            return _in_play(showing, final)
        case Service(page=page):
            return [(_NOW, "lobby" if page == "sound" else SILENCE)]
        case Lesson(party=party):
            return [(_NOW, "tense" if final else sounds_of(party.game).theme)]
        case Ceremony():
            return [(_NOW, "champion")]
        case CallUp() | Standings():
            return [(_NOW, "tense" if final else "cup")]
    return [(_NOW, "lobby")]


def _in_play(play: Play, final: bool) -> list[tuple[int, str]]:
    view, sounds = play.view, sounds_of(play.game)
    if play.pause:
        return [(_NOW, SILENCE)]
    if view.winners:
        won_ns = view.since_ns + view.verdict_ns
        after = [(won_ns + length_ns("fanfare") * 3 // 4, "lobby")] if play.ends_ns == NEVER else []
        return [(won_ns, SILENCE), *after]
    if view.result:  # The letter is counted already, but a replay has yet to show whose it is.
        return []
    last_letter = any(0 < seat.letters == len(view.word) - 1 and not seat.out for seat in view.seats.values())
    if (final or view.for_the_win or last_letter) and not view.any_pad:
        return [(_NOW, "tense")]
    tense_ns = sounds.tense_ns(play)
    return [(_NOW, sounds.theme), *([] if tense_ns is None else [(tense_ns, "tense")])]
