"""One game with real guests at it: bots, people who wander off and come back, latecomers and pauses.

Invariant: a pause never undoes a race that was run fairly, and a fault never costs anybody a letter.
"""

from collections.abc import Collection, Mapping

from cabinet.arcade.bots.crowd import Bots
from cabinet.arcade.events import Abandoned
from cabinet.arcade.scores.remembered import Ghost
from cabinet.arcade.table.coach import Coach
from cabinet.arcade.table.drumming import Drumming
from cabinet.arcade.table.holds import Holds
from cabinet.arcade.table.lineup import Lineup
from cabinet.arcade.table.memory import Memory
from cabinet.arcade.table.pause import Pause
from cabinet.arcade.table.pauses import Effect, GiveUp, GoOn, Pauses, SeatBots, ShowHands, Stop
from cabinet.arcade.table.phones import Phones
from cabinet.arcade.table.play import Play
from cabinet.arcade.table.presence import Presence
from cabinet.arcade.table.private_hands import PrivateHands
from cabinet.arcade.table.saved_game import SavedGame
from cabinet.arcade.table.sight import Sight
from cabinet.games.events import Event, Returned, StoodIn
from cabinet.games.game import Game
from cabinet.games.inputs import Absence, Halt, Handicaps, Held, Input, OpenHands, Resume, StandIn
from cabinet.games.race import seats_of
from cabinet.games.setup import has_secrets
from cabinet.support.structs import replace
from cabinet.timing.edges import Fault, Press, Touch, is_slap
from cabinet.timing.units import NEVER


