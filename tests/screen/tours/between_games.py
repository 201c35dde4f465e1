"""From attract mode to the awards."""

from cabinet.arcade.acts.initials import Initials
from cabinet.arcade.acts.offer import Offer
from cabinet.arcade.records import Best
from cabinet.arcade.saved_game import SavedGame
from cabinet.sim import SimulatedCabinet
from cabinet.support.structs import replace
from cabinet.timing.edges import Press
from cabinet.timing.units import MS


def scenes(seats):
    with SimulatedCabinet(players=seats, walk_up=True, fill_to=seats, seed=3, handicaps={2: 200 * MS}) as cab:

        def after(ms, **changes):
            cab.advance(ms * MS)
            return replace(cab.scene(), showing=replace(cab.scene().showing, **changes))

        def showing(act):
            return replace(cab.scene(), showing=act)

        best = tuple(
            Best(name, game, (250 + 9 * len(name)) * MS, 0)
            for game in ("pigasus", "oink")
            for name in ("", "MIA", "WWW", "BEN", "ZOE")
        )
        yield "title", after(3000)
        yield "best", after(0, page="best", best=best)
        yield "demo", after(6000)
        yield "how", after(29_000)
        people = range(1, seats + 1)
        cab.slap(1)
        yield "lobby-alone", after(900)
        for seat in people[1:]:
            cab.slap(seat)
        yield "lobby", after(900)
        yield "lobby-twist", after(5000)
        yield "lobby-pace", after(0, question="pace")
        yield "lesson", after(4000)
        cab.slap(2, cab.now_ns + 2100 * MS)
        yield "lesson-match", after(2500)
        cab.run_until("dealt")
        while cab.scene().showing.view.stage != "over":
            start_ns = cab.run_until("shown").time_ns
            for seat in people:
                cab.slap(seat, start_ns + (300 + 40 * seat) * MS)
            cab.run_until("judged")
        view, journal = cab.view(), cab.journal()
        yield "offer", showing(Offer(SavedGame(journal, {2: "easy"}).summary, view.seats, view.word, cab.now_ns))
        while cab.run_until("act").act != "awards":
            pass
        yield "awards", after(6000)
        initials = Initials.before(cab.scene().showing, dict(zip(people, best[:5], strict=False)))
        for _ in range(3):
            initials = initials.step(Press(cab.now_ns, 1))
        yield "initials", showing(initials)
