"""Plays each cue once, when its time comes, a squeak for every slap, the host's remarks, and the music."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from cabinet.arcade.acts.act import Act
from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.acts.call_up import CallUp
from cabinet.arcade.acts.lesson import Lesson
from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.credits.till import Credit
from cabinet.arcade.scene import Scene, Tick
from cabinet.arcade.seats.places import pan_of
from cabinet.arcade.settings.settings import Settings
from cabinet.arcade.table.play import Play
from cabinet.sound.announcer import Announcer
from cabinet.sound.cues import cues
from cabinet.sound.game_sounds import Cue
from cabinet.sound.mix import Mix
from cabinet.sound.playlist import Playlist
from cabinet.sound.themes import SILENCE, themes
from cabinet.sound.voice import Voice, kind_of
from cabinet.timing.units import MS, NEVER, SECOND
from cabinet.words.choice import ENGLISH

_STALE_NS = 300 * MS
"""A sound any later than this would no longer go with its picture."""
_PROMPT_WAITS_NS = 3 * SECOND
"""A prompt waits this long for the host to finish, provided that its words are still on the screen."""
_REMARK_WAITS_NS = 500 * MS


class Player(Protocol):
    """Whatever carries out a mix: the real mixer, or a simulation's tape."""

    mix: Mix

    @property
    def notices(self) -> Sequence[str]: ...


class Speaker:
    def __init__(self, player: Player, *, announcer: Announcer | None = None) -> None:
        """The `announcer` must be a listener too. With none, there are no remarks."""
        self._player, self._mix, self._announcer = player, player.mix, announcer
        self._playlist = Playlist()
        self._in_attract = False
        self._english = True
        self._voice = Voice(self._mix.play)
        self._showing: object = None
        self._characters: Mapping[int, int] = {}
        self._coming: list[Cue] = []
        self._played: set[Cue] = set()
        self._remarked_ns = -NEVER
        self._themes: list[tuple[int, str]] = []
        self._theme = SILENCE
        self._final = False

    @property
    def notices(self) -> Sequence[str]:
        return self._player.notices

    def apply(self, settings: Settings) -> None:
        self._mix.volume, self._mix.music_volume = settings.sound.volume, settings.sound.music_volume
        self._in_attract = settings.sound.attract
        self._english = settings.screen.language == ENGLISH
        self._showing = None

    def on_tick(self, tick: Tick) -> None:
        scene, now_ns = tick.scene, tick.scene.now_ns
        audible = self._in_attract or not isinstance(scene.showing, Attract)
        for slap in tick.confirmed:
            # The slap that wakes attract mode is confirmed before it is merged, and a bot's is not a guest's.
            if audible or slap.seat in tick.by_people:
                self._mix.play(f"squeak-{slap.seat}", now_ns, _pan(scene, slap.seat))
        for event in tick.events:
            if isinstance(event, Credit) and event.cause in ("coin", "given") and event.count > 0:
                self._mix.play("coin", now_ns)
        if scene.showing != self._showing or scene.characters != self._characters:
            self._plan(scene, audible)
        self._voice.advance(now_ns)
        if self._coming and self._coming[0][0] <= now_ns:
            self._coming = [cue for cue in self._coming if cue[0] > now_ns or not self._cue(cue, scene)]
        if self._announcer and self._english:
            self._remark(self._announcer, now_ns)
        while self._themes and self._themes[0][0] <= now_ns:
            _, self._theme = self._themes.pop(0)
        self._mix.advance(now_ns, self._playlist.piece(self._theme, now_ns))

    def _plan(self, scene: Scene, audible: bool) -> None:
        showing, now_ns = scene.showing, scene.now_ns
        if isinstance(showing, Lobby) and isinstance(self._showing, Lobby):
            for seat, character in scene.characters.items():
                if self._characters.get(seat, character) != character:
                    self._mix.play(f"squeal-{character}", now_ns, _pan(scene, seat))
        if isinstance(showing, Lesson):
            self._voice.teach_chants_again()
        self._showing, self._characters = showing, scene.characters
        self._played = {cue for cue in self._played if now_ns - cue[0] <= _PROMPT_WAITS_NS}
        self._coming = sorted(set(cues(showing, scene.characters)) - self._played) if audible else []
        self._final = _is_final(showing, self._final)
        self._themes = themes(showing, final=self._final) if audible else [(now_ns, SILENCE)]

    def _cue(self, cue: Cue, scene: Scene) -> bool:
        """Plays a cue that is due, or drops one that is stale. It returns False if the cue has to wait."""
        (at_ns, name), now_ns = cue, scene.now_ns
        kind = kind_of(name) if name.startswith("say-") else "effect"
        if now_ns - at_ns > (_PROMPT_WAITS_NS if kind == "prompt" else _STALE_NS):
            return True
        if kind == "effect":
            seat = next((seat for seat, pig in scene.characters.items() if name == f"squeal-{pig}"), None)
            self._mix.play(name, now_ns, None if seat is None else _pan(scene, seat))
        elif kind == "chant":
            self._voice.chant(name, now_ns)
        elif (self._english or kind != "prompt") and not self._voice.say(
            [self._voice.next_take(name)], kind, now_ns
        ):
            return False
        self._played.add(cue)
        return True

    def _remark(self, announcer: Announcer, now_ns: int) -> None:
        for remark in announcer.remarks:
            due = self._remarked_ns < remark.since_ns <= now_ns <= remark.since_ns + _REMARK_WAITS_NS
            if due and self._voice.say(remark.recordings, "remark", now_ns):
                self._remarked_ns = remark.since_ns


def _pan(scene: Scene, seat: int) -> float:
    return pan_of(seat, scene.pads, scene.showing.view.seats if isinstance(scene.showing, Play) else ())


def _is_final(showing: Act | Play, was: bool) -> bool:
    """A game does not know that it is a Cup's final, but the call before it did."""
    return showing.heat.final if isinstance(showing, CallUp) else was and isinstance(showing, Lesson | Play)