class Table:
    def __init__(
        self,
        game: Game,
        bots: Bots,
        bot_kinds: Mapping[int, str],
        stand_in: str | None,
        *,
        phones: Phones | None = None,
        memory: Memory | None = None,
        mixed_ages: bool = False,
        ghost: Ghost | None = None,
    ) -> None:
        """`stand_in` is the kind of bot that takes an absent person's seat. With None, no bot ever does."""
        self.game, self.lineup = game, Lineup(game, bots, bot_kinds, stand_in)
        self.abandoned = False
        self.history: list[Event] = game.take_events()
        """Every event of this game so far."""
        self._bots = bots
        self._hosted = stand_in is not None and bool(self.lineup.people)
        setup, memory = game.setup, memory or Memory()
        secret = self.lineup.people and has_secrets(setup.game, setup.options)
        self._pauses = Pauses(PrivateHands(phones) if phones and secret else None)
        self._sight = Sight(game)
        self._presence = Presence(setup, self.lineup.people, game.now_ns)
        self._holds = Holds()
        self._drumming = Drumming()
        self._coach = Coach(game, memory, mixed_ages=mixed_ages)
        self._events_taken = 0
        self._ghost = ghost
        bots.level = memory.level
        self.lineup.seat_bots()
        self._update_handicaps(self.history[-1])

    @property
    def pause(self) -> Pause | None:
        return self._pauses.current

    @property
    def cooling(self) -> Collection[int]:
        """The seats whose pads are ignored for drumming."""
        return self._drumming.cooling

    @property
    def phones(self) -> Phones | None:
        """The phones, while the hands are on them."""
        return self._pauses.private.phones if self._pauses.private else None

    @property
    def running_a_lap(self) -> bool:
        """In a lap, the runner slaps every pad in turn, so a slap says nothing about whose pad it is."""
        return self.game.view.any_pad and not self.pause

    def touch(self, touch: Touch, *, by_bot: bool) -> None:
        seat, lap = touch.seat, self.running_a_lap
        if by_bot:
            if self.lineup.is_bot(seat) or lap:
                self._feed(touch)
        elif seat in self.lineup.people and not (lap and seat in self.lineup.stand_ins):
            if isinstance(touch, Press):
                self._presence.touched(touch)
            if is_slap(touch):
                self._slapped(touch)
            elif not (self.pause or seat in self.lineup.stand_ins):
                self._feed(touch)
        elif lap:
            self._feed(touch)
        elif is_slap(touch) and self._hosted:
            self._newcomer(touch)

    def _slapped(self, slap: Press) -> None:
        seat, now_ns, view, rulings = slap.seat, slap.time_ns, self.game.view, self.game.setup.rulings
        if self.pause:
            self._slapped_in_pause(self.pause, slap)
            return
        may_pause = self._hosted and not view.winners
        may_be_drumming = may_pause and rulings.hosting and seat in {*self.lineup.playing, *self.lineup.stand_ins}
        if may_be_drumming and self._drumming.is_echo(slap, view.taps):
            self._holds.begin(slap, paused=False)
            return
        if may_be_drumming and self._drumming.ignores(slap, view.taps):
            if self.game.setup.spec.everyone_races:
                self.stand_in_for(seat, now_ns, "cooling")
            return
        if may_pause:
            self._holds.begin(slap, paused=False)
        # A slap that only says "I am back" must not be a false call, and one that races must count.
        if self._return_seat(seat, now_ns) and not (view.racing or self._presence.answers_a_match(slap)):
            return
        self._feed(slap)
        # If this slap is a false call, its verdict waits to see whether it is really the start of a hold.
        if rulings.hosting and self._holds.may_take_back(seat):
            changes = self.game.changes
            self._feed(Held(now_ns, seat, down=True))
            if self.game.changes != changes:
                self._holds.in_doubt.add(seat)

    def _slapped_in_pause(self, pause: Pause, slap: Press) -> None:
        # A vote that comes a moment late must not take back the seat that the table has just given to a bot.
        just_replaced = pause.reason == "phone" and slap.seat in pause.seats
        if slap.seat not in self.cooling and not just_replaced:
            self._return_seat(slap.seat, slap.time_ns)
        if pause.enough:
            self._holds.begin(slap, paused=True)
        self._apply(self._pauses.on_player(pause, slap))

    def _newcomer(self, slap: Press) -> None:
        """They play next, and cannot answer for those who are playing now."""
        self.lineup.waiting.add(slap.seat)
        if self.pause:
            self._pauses.on_newcomer(self.pause, slap)
        else:
            self._presence.wanted(slap.time_ns)

    def on_move(self, seat: int, slap: Press) -> None:
        """That seat's player has slapped a free pad, and plays on from it. The slap itself is no call."""
        self.lineup.waiting.discard(slap.seat)
        self._presence.touched(replace(slap, seat=seat))
        self._return_seat(seat, slap.time_ns)
        self._pauses.on_move(seat, slap.time_ns)

    def choose(self, seat: int, place: int) -> None:
        """Turns a tap on a phone's card into as many picks as it takes to move the marker there."""
        own = self.game.view_for(seat).seats[seat]
        if own.marker is not None and own.hand and seat not in self.lineup.stand_ins:
            for _ in range((place - own.marker) % len(own.hand)):
                self._feed(Press(self.game.now_ns, seat, "pick"))

    def resume(self, now_ns: int) -> None:
        """Carries on a game that was replayed from its journal, without announcing its past events again."""
        self._events_taken = len(self.history)
        if self._pauses.private:
            self._pauses.private.resumed = True
        away = {event.seat: event.kind for event in self.history if isinstance(event, StoodIn | Returned)}
        self._apply(self._pauses.begin(Pause("asked", now_ns).counted_down(now_ns)))
        for seat in (seat for seat, latest in away.items() if latest == StoodIn.kind):
            self._feed(StandIn(now_ns, seat, None))

    def update_held(self, held_ns: Mapping[int, int], now_ns: int) -> None:
        """`held_ns` has the slap buttons that are down. The others were let go by `now_ns`."""
        self._holds.update_held(held_ns, max(now_ns, self.game.now_ns))

    def update_faults(self, faults: list[Fault], now_ns: int) -> None:
        """Call this with the current faults before the game is advanced past the time at which they began."""
        if faults or self.pause:
            playing = set() if self.game.view.winners else self.lineup.playing
            self._apply(
                self._pauses.on_faults(faults, playing, len(self.lineup.present), max(now_ns, self.game.now_ns))
            )

    def _apply(self, effect: Effect) -> None:
        match effect:
            case Stop(time_ns):
                if not self.game.halted:
                    self._feed(Halt(time_ns))
                self._bots.rest()
                self._sight.take()
                self._holds.halted()
            case GoOn(time_ns):
                self._holds.halted()
                self._presence.restart(time_ns)
                self._feed(Resume(time_ns))
            case GiveUp(time_ns):
                self.abandoned = True
                self.history.append(Abandoned(time_ns))
            case ShowHands(time_ns):
                self._open_hands(time_ns)
            case SeatBots(time_ns, seats):
                for seat in seats:
                    self.stand_in_for(seat, time_ns)

    def stand_in_for(self, seat: int, now_ns: int, why: Absence = "fault") -> None:
        if self.lineup.hand_over(seat):
            self._feed(StandIn(now_ns, seat, why))

    def _return_seat(self, seat: int, now_ns: int) -> bool:
        """Takes the seat back from its stand-in. Returns False if it had none."""
        if returned := self.lineup.take_back(seat):
            self._feed(StandIn(now_ns, seat, None))
        return returned

    def presented(self, seen_ns: int) -> None:
        """What is showing now reaches the players' eyes at `seen_ns`."""
        if self.pause is None:
            seen_ns = max(seen_ns, self.reveal_ns or seen_ns)
            self._bots.watch(self.game, seen_ns)
            self._sight.presented(seen_ns)

    @property
    def reveal_ns(self) -> int | None:
        """When the hands that have been sent to the phones turn up, or turned up."""
        return self._pauses.private.reveal_ns(self.game.view, self.lineup.present) if self._pauses.private else None

    @property
    def saved(self) -> SavedGame:
        return SavedGame(self.game.journal(), self.lineup.bot_kinds)

    @property
    def due_ns(self) -> int:
        if self.pause:
            return NEVER if self.abandoned else min(self.pause.due_ns, self._holds.due_ns)
        due_ns = min(self.game.deadline_ns, self._sight.due_ns)
        if not self._hosted or self.game.view.winners:
            return due_ns
        guests_ns = min(self._holds.due_ns, self._drumming.due_ns, self._presence.asks_ns)
        return min(due_ns, max(guests_ns, self.game.now_ns))

    def expire(self) -> None:
        """Act on whatever is due at `due_ns`."""
        now_ns = self.due_ns
        if self.pause:
            self._expire_pause(self.pause, now_ns)
        elif now_ns == self.game.deadline_ns:
            self.game.advance(now_ns)
            self._collect_events()
            self._pause_if_wanted(now_ns)
        elif now_ns == self._sight.due_ns and (shown := self._sight.take()):
            self._feed(shown)
        elif self._holds.due_ns <= now_ns:
            self._hold_ended(*self._holds.take(), now_ns)
        elif self._drumming.due_ns <= now_ns:
            self._return_seat(self._drumming.take_cooled(), now_ns)
        else:
            self._presence.asked()
            self._apply(self._pauses.begin(Pause("anyone", now_ns, wanted_ns=now_ns)))

    def _expire_pause(self, pause: Pause, now_ns: int) -> None:
        if now_ns != self._holds.due_ns:
            self._apply(self._pauses.on_deadline(pause, now_ns))
            return
        seat, long_enough = self._holds.take()
        if long_enough:
            self._apply(self._pauses.on_long_hold(pause, seat, now_ns))

    def _hold_ended(self, seat: int, long_enough: bool, now_ns: int) -> None:
        in_doubt, view = seat in self._holds.in_doubt, self.game.view
        if not long_enough:
            if in_doubt:
                self._holds.in_doubt.remove(seat)
                self._feed(Held(now_ns, seat, down=False))
            return
        self._holds.count_pause(seat)
        self._pauses.asked_by = seat
        # A hand that is holding its button cannot race, so no race may go on without it.
        settled = view.result is not None or seat in seats_of(view.slaps) or view.any_pad
        if in_doubt or (self.game.setup.spec.everyone_races and self.game.setup.rulings.hosting and not settled):
            self._apply(self._pauses.grant(len(self.lineup.present), now_ns))

    def showing(self, rematch_ns: int = NEVER, free_pads: tuple[int, ...] = ()) -> Play:
        setup = self.game.setup
        return Play(
            game=setup.game,
            options=setup.options,
            handicaps=setup.handicaps,
            view=self._sight.shared_view(self.reveal_ns, paused=self.pause is not None),
            bots=tuple(self.lineup.bot_kinds),
            stand_ins=tuple(sorted(self.lineup.stand_ins)),
            waiting=tuple(sorted(self.lineup.waiting)),
            holding_ns=self._holds.since_ns,
            pause_asked_by=self._pauses.asked_by,
            pause=self.pause,
            free_pads=free_pads,
            rematch_ns=rematch_ns,
            handsets=self.phones.handsets if self.phones else {},
            tip=self._coach.tip,
            cooling=self._drumming.cooling,
            mixed_ages=self._coach.mixed_ages,
            ends_ns=self.game.ends_ns,
            times=setup.times,
            teams=setup.teams,
            ghost=self._ghost,
        )

    def take_events(self) -> list[Event]:
        events, self._events_taken = self.history[self._events_taken :], len(self.history)
        return events

    def _open_hands(self, now_ns: int) -> None:
        self._feed(OpenHands(now_ns))
        self._presence.open_hands(self.game.setup)
        self.lineup.seat_bots()

    def _feed(self, item: Input) -> None:
        self.game.feed(item)
        self._collect_events()

    def _collect_events(self) -> None:
        events = self.game.take_events()
        self.history += events
        for event in events:
            self._presence.saw(event)
            if self._hosted:
                self._drumming.saw(event)
                self._coach.saw(event, self.lineup.present, {*self.lineup.bot_kinds, *self.lineup.stand_ins})
        if not self._hosted or self.game.view.winners:
            return
        for event in events:
            self._update_handicaps(event)
            for seat in self._presence.absent:
                self.stand_in_for(seat, self.game.now_ns, "away")

    def _update_handicaps(self, event: Event) -> None:
        if (handicaps := self._coach.handicaps_after(event, self.lineup.people)) is not None:
            self._feed(Handicaps(self.game.now_ns, handicaps))

    def _pause_if_wanted(self, now_ns: int) -> None:
        """A pause begins only at a change of cards that nobody has seen yet."""
        view = self.game.view
        if self._hosted and view.may_pause and view.since_ns == now_ns:
            if self._pauses.asked_by is not None:
                self._apply(self._pauses.grant(len(self.lineup.present), now_ns))
            elif self._presence.deserted(now_ns):
                self._apply(self._pauses.begin(Pause("anyone", now_ns)))
