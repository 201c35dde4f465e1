"""The host's remarks on what has really happened. They are captioned whether or not anything can be heard.

Invariant: no remark is made twice in a game, and none before the slap that it is about.
"""

from collections import Counter
from typing import NamedTuple

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.events import Abandoned, Entered
from cabinet.arcade.scene import Scene, Tick
from cabinet.arcade.table.play import Play
from cabinet.arcade.table.verdict import verdict_of
from cabinet.games.events import Dealt, GameOver
from cabinet.sound import moments
from cabinet.sound.game_sounds import sounds_of
from cabinet.sound.player_stats import Moment, PlayerStats
from cabinet.sound.recordings import length_ns
from cabinet.sound.script import NAMED, name_recording, recording, wordings
from cabinet.timing.units import MS, NEVER, SECOND
from cabinet.words import say
from cabinet.words.choice import speaking
from cabinet.words.english import TEXT

_SHOUT_NS = 900 * MS
_FANFARE_NS = 1300 * MS
_PATIENCE_NS = 2 * SECOND
"""A remark that would have to wait longer is no longer news."""
_BREATH_NS = 200 * MS
_READING_NS = 900 * MS
"""How long a caption stays after its last word."""
_SMALL_TALK_AFTER_NS = 5 * SECOND


class Remark(NamedTuple):
    since_ns: int
    spoken_ns: int
    """The time at which its last word has been said."""
    key: str
    seat: int
    character: int | None
    recordings: tuple[str, ...]

    @property
    def until_ns(self) -> int:
        return self.spoken_ns + _READING_NS

    @property
    def words(self) -> str:
        named = self.character is not None
        return say(self.key, who=say(f"character.{self.character}") if named else say("player", seat=self.seat))


class Announcer:
    notices: tuple[str, ...] = ()

    def __init__(self) -> None:
        self.remarks: list[Remark] = []
        """The remarks that are still captioned or still to come, in order."""
        self._stats = PlayerStats()
        self._made: Counter[str] = Counter()
        self._made_in_game: Counter[str] = Counter()
        self._quiet_ns = -NEVER
        self._verdict: object = None
        self._over = False

    def caption(self, now_ns: int, language: str) -> str:
        for remark in reversed(self.remarks):
            if remark.since_ns <= now_ns < remark.until_ns:
                with speaking(language):
                    return remark.words
        return ""

    def on_tick(self, tick: Tick) -> None:
        scene, showing = tick.scene, tick.scene.showing
        for event in tick.events:
            if isinstance(event, Abandoned) or isinstance(showing, Attract):
                self.remarks = []
            elif isinstance(event, Entered) or (isinstance(event, Dealt) and self._over):
                self._begin(scene)
        if not (tick.events and isinstance(showing, Play)):
            return
        view, found = showing.view, list[Moment]()
        if view.result and view.result != self._verdict and (verdict := verdict_of(showing)):
            self._verdict = view.result
            found += moments.of_verdict(showing, view.result, verdict, self._stats)
        for event in () if view.winners else tick.events:
            found += sounds_of(showing.game).moments(event, showing, self._stats)
        if any(isinstance(event, GameOver) for event in tick.events):
            self._over = True
            if view.winners and len(view.seats) > 1:
                found.append(Moment(view.since_ns + view.verdict_ns + _FANFARE_NS, self._stats.won(view)))
        for moment in found:
            self._consider(moment, scene, showing)

    def _begin(self, scene: Scene) -> None:
        self._stats, self._made_in_game, self._over = PlayerStats(), Counter(), False
        if not isinstance(scene.showing, Play):
            for at_ns, topic, entrant in moments.of_act(scene.showing):
                self._make(at_ns, topic, entrant.seat, entrant.character, scene.now_ns)

    def _consider(self, moment: Moment, scene: Scene, play: Play) -> None:
        at_ns = max(moment.at_ns, -NEVER if moment.shouted_ns is None else moment.shouted_ns + _SHOUT_NS)
        rested = at_ns >= self._quiet_ns + _SMALL_TALK_AFTER_NS
        for topic, seat in (*moment.topics, *([moment.small_talk] if moment.small_talk and rested else [])):
            # What a stand-in does is not the doing of the person whose seat it has.
            if seat not in play.stand_ins and self._made_in_game[topic] < len(wordings(topic)):
                self._make(at_ns, topic, seat or 0, scene.characters.get(seat or 0), scene.now_ns)
                return

    def _make(self, wanted_ns: int, topic: str, seat: int, character: int | None, now_ns: int) -> None:
        """Each topic goes round its wordings all evening, so the next game begins with other ones."""
        since_ns = max(wanted_ns, now_ns, self._quiet_ns + _BREATH_NS)
        if since_ns > wanted_ns + _PATIENCE_NS:
            return
        number = self._made[topic] % len(wordings(topic))
        key = wordings(topic)[number]
        self._made[topic] += 1
        self._made_in_game[topic] += 1
        name = (name_recording(seat, character),) if TEXT[key].startswith(NAMED) else ()
        spoken = (*name, recording(topic, number + 1))
        self._quiet_ns = since_ns + sum(map(length_ns, spoken))
        remark = Remark(since_ns, self._quiet_ns, key, seat, character, spoken)
        self.remarks = [*(old for old in self.remarks if old.until_ns > now_ns), remark]
