"""All that the host can say. A line's recording is `say-NAME`, and its other takes are `say-NAME.2` and so on."""

from functools import cache
from itertools import count, takewhile

from cabinet.arcade.scores.boards import PLACES
from cabinet.arcade.seats.characters import PLAYERS
from cabinet.games.catalogue import games
from cabinet.games.twists import TWISTS
from cabinet.sound.game_sounds import HostLine, sounds_of
from cabinet.sound.recordings import take_name
from cabinet.support.plugins import is_ours
from cabinet.words.english import TEXT

NAMED = "{who}! "
"""A remark about somebody begins with this. The name is a recording of its own."""

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight")
_ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth")
_SHARED_LINES = {
    "invite": HostLine("Hit a button to play!", "attract.slap"),
    "game": HostLine("Pick a game! Slap to change it.", "ask.game"),
    "roll-call": HostLine("Who's playing?", "ask.roll_call"),
    "twist": HostLine("Add a twist?", "ask.twist"),
    "ages": HostLine("Are you all different ages?", "ask.ages"),
    "pair": HostLine("Scan your code with your phone.", "pair.how"),
    "not-last": HostLine("Slap! Don't be last!", "lesson.not_last"),
    "be-quick": HostLine("Slap! Be quick!", "lesson.be_quick"),
    "slap-off": HostLine("Wait for it.", "duel.wait", takes=3),
    "swap": HostLine("Swap!", "swap", "shout", 4),
    "record": HostLine("It's a new record!", "initials.record"),
    "rematch": HostLine("Slap to play again!", "awards.again"),
    "anyone": HostLine("Is anybody there?", "pause.anyone"),
    "pay": HostLine("It's one price for the whole table.", "pay.table"),
    "come": HostLine("Slap if you're playing!", "cup.come"),
    "final": HostLine("It's the final! The last pig left wins!", "cup.final"),
    "teams": HostLine("Line up behind the buttons, and take turns!", "cup.teams"),
}


@cache
def host_lines() -> dict[str, HostLine]:
    return {
        **_SHARED_LINES,
        **{f"twist-{twist}": HostLine(TEXT[f"twist.{twist}.how"], f"twist.{twist}.how") for twist in TWISTS},
        **{
            f"place-{place}": HostLine(f"{_ORDINALS[place - 1]} on the board!", "initials.place")
            for place in range(1, PLACES + 1)
        },
        **{name: line for game in games() for name, line in sounds_of(game).lines.items()},
    }


def recording(name: str, take: int = 1) -> str:
    return take_name(f"say-{name}", take)


@cache
def wordings(topic: str) -> tuple[str, ...]:
    """The keys of the words of a topic's remarks."""
    return tuple(takewhile(TEXT.__contains__, (f"host.{topic}.{number}" for number in count(1))))


def name_recording(seat: int, character: int | None) -> str:
    """A seat with no pig, or with a card's pig from a stored game, is called by its number."""
    return f"say-name-{character}" if character in PLAYERS else f"say-player-{seat}"


def line_of(name: str) -> HostLine | None:
    """It is None for an effect, a name or a remark."""
    return host_lines().get(name.removeprefix("say-")) if name.startswith("say-") else None


def transcripts() -> dict[str, str]:
    """The words of each recording of the host in assets/sounds. Other packages' games bring their own."""
    brought = {
        name for game, spec in games().items() if not is_ours(spec.package) for name in sounds_of(game).lines
    }
    topics = dict.fromkeys(key.split(".")[1] for key in TEXT if key.startswith("host."))
    return {
        **{
            recording(name, take + 1): line.spoken
            for name, line in host_lines().items()
            if name not in brought
            for take in range(line.takes)
        },
        **{
            recording(topic, number): TEXT[key].removeprefix(NAMED)
            for topic in topics
            for number, key in enumerate(wordings(topic), start=1)
        },
        **{name_recording(seat, None): f"Player {word}!" for seat, word in enumerate(_NUMBERS, start=1)},
        **{name_recording(0, pig): f"{TEXT[f'character.{pig}']}!" for pig in PLAYERS},
    }
