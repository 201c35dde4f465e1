"""Runs one act or one game at a time, and asks the table of routes in `modes/` what follows it."""

from cabinet.arcade.acts.act import Act
from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.acts.long_presses import LongPresses
from cabinet.arcade.acts.service_code import CodeEntry
from cabinet.arcade.bots.crowd import Bots
from cabinet.arcade.events import Demo, Entered, act_name
from cabinet.arcade.modes import idle, service
from cabinet.arcade.modes.catalogue import ROUTES
from cabinet.arcade.modes.route import Deal, Next
from cabinet.arcade.state import ArcadeState
from cabinet.arcade.table.table import Table
from cabinet.games.events import Event
from cabinet.games.game import Game, replay
from cabinet.timing.edges import Press
from cabinet.timing.units import NEVER


class Flow:
    """Either a table (a game in play) or an act (a screen between games) is showing, and never both."""

    def __init__(self, state: ArcadeState, *, hosted: bool) -> None:
        self.state, self.hosted = state, hosted
        self.bots = Bots()
        self.table: Table | None = None
        """The game that people are playing, if any."""
        self._deal: Deal | None = None
        """How the table was set up, and what follows it."""
        self.demo: Table | None = None
        """The game that bots play in attract mode."""
        self.act: Act | None = None
        self.code: CodeEntry | None = None
        """The service code that may be being tapped."""
        self.long_presses = LongPresses()

    def advance(self, to_ns: int) -> None:
        """Acts on every deadline up to that time, in order."""
        while (due_ns := self.due_ns) <= to_ns:
            table = self.table or self.demo
            if self.code and due_ns == self.code.opens_ns:
                self.open_service(due_ns, by_button=False)
            elif table and due_ns == table.due_ns:
                table.expire()
            elif self.act and due_ns == self.act.due_ns:
                self.go(self.act.step(None), due_ns)
            elif self.act:
                held = self.long_presses.take()
                self.go(ROUTES[type(self.act)].held(self.state, self.act, held, due_ns), due_ns)
            else:
                self._leave_table(due_ns)
            self.after_table_changed(due_ns)

    @property
    def due_ns(self) -> int:
        """When something next happens without a press."""
        if self.act:
            other_ns = self.demo.due_ns if self.demo else self.code.opens_ns if self.code else NEVER
            return min(self.act.due_ns, other_ns, self.long_presses.due_ns)
        if self.table is None or self._deal is None:
            return NEVER
        view = self.table.game.view
        if view.winners and self.hosted:
            return view.since_ns + view.verdict_ns + self._deal.winners_ns
        return self.table.due_ns

    def take_events(self) -> list[Event]:
        events, self.state.events = self.state.events, []
        if self.demo:
            events += [Demo(event.time_ns, event) for event in self.demo.take_events()]
        return events + self.table.take_events() if self.table else events

    def press(self, act: Act, press: Press) -> None:
        self.long_presses.on_press(press)
        self.go(ROUTES[type(act)].on_press(self.state, act, press).step(press), press.time_ns)

    def refresh_act(self, now_ns: int) -> None:
        """Lets the act see what has changed around it, such as the credits."""
        if self.act:
            self.go(self.act, now_ns)

    def go(self, following: Next, now_ns: int) -> None:
        """Shows an act or deals a game. An act that is done gives way to whatever its route says comes next."""
        if following is None:
            self.go(idle.rest(self.state, now_ns), now_ns)
        elif isinstance(following, Deal):
            self._open_table(following, now_ns)
        else:
            route = ROUTES[type(following)]
            act = route.update(self.state, following, now_ns)
            if act.done:
                self.go(route.after(self.state, act, now_ns), now_ns)
            else:
                self._show(act, now_ns)

    def _show(self, act: Act, now_ns: int) -> None:
        if type(act) is not type(self.act):
            self._clear()
            self.state.events.append(Entered(now_ns, act_name(type(act))))
        if isinstance(act, Attract) and (act.page == "demo") != (self.demo is not None):
            self._clear()
            if act.page == "demo":
                setup = idle.demo_setup(self.state, act)
                self.demo = Table(Game(setup, act.since_ns), self.bots, dict.fromkeys(setup.seats, "medium"), None)
        self.act = self.code.held_open(act) if self.code else act

    def _open_table(self, deal: Deal, now_ns: int) -> None:
        self._clear()
        self.code, self._deal, self.long_presses = None, deal, LongPresses()
        if self.hosted:
            self.state.events.append(Entered(now_ns, "play"))
        game = replay(deal.resumes.ending_at(now_ns)) if deal.resumes else Game(deal.setup, now_ns)
        stand_in = self.state.owner_settings.bot_level if self.hosted else None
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

    def after_table_changed(self, now_ns: int) -> None:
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
        self.go(deal.then(self.state, table, now_ns), now_ns)

    def open_service(self, now_ns: int, *, by_button: bool) -> None:
        """A game in play is offered again afterwards."""
        if self.table and self.table.game.view.winners:
            self._leave_table(now_ns)
        if self.table:
            self.state.set_aside(self.table.saved)
        elif self.act:
            ROUTES[type(self.act)].cut_short(self.state, self.act, now_ns)
        self.code = None
        self.go(service.open_menu(self.state, now_ns, by_button=by_button), now_ns)

    def _clear(self) -> None:
        self.state.events = self.take_events()
        self.table = self.demo = self.act = None
        self.bots.rest()
