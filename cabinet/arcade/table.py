"""One game with real guests at it: bots, people who wander off and come back, latecomers and pauses.

Invariant: a pause never undoes a race that was run fairly, and a fault never costs anybody a letter.
"""

from collections import Counter
from collections.abc import Mapping

from cabinet.arcade.bots.crowd import Bots
from cabinet.arcade.events import Abandoned, Returned, StoodIn
from cabinet.arcade.pause import HOLD_TO_PAUSE_NS, MOST_PAUSES, Pause, Reason
from cabinet.arcade.phones import REVEAL_LEAD_NS, Handset, Phones
from cabinet.arcade.play import Play
from cabinet.arcade.presence import Presence
from cabinet.arcade.saved_game import SavedGame
from cabinet.games.events import Event
from cabinet.games.game import Game
from cabinet.games.inputs import Halt, Input, OpenHands, Resume, Shown
from cabinet.games.setup import has_secrets
from cabinet.support.structs import replace
from cabinet.timing.edges import Fault, Press, Touch
from cabinet.timing.units import NEVER

_BETWEEN_RACES = ("deal", "down", "up")


class Table:
    def __init__(
        self,
        game: Game,
        bots: Bots,
        bot_kinds: Mapping[int, str],
        stand_in: str | None,
        phones: Phones | None = None,
    ) -> None:
        """`stand_in` is the kind of bot that takes an absent person's seat. With None, nobody is watched for."""
        self.game, self.bot_kinds = game, bot_kinds
        self.people = tuple(seat for seat in game.setup.seats if seat not in bot_kinds)
        self.stand_ins: set[int] = set()
        self.waiting: set[int] = set()
        self.pause: Pause | None = None
        self.abandoned = False
        self.history: list[Event] = []
        """Every event of this game so far."""
        self._bots, self._stand_in = bots, stand_in
        self._hosted = stand_in is not None and bool(self.people)
        setup = game.setup
        self.phones = phones if self.people and has_secrets(setup.game, setup.options) else None
        """Set while the hands are on phones."""
        self._view = self._sent_view = game.view
        self._presence = Presence(game.setup, self.people, game.now_ns)
        self._reactions: dict[int, Press] = {}
        self._shown: Shown | None = None
        self._holding_ns: dict[int, int] = {}
        self._spent_holds: set[tuple[int, int]] = set()
        self._pauses: Counter[int] = Counter()
        self._pause_asked_by: int | None = None
        self._taken = 0
        bots.seat(bot_kinds, game.setup)
        self._catch_up()

    def touch(self, touch: Touch, *, by_bot: bool) -> None:
        seat, view = touch.seat, self.game.view
        if by_bot:
            if seat in self.bot_kinds or seat in self.stand_ins:
                self._play(touch)
            return
        if isinstance(touch, Press):
            self._presence.touched(touch)
        slap = touch if isinstance(touch, Press) and touch.button == "slap" else None
        if slap and seat in self.stand_ins:
            self.stand_ins.remove(seat)
            self._bots.unseat(seat)
            self.history.append(Returned(slap.time_ns, seat))
            # A slap that only says "I am back" must not be a false call, and one that races must count.
            if not (self.pause or view.stage in ("race", "signal") or self._presence.answers_a_match(slap)):
                return
        if self.pause:
            if slap and slap.time_ns >= self.pause.listens_ns and not self.pause.counting:
                self._answer(self.pause, slap)
        elif view.any_pad or (seat in self.people and seat not in self.stand_ins):
            self._play(touch)
        if slap and seat not in self.people and not view.any_pad and self._hosted:
            self.waiting.add(seat)

    def choose(self, seat: int, place: int) -> None:
        """A card has been tapped on a phone: as many picks as bring the marker there."""
        own = self.game.view_for(seat).seats[seat]
        if own.marker is not None and own.hand and seat not in self.stand_ins:
            for _ in range((place - own.marker) % len(own.hand)):
                self._feed(Press(self.game.now_ns, seat, "pick"))

    def take_up(self, now_ns: int) -> None:
        """The game has been replayed from its journal. Its past is not news, and its last round is void."""
        self._taken = len(self.history)
        self.halt(Pause("asked", now_ns).counted_down(now_ns))

    def holding(self, held_ns: Mapping[int, int]) -> None:
        """Since when each slap button that is down has been."""
        may_ask = self._hosted and not (self.pause or self.game.view.winners)
        self._holding_ns = {
            seat: since_ns
            for seat, since_ns in (held_ns.items() if may_ask else ())
            if seat in self.people
            and self._pauses[seat] < MOST_PAUSES
            and (seat, since_ns) not in self._spent_holds
        }

    def troubled(self, faults: list[Fault], now_ns: int) -> None:
        """The faults that the pads have now. The game has not been advanced past the time they began."""
        if not faults and not self.pause:
            return
        view, now_ns = self.game.view, max(now_ns, self.game.now_ns)
        playing = {seat for seat in self.people if view.seats[seat].letters < len(view.word) or not view.word}
        lost = {
            seat: fault
            for fault in sorted(faults, key=lambda fault: not fault.phone)
            for seat in fault.seats & (playing - self.stand_ins)
            if self.phones or not fault.phone
        }
        pause = self.pause
        if lost and not view.winners:
            worst = min(lost.values(), key=lambda fault: fault.phone)
            reason: Reason = "phone" if worst.phone else "fault"
            seats = tuple(sorted(seat for seat, fault in lost.items() if fault.phone == worst.phone))
            since_ns = pause.since_ns if pause and pause.reason == reason and not pause.counting else now_ns
            self.halt(pause := Pause(reason, since_ns, seats, worst.message))
            for seat in seats:
                if self.phones and worst.phone and now_ns >= pause.listens_ns:
                    self.phones.invite(seat)
        elif pause and pause.for_a_fault:
            self.pause = pause.counted_down(now_ns)

    def halt(self, pause: Pause) -> None:
        """Stop the game at once. The round in hand is void."""
        if self.pause is None:
            self._feed(Halt(pause.since_ns))
            self._bots.rest()
        self.pause, self._shown, self._pause_asked_by, self._holding_ns = pause, None, None, {}

    def stand_in_for(self, seat: int, now_ns: int) -> None:
        if self._stand_in is not None and seat not in self.stand_ins:
            self.stand_ins.add(seat)
            self._bots.add(self._stand_in, seat, self.game.setup)
            self.history.append(StoodIn(now_ns, seat))

    def presented(self, seen_ns: int) -> None:
        """What is showing now reaches the players' eyes at `seen_ns`."""
        if self.pause is None:
            seen_ns = max(seen_ns, self.reveal_ns or seen_ns)
            self._bots.watch(self.game, seen_ns)
            cue_ns = self.game.cue_ns
            if cue_ns is not None and (self._shown is None or self._shown.cue_ns != cue_ns):
                self._shown = Shown(seen_ns, cue_ns)

    @property
    def reveal_ns(self) -> int | None:
        """When the hands that have been sent to the phones turn up, or turned up."""
        view = self.game.view
        return view.since_ns + REVEAL_LEAD_NS if self.phones and view.stage == "up" else None

    @property
    def sheet(self) -> SavedGame:
        return SavedGame(self.game.journal(), self.bot_kinds)

    @property
    def due_ns(self) -> int:
        if self.pause:
            return NEVER if self.abandoned else self.pause.due_ns
        due_ns = min(self.game.deadline_ns, self._shown.time_ns if self._shown else NEVER)
        return min(due_ns, min(self._holding_ns.values()) + HOLD_TO_PAUSE_NS) if self._holding_ns else due_ns

    def expire(self) -> None:
        """Act on whatever is due at `due_ns`."""
        now_ns = self.due_ns
        if self.pause and self.pause.counting:
            self.pause = None
            self._presence.touched(Press(now_ns, 0))
            self._feed(Resume(now_ns))
        elif self.pause:
            self.abandoned = True
            self.history.append(Abandoned(now_ns))
        elif now_ns == self.game.deadline_ns:
            self.game.advance(now_ns)
            self._catch_up()
            self._pause_if_wanted(now_ns)
        elif self._shown and now_ns == self._shown.time_ns:
            shown, self._shown = self._shown, None
            self._feed(shown)
        else:
            seat = self._pause_asked_by = min(self._holding_ns, key=self._holding_ns.__getitem__)
            self._spent_holds.add((seat, self._holding_ns.pop(seat)))
            self._pauses[seat] += 1

    def showing(self, rematch_ns: int = NEVER) -> Play:
        setup, view = self.game.setup, self.game.view
        # The shared screen turns its cards up with the phones, not when they are sent.
        if (reveal_ns := self.reveal_ns) is None:
            self._view = view
        elif self.game.cue_ns is None and not self.pause and view is not self._sent_view:
            self._view, self._sent_view = replace(view, since_ns=reveal_ns), view
        return Play(
            setup.game,
            setup.options,
            setup.handicaps,
            self._view,
            tuple(self.bot_kinds),
            tuple(sorted(self.stand_ins)),
            tuple(sorted(self.waiting)),
            self._presence.shown_ns,
            self._reactions,
            self._holding_ns,
            self._pause_asked_by,
            self.pause,
            rematch_ns,
            self.phones.handsets if self.phones else {},
            ends_ns=self.game.ends_ns,
            times=setup.times,
        )

    def take_events(self) -> list[Event]:
        events, self._taken = self.history[self._taken :], len(self.history)
        return events

    def _answer(self, pause: Pause, slap: Press) -> None:
        """A player whose phone is lost confirms a new one, or opens the hands. Anybody else sends in a bot."""
        if self.phones and pause.reason == "phone" and slap.seat in pause.seats:
            if self.phones.handsets.get(slap.seat, Handset()).state == "scanned":
                self.phones.confirm(slap.seat)
                return
            self.phones = None
            self._feed(OpenHands(slap.time_ns))
            self._presence.open_hands(self.game.setup)
            stand_ins = dict.fromkeys(self.stand_ins, self._stand_in or "")
            self._bots.seat({**self.bot_kinds, **stand_ins}, self.game.setup)
        elif pause.for_a_fault:
            for lost in pause.seats:
                self.stand_in_for(lost, slap.time_ns)
        self.pause = pause.counted_down(slap.time_ns)

    def _play(self, touch: Touch) -> None:
        if isinstance(touch, Press) and touch.button == "slap" and touch.seat not in self._reactions:
            self._reactions = {**self._reactions, touch.seat: touch}
        self._feed(touch)

    def _feed(self, item: Input) -> None:
        self.game.feed(item)
        self._catch_up()

    def _catch_up(self) -> None:
        for event in self.game.take_events():
            self.history.append(event)
            self._presence.saw(event)
            if self._presence.shown_ns == event.time_ns:
                self._reactions = {}
            for seat in self._presence.absent if self._hosted else ():
                self.stand_in_for(seat, event.time_ns)

    def _pause_if_wanted(self, now_ns: int) -> None:
        """Only at a change of cards that nobody has seen yet."""
        view = self.game.view
        if self._hosted and view.stage in _BETWEEN_RACES and view.since_ns == now_ns:
            if self._pause_asked_by is not None:
                self.halt(Pause("asked", now_ns, (self._pause_asked_by,)))
            elif self._presence.deserted(now_ns):
                self.halt(Pause("anyone", now_ns))
