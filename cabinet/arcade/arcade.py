"""The arcade as the main loop sees it. It sends each press to the act, the game or the till that it is for.

Invariant: it is given presses in time order, and is never advanced past a press still to come.
"""

from collections.abc import Mapping
from functools import partial

from cabinet.arcade.acts.act import Act
from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.acts.offer import Offer
from cabinet.arcade.acts.service import Service
from cabinet.arcade.acts.service_code import CodeEntry
from cabinet.arcade.credits import paying
from cabinet.arcade.credits.ledger import Ledger
from cabinet.arcade.flow import Flow
from cabinet.arcade.modes import service, single_game
from cabinet.arcade.modes.catalogue import ROUTES
from cabinet.arcade.modes.route import Deal
from cabinet.arcade.scores.records import Records
from cabinet.arcade.seats.moves import Moves
from cabinet.arcade.settings.owner import OwnerSettings, Party
from cabinet.arcade.settings.settings import Settings
from cabinet.arcade.state import ArcadeState
from cabinet.arcade.table.phones import Phones
from cabinet.arcade.table.play import Play
from cabinet.arcade.table.saved_game import Kept, SavedGame
from cabinet.arcade.table.table import Table
from cabinet.games.events import Event
from cabinet.games.setup import Setup
from cabinet.support.structs import replace
from cabinet.timing.edges import CardTap, Fault, LoosePress, Press, Signal, Touch, is_slap
from cabinet.timing.units import NEVER, SECOND

REMATCH_AFTER_NS = 4 * SECOND
"""At a table with no awards, this is long enough to see who won, and for hands to stop slapping."""


