"""What a long evening sounds like, and recordings from outside assets/sounds."""

import wave
from collections import Counter

import pytest

from cabinet.sim import SimulatedCabinet
from cabinet.sound.playlist import Playlist
from cabinet.sound.recordings import RATE, length_ns, recordings_in
from cabinet.timing.units import MS, SECOND


def test_a_chant_is_said_while_it_is_new_and_then_seldom():
    with SimulatedCabinet(players=4, seed=1, bots=range(1, 5), rules={"length": "classic"}, listen=True) as cab:
        cab.advance(200 * SECOND)
    moves = [event for event in cab.events if event.kind == "covered"]
    chants = [(at_ns, name) for at_ns, name in cab.sounds if name.startswith(("say-draw", "say-pass"))]
    assert chants[0][0] == pytest.approx(moves[0].time_ns, abs=20 * MS)
    assert 6 <= len(chants) <= 6 + len(moves) / 16 < len(moves) / 3
    assert max(Counter(name for _, name in chants).values()) == 1


def test_a_theme_moves_on_to_its_next_piece_when_it_comes_back_and_after_playing_twice():
    playlist, twice_ns = Playlist(), 2 * length_ns("music/pigasus")
    assert [playlist.piece("pigasus", at_ns) for at_ns in (0, twice_ns - 1, twice_ns)] == [
        "pigasus",
        "pigasus",
        "pigasus.2",
    ]
    themes = ("", "pigasus", "no such theme", "pigasus")
    assert [playlist.piece(theme, twice_ns) for theme in themes] == ["", "pigasus.3", "", "pigasus"]


def test_a_folder_of_recordings_needs_no_index_and_a_bad_file_is_left_out(tmp_path, caplog):
    (tmp_path / "music").mkdir()
    with wave.open(str(tmp_path / "music" / "mine.2.WAV"), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(2 * 4000))
    for name, content in (("broken.ogg", "not a sound"), ("empty.wav", ""), ("LICENCE.txt", "free")):
        (tmp_path / name).write_text(content)
    assert {name: found.samples for name, found in recordings_in(tmp_path)} == {"music/mine.2": RATE // 2}
    assert [message.rpartition("/")[2].partition(":")[0] for message in caplog.messages] == [
        "broken.ogg",
        "empty.wav",
    ]
