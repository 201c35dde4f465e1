"""A seeded evening of careless guests at a cabinet that charges, with passers-by, pad faults and power cuts."""

import shutil
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.acts.payment import Payment
from cabinet.arcade.acts.questions import YES
from cabinet.arcade.arcade import Arcade
from cabinet.arcade.settings.owner import CUP, SPRINT, TEAMS
from cabinet.games.catalogue import listed_games
from cabinet.games.options import VARIANTS
from cabinet.people.careless import CarelessGuest
from cabinet.sim import SimulatedCabinet
from cabinet.timing.units import MS, NEVER, SECOND

SINGLE = "single game"
KINDS = (SINGLE, CUP, SINGLE, SPRINT, TEAMS)
"""What the first guests come for. The seeds take these in turn."""
OPEN_NS = 240 * SECOND
"""After this, the guests see out the game or the Cup that they are in, and go home."""
_MISHAPS_APART_S = 70
_FREE_AGAIN_NS = 5 * SECOND
"""The cabinet lets a faulty pad back in within this time of its recovery."""


class _Cabinet(SimulatedCabinet):
    """The public harness, which can also go one tick at a time, and lose its power."""

    @property
    def arcade(self) -> Arcade:
        return self._cabinet.arcade

    def step(self, end_ns: int) -> list[Any]:
        self._step(end_ns)
        events, self.events = self.events, []
        return events

    def copy_disk(self, folder: Path, to: Path) -> None:
        """The copy lacks the last saving that a cabinet does when it is stopped properly."""
        if not (self._cabinet.writer and self._cabinet.writer.wait(60)):
            raise TimeoutError(f"Nothing is being saved in {folder}.")
        shutil.copytree(folder, to)


