"""Modelled people who come, play, drum and go. `SOAK_HOURS=24` runs it for a whole day."""

import os
from collections import Counter
from random import Random

from cabinet.arcade.acts.questions import YES
from cabinet.arcade.bots.skills import PEOPLE
from cabinet.arcade.settings.owner import CUP, SPRINT
from cabinet.games.catalogue import listed_games
from cabinet.games.options import VARIANTS
from cabinet.people.guest import Guest
from cabinet.people.room import Room
from cabinet.timing.edges import SEATS
from cabinet.timing.units import MS, SECOND

HOURS = float(os.environ.get("SOAK_HOURS", "1.5"))
LONGEST_BETWEEN_GAMES_NS = 60 * SECOND
"""The winners, a signing that nobody does, the awards, the roll call with every question, and a practice race."""


def newcomer(luck, seat, now_ns):
    arrives_ns = now_ns + round(luck.expovariate(1 / luck.choice((60, 600, 2400))) * SECOND)
    leaves_ns = arrives_ns + luck.choice((4, 30, 150, 400, 900)) * SECOND
    drums_ns = luck.randrange(arrives_ns, leaves_ns)
    drums = range(drums_ns, drums_ns + 20 * SECOND * (luck.random() < 0.15), 200 * MS)
    wants = (luck.choice([*listed_games(), CUP, SPRINT]), luck.choice([*VARIANTS, YES, "plain"]))
    return Guest(luck.choice(list(PEOPLE)), seat, wants, arrives_ns, leaves_ns, drums)


def test_nobody_who_is_slapping_waits_longer_than_the_game_in_play(tmp_path):
    luck, seen, waits = Random(12), Counter(), []
    room = Room([newcomer(luck, seat, 0) for seat in SEATS], folder=tmp_path)
    arcade = room.cabinet.arcade
    waiting = {}  # For each seat, the games that it has had to watch, and for how long there has been none.
    with room.devices:
        while room.now_ns < HOURS * 3600 * SECOND:
            before_ns, table = room.now_ns, arcade.table
            seen.update(getattr(event, "act", event.kind) for event in room.step())
            room.events.clear()
            cup, showing = arcade.state.cup, arcade.showing
            final = cup is not None and (cup.at_the_final or cup.champion is not None)
            for place, guest in enumerate(room.guests):
                if room.now_ns >= guest.leaves_ns:
                    room.guests[place] = newcomer(luck, guest.seat, room.now_ns)
                    waiting.pop(guest.seat, None)
                elif arcade.table and guest.seat in arcade.table.people:
                    waits += [waiting.pop(guest.seat)] if guest.seat in waiting else []
                elif guest.here(room.now_ns) and not final:
                    watched, idle_ns = waiting.get(guest.seat, (set(), 0))
                    watched |= {arcade.table.game.setup.seed} if arcade.table else set()
                    idle_ns = 0 if table else idle_ns + room.now_ns - before_ns
                    waiting[guest.seat] = (watched, idle_ns)
                    assert len(watched) <= 1, (room.now_ns, guest, showing)
                    assert idle_ns < LONGEST_BETWEEN_GAMES_NS, (room.now_ns, guest, showing)
    print(f"{len(waits)} waits; the longest with no game on was {max(ns for _, ns in waits) / SECOND:.0f} s", seen)
    assert sum(bool(watched) for watched, _ in waits) > 5
    assert all(seen[kind] for kind in ("attract", "lobby", "roll_call", "standings", "game_over", "abandoned"))
    assert seen["service"] == 0
