"""Runs one act or one game at a time, and asks the table of routes in `modes/` what follows it.

Invariant: it is given presses in time order, and is never advanced past a press still to come.
"""

from collections.abc import Mapping
from functools import partial

from cabinet.arcade.acts.act import Act
from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.acts.long_presses import LongPresses
from cabinet.arcade.acts.offer import Offer
from cabinet.arcade.acts.service import Service
from cabinet.arcade.acts.service_code import CodeEntry
from cabinet.arcade.bots.crowd import Bots
from cabinet.arcade.credits import paying
from cabinet.arcade.credits.ledger import Ledger
from cabinet.arcade.events import Demo, Entered, act_name
from cabinet.arcade.modes import idle, service, single_game
from cabinet.arcade.modes.catalogue import ROUTES
from cabinet.arcade.modes.route import Deal, Next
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
from cabinet.games.game import Game, replay
from cabinet.games.setup import Setup
from cabinet.support.structs import replace
from cabinet.timing.edges import CardTap, Fault, LoosePress, Press, Signal, Touch, is_slap
from cabinet.timing.units import NEVER, SECOND

REMATCH_AFTER_NS = 4 * SECOND
"""At a table with no awards, this is long enough to see who won, and for hands to stop slapping."""


class Arcade:
    """Either a table (a game in play) or an act (a screen between games) is showing, and never both.

    With no `settings`, it hosts nobody: it plays only the game that `start` is given, and its rematches. With no
    `records` it keeps no high scores. With no `phones`, games with private hands are played without them.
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
        self.bots = Bots()
        self.table: Table | None = None
        """The game that people are playing, if any."""
        self.hosted = settings is not None
        self._deal: Deal | None = None
        """How the table was set up, and what follows it."""
        self._demo: Table | None = None
        """The game that bots play in attract mode."""
        self._act: Act | None = None
        self._code: CodeEntry | None = None
        self.code_tapped_ns = -NEVER
        """When a service code was last being tapped, which excuses the pad that is held down for it."""
        self._long_presses = LongPresses()
        if self.hosted:
            self.rest(now_ns)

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
        self._go(Deal(setup, bots, partial(single_game.after_game, Party.at(self.state.owner_settings))), now_ns)

    def rest(self, now_ns: int) -> None:
        """Goes to attract mode, or to the offer of a game that was cut short."""
        self._go(None, now_ns)

    def welcome(self, now_ns: int) -> None:
        """On a cabinet that has never finished a game, offer to check the sound, the picture and the pads."""
        if isinstance(self._act, Attract) and self.records and not self.records.plays.total():
            self._go(service.open_welcome(self.state, now_ns), now_ns)

    def touch(self, touch: Touch, *, by_bot: bool) -> None:
        self.advance(touch.time_ns)
        press = touch if isinstance(touch, Press) and not by_bot else None
        # In the button test, a coin is only counted on the screen.
        if touch.button == "coin" and not (isinstance(self._act, Service) and self._act.page == "test"):
            if press:
                paying.add_credit(self.state, press.time_ns)
                self._refresh_act(press.time_ns)
        elif isinstance(self._act, Service):
            if press:
                self._press(self._act, press)
        elif touch.button == "service":
            if press and self.hosted:
                self._open_service(press.time_ns, by_button=True)
        elif by_bot:
            if table := self.table or self._demo:
                table.touch(touch, by_bot=True)
        elif touch.seat not in self.owner_settings.unused:
            self._guest_touched(touch)
        self._after_table_changed(touch.time_ns)

    def signal(self, signal: Signal) -> None:
        self.advance(signal.time_ns)
        if self._act:
            self._go(ROUTES[type(self._act)].on_press(self.state, self._act, signal), signal.time_ns)
        elif self.table and isinstance(signal, CardTap) and signal.seat in self.table.people:
            self.table.choose(signal.seat, signal.place)

    def found_button(self, name: str, now_ns: int) -> None:
        """A USB button with no seat has been pressed."""
        if isinstance(self._act, Service):
            self.signal(LoosePress(now_ns, name))

    def update_pads(self, held_ns: Mapping[int, int], faults: list[Fault], now_ns: int) -> None:
        """Call this on every tick. `held_ns` has the time at which each slap button that is down went down."""
        moves = self.state.guests.moves
        moves.update_pads(held_ns, faults, now_ns)
        if moves.borrowed and not isinstance(self._act, Service):
            held_ns, faults = moves.held_by_seat(held_ns), [moves.fault_by_seat(fault) for fault in faults]
        self._long_presses.update_held(held_ns)
        if self._code:
            self._code.update_held(held_ns)
        if self.table:
            self.table.update_held(held_ns, now_ns)
            self.table.update_faults(faults, now_ns)
        elif now_ns > -NEVER:  # The time is unknown until every source has reported once.
            self._refresh_act(now_ns)

    def presented(self, seen_ns: int) -> None:
        """What is showing now reaches the players' eyes at `seen_ns`."""
        if table := self.table or self._demo:
            table.presented(seen_ns)

    def advance(self, to_ns: int) -> None:
        """Acts on every deadline up to that time, in order."""
        while (due_ns := self.due_ns) <= to_ns:
            table = self.table or self._demo
            if self._code and due_ns == self._code.opens_ns:
                self._open_service(due_ns, by_button=False)
            elif table and due_ns == table.due_ns:
                table.expire()
            elif self._act and due_ns == self._act.due_ns:
                self._go(self._act.step(None), due_ns)
            elif self._act:
                held = self._long_presses.take()
                self._go(ROUTES[type(self._act)].held(self.state, self._act, held, due_ns), due_ns)
            else:
                self._leave_table(due_ns)
            self._after_table_changed(due_ns)

    @property
    def due_ns(self) -> int:
        """When something next happens without a press."""
        if self._act:
            other_ns = self._demo.due_ns if self._demo else self._code.opens_ns if self._code else NEVER
            return min(self._act.due_ns, other_ns, self._long_presses.due_ns)
        if self.table is None or self._deal is None:
            return NEVER
        view = self.table.game.view
        if view.winners and self.hosted:
            return view.since_ns + view.verdict_ns + self._deal.winners_ns
        return self.table.due_ns

    @property
    def moves(self) -> Moves | None:
        """Which pads play which seats. It is None when every pad is its own, as in a lap or the service menu."""
        moves, table = self.state.guests.moves, self.table
        if not moves.borrowed or isinstance(self._act, Service) or (table and table.running_a_lap):
            return None
        return moves

    @property
    def choosing(self) -> bool:
        return isinstance(self._act, Lobby)

    def unseat(self, seat: int, now_ns: int) -> None:
        """Takes a faulty pad out of the lobby, because it may have joined by itself."""
        if isinstance(lobby := self._act, Lobby) and seat in lobby.party.people:
            people = tuple(other for other in lobby.party.people if other != seat)
            moved = {other: vote for other, vote in lobby.moved.items() if other != seat}
            self._go(
                replace(lobby, party=replace(lobby.party, people=people), moved=moved) if people else None, now_ns
            )

    def code_digits(self, now_ns: int) -> int:
        """How many digits of a service code have been begun, right or wrong."""
        return self._code.digits(now_ns) if self._code else 0

    def wants_quick_taps(self, now_ns: int) -> bool:
        """Whether two slaps close together on one pad may both be meant."""
        tapping_code = self._code is not None and self._code.under_way(now_ns)
        return tapping_code or self.wants_releases or isinstance(self._act, Service)

    @property
    def wants_releases(self) -> bool:
        return self.table is not None and self.table.game.view.reads_releases

    @property
    def showing(self) -> Act | Play:
        if self.table:
            return self.table.showing(self._rematch_ns, self._free_pads(self.table))
        assert self._act is not None, "an arcade with no settings is started at a table"
        if isinstance(self._act, Attract) and self._demo:
            return replace(self._act, demo=self._demo.showing())
        return self._act

    def take_events(self) -> list[Event]:
        events, self.state.events = self.state.events, []
        if self._demo:
            events += [Demo(event.time_ns, event) for event in self._demo.take_events()]
        return events + self.table.take_events() if self.table else events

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
        elif self._act and isinstance(touch, Press):
            self._feed_code(touch)
            self._press(self._act, touch)

    def _touch_table(self, table: Table, touch: Touch) -> None:
        table.touch(touch, by_bot=False)
        if is_slap(touch) and touch.time_ns >= self._rematch_ns:
            self.start(replace(table.game.setup, seed=self.state.seed, tops={}), table.bot_kinds, touch.time_ns)

    def _seat_to_move(self, pad: int) -> int | None:
        """The seat that a slap on that pad takes over, if the pad is free and a player's own has failed."""
        moves, table = self.state.guests.moves, self.table
        if isinstance(self._act, Offer):
            people = self._act.summary.people
            return moves.seat_for(pad, people) if moves.is_free(pad, people) else None
        if table and self.hosted and not (table.game.view.winners or table.running_a_lap):
            return (
                moves.seat_for(pad, table.still_in, table.stand_ins) if moves.is_free(pad, table.people) else None
            )
        return None

    def _free_pads(self, table: Table) -> tuple[int, ...]:
        if not (self.hosted and table.pause and table.pause.reason == "fault"):
            return ()
        return tuple(pad for pad in self.owner_settings.pads if self.state.guests.moves.is_free(pad, table.people))

    def _feed_code(self, press: Press) -> None:
        """Any slap in attract mode may be the start of the service code."""
        if isinstance(self._act, Attract):
            self._code = CodeEntry(self.owner_settings.service_code, press) if is_slap(press) else None
        elif self._code:
            self._code.on_press(press)
            if not self._code.spoiled:
                self.code_tapped_ns = press.time_ns

    def _press(self, act: Act, press: Press) -> None:
        self._long_presses.on_press(press)
        self._go(ROUTES[type(act)].on_press(self.state, act, press).step(press), press.time_ns)

    def _refresh_act(self, now_ns: int) -> None:
        """Lets the act see what has changed around it, such as the credits."""
        if self._act:
            self._go(self._act, now_ns)

    def _go(self, following: Next, now_ns: int) -> None:
        """Shows an act or deals a game. An act that is done gives way to whatever its route says comes next."""
        if following is None:
            self._go(idle.rest(self.state, now_ns), now_ns)
        elif isinstance(following, Deal):
            self._open_table(following, now_ns)
        else:
            route = ROUTES[type(following)]
            act = route.update(self.state, following, now_ns)
            if act.done:
                self._go(route.after(self.state, act, now_ns), now_ns)
            else:
                self._show(act, now_ns)

    def _show(self, act: Act, now_ns: int) -> None:
        if type(act) is not type(self._act):
            self._clear()
            self.state.events.append(Entered(now_ns, act_name(type(act))))
        if isinstance(act, Attract) and (act.page == "demo") != (self._demo is not None):
            self._clear()
            if act.page == "demo":
                setup = idle.demo_setup(self.state, act)
                self._demo = Table(Game(setup, act.since_ns), self.bots, dict.fromkeys(setup.seats, "medium"), None)
        self._act = self._code.held_open(act) if self._code else act

    def _open_table(self, deal: Deal, now_ns: int) -> None:
        self._clear()
        self._code, self._deal, self._long_presses = None, deal, LongPresses()
        if self.hosted:
            self.state.events.append(Entered(now_ns, "play"))
        game = replay(deal.resumes.ending_at(now_ns)) if deal.resumes else Game(deal.setup, now_ns)
        stand_in = self.owner_settings.bot_level if self.hosted else None
        self.table = Table(
            game,
            self.bots,
            deal.bots,
            stand_in,
            phones=self.state.phones,
            memory=self.state.guests.memory,
            mixed_ages=deal.mixed_ages,
            ghost=deal.ghost,
        )
        if deal.resumes:
            self.table.resume(now_ns)
        else:
            self.state.seed = deal.setup.seed + 1

    def _after_table_changed(self, now_ns: int) -> None:
        """Leaves a game that has been abandoned, and reports a win to its mode once."""
        table, deal = self.table, self._deal
        if table and table.abandoned:
            self._leave_table(now_ns)
        elif table and deal and deal.won and table.game.view.winners:
            deal.won(self.state, table)
            self._deal = deal._replace(won=None)

    def _leave_table(self, now_ns: int) -> None:
        table, deal = self.table, self._deal
        assert table is not None
        assert deal is not None
        self._clear()  # First, so that the game's last events come before whatever follows announces.
        self._go(deal.then(self.state, table, now_ns), now_ns)

    def _open_service(self, now_ns: int, *, by_button: bool) -> None:
        """A game in play is offered again afterwards."""
        if self.table and self.table.game.view.winners:
            self._leave_table(now_ns)
        if self.table:
            self.state.set_aside(self.table.saved)
        elif self._act:
            ROUTES[type(self._act)].cut_short(self.state, self._act, now_ns)
        self._code = None
        self._go(service.open_menu(self.state, now_ns, by_button=by_button), now_ns)

    def _clear(self) -> None:
        self.state.events = self.take_events()
        self.table = self._demo = self._act = None
        self.bots.rest()