class Evening:
    def __init__(self, seed: int, folder: Path) -> None:
        self._luck = luck = Random(seed)
        self.kind = KINDS[seed % len(KINDS)]
        self.pads = range(1, luck.choice((4, 6, 8)) + 1)
        self.happened: Counter[str] = Counter()
        """How often each lapse and mishap has come about."""
        self._folder, self._config = folder, folder / "config.toml"
        self._config.write_text(
            f"[table]\nfill_to = {luck.choice((2, 3, 4))}\n"
            f"[credits]\nprice = {luck.choice((1, 2))}\ncup_price = {luck.choice((3, 7))}\n"
            + "".join(f"[seats.{pad}]\n" for pad in self.pads)
        )
        self.guests = self._invite()
        self._walks_out = luck.random() < 0.15
        self._coins_at_once = 2 if seed % 3 == 0 else 1
        """Some guests overpay, which leaves credits for a power cut to lose."""
        self._mishap_ns = self._next_mishap_ns(0)
        self._busy_ns: defaultdict[int, int] = defaultdict(int)
        """Until when each pad is held down, stuck or chattering."""
        self._down_ns: dict[int, int] = {}
        self._working_ns: dict[int, int] = {}
        """From when each pad that has been leant on, stuck or chattering can be relied on again."""
        self._coin_ns = self._started_ns = self._due_ns = 0
        self.data_dir = folder / "data"
        self.cabinet = self._switch_on()

    @property
    def now_ns(self) -> int:
        """The time since the evening began. The cabinet's own clock starts again after a power cut."""
        return self._started_ns + self.cabinet.now_ns

    def is_down(self, pad: int, for_ns: int) -> bool:
        """Whether it is down now, and has been for that long."""
        return self._down_ns.get(pad, NEVER) + for_ns <= self.now_ns < self._busy_ns[pad]

    def is_trying(self, guest: CarelessGuest) -> bool:
        """Whether they are at a pad that works, and are paying attention."""
        return self.now_ns >= max(guest.away_until_ns, self._working_ns.get(guest.pad, 0))

    def run(self) -> Iterator[list[Any]]:
        """Yields the events of each tick, until the guests have gone and the cabinet is in attract mode."""
        try:
            while self.guests or not isinstance(self.cabinet.arcade.showing, Attract):
                yield (events := self.cabinet.step(self._due_ns - self._started_ns))
                if any(event.kind == "act" for event in events):
                    for guest in self.guests:
                        guest.forget_game()
                if self.guests and self.now_ns >= self._mishap_ns:
                    yield from self._mishap()
                self._due_ns = self._act() if self.guests else self.now_ns + 10 * SECOND
        finally:
            self.cabinet.close()

    def _invite(self) -> list[CarelessGuest]:
        luck = self._luck
        choice = luck.choice([*listed_games(), *VARIANTS]) if self.kind == SINGLE else self.kind
        wants = (choice, *([YES] if luck.random() < 0.3 else []))
        count = {SPRINT: 1, TEAMS: luck.choice((2, 3, 4))}.get(self.kind, luck.choice((1, 2, 3, 5)))
        pads = luck.sample(self.pads, len(self.pads))
        arrivals_ns = [luck.randrange(2 * SECOND) for _ in range(count)]
        if luck.random() < 0.4:
            arrivals_ns.append(luck.randrange(OPEN_NS))
        return [CarelessGuest(luck, pad, wants, at_ns) for pad, at_ns in zip(pads, arrivals_ns, strict=False)]

    def _switch_on(self) -> _Cabinet:
        seed = self._luck.getrandbits(32)
        return _Cabinet(walk_up=True, seed=seed, config=self._config, data_dir=self.data_dir)

    def _act(self) -> int:
        """The guests do whatever is due. Returns when they next will."""
        now_ns, showing = self.now_ns, self.cabinet.arcade.showing
        if now_ns >= OPEN_NS and (self._walks_out or isinstance(showing, Attract | Awards)):
            self.guests = []
        if isinstance(showing, Payment) and now_ns >= self._coin_ns and any(map(self.is_trying, self.guests)):
            for _ in range(self._coins_at_once):
                self.cabinet.coin()
            self._coin_ns = now_ns + SECOND
        due_ns = [self._guest_acts(guest, showing, now_ns) for guest in self.guests]
        return min(now_ns + SECOND, self._mishap_ns, *due_ns)

    def _guest_acts(self, guest: CarelessGuest, showing: object, now_ns: int) -> int:
        if now_ns >= guest.lapse.at_ns:
            self._lapse(guest)
        if now_ns < (free_ns := max(guest.away_until_ns, self._busy_ns[guest.pad])):
            return free_ns
        seat = self.cabinet.arcade.state.guests.moves.seat_at(guest.pad)
        at_ns = self._started_ns + guest.next_slap_ns(showing, seat, self.cabinet.now_ns)
        if at_ns > now_ns:
            return at_ns
        self._press(guest.pad, 60 * MS)
        guest.slapped(self.cabinet.now_ns)
        return NEVER

    def _lapse(self, guest: CarelessGuest) -> None:
        lapse = guest.take_lapse()
        self.happened[lapse.kind] += 1
        if lapse.kind == "lean":
            self._press(guest.pad, lapse.lasts_ns)
        elif lapse.kind == "change pads":
            pad = self._luck.choice(self.pads)
            for other in self.guests:
                if other.pad == pad:
                    self._move(other, guest.pad, lapse.lasts_ns)
            self._move(guest, pad, lapse.lasts_ns)
        else:
            guest.away_until_ns = self.now_ns + lapse.lasts_ns

    def _move(self, guest: CarelessGuest, pad: int, takes_ns: int) -> None:
        guest.pad, guest.away_until_ns = pad, max(guest.away_until_ns, self.now_ns + takes_ns)
        guest.forget_game()

    def _press(self, pad: int, lasts_ns: int) -> None:
        if self.now_ns >= self._busy_ns[pad]:
            self.cabinet.hold(pad, lasts_ns / MS)
            self._occupy(pad, lasts_ns)

    def _occupy(self, pad: int, lasts_ns: int) -> None:
        self._down_ns[pad], self._busy_ns[pad] = self.now_ns, self.now_ns + lasts_ns + 10 * MS
        if lasts_ns >= SECOND:
            self._working_ns[pad] = self._busy_ns[pad] + _FREE_AGAIN_NS

    def _next_mishap_ns(self, after_ns: int) -> int:
        return after_ns + SECOND + round(self._luck.expovariate(1 / _MISHAPS_APART_S) * SECOND)

    def _mishap(self) -> Iterator[list[Any]]:
        luck, self._mishap_ns = self._luck, self._next_mishap_ns(self.now_ns)
        kind = luck.choices(("passer-by", "stuck pad", "chatter", "power cut"), (4, 2, 1, 1.5))[0]
        self.happened[kind] += 1
        if kind == "passer-by":
            self._press(luck.choice(self.pads), luck.choice((60, 400)) * MS)
        elif kind == "stuck pad":
            self._stick(luck.choice(self.guests))
        elif kind == "chatter":
            self._chatter(luck.choice(self.pads))
        else:
            self._cut_power()
            yield self.cabinet.step(self.cabinet.now_ns)

    def _stick(self, guest: CarelessGuest) -> None:
        """The guest tries another pad after a while, if one is free."""
        luck = self._luck
        self._press(guest.pad, luck.choice((15, 60, 400)) * SECOND)
        if free := [pad for pad in self.pads if all(other.pad != pad for other in self.guests)]:
            self._move(guest, luck.choice(free), luck.choice((2, 5, 25)) * SECOND)

    def _chatter(self, pad: int) -> None:
        if self.now_ns >= self._busy_ns[pad]:
            for step in range(100):
                self.cabinet.edge(pad, "slap", step % 2 == 0, self.cabinet.now_ns + step * 10 * MS)
            self._occupy(pad, SECOND)

    def _cut_power(self) -> None:
        """Some guests take a while to notice that it is back. A pad that was down is still down."""
        now_ns, before = self.now_ns, self.data_dir
        self.data_dir = self._folder / f"data-{self.happened['power cut']}"
        self.cabinet.copy_disk(before, self.data_dir)
        self.cabinet.close()
        self.cabinet, self._started_ns = self._switch_on(), now_ns
        busy_ns, self._busy_ns = self._busy_ns, defaultdict(int)
        for pad, until_ns in busy_ns.items():
            if until_ns > now_ns + SECOND:
                self._press(pad, until_ns - now_ns)
        for guest in self.guests:
            self._move(guest, guest.pad, self._luck.choice((1, 1, 5, 40)) * SECOND)
            guest.slapped(-NEVER)
