"""Guests who mash, hold, leave and join at random. `SOAK_HOURS=24` runs it for a whole day."""

import os
from collections import Counter
from random import Random

from whole import Whole

from cabinet.arcade.scene import Hud
from cabinet.arcade.table.play import Play
from cabinet.screen.draw.camera import open_camera
from cabinet.screen.scenes import draw_scene
from cabinet.timing.edges import SEATS
from cabinet.timing.units import MS, SECOND

HOURS = float(os.environ.get("SOAK_HOURS", "0.6"))
CONFIG = "[table]\nfill_to = 3\n" + "".join(f"[seats.{seat}]\n" + "pick_pin = 5\n" * (seat == 1) for seat in SEATS)
LONGEST_STILL_NS = 301 * SECOND
"""A game waits five minutes for a pad that has failed, and nothing waits longer."""


def visit(cab, luck):
    """Returns when it ends. One visit in four is nobody's."""
    end_ns = cab.now_ns + luck.choice((3, 20, 60, 150)) * SECOND
    for seat in luck.sample(SEATS, luck.choice((0, 0, 1, 2, 2, 3, 5, 8))):
        at_ns, gap_ms = cab.now_ns + luck.randrange(5 * SECOND), luck.choice((120, 500, 1500, 4000))
        while at_ns < end_ns:
            hold_ms = luck.choice((300, 2500, 12_000, 25_000)) if luck.random() < 0.02 else luck.randrange(10, 90)
            hold_ms = min(hold_ms, (end_ns - at_ns) // MS + 5)
            cab.slap(seat, at_ns, hold_ms, "pick" if seat == 1 and luck.random() < 0.2 else "slap")
            at_ns += round((hold_ms + 20 + luck.expovariate(1 / gap_ms)) * MS)
    return end_ns + 10 * MS


def test_no_exception_no_stuck_screen_and_no_way_into_the_service_menu(tmp_path):
    luck, seen, moment, changed_ns = Random(5), Counter(), None, 0
    with Whole(tmp_path, CONFIG) as cab, open_camera((320, 240)) as camera:
        while cab.now_ns < HOURS * 3600 * SECOND:
            end_ns = visit(cab, luck)
            while cab.now_ns < end_ns:
                cab.advance(min(700 * MS, end_ns - cab.now_ns))
                showing = cab.showing
                now = (
                    type(showing),
                    (showing.view.since_ns, showing.pause) if isinstance(showing, Play) else showing.since_ns,
                )
                if now != moment:
                    moment, changed_ns = now, cab.now_ns
                    hud = Hud("simulated", notices=cab.loop.notices)
                    draw_scene(camera.canvas, cab.loop.scene(cab.now_ns), hud, flat=False, calm=False)
                    camera.canvas.sprites.clear()
                assert cab.now_ns - changed_ns < LONGEST_STILL_NS
            seen.update(getattr(event, "act", event.kind) for event in cab.events)
            cab.events.clear()
        cab.run_until("act", act="attract", timeout_s=1200) if isinstance(cab.showing, Play) else None
    print(dict(seen))
    assert seen["service"] == 0
    assert all(
        seen[kind] for kind in ("attract", "lobby", "awards", "standings", "game_over", "paused", "abandoned")
    )
