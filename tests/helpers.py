import json
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from threading import Timer

import pytest
from click.testing import CliRunner

from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.settings.owner import choices_for
from cabinet.cli import main
from cabinet.games.catalogue import listed_games
from cabinet.timing.units import MS

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
EVERY_VARIANT = [choice for game in listed_games() for choice in choices_for(game)]


def need(*tools):
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        pytest.skip(f"needs {', '.join(missing)}")


def pigasus(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)


def refusal(*arguments):
    result = pigasus(*arguments)
    assert result.exit_code == 2, result.output
    return result.stderr


@contextmanager
def running(*arguments, limit_s=120, command=(sys.executable, "-m", "cabinet"), **options):
    """The real program, once it is listening. It is killed if it hangs, so that reading from it ends."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, *map(str, arguments)], **pipes, **options) as process:
        watchdog = Timer(limit_s, process.kill)
        watchdog.start()
        try:
            process.greeting = ""
            while (line := process.stderr.readline()) != "listening\n":
                assert line, f"it stopped before listening: {process.greeting}"
                process.greeting += line
            yield process
        finally:
            watchdog.cancel()
            process.kill()


def next_event(process, *kinds):
    for line in process.stdout:
        if (event := json.loads(line))["kind"] in kinds:
            return event
    raise AssertionError(f"it stopped before {kinds}: {process.stderr.read()}")


def has_match(hands):
    return any(len(set(hand)) < len(hand) for hand in hands.values())


def next_match(cab):
    while not has_match((shown := cab.run_until("shown")).cards):
        pass
    return shown.time_ns


def give_letter(cab, seat):
    """A slap that is too early costs a letter whatever the cards are."""
    cab.slap(seat, cab.run_until("shown").time_ns + 10 * MS)
    return cab.run_until("letter")


def kinds(cab):
    return [event.kind for event in cab.events]


def letters(cab):
    return [(event.seat, event.word) for event in cab.events if event.kind == "letter"]


def slaps(cab, start_ns, **after_ms):
    """`s2=300` is seat 2, 300 ms after the start."""
    for name, delay in after_ms.items():
        cab.slap(int(name[1]), start_ns + round(delay * MS))


def race(cab, start_ns, **after_ms):
    slaps(cab, start_ns, **after_ms)
    return cab.run_until("judged").result


def tap(cab, seat, at_ns, hold_ms=40, button="slap"):
    cab.edge(seat, button, True, at_ns)
    cab.edge(seat, button, False, at_ns + round(hold_ms * MS))


def vote_for(cab, answer, *seats):
    """Those seats slap until their votes are on that answer, and the lobby's question closes."""
    cab.advance(750 * MS)
    asked_ns = cab.scene().showing.since_ns
    for seat in seats:
        while cab.scene().showing.votes[seat] != answer:
            cab.slap(seat)
            cab.advance(300 * MS)
    while isinstance(lobby := cab.scene().showing, Lobby) and lobby.since_ns == asked_ns:
        cab.advance(lobby.due_ns - cab.now_ns)


def walk_up(cab, *seats, game="pigasus", twist="plain"):
    """From attract mode to the first deal."""
    for seat in seats:
        cab.slap(seat)
    for answer in (game,) if twist == "plain" else ("twists", twist):
        vote_for(cab, answer, *seats)
    return cab.run_until("dealt")
