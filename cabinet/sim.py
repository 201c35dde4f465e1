"""The whole cabinet on a virtual clock, with gpiozero's mock pins behind the real input code."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack, closing
from os import PathLike
from pathlib import Path
from typing import Any, ClassVar, Self

from cabinet.arcade.scene import Scene
from cabinet.config.checks import check_table, check_usual_game
from cabinet.config.reading import load_config, read_section
from cabinet.config.schema import Config
from cabinet.games.game import Game
from cabinet.games.journal import Journal
from cabinet.games.setup import Setup, check_handicaps
from cabinet.games.view import View
from cabinet.machine.fingers import Fingers
from cabinet.machine.launch import Launch
from cabinet.machine.startup import prepare_start
from cabinet.machine.virtual import GivenDevices, VirtualCabinet
from cabinet.pads.factory import mock_factory
from cabinet.pads.lamps import Lamps
from cabinet.pads.seats import DEFAULT_SEATS, SPARE_PICK_PINS, lamp_pins
from cabinet.pads.simulated import simulated_pads
from cabinet.phones.transport import NoTransport
from cabinet.sound.tape import Tape
from cabinet.storage.lock import sole_use
from cabinet.support.errors import CabinetError, suggest
from cabinet.support.files import write_atomically
from cabinet.support.structs import asdict, replace
from cabinet.support.validation import read_value
from cabinet.timing.edges import BUTTONS, SEATS, SERVICE_SEAT, Button, Edge
from cabinet.timing.pacing import FRAME_NS
from cabinet.timing.units import MS, NEVER, SECOND
from cabinet.words.choice import find_language


class SimulatedCabinet:
    """It draws only when asked, and stores nothing unless it has a `data_dir`. See docs/simulation.md."""

    _on_folder: ClassVar[dict[Path, "SimulatedCabinet"]] = {}

    def __init__(
        self,
        game: str | None = None,
        players: int | None = None,
        seed: int = 0,
        rules: Mapping[str, Any] | None = None,
        piles: Sequence[Sequence[int]] | None = None,
        layout: str | None = None,
        size: tuple[int, int] | None = None,
        bots: Sequence[int] | Mapping[int, str] = (),
        handicaps: Mapping[int, int] | None = None,
        walk_up: bool = False,
        fill_to: int | None = None,
        reduced_motion: bool | None = None,
        records: bool = False,
        listen: bool = False,
        price: int | None = None,
        language: str | None = None,
        config: str | PathLike[str] | None = None,
        data_dir: str | PathLike[str] | None = None,
    ) -> None:
        if players is not None and (type(players) is not int or not 0 <= players <= len(SEATS)):
            raise CabinetError(f"players is {players!r}. Use 2 to 8.")
        seed = read_value(int, "seed", seed)
        game = None if game is None else read_value(str, "game", game)
        kinds = read_value(tuple[int, ...] | dict[int, str], "bots", _plain(bots))
        delays = read_value(dict[int, int], "handicaps", _plain(handicaps or {}))
        tops = dict(enumerate(read_value(tuple[tuple[Any, ...], ...], "piles", _plain(piles or ())), start=1))
        if not walk_up and (game == "cup" or price or config or data_dir):
            what = "A Cup" if game == "cup" else "A price" if price else "A config or a data_dir"
            raise CabinetError(
                f"{what} is for a cabinet that hosts its guests. Add walk_up=True, and slap to join."
            )
        if walk_up and (tops or kinds):
            raise CabinetError("With walk_up, the lobby seats the bots and the seed deals: give no bots or piles.")
        check_handicaps(delays)
        language = None if language is None else find_language(read_value(str, "language", language))
        self._arguments: dict[str, Mapping[str, Any]] = {
            "screen": {"layout": layout, "size": size, "reduced_motion": reduced_motion, "language": language},
            "rules": read_value(dict[str, Any], "rules", _plain(rules or {})),
            "credits": {"price": price},
            "table": {"fill_to": fill_to, "game": game} if walk_up else {},
        }
        self._players, self._has_config = players, config is not None
        self._launch = Launch(
            config_path=Path(config) if config else Path(data_dir, "config.toml") if data_dir else None,
            data_dir=Path(data_dir).resolve() if data_dir else None,
            seed=seed,
            headless=True,
            records=records,
            handicaps=delays,
            plugins=bool(config or data_dir),
        )
        self._tape = Tape(lambda: self.now_ns) if listen else None
        self.sounds: list[tuple[int, str]] = self._tape.heard if self._tape else []
        """The time and name of every sound that would have been played, if `listen` was asked for."""
        self.events: list[Any] = []
        """Every event so far. Their fields depend on their `kind`."""
        self._returned = 0
        self._devices = ExitStack()
        with ExitStack() as self._resources:
            self._take_folder()
            self._resources.callback(lambda: self._devices.close())
            loaded, notice = self._load_config()
            if walk_up and (game or not self._launch.config_path):
                check_usual_game(loaded.table, loaded.rules)
            elif walk_up:
                check_table(loaded.table, loaded.rules)
            else:
                for seat in kinds:
                    self._check_seat(seat)
                setup = Setup(game or loaded.table.game, self._seats, seed, loaded.rules, tops, delays)
                bot_kinds = kinds if isinstance(kinds, dict) else dict.fromkeys(kinds, "medium")
                self._launch = replace(self._launch, only_game=(setup, bot_kinds))
            self._start(loaded, notice, 0)
            self._tick(self.now_ns)
            self._resources = self._resources.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._resources.close()

    @property
    def now_ns(self) -> int:
        return self._cabinet.now_ns

    def slap(self, seat: int, at_ns: int | None = None) -> None:
        """Schedule a press with contact bounce, held for 60 ms. With no time given, it is now."""
        self._check_seat(seat)
        self._fingers.press(seat, "slap", self._checked_time(at_ns))

    def hold(self, seat: int, ms: float, at_ns: int | None = None) -> None:
        """Schedule a press that is held for that many milliseconds."""
        self._check_seat(seat)
        if not 1 <= read_value(float, "ms", ms) < NEVER / MS:
            raise CabinetError(f"A hold lasts for at least 1 ms, not {ms!r}.")
        self._fingers.press(seat, "slap", self._checked_time(at_ns), round(ms * MS))

    def coin(self, at_ns: int | None = None) -> None:
        """Schedule one 50 ms pulse from the coin acceptor, after any that is still to come."""
        self._fingers.coin(self._when_free("coin", at_ns))

    def service(self, at_ns: int | None = None) -> None:
        """Schedule a press of the service button, after any that is still to come."""
        self._fingers.service(self._when_free("service", at_ns))

    def edge(self, seat: int, button: Button, closed: bool, at_ns: int | None = None) -> None:
        """Schedule one raw edge."""
        self._check_seat(seat)
        if button not in BUTTONS:
            raise CabinetError(f'There is no "{button}" button. {suggest(str(button), BUTTONS)}')
        if button == "pick" and self._config.seats[seat].pick_pin is None:
            raise CabinetError(f"Seat {seat} has no pick button. Give it a pick_pin in the config.")
        self._fingers.schedule.add(Edge(self._checked_time(at_ns), seat, button, bool(closed)))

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
        return self._config.seats[seat].lamp_pin is not None and self._lamps.is_lit(seat)

    def journal(self) -> Journal:
        """The journal of the game at the table."""
        return self._game.journal()

    def view(self, seat: int | None = None) -> View[Any]:
        """What a seat may see, or with none given, the shared screen."""
        return self._game.view if seat is None else self._game.view_for(seat)

    def scene(self) -> Scene:
        """All that the screen is told at this moment."""
        return self._cabinet.loop.scene(self.now_ns)

    def notices(self) -> tuple[str, ...]:
        """The troubles that the screen is telling the staff about."""
        return self._cabinet.notices

    def screenshot(self, path: str | PathLike[str]) -> None:
        """Save the shared screen as a PNG. It needs no display."""
        self._cabinet.save_picture(path)

    def save_sound(self, path: str | PathLike[str]) -> None:
        """Save all that would have been heard since time 0 as a 16-bit stereo WAV. It needs no sound card."""
        if not self._tape:
            raise CabinetError("This cabinet has not been listening. Add listen=True.")
        self._tape.save(path)

    def caption(self) -> str:
        """What the host is remarking at this moment, as the screen shows it."""
        return self._cabinet.hud.caption

    def _take_folder(self) -> None:
        """A simulated cabinet that is still open on this folder is switched off first."""
        if (folder := self._launch.data_dir) is None:
            return
        if earlier := self._on_folder.get(folder):
            earlier.close()
        self._resources.enter_context(sole_use(folder))
        self._on_folder[folder] = self
        self._resources.callback(self._on_folder.pop, folder)
        if not self._has_config and (path := self._launch.config_path) and not path.exists():
            write_atomically(path, "")

    def _load_config(self) -> tuple[Config, str]:
        """The config file's values, with the arguments laid over them."""
        path, folder = self._launch.config_path, self._launch.data_dir
        config, notice = load_config(path) if path and not folder else Config(), ""
        if folder:
            config, notice = prepare_start(path, folder, kiosk=False)
        sections: dict[str, Any] = {}
        for name, arguments in self._arguments.items():
            if given := {key: value for key, value in arguments.items() if value is not None}:
                section = getattr(config, name)
                checked = asdict(read_section(type(section), name, given))
                sections[name] = replace(section, **{key: checked[key] for key in given})
        seats = config.seats
        if not self._has_config and seats == DEFAULT_SEATS:
            count = 4 if self._players is None else self._players
            seats = {seat: replace(seats[seat], pick_pin=SPARE_PICK_PINS[seat]) for seat in SEATS[:count]}
        seats = dict(list(seats.items())[: self._players])
        self._seats = tuple(seats)
        return replace(config, seats=seats, **sections), notice

    def _start(self, config: Config, notice: str, now_ns: int) -> None:
        self._config = config
        self._pads = self._devices.enter_context(closing(simulated_pads(config)))
        self._lamps = self._devices.enter_context(closing(Lamps(mock_factory(), lamp_pins(config.seats))))
        self._fingers = Fingers(self._pads.schedule)
        devices = self._devices.enter_context(self._make_devices(config))
        self._cabinet = VirtualCabinet(self._launch, config, devices, now_ns, notice)

    def _make_devices(self, config: Config) -> GivenDevices:
        """Phones cannot keep a virtual clock's time, so a config's private hands are played as if none were on."""
        transport = NoTransport() if self._launch.plugins else None
        return GivenDevices(config, [self._pads], [self._lamps], transport, self._tape)

    def _restart(self) -> None:
        self._devices.close()
        self._start(*self._load_config(), self.now_ns)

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
        if self._cabinet.ending == "restart":
            self._restart()

    def _check_seat(self, seat: int) -> None:
        if seat not in self._seats:
            raise CabinetError(f"There is no seat {seat!r}. This cabinet has seats {list(self._seats)}.")

    def _when_free(self, button: Button, at_ns: int | None) -> int:
        free_ns = max(self.now_ns, self._fingers.free_ns(SERVICE_SEAT, button))
        return free_ns if at_ns is None else self._checked_time(at_ns)

    def _checked_time(self, time_ns: int | None) -> int:
        if time_ns is None:
            return self.now_ns
        if not time_ns >= self.now_ns:
            raise CabinetError(f"{time_ns} ns is in the past: the clock is already at {self.now_ns} ns.")
        return round(time_ns)


def _plain(value: Any) -> Any:
    """Any mapping as a dict and any sequence as a list, which is what the validator reads."""
    if isinstance(value, Mapping):
        return dict(value)
    return list(map(_plain, value)) if isinstance(value, Iterable) and not isinstance(value, str) else value
