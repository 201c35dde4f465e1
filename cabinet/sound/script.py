"""All that the host can say. A recording is `say-NAME`, and its other takes or wordings `say-NAME.2` and on."""

from functools import cache
from itertools import count, takewhile

from cabinet.arcade.seats.characters import CHARACTERS
from cabinet.games.catalogue import games
from cabinet.sound.game_sounds import HostLine, sounds_of
from cabinet.words.english import TEXT

NAMED = "{who}! "
"""How a remark about somebody begins. The name is a recording of its own."""
_SEAT_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight")
_COMMON = {
    "invite": HostLine("Hit a button to play!", "attract.slap"),
    "game": HostLine("Pick a game!", "ask.game"),
    "roll-call": HostLine("Who's playing?", "ask.roll_call"),
    "twist": HostLine("Add a twist?", "ask.twist"),
    "pair": HostLine("Scan your code with your phone.", "pair.how"),
    "now": HostLine("It's a match!", "lesson.now"),
    "slap-off": HostLine("Wait for it.", "duel.wait", takes=3),
    "record": HostLine("You're on the board!", "initials"),
    "rematch": HostLine("Slap to play again!", "awards.again"),
    "anyone": HostLine("Is anybody there?", "pause.anyone"),
    "pay": HostLine("It's one price for the whole table.", "pay.table"),
    "come": HostLine("You're up! Go to your button.", "cup.come"),
    "final": HostLine("It's the final!", "cup.final"),
}


@cache
def host_lines() -> dict[str, HostLine]:
    return _COMMON | {name: line for game in games() for name, line in sounds_of(game).lines.items()}


def recording(name: str, take: int = 1) -> str:
    return f"say-{name}" if take == 1 else f"say-{name}.{take}"


@cache
def wordings(topic: str) -> tuple[str, ...]:
    """The keys of the words of a topic's remarks."""
    return tuple(takewhile(TEXT.__contains__, (f"host.{topic}.{number}" for number in count(1))))


def name_recording(seat: int, character: int | None) -> str:
    return f"say-player-{seat}" if character is None else f"say-name-{character}"


def line_of(name: str) -> HostLine | None:
    """None for an effect, a name or a remark."""
    return host_lines().get(name.removeprefix("say-")) if name.startswith("say-") else None


def transcripts() -> dict[str, str]:
    """Every recording of the host, and its words."""
    topics = dict.fromkeys(key.split(".")[1] for key in TEXT if key.startswith("host."))
    return {
        **{
            recording(name, take + 1): line.spoken
            for name, line in host_lines().items()
            for take in range(line.takes)
        },
        **{
            recording(topic, number): TEXT[key].removeprefix(NAMED)
            for topic in topics
            for number, key in enumerate(wordings(topic), start=1)
        },
        **{name_recording(seat, None): f"Player {word}!" for seat, word in enumerate(_SEAT_WORDS, start=1)},
        **{name_recording(0, pig): f"{TEXT[f'character.{pig}']}!" for pig in CHARACTERS},
    }
