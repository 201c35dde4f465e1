"""Phones joining, and being waited for."""

from cabinet.arcade.acts.pairing import Pairing
from cabinet.arcade.table.ballot import Ballot
from cabinet.arcade.table.pause import Pause
from cabinet.arcade.table.phones import Invitation
from cabinet.phones.transport import Network
from cabinet.sim import SimulatedCabinet
from cabinet.support.structs import replace
from cabinet.timing.units import MS, SECOND

HOME = Invitation("http://192.168.178.124:8080/")
HOTSPOT = Invitation("http://10.42.0.1:8080/", Network("Pigasus", "truffle-hunt", True).code)


def scenes(seats):
    people = tuple(range(1, seats + 1))
    with SimulatedCabinet(players=seats, walk_up=True, fill_to=seats, seed=3) as cab:
        for seat in people:
            cab.slap(seat)
        cab.advance(900 * MS)
        lobby = cab.scene()
        cab.run_until("shown")
        game = cab.scene()
    handsets = {seat: state for seat in people if (state := ("", "paired", "asked", "", "joining")[(seat - 1) % 5])}
    pairing = Pairing(lobby.showing.party, handsets, 0, 0, False, frozenset({4}), invitation=HOME)
    vote = Ballot(("open", "without", "wait"), 0, 8 * SECOND, votes=dict.fromkeys(people, "open") | {2: "without"})
    only_first = dict.fromkeys(people[1:], "paired")
    yield "pairing", replace(lobby, showing=pairing)
    yield "pairing-hotspot", replace(lobby, showing=replace(pairing, invitation=HOTSPOT))
    yield "pairing-vote", replace(lobby, showing=replace(pairing, handsets=only_first, ballot=vote))

    now_ns = game.now_ns
    ballot = Ballot(("bot", "open", "wait"), quorum=seats // 2 + 1)
    lost = Pause("phone", now_ns - SECOND, (2,), invitation=HOME, ballot=ballot)
    voting = replace(lost, since_ns=now_ns - 9 * SECOND, invitation=HOTSPOT, ballot=ballot.slapped(1, now_ns))
    everybody = replace(lost, seats=people, patient_ns=now_ns + 40 * SECOND, ballot=Ballot(("open", "wait")))
    for name, (pause, state) in {
        "away": (lost, "away"),
        "vote": (voting, "away"),
        "late": (lost, "paired"),
        "slow": (replace(lost, patient_ns=now_ns), "slow"),
        "restless": (replace(lost, patient_ns=now_ns), "restless"),
        "power-cut": (replace(everybody, invitation=HOTSPOT), None),
        "off": (replace(everybody, invitation=Invitation(trouble="off"), patient_ns=now_ns), None),
    }.items():
        play = replace(game.showing, pause=pause, handsets=dict.fromkeys(pause.seats if state else (), state))
        yield f"phones-{name}", replace(game, showing=play)
