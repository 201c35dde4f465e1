"""From attract mode to the roll call."""

from screen.filming import after, at, changed, room_of

from cabinet.arcade.acts.initials import Initials
from cabinet.arcade.acts.lobby import Vote
from cabinet.arcade.acts.offer import Offer
from cabinet.arcade.credits.till import Prices
from cabinet.arcade.scores.boards import Best, Placing, Rank
from cabinet.arcade.scores.remembered import Champion
from cabinet.arcade.settings.cafe import Cafe
from cabinet.arcade.settings.owner import Choice
from cabinet.support.structs import replace
from cabinet.timing.edges import Press
from cabinet.timing.units import MS

_NAMES = ("", "MIA", "WWW", "BEN", "ZOE")
BEST = (
    *(
        Best(name, "pigasus", (450 + 19 * index + 40 * number) * MS, 0, 4 * index + number, number * 99, 9)
        for index, name in enumerate(_NAMES)
        for number in (0, 1)
    ),
    *(Best(name, "pigasus", (250 + 9 * index) * MS, 0) for index, name in enumerate(_NAMES)),
    *(Best(name, "sprint", 0, 0, 23 - index, 1, 12, 1480 - 170 * index) for index, name in enumerate(_NAMES[::-1])),
)
CAFE = Cafe(
    "The Slightly Overlong Trough & Tea Rooms",
    "Quiz night every Thursday at eight, and a free bun for the week's quickest slap!",
)


def scenes(seats):
    yield from _attract(seats)
    room = room_of(seats, seats)
    for guest in room.guests[1:]:
        guest.arrives_ns = 2500 * MS
    yield "lobby-alone", at(room, "lobby", 900)
    yield "lobby", (lobby := after(room, 1800))
    yield "lobby-votes", changed(lobby, moved={seat: _vote(lobby, seat) for seat in range(1, seats + 1)})
    priced = replace(
        lobby.showing.party,
        owner_settings=replace(lobby.showing.party.owner_settings, prices=Prices(2)),
        handicaps={2: 200 * MS},
    )
    yield "lobby-cafe", changed(lobby, party=priced)
    for question in ("twist", "ages"):
        party = replace(
            lobby.showing.party, people=(1, 2), owner_settings=replace(priced.owner_settings, fill_to=4)
        )
        yield f"lobby-{question}-keyless", changed(lobby, question=question, party=party)
    yield "lobby-mixed", changed(lobby, question="ages", moved={1: Vote("yes", lobby.now_ns)})
    yield "lesson", at(room, "lesson", 1200)
    yield "lesson-match", (lesson := after(room, 1800))
    for choice in (Choice("oink", ("speedy",)), Choice("run-piggy-run"), Choice("pigasus", ("bluff", "new_sign"))):
        yield f"lesson-{choice.game}", changed(lesson, party=lesson.showing.party.set_on(choice))
    yield "lesson-result", after(room, 800)
    over = at(room, "game_over")
    view, sheet = over.showing.view, room.cabinet.arcade.table.saved
    yield "offer", replace(over, showing=Offer(sheet.summary, view.seats, view.word, room.now_ns))
    awards = at(room, "awards", 2500)
    yield "awards-caption", awards
    yield "awards", changed(after(room, 800), placed={1: Rank(2, "all_time")})
    initials = Initials.before(
        awards.showing,
        {seat: Placing(best, Rank(seat, "recent")) for seat, best in enumerate(BEST[: min(5, seats)], start=1)},
        ["MIA"],
    )
    for _ in range(3):
        initials = initials.step(Press(awards.now_ns, 1))
    yield "initials", replace(awards, showing=initials)
    for name, rank in (("record", Rank(1, "all_time")), ("third", Rank(3, "recent"))):
        alone = Initials.before(awards.showing, {2: Placing(BEST[0], rank)}, ["MIA"])
        yield f"initials-{name}", replace(awards, showing=alone)
    room.guests[1].leaves_ns = room.now_ns
    yield "roll-call", at(room, "roll_call", 1500)


def _vote(scene, seat):
    choices = scene.showing.choices
    return Vote(choices[seat % 3 * 2 % len(choices)], scene.now_ns)


def _attract(seats):
    room = room_of(0, seats)
    title = after(room, 3000)
    owner_settings = replace(title.showing.owner_settings, cafe=CAFE, prices=Prices(2))
    yield "title", title
    yield "title-notice", title
    yield "title-champion", changed(title, champion=Champion(12, "MIA"))
    yield "title-cafe", changed(title, owner_settings=owner_settings)
    yield "best", changed(title, page="best", best=BEST, plays={"pigasus": 100})
    yield "best-one", changed(title, page="best", best=BEST[:1], plays={"pigasus": 100})
    yield "to-beat-keyless", changed(title, page="sprint", best=BEST)
    yield "demo", after(room, 6000)
    yield "how", (how := after(room, 29_000))
    for game in ("oink", "run-piggy-run"):
        yield f"how-{game}", changed(how, game=game)
