"""A released ruling never changes, or the journals that were played under it would tell another story."""

import json

import pytest
from helpers import DATA

from cabinet.games import rulings
from cabinet.games.game import Game, replay
from cabinet.games.inputs import Shown
from cabinet.games.journal import Journal
from cabinet.games.race import Race, fault
from cabinet.games.setup import Setup
from cabinet.support.errors import CabinetError
from cabinet.support.structs import Struct, fields
from cabinet.timing.edges import Press
from cabinet.timing.units import MS

GOLDEN = sorted(DATA.glob("golden/rules-*/*.json"))


def numbers(name, value):
    if isinstance(value, Struct):
        value = {field.name: getattr(value, field.name) for field in fields(value)}
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from numbers(f"{name}.{key}", inner)
    else:
        yield name, list(value) if isinstance(value, range) else value


def every_number():
    names = (name for name in vars(rulings) if name.isupper() and name not in ("MS", "SECOND"))
    return dict(pair for name in names for pair in numbers(name, getattr(rulings, name)))


def story(journal):
    events = replay(journal).take_events()
    return [f"{event.time_ns} {event.kind} {getattr(event, 'seat', '')}".rstrip() for event in events]


def test_no_number_has_changed():
    """A new version may only add numbers. Its maker then lists them with tests/data/golden/make.py."""
    listed = json.loads((DATA / "golden" / "rulings.json").read_text())
    assert json.loads(json.dumps(every_number())) == listed


def test_every_version_after_the_printed_one_has_journals():
    assert {path.parent.name for path in GOLDEN} == {
        f"rules-{version}" for version in rulings.RULINGS if version > 1
    }


@pytest.mark.parametrize("path", GOLDEN, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_journal_of_the_party_rulings_tells_the_same_story(path):
    stored = json.loads(path.read_text())
    journal = Journal.from_json(json.dumps(stored["journal"]))
    assert path.parent.name == f"rules-{journal.setup.rules_version}"
    assert story(journal) == stored["story"]
    assert stored["story"][-1].endswith("game_over")


def test_rules_of_a_later_release_are_refused_by_name():
    with pytest.raises(CabinetError, match="version 4 of the rules"):
        Setup("oink", (1, 2), 0, rules_version=4)


@pytest.mark.parametrize(("tolerance_ms", "why"), [(0, "cards_down"), (4, "cards_down"), (6, None)])
def test_a_slap_too_near_the_end_of_the_grace_to_tell_has_the_benefit_of_the_doubt(tolerance_ms, why):
    race = Race((1, 2), shown_ns=0, hidden_ns=1500 * MS, callers=(1,))
    assert fault(race, Press(1505 * MS, 1, tolerance_ns=tolerance_ms * MS)) == why


@pytest.mark.parametrize(("tolerance_ms", "kind"), [(0, "capture"), (39, "capture"), (41, "pig_pen")])
def test_oinks_are_tied_if_the_pads_cannot_tell_them_apart(tolerance_ms, kind):
    game = Game(Setup("oink", (1, 2), 0, tops={1: (4,), 2: (4,)}), 0)
    for _ in range(2):
        game.advance(game.deadline_ns)
        game.feed(Shown(shown_ns := game.now_ns, game.cue_ns))
    game.feed(Press(shown_ns + 400 * MS, 1))
    game.feed(Press(shown_ns + 440 * MS, 2, tolerance_ns=tolerance_ms * MS))
    game.advance(shown_ns + 900 * MS)
    assert game.take_events()[-1].kind == kind