class Arcade:
    """With no `settings`, it hosts nobody: it plays only the game that `start` is given, and its rematches.

    With no `records` it keeps no high scores. With no `phones`, games with private hands are played without them.
    """

    def __init__(
        self,
        settings: Settings | None = None,
        seed: int = 0,
        now_ns: int = 0,
        records: Records | None = None,
        phones: Phones | None = None,
        unfinished: SavedGame | None = None,
        kept: Kept | None = None,
    ) -> None:
        kept = kept or Kept()
        self.state = ArcadeState(
            settings=settings or Settings(),
            seed=seed,
            records=records or Records(keeps_scores=False),
            phones=phones,
            unfinished=unfinished,
            cup=kept.cup,
            ledger=Ledger(kept.till),
        )
        self.state.guests.seat(unfinished.characters if unfinished else {})
        self.records = records
        self.hosted = settings is not None
        self._flow = Flow(self.state, hosted=self.hosted)
        self.bots = self._flow.bots
        self.code_tapped_ns = -NEVER
        """When a service code was last being tapped, which excuses the pad that is held down for it."""
        if self.hosted:
            self.rest(now_ns)

    @property
    def table(self) -> Table | None:
        """The game that people are playing, if any."""
        return self._flow.table

    @property
    def settings(self) -> Settings:
        return self.state.settings

    @settings.setter
    def settings(self, settings: Settings) -> None:
        self.state.settings = settings

    @property
    def owner_settings(self) -> OwnerSettings:
        return self.settings.owner_settings

    def start(self, setup: Setup, bots: Mapping[int, str], now_ns: int) -> None:
        self._flow.go(
            Deal(setup, bots, partial(single_game.after_game, Party.at(self.state.owner_settings))), now_ns
        )

    def rest(self, now_ns: int) -> None:
        """Goes to attract mode, or to the offer of a game that was cut short."""
        self._flow.go(None, now_ns)

    def welcome(self, now_ns: int) -> None:
        """On a cabinet that has never finished a game, offer to check the sound, the picture and the pads."""
        if isinstance(self._flow.act, Attract) and self.records and not self.records.plays.total():
            self._flow.go(service.open_welcome(self.state, now_ns), now_ns)

    def touch(self, touch: Touch, *, by_bot: bool) -> None:
        self.advance(touch.time_ns)
        press = touch if isinstance(touch, Press) and not by_bot else None
        # In the button test, a coin is only counted on the screen.
        if touch.button == "coin" and not (isinstance(self._flow.act, Service) and self._flow.act.page == "test"):
            if press:
                paying.add_credit(self.state, press.time_ns)
                self._flow.refresh_act(press.time_ns)
        elif isinstance(self._flow.act, Service):
            if press:
                self._flow.press(self._flow.act, press)
        elif touch.button == "service":
            if press and self.hosted:
                self._flow.open_service(press.time_ns, by_button=True)
        elif by_bot:
            if table := self.table or self._flow.demo:
                table.touch(touch, by_bot=True)
        elif touch.seat not in self.owner_settings.unused:
            self._guest_touched(touch)
        self._flow.after_table_changed(touch.time_ns)

    def signal(self, signal: Signal) -> None:
        self.advance(signal.time_ns)
        if self._flow.act:
            self._flow.go(ROUTES[type(self._flow.act)].on_press(self.state, self._flow.act, signal), signal.time_ns)
        elif self.table and isinstance(signal, CardTap) and signal.seat in self.table.lineup.people:
            self.table.choose(signal.seat, signal.place)

    def found_button(self, name: str, now_ns: int) -> None:
        """A USB button with no seat has been pressed."""
        if isinstance(self._flow.act, Service):
            self.signal(LoosePress(now_ns, name))

    def update_pads(self, held_ns: Mapping[int, int], faults: list[Fault], now_ns: int) -> None:
        """Call this on every tick. `held_ns` has the time at which each slap button that is down went down."""
        moves = self.state.guests.moves
        moves.update_pads(held_ns, faults, now_ns)
        if moves.borrowed and not isinstance(self._flow.act, Service):
            held_ns, faults = moves.held_by_seat(held_ns), [moves.fault_by_seat(fault) for fault in faults]
        self._flow.long_presses.update_held(held_ns)
        if self._flow.code:
            self._flow.code.update_held(held_ns)
        if self.table:
            self.table.update_held(held_ns, now_ns)
            self.table.update_faults(faults, now_ns)
        elif now_ns > -NEVER:  # The time is unknown until every source has reported once.
            self._flow.refresh_act(now_ns)

    def presented(self, seen_ns: int) -> None:
        """What is showing now reaches the players' eyes at `seen_ns`."""
        if table := self.table or self._flow.demo:
            table.presented(seen_ns)

    def advance(self, to_ns: int) -> None:
        """Acts on every deadline up to that time, in order."""
        self._flow.advance(to_ns)

    @property
    def due_ns(self) -> int:
        """When something next happens without a press."""
        return self._flow.due_ns

    @property
    def moves(self) -> Moves | None:
        """Which pads play which seats. It is None when every pad is its own, as in a lap or the service menu."""
        moves, table = self.state.guests.moves, self.table
        if not moves.borrowed or isinstance(self._flow.act, Service) or (table and table.running_a_lap):
            return None
        return moves

    @property
    def choosing(self) -> bool:
        return isinstance(self._flow.act, Lobby)

    def unseat(self, seat: int, now_ns: int) -> None:
        """Takes a faulty pad out of the lobby, because it may have joined by itself."""
        if isinstance(lobby := self._flow.act, Lobby) and seat in lobby.party.people:
            people = tuple(other for other in lobby.party.people if other != seat)
            moved = {other: vote for other, vote in lobby.moved.items() if other != seat}
            self._flow.go(
                replace(lobby, party=replace(lobby.party, people=people), moved=moved) if people else None, now_ns
            )

    def code_digits(self, now_ns: int) -> int:
        """How many digits of a service code have been begun, right or wrong."""
        return self._flow.code.digits(now_ns) if self._flow.code else 0

    def wants_quick_taps(self, now_ns: int) -> bool:
        """Whether two slaps close together on one pad may both be meant."""
        tapping_code = self._flow.code is not None and self._flow.code.under_way(now_ns)
        return tapping_code or self.wants_releases or isinstance(self._flow.act, Service)

    @property
    def wants_releases(self) -> bool:
        return self.table is not None and self.table.game.view.reads_releases

    @property
    def showing(self) -> Act | Play:
        if self.table:
            return self.table.showing(self._rematch_ns, self._free_pads(self.table))
        assert self._flow.act is not None, "an arcade with no settings is started at a table"
        if isinstance(self._flow.act, Attract) and self._flow.demo:
            return replace(self._flow.act, demo=self._flow.demo.showing())
        return self._flow.act

    def take_events(self) -> list[Event]:
        return self._flow.take_events()

    @property
    def _rematch_ns(self) -> int:
        if self.hosted or not (self.table and self.table.game.view.winners):
            return NEVER
        return self.table.game.view.since_ns + REMATCH_AFTER_NS

    def _guest_touched(self, touch: Touch) -> None:
        """The touch comes with its pad's number. From here on, it has the seat that the pad plays."""
        if is_slap(touch) and (seat := self._seat_to_move(touch.seat)):
            self.state.guests.moves.borrow(touch.seat, seat)
            if self.table:
                self.table.on_move(seat, touch)
                return
        if moves := self.moves:
            if is_slap(touch):
                moves.on_slap(touch.seat)
            touch = replace(touch, seat=moves.seat_at(touch.seat))
        if self.table:
            self._touch_table(self.table, touch)
        elif self._flow.act and isinstance(touch, Press):
            self._feed_code(touch)
            self._flow.press(self._flow.act, touch)

    def _touch_table(self, table: Table, touch: Touch) -> None:
        table.touch(touch, by_bot=False)
        if is_slap(touch) and touch.time_ns >= self._rematch_ns:
            self.start(
                replace(table.game.setup, seed=self.state.seed, tops={}), table.lineup.bot_kinds, touch.time_ns
            )

    def _seat_to_move(self, pad: int) -> int | None:
        """The seat that a slap on that pad takes over, if the pad is free and a player's own has failed."""
        moves, table = self.state.guests.moves, self.table
        if isinstance(self._flow.act, Offer):
            people = self._flow.act.summary.people
            return moves.seat_for(pad, people) if moves.is_free(pad, people) else None
        if table and self.hosted and not (table.game.view.winners or table.running_a_lap):
            return (
                moves.seat_for(pad, table.lineup.still_in, table.lineup.stand_ins)
                if moves.is_free(pad, table.lineup.people)
                else None
            )
        return None

    def _free_pads(self, table: Table) -> tuple[int, ...]:
        if not (self.hosted and table.pause and table.pause.reason == "fault"):
            return ()
        return tuple(
            pad for pad in self.owner_settings.pads if self.state.guests.moves.is_free(pad, table.lineup.people)
        )

    def _feed_code(self, press: Press) -> None:
        """Any slap in attract mode may be the start of the service code."""
        if isinstance(self._flow.act, Attract):
            self._flow.code = CodeEntry(self.owner_settings.service_code, press) if is_slap(press) else None
        elif self._flow.code:
            self._flow.code.on_press(press)
            if not self._flow.code.spoiled:
                self.code_tapped_ns = press.time_ns
