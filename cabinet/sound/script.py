"""All that the host can say. A recording is `say-NAME`, and its further takes or wordings are `say-NAME.2` and on."""

from functools import cache
from itertools import count, takewhile
from typing import Literal, NamedTuple

from cabinet.words.english import TEXT


class Line(NamedTuple):
    spoken: str
    twin: str
    """The key of the words that are on the screen while it is said."""
    kind: Literal["shout", "chant", "prompt"] = "prompt"
    """Shouts and chants are heard in every language. A chant gives way to any other line."""
    takes: int = 1


LINES = {
    "call-pigasus": Line("Pigasus!", "call.pigasus", "shout", 4),
    "call-oink": Line("Oink!", "oink", "shout", 4),
    "call-run-piggy-run": Line("Noses!", "call.piggy", "shout", 4),
    "pass": Line("Pass!", "move.pass", "chant", 6),
    "draw": Line("Draw!", "move.draw", "chant", 6),
    "chant": Line("Run, piggy, run!", "piggy.slide", "chant", 6),
    "invite": Line("Hit a button to play!", "attract.slap"),
    "game": Line("Pick a game!", "ask.game"),
    "roll-call": Line("Who's playing?", "ask.roll_call"),
    "twist": Line("Add a twist?", "ask.twist"),
    "length": Line("How long?", "ask.length"),
    "pace": Line("How fast?", "ask.pace"),
    "bots": Line("Which robots?", "ask.bots"),
    "pair": Line("Scan your code with your phone.", "pair.how"),
    "rule-pigasus": Line("Two alike in one hand?", "rule.pigasus"),
    "rule-oink": Line("Two top cards alike?", "rule.oink"),
    "rule-run-piggy-run": Line("Any hand with five alike?", "rule.run-piggy-run"),
    "now": Line("It's a match!", "lesson.now"),
    "slap-off": Line("Wait for it.", "get_ready.who", takes=3),
    "challenge": Line("Any challengers?", "challenge", takes=3),
    "invent": Line("Make up a new sign!", "invent", takes=2),
    "try": Line("Everybody try it!", "try", takes=2),
    "lap": Line("Run around the table!", "lap.how"),
    "record": Line("You're on the board!", "initials"),
    "rematch": Line("Slap to play again!", "awards.again"),
    "anyone": Line("Is anybody there?", "pause.anyone"),
}


def recording(name: str, take: int = 1) -> str:
    return f"say-{name}" if take == 1 else f"say-{name}.{take}"


@cache
def wordings(topic: str) -> tuple[str, ...]:
    """The keys of the words of a topic's remarks."""
    return tuple(takewhile(TEXT.__contains__, (f"host.{topic}.{number}" for number in count(1))))


def name_recording(seat: int, character: int | None) -> str:
    return f"say-player-{seat}" if character is None else f"say-name-{character}"
