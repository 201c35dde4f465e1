"""Measures what a room would hear. It needs the studio's tools: see docs/sound.md.

hearing.py games     clipping, silence and loudness of recorded games
hearing.py hour      the lines and the music that a modelled couple hear most in an hour of Pigasus
hearing.py speech    what Whisper makes of each of the host's lines, or of those named, over the music
"""

import re
import sys
import wave
from collections import Counter
from difflib import SequenceMatcher
from itertools import cycle, product
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pyloudnorm
from numpy.typing import NDArray
from scipy.signal import resample_poly
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from cabinet.games.catalogue import listed_games
from cabinet.people.room import Room
from cabinet.people.visits import party_of
from cabinet.sim import SimulatedCabinet
from cabinet.sound.recordings import MUSIC, RATE, length_ns, recordings
from cabinet.sound.script import transcripts
from cabinet.sound.speaker import Speaker
from cabinet.sound.tape import Tape
from cabinet.timing.pacing import FRAME_NS
from cabinet.timing.units import MS, SECOND

LISTENER = "openai/whisper-small"
SILENT_DB = -50
"""A half-second whose RMS is below this, against full scale, is silent."""
_SPELT = {"dr": "doctor"} | dict(
    zip("12345678", ("one", "two", "three", "four", "five", "six", "seven", "eight"), strict=True)
)
_GAP_NS = 1200 * MS
_LINES_A_TURN = 10


def read(path: Path) -> NDArray[np.float64]:
    with wave.open(str(path)) as sound:
        return np.frombuffer(sound.readframes(sound.getnframes()), np.int16).reshape(-1, 2) / 32768


def games(path: Path) -> None:
    print("| game | seats | minutes | peak, dBFS | silent | LUFS | remarks | most of one take |")
    print("| --- " * 8 + "|")
    for game, wanted in product(listed_games(), (2, 8)):
        seats = max(wanted, listed_games()[game].fewest_players)
        with SimulatedCabinet(game, seats, seed=1, bots=range(1, seats + 1), listen=True) as cab:
            cab.run_until("game_over", timeout_s=3600)
            cab.advance(6 * SECOND)
            cab.save_sound(path)
        heard = read(path)
        halves = heard[: len(heard) // RATE * RATE].reshape(-1, RATE)
        silent = np.mean(np.sqrt(np.mean(halves**2, axis=1)) < 10 ** (SILENT_DB / 20))
        said = Counter(name for _, name in cab.sounds if name.startswith("say-") and "-player-" not in name)
        remarks = sum(name.startswith("say-player-") for _, name in cab.sounds)
        print(
            f"| {game} | {seats} | {len(heard) / RATE / 60:.1f} | {20 * np.log10(np.abs(heard).max()):.1f} "
            f"| {silent:.1%} | {pyloudnorm.Meter(RATE).integrated_loudness(heard):.1f} "
            f"| {remarks} | {max(said.values())} |",
            flush=True,
        )


def hour() -> None:
    room = Room(party_of(("adult", "adult"), ("pigasus",)), seed=1)
    tape = Tape(lambda: room.now_ns)
    room.cabinet.loop.listeners.insert(0, Speaker(tape))
    room.run_until(lambda event: False, 3600 * SECOND)
    names = [name for _, name in tape.heard]
    print(Counter(name.partition(".")[0] for name in names if name.startswith("say-")).most_common(5))
    print(Counter(name for name in names if name.startswith(MUSIC)).most_common())


def over_music(names: list[str], theme: str, path: Path) -> NDArray[np.float64]:
    """Through the real mix at the default volumes, with the music alone between the lines."""
    now_ns, next_ns, coming = 0, _GAP_NS, names[::-1]
    tape = Tape(lambda: now_ns)
    while coming or now_ns < next_ns:
        if now_ns >= next_ns:
            tape.mix.play(name := coming.pop(), now_ns)
            next_ns = now_ns + length_ns(name) + _GAP_NS
        tape.mix.advance(now_ns, theme)
        now_ns += FRAME_NS
    tape.save(path)
    return np.asarray(resample_poly(read(path).mean(axis=1), 160, 441))


def letters(words: str) -> str:
    """Spaces and punctuation cannot be heard."""
    return "".join(_SPELT.get(word, word) for word in re.findall(r"[a-z0-9]+", words.lower()))


def shared_out(lines: list[str], transcript: str) -> list[str]:
    """Cuts a transcript, between words, into the parts that are most like the lines."""
    words = transcript.split()
    best: dict[int, tuple[float, list[str]]] = {0: (0, [])}
    for line in lines:
        best = {
            end: max(
                (score + likeness(line, part := " ".join(words[start:end])), [*parts, part])
                for start, (score, parts) in best.items()
                if start <= end
            )
            for end in range(len(words) + 1)
        }
    return best[len(words)][1]


def likeness(said: str, heard: str) -> float:
    return SequenceMatcher(None, letters(said), letters(heard)).ratio()


def speech(path: Path, asked: list[str]) -> None:
    """Several lines go in each of Whisper's half-minutes. For made-up names, it is first shown the list of them."""
    ears = WhisperProcessor.from_pretrained(LISTENER)
    model = WhisperForConditionalGeneration.from_pretrained(LISTENER)
    script, scores = transcripts(), list[float]()
    themes = cycle(name.removeprefix(MUSIC) for name in recordings() if name.startswith(MUSIC))
    made_up = [name for name in script if name.startswith(("say-name-", "say-call-pigasus", "say-shout-pigasus"))]
    glossary = {"prompt_ids": ears.get_prompt_ids(" ".join(sorted({script[name] for name in made_up})), "pt")}
    for names, help_given in (([name for name in script if name not in made_up], {}), (made_up, glossary)):
        names = [name for name in names if name in (asked or script)]
        # Whisper leaves out a word that is repeated, so each take of a line has a turn of its own.
        turns = max([ceil(len(names) / _LINES_A_TURN), *Counter(script[name] for name in names).values()])
        for batch in (names[turn::turns] for turn in range(turns)):
            heard = ears(over_music(batch, next(themes), path), sampling_rate=16_000, return_tensors="pt")
            tokens = model.generate(heard.input_features, language="en", max_new_tokens=120, **help_given)
            transcript = ears.batch_decode(tokens, skip_special_tokens=True)[0]
            for name, part in zip(batch, shared_out([script[name] for name in batch], transcript), strict=True):
                scores.append(likeness(script[name], part))
                print(f"{scores[-1]:.2f}  {name}: {script[name]!r} heard as {part!r}", flush=True)
    print(f"{scores.count(1)} of {len(scores)} were heard letter for letter. The worst scored {min(scores):.2f}.")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        match sys.argv[1:]:
            case ["games"]:
                games(Path(folder, "heard.wav"))
            case ["hour"]:
                hour()
            case ["speech", *asked]:
                speech(Path(folder, "heard.wav"), asked)
            case _:
                sys.exit(__doc__)
