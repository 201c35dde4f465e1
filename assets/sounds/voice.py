"""Records the host. The results are committed, so only someone changing its words needs this. See docs/sound.md.

    voice.py            every line that has no recording, or whose words have changed
    voice.py NAME...    those again, such as say-photo.2, with more tries

Piper says a line differently each time, and slurs some. So each is said several times, and the one that is kept is
the clearest to a recogniser that knows no grammar (wav2vec 2.0). benchmarks/hearing.py checks with another.
"""

import json
import re
import sys
from pathlib import Path

import numpy as np
import onnxruntime
import studio
import torch
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig
from piper.config import PiperConfig
from scipy.signal import butter, resample_poly, sosfilt
from studio import HERE, Samples
from transformers import Wav2Vec2ForCTC, Wav2Vec2Processor

from cabinet.sound.recordings import RATE
from cabinet.sound.script import line_of, transcripts

VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
LISTENER = "facebook/wav2vec2-base-960h"
RECORDED = HERE / "voice.json"
"""The words of each recording, by which a test notices one that is out of date."""

_TRIES, _MORE_TRIES = 6, 24
_CLEAR_ENOUGH = 0.01
_PEAK = 0.47
_LUFS = {"shout": -13.0, "prompt": -15.0, "chant": -17.0}
_SEMITONES = {"shout": (2.5, 3.5, 2, 3), "prompt": (1, 1.5, 0.5), "chant": (1, 2, 0, 1.5, 0.5, 2.5)}
"""How far each take is raised above the voice's own pitch, which is that of a calm reading of books."""
_SOUNDS_LIKE = {"Dr.": "Doctor", "DJ": "Dee Jay"}
_PHONEMES = {
    "Pigasus": "pˈɪɡəsəs",  # noqa: RUF001
    "Hamurai": "hˈæmɚɹˌaɪ",  # noqa: RUF001
    "Sow": "sˈaʊ",  # noqa: RUF001
}
"""For the words that Piper would guess wrongly."""


class Recorder:
    def __init__(self) -> None:
        torch.set_num_threads(1)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        model, config = (hf_hub_download("rhasspy/piper-voices", VOICE + ending) for ending in ("", ".json"))
        with Path(config).open("rb") as file:
            self._voice = PiperVoice(
                session=onnxruntime.InferenceSession(model, options), config=PiperConfig.from_dict(json.load(file))
            )
        self._letters = Wav2Vec2Processor.from_pretrained(LISTENER)
        self._listener = Wav2Vec2ForCTC.from_pretrained(LISTENER, ctc_loss_reduction="mean")

    def record(self, name: str, words: str, tries: int) -> float:
        """Returns how unclear the take that was kept is."""
        for written, spoken in _SOUNDS_LIKE.items():
            words = words.replace(written, spoken)
        stem, _, take = name.partition(".")
        kind = line.kind if (line := line_of(stem)) else "prompt"
        semitones = _SEMITONES[kind][(int(take or 1) - 1) % len(_SEMITONES[kind])]
        takes: list[tuple[float, Samples]] = []
        while len(takes) < tries and not (len(takes) > 1 and min(doubt for doubt, _ in takes) < _CLEAR_ENOUGH):
            said = self._say(words, semitones, shouted=kind == "shout")
            said = studio.levelled(said, _LUFS[kind], _PEAK)
            takes.append((self._doubt(said, words), said))
        doubt, best = min(takes, key=lambda take: take[0])
        studio.save(name, best)
        return doubt

    def _say(self, words: str, semitones: float, *, shouted: bool) -> Samples:
        speed = 2 ** (semitones / 12)
        manner = SynthesisConfig(length_scale=1.08 * speed, noise_scale=0.5)
        for word, phonemes in _PHONEMES.items():
            words = words.replace(f"{word}!", f"[[{phonemes}!]]")  # Left outside, the mark would be read out.
        said = np.concatenate([chunk.audio_float_array for chunk in self._voice.synthesize(words, manner)])
        said = resample_poly(said, round(100 * RATE / self._voice.config.sample_rate / speed), 100)
        sounding = np.flatnonzero(np.abs(said) > 0.006)
        said = np.pad(said, RATE)[RATE + sounding[0] - RATE // 100 : RATE + sounding[-1] + RATE // 50]
        # A small speaker has no bass, and a raised voice has more edge.
        said = sosfilt(butter(2, 130, "highpass", fs=RATE, output="sos"), said)
        edge = sosfilt(butter(1, (1500, 4500), "bandpass", fs=RATE, output="sos"), said)
        return np.asarray(np.tanh(1.6 * (said + edge)) if shouted else said + 0.4 * edge)

    def _doubt(self, said: Samples, words: str) -> float:
        heard = self._letters(
            np.pad(resample_poly(said, 160, 441), 3000), sampling_rate=16_000, return_tensors="pt"
        )
        letters = self._letters.tokenizer(re.sub(r"[^A-Z' ]", "", words.upper()) + " ", return_tensors="pt")
        with torch.no_grad():
            return float(self._listener(heard.input_values, labels=letters.input_ids).loss)


def main(names: list[str]) -> None:
    script = transcripts()
    if unknown := set(names) - script.keys():
        sys.exit(f"The host has no line called {', '.join(sorted(unknown))}.\n\n{__doc__}")
    recorded = json.loads(RECORDED.read_text()) if RECORDED.exists() else {}
    for path in HERE.glob("say-*.ogg"):
        if path.stem not in script:
            path.unlink()
    recorder = Recorder()
    for name in names or [name for name, words in script.items() if recorded.get(name) != words]:
        doubt = recorder.record(name, script[name], _MORE_TRIES if names else _TRIES)
        print(f"{doubt:6.3f}  {name}: {script[name]}", flush=True)
        recorded[name] = script[name]
        RECORDED.write_text(
            json.dumps({name: recorded[name] for name in script if name in recorded}, indent=0) + "\n"
        )
    studio.write_index()


if __name__ == "__main__":
    main(sys.argv[1:])
