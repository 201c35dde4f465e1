"""Plays a stored game on the screen again."""

import time
from collections import deque
from collections.abc import Iterable, Iterator

from cabinet.arcade.modes.route import WINNERS_NS
from cabinet.arcade.scene import Hud, Scene, Tick
from cabinet.arcade.table.play import Play
from cabinet.arcade.table.saved_game import SavedGame
from cabinet.config.schema import Config
from cabinet.games.events import Returned, StoodIn
from cabinet.games.game import Game
from cabinet.machine.devices import Devices
from cabinet.machine.signals import stop_requests
from cabinet.sound.speaker import Speaker
from cabinet.timing.edges import Press
from cabinet.timing.pacing import FRAME_NS
from cabinet.timing.units import SECOND


def frames(saved: SavedGame) -> Iterator[Tick]:
    """One for each sixtieth of a second. Pauses are left out."""
    journal = saved.journal
    game, inputs, now_ns = Game(journal.setup, journal.start_ns), deque(journal.inputs), journal.start_ns
    slapped_ns, away = dict[int, int](), dict[int, bool]()
    while now_ns <= journal.end_ns + (game.view.verdict_ns + WINNERS_NS if game.view.winners else FRAME_NS):
        slaps = []
        while inputs and inputs[0].time_ns <= now_ns:
            game.feed(item := inputs.popleft())
            slaps += [item] if isinstance(item, Press) and item.button == "slap" else []
        game.advance(min(now_ns, journal.end_ns))
        events = game.take_events()
        away |= {
            event.seat: isinstance(event, StoodIn) for event in events if isinstance(event, StoodIn | Returned)
        }
        slapped_ns = slapped_ns | {slap.seat: now_ns for slap in slaps}
        setup = game.setup
        play = Play(
            game=setup.game,
            options=setup.options,
            handicaps=setup.handicaps,
            view=game.view,
            bots=tuple(saved.bots),
            teams=setup.teams,
            stand_ins=tuple(sorted(seat for seat, is_away in away.items() if is_away)),
            ends_ns=game.ends_ns,
            times=setup.times,
        )
        yield Tick(Scene(now_ns, play, slapped_ns, saved.characters), events, slaps)
        now_ns = max(now_ns + FRAME_NS, inputs[0].time_ns if game.halted and inputs else now_ns)


def watch(saved: SavedGame, config: Config, then: Iterable[SavedGame] = ()) -> None:
    """`then` are the later heats of a Cup."""
    with stop_requests() as stopping, Devices((), config) as devices:
        window, mixer = devices.window, devices.open_mixer()
        speaker, hud = Speaker(mixer), Hud("", watching=True, language=config.screen.language)
        speaker.apply(config.settings)
        window.calm = config.screen.reduced_motion
        mixer.start()
        start_ns = time.monotonic_ns()
        for number, tick in enumerate(in_turn([saved, *then])):
            if stopping() or window.closed():
                return
            speaker.on_tick(tick)
            if (early_ns := start_ns + number * FRAME_NS - time.monotonic_ns()) > -FRAME_NS:
                time.sleep(max(0, early_ns) / SECOND)
                window.draw(tick.scene, hud)
                window.present()


def in_turn(games: Iterable[SavedGame]) -> Iterator[Tick]:
    """On one clock, which must not run backwards though the cabinet was restarted between two of them."""
    now_ns = 0
    for saved in games:
        journal = saved.journal.ending_at(now_ns + saved.journal.end_ns - saved.journal.start_ns)
        for tick in frames(saved._replace(journal=journal)):
            now_ns = tick.scene.now_ns
            yield tick
