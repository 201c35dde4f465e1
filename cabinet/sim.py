"""The whole cabinet on a virtual clock, with gpiozero's mock pins behind the real input code."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import Any, Self

from cabinet.arcade.scene import Scene
from cabinet.config.owner import CreditsSection
from cabinet.config.reading import read_section
from cabinet.config.schema import Config
from cabinet.config.screen import ScreenSection
from cabinet.config.table import TableSection, check_table
from cabinet.games.game import Game
from cabinet.games.journal import Journal
from cabinet.games.options import read_options
from cabinet.games.setup import Setup, check_handicaps
from cabinet.games.view import View
from cabinet.machine.launch import Launch
from cabinet.machine.virtual import GivenDevices, VirtualCabinet
from cabinet.pads.lamps import Lamps
from cabinet.pads.seats import DEFAULT_SEATS, SPARE_COIN_PIN, SPARE_PICK_PINS, button_pins, lamp_pins
from cabinet.pads.simulated import SimulatedPads, mock_factory
from cabinet.sound.tape import Tape
from cabinet.support.errors import CabinetError, suggest
from cabinet.support.structs import replace
from cabinet.support.validation import read_value
from cabinet.timing.edges import BUTTONS, SEATS, Button, Edge
from cabinet.timing.pacing import FRAME_NS
from cabinet.timing.schedule import bouncing_press, coin_pulse
from cabinet.timing.units import NEVER, SECOND
from cabinet.words.choice import find_language


def _plain(value: Any) -> Any:
    """Any mapping as a dict and any sequence as a list, which is what the validator reads."""
    if isinstance(value, Mapping):
        return dict(value)
    return list(map(_plain, value)) if isinstance(value, Iterable) and not isinstance(value, str) else value


class SimulatedCabinet:
    """Starts at the first deal, draws only when asked, and stores nothing. See docs/simulation.md."""

    def __init__(
        self,
        game: str = "pigasus",
        players: int = 4,
        seed: int = 0,
        rules: Mapping[str, Any] | None = None,
        piles: Sequence[Sequence[int]] | None = None,
        layout: str = "tv",
        size: tuple[int, int] = (1280, 720),
        bots: Sequence[int] | Mapping[int, str] = (),
        handicaps: Mapping[int, int] | None = None,
        walk_up: bool = False,
        fill_to: int = 4,
        reduced_motion: bool = False,
        records: bool = False,
        listen: bool = False,
        price: int = 0,
        language: str = "en",
    ) -> None:
        if type(players) is not int or not 0 <= players <= len(SEATS):
            raise CabinetError(f"players is {players!r}. Use 2 to 8.")
        self._seats = tuple(SEATS[:players])
        seed = read_value(int, "seed", seed)
        game = read_value(str, "game", game)
        kinds = read_value(tuple[int, ...] | dict[int, str], "bots", _plain(bots))
        for seat in kinds:
            self._check_seat(seat)
        screen = read_section(
            ScreenSection, "screen", {"layout": layout, "size": size, "reduced_motion": reduced_motion}
        )
        screen = replace(screen, language=find_language(read_value(str, "language", language)))
        options = read_options(read_value(dict[str, Any], "rules", _plain(rules or {})))
        delays = read_value(dict[int, int], "handicaps", _plain(handicaps or {}))
        tops = dict(enumerate(read_value(tuple[tuple[Any, ...], ...], "piles", _plain(piles or ())), start=1))
        seats = {seat: replace(DEFAULT_SEATS[seat], pick_pin=SPARE_PICK_PINS[seat]) for seat in self._seats}
        credits = read_section(CreditsSection, "credits", {"price": price})
        config = Config(screen=screen, rules=options, seats=seats, credits=credits)
        launch = Launch((), None, None, seed, headless=True, records=records)
        if game == "cup" and not walk_up:
            raise CabinetError("A Cup begins in the lobby. Add walk_up=True, and slap to join.")
        if price and not walk_up:
            raise CabinetError("A price is asked for after the lobby. Add walk_up=True.")
        if not walk_up:
            setup = Setup(game, self._seats, seed, options, tops, delays)
            launch = replace(
                launch, only_game=(setup, kinds if isinstance(kinds, dict) else dict.fromkeys(kinds, "medium"))
            )
        elif tops or kinds:
            raise CabinetError("With walk_up, the lobby seats the bots and the seed deals: give no bots or piles.")
        else:
            table = read_section(TableSection, "table", {"fill_to": fill_to, "game": game})
            check_table(table, options)
            check_handicaps(delays)
            config = replace(config, table=table)
            launch = replace(launch, handicaps=delays)
        factory = mock_factory()
        self._pads = SimulatedPads(factory, button_pins(seats, None, SPARE_COIN_PIN))
        self._lamps = Lamps(factory, lamp_pins(seats))
        self._tape = Tape(lambda: self.now_ns) if listen else None
        self.sounds: list[tuple[int, str]] = self._tape.heard if self._tape else []
        """The time and name of every sound that would have been played, if `listen` was asked for."""
        self._screen = screen
        self._cabinet = VirtualCabinet(
            launch, config, GivenDevices(config, [self._pads], [self._lamps], listener=self._tape)
        )
        self._returned = self._coin_free_ns = 0
        self.events: list[Any] = []
        """Every event so far. Their fields depend on their `kind`."""
        self._tick(0)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._lamps.close()
        self._pads.close()

    @property
    def now_ns(self) -> int:
        return self._cabinet.now_ns

    def slap(self, seat: int, at_ns: int | None = None) -> None:
        """Schedule a press with contact bounce, held for 60 ms. With no time given, it is now."""
        self._check_seat(seat)
        self._pads.schedule.add(*bouncing_press(seat, "slap", self._checked_time(at_ns)))

    def coin(self, at_ns: int | None = None) -> None:
        """Schedule one 50 ms pulse from the coin acceptor, after any that is still to come."""
        start_ns = max(self.now_ns, self._coin_free_ns) if at_ns is None else self._checked_time(at_ns)
        self._pads.schedule.add(*(pulse := coin_pulse(start_ns)))
        self._coin_free_ns = 2 * pulse[-1].time_ns - start_ns

    def edge(self, seat: int, button: Button, closed: bool, at_ns: int | None = None) -> None:
        """Schedule one raw edge."""
        self._check_seat(seat)
        if button not in BUTTONS:
            raise CabinetError(f'There is no "{button}" button. {suggest(str(button), BUTTONS)}')
        self._pads.schedule.add(Edge(self._checked_time(at_ns), seat, button, bool(closed)))

    def advance(self, ns: int) -> None:
        end_ns = self._checked_time(self.now_ns + ns)
        while self._step(end_ns):
            pass

    def run_until(self, *kinds: str, timeout_s: float = 60) -> Any:
        """Run to the next event of one of these kinds after the one last returned, and return it."""
        if not kinds:
            raise CabinetError('run_until needs a kind of event to wait for, such as "shown".')
        end_ns = self._checked_time(self.now_ns + round(timeout_s * SECOND))
        looked, running = self._returned, True
        while True:
            for index in range(looked, len(self.events)):
                if self.events[index].kind in kinds:
                    self._returned = index + 1
                    return self.events[index]
            if not running:
                raise TimeoutError(f"No {' or '.join(kinds)} event within {timeout_s} simulated seconds.")
            looked = len(self.events)
            running = self._step(end_ns)

    def cards(self) -> dict[str, list[int]]:
        """Every card in play, once, top first."""
        return self._game.cards()

    def lamp(self, seat: int) -> bool:
        self._check_seat(seat)
        return self._lamps.is_lit(seat)

    def journal(self) -> Journal:
        """The journal of the game at the table."""
        return self._game.journal()

    def view(self, seat: int | None = None) -> View[Any]:
        """What a seat may see, or with none given, the shared screen."""
        return self._game.view if seat is None else self._game.view_for(seat)

    def scene(self) -> Scene:
        """All that the screen is told at this moment."""
        return self._cabinet.loop.scene(self.now_ns)

    def screenshot(self, path: str | PathLike[str]) -> None:
        """Save the shared screen as a PNG. It needs no display."""
        from cabinet.screen.draw.camera import save_picture  # Most tests never draw, and need not load pygame.

        screen, hud = self._screen, self._cabinet.hud
        save_picture(self.scene(), hud, screen.size, screen.layout, path, calm=screen.reduced_motion)

    def save_sound(self, path: str | PathLike[str]) -> None:
        """Save all that would have been heard since time 0 as a 16-bit stereo WAV. It needs no sound card."""
        if not self._tape:
            raise CabinetError("This cabinet has not been listening. Add listen=True.")
        self._tape.save(path)

    def caption(self) -> str:
        """What the host is remarking at this moment, as the screen shows it."""
        return self._cabinet.hud.caption

    @property
    def _game(self) -> Game:
        if self._cabinet.arcade.table is None:
            raise CabinetError('No game is being played yet. Slap to join, and run until "dealt".')
        return self._cabinet.arcade.table.game

    def _step(self, end_ns: int) -> bool:
        """Leap to the next moment at which anything happens. False once nothing is left up to `end_ns`."""
        due_ns = self._due_ns()
        self._tick(min(due_ns, end_ns))
        return due_ns <= end_ns

    def _due_ns(self) -> int:
        frame_ns = (self.now_ns // FRAME_NS + 1) * FRAME_NS if self._tape else NEVER
        return max(self.now_ns, min(self._pads.schedule.due_ns, self._cabinet.due_ns, frame_ns))

    def _tick(self, now_ns: int) -> None:
        self.events += self._cabinet.tick(now_ns)

    def _check_seat(self, seat: int) -> None:
        if seat not in self._seats:
            raise CabinetError(f"There is no seat {seat!r}. This cabinet has seats 1 to {len(self._seats)}.")

    def _checked_time(self, time_ns: int | None) -> int:
        if time_ns is None:
            return self.now_ns
        if not time_ns >= self.now_ns:
            raise CabinetError(f"{time_ns} ns is in the past: the clock is already at {self.now_ns} ns.")
        return round(time_ns)
