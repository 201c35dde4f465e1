"""Packs that were dropped in the data folder, in the whole cabinet."""

import os
import subprocess
import time
from io import BytesIO

import numpy as np
import pygame
import pytest
import soundfile
from photos import WHERE, guest_on, portrait, saved
from PIL import Image, ImageDraw
from whole import Whole

from cabinet.arcade.table.play import Play
from cabinet.packs import limits, pictures
from cabinet.packs.cards import COLOURS
from cabinet.packs.converter import Converter
from cabinet.packs.folders import name_from
from cabinet.packs.jobs import MakePhoto
from cabinet.packs.limits import Refused
from cabinet.screen.draw import cards
from cabinet.sim import SimulatedCabinet
from cabinet.sound.mixer import Mixer
from cabinet.sound.recordings import RATE, Recording, own_recordings, recordings, use_pack
from cabinet.support.errors import CabinetError
from cabinet.timing.units import MS, SECOND

PARTY = '[table]\nfill_to = 2\npack = "party"\n'


def drop(folder, files):
    for name, content in files.items():
        (path := folder / "data/packs/Party" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def tone(seconds, level, kind="WAV", rate=22_050, silence_s=0):
    wave = level * np.sin(np.arange(round(seconds * rate)) * 2 * np.pi * 997 / rate)
    soundfile.write(file := BytesIO(), np.concatenate([np.zeros(round(silence_s * rate)), wave]), rate, format=kind)
    return file.getvalue()


def test_pictures_as_people_save_them_become_cards_and_each_bad_file_is_named(tmp_path, monkeypatch):
    good = {
        "Cards/1 Anna.JPG": saved(portrait(0), on_its_side=True),
        "Cards/2_Chloe\u0301.heic": saved(portrait(1), "HEIF", on_its_side=True),
        "Cards/3.avif": saved(portrait(2), "AVIF", on_its_side=True),
        "Cards/10-Uncle_Bob.jpg": saved(portrait(3), "PNG", on_its_side=True),
        "Cards/IMG_2041.webp": saved(portrait(4), "WEBP", on_its_side=True),
        os.fsdecode(b"Cards/more/Zo\xe9"): saved(portrait(5).convert("CMYK")),
        "Loose.gif": saved(portrait(6), "GIF"),
    }
    bad = {
        "Cards/Again.jpg": saved(portrait(0, (300, 400)), quality=50),
        "Cards/Cut short.jpg": saved(portrait(7))[:3000],
        "Cards/Empty.png": b"",
        "song.mp3": b"",
    }
    drop(tmp_path, good | bad | {"Cards/._Anna.JPG": b"", "Cards/IMG_2041.AAE": b"", "README.txt": b""})
    with Whole(tmp_path, PARTY) as cab:
        faces, faults = cab.hud.faces, cab.packs.latest.faults
        assert cab.notices() == faults[:3]
    assert [face.name for face in faces] == ["Anna", "Chloé", "", "Uncle Bob", "", "Zo", "Loose"]
    for kind, face in enumerate(faces):
        with Image.open(face.picture) as card:
            assert guest_on(card) == kind
            assert card.getpixel((28, 300))[:3] == pytest.approx(tuple(bytes.fromhex(COLOURS[kind][1:])), abs=6)
    assert sorted(fault.partition(" is left out. ")[0] for fault in faults) == [f"Party/{name}" for name in bad]
    assert "Party/Cards/Again.jpg is left out. It is the same picture as Anna." in faults
    assert not any(WHERE.encode() in path.read_bytes() for path in (tmp_path / "data/prepared-pack").iterdir())

    for name in bad:
        (tmp_path / "data/packs/Party" / name).unlink()
    monkeypatch.setattr(subprocess, "Popen", None)  # A second start decodes nothing.
    with Whole(tmp_path) as cab:
        assert (cab.hud.faces, cab.notices()) == (faces, ())
    with Whole(tmp_path, "") as cab:
        assert (cab.hud.faces, list((tmp_path / "data/prepared-pack").iterdir())) == ((), [])


def test_like_photos_are_kept_and_a_twelfth_is_named(tmp_path):
    files = {}
    for number in range(12):
        ImageDraw.Draw(like := portrait(0)).rectangle((45 * number, 600, 45 * number + 45, 660), "black")
        files[f"cards/{number}.jpg"] = saved(like.reduce(4))
    drop(tmp_path, files)
    with Whole(tmp_path, PARTY) as cab:
        assert cab.notices() == ("Party/cards/11.jpg is left out. The deck is full: it has 11 pictures.",)
        assert len(cab.hud.faces) == len(set(COLOURS)) == 11


@pytest.mark.parametrize("name", ["party", "../data", "/etc"])
def test_a_pack_that_is_not_there_brings_a_notice(tmp_path, name):
    with Whole(tmp_path, f'[table]\npack = "{name}"') as cab:
        assert (cab.hud.faces, cab.notices()) == ((), (f"There is no pack called {name}.",))


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("03 Anna.jpg", "Anna"),
        ("Mary-Jane.png", "Mary-Jane"),
        ("PXL_20260101_101010.MP.jpg", ""),
        ("image (2).jpeg", ""),
        ("WhatsApp Image 2026-01-01 at 10.10.10.jpeg", ""),
        ("Wolfgang Amadeus Mozart.jpg", "Wolfgang Amadeus"),
    ],
)
def test_a_card_is_named_after_its_file_unless_a_camera_named_that(file, name):
    assert name_from(file) == name


def test_a_sticker_is_shown_whole_and_16_bit_grey_keeps_its_level(tmp_path):
    ImageDraw.Draw(sticker := Image.new("RGBA", (400, 400))).rectangle((0, 180, 399, 220), "red")
    sticker.save(tmp_path / "sticker.png")
    made = Image.open(BytesIO(pictures.photo(tmp_path / "sticker.png")))
    assert (made.width > 400, made.height > made.width, min(made.getpixel((2, 2))) > 200) == (True, True, True)
    Image.fromarray(np.full((9, 9), 0x4000, np.uint16)).save(tmp_path / "grey.png")
    assert Image.open(BytesIO(pictures.photo(tmp_path / "grey.png"))).getpixel((4, 4)) == (64, 64, 64)


def test_a_50_megapixel_photo_is_taken_and_a_picture_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", Image.MAX_IMAGE_PIXELS)
    Image.new("L", (8160, 6144), 99).save(tmp_path / "large.jpg")
    assert Image.open(BytesIO(pictures.photo(tmp_path / "large.jpg"))).size == (2040, 1536)
    Image.new("1", (10_000, limits.PICTURE_PIXELS // 10_000 + 1)).save(tmp_path / "huge.png")
    with pytest.raises(Refused) as refused:
        pictures.photo(tmp_path / "huge.png")
    assert refused.value.reason == "too_large"


def test_a_decoder_that_hangs_costs_only_that_file(tmp_path, monkeypatch):
    os.mkfifo(tmp_path / "endless")
    (tmp_path / "good").write_bytes(saved(portrait(0)))
    converter = Converter()
    with monkeypatch.context() as patch:
        patch.setattr("cabinet.packs.converter._LONGEST_JOB_S", 0.1)
        with pytest.raises(CabinetError, match="could not finish"):
            converter.run(MakePhoto(bytes(tmp_path / "endless"), str(tmp_path / "made")))
    converter.run(MakePhoto(bytes(tmp_path / "good"), str(tmp_path / "made")))
    converter.close()
    assert (tmp_path / "made").exists()


def test_the_shapes_differ_even_in_grey_and_small_and_a_lost_picture_shows_its_pig(tmp_path):
    with Whole(tmp_path, '[table]\npack = "Shapes"') as cab:
        drawn = [cards.face(kind, (30, 42), picture=face.picture) for kind, face in enumerate(cab.hud.faces)]
    greys = [pygame.surfarray.array3d(card) @ (0.3, 0.59, 0.11) for card in drawn]
    assert len(greys) == 11
    assert min(np.abs(a - b).mean() for index, a in enumerate(greys) for b in greys[:index]) > 25
    lost, pig = cards.face(0, (30, 42), picture=str(tmp_path / "lost.webp")), cards.face(0, (30, 42))
    assert lost.get_buffer().raw == pig.get_buffer().raw


def test_a_pack_that_is_ready_in_the_middle_of_a_round_waits_for_its_end(tmp_path):
    with Whole(tmp_path) as cab:
        cab.press(1)
        cab.run_until("shown", timeout_s=120)
        cab.arcade.settings = cab.arcade.settings.set("pack", "shapes")
        cab.advance(MS)
        cab.packs.wait()
        cab.advance(MS)
        assert (isinstance(cab.showing, Play), cab.hud.faces) == (True, ())
        cab.press(1)
        cab.run_until("letter")
        assert len(cab.hud.faces) == 11


def test_sounds_and_music_are_levelled_and_played_in_place_of_ours(tmp_path):
    files = {
        "sounds/Squeak.wav": tone(9, 1.0, silence_s=0.7),
        "sounds/squeak 2.FLAC": tone(0.3, 0.01, "FLAC", 48_000),
        "sounds/moo.wav": tone(0.3, 0.5),
        "sounds/fanfare.wav": tone(0.3, 0),
        "music/01 Loud song.mp3": tone(2, 0.95, "MP3"),
        "music/02 Quiet song.ogg": tone(2, 0.01, "OGG"),
        "music/cover.jpg": saved(portrait(0)),
        "music/memo.m4a": b"\0\0\0\x18ftypM4A " + bytes(99),
    }
    drop(tmp_path, files)
    (config := tmp_path / "config.toml").write_text(PARTY)
    with SimulatedCabinet(walk_up=True, config=config, data_dir=tmp_path / "data", listen=True) as cab:
        assert [notice.split()[0] for notice in cab.notices()] == [
            f"Party/{name}" for name in ("sounds/moo.wav", "sounds/fanfare.wav", "music/memo.m4a")
        ]
        cab.slap(1)
        cab.advance(7 * SECOND)
        cab.save_sound(tmp_path / "heard.wav")
        pieces = list(dict.fromkeys(name for _, name in cab.sounds if name.startswith("music/")))
        used = {name: soundfile.read(recordings()[name].path) for name in ("squeak-1", "squeak-2", *pieces)}
        peaks = {name: recordings()[name].peak for name in used}
        assert recordings()["fanfare"] == own_recordings()["fanfare"]
    assert recordings() == own_recordings()

    # BS.1770 puts a full-scale sine of 997 Hz in both channels at 0 LUFS.
    lufs = {name: 20 * np.log10(2**0.5 * wave[: rate // 4].std()) for name, (wave, rate) in used.items()}
    assert [lufs[name] for name in pieces] == pytest.approx([-18, -18], abs=1)
    assert lufs["squeak-1"] == pytest.approx(lufs["squeak-2"], abs=1.5)
    assert all(np.abs(wave).max() <= peaks[name] + 0.001 for name, (wave, _) in used.items())
    for wave, rate in (used[name] for name in pieces):  # Clicks would spread the tone over other pitches.
        power = np.abs(np.fft.rfft(wave[rate // 2 : rate // 2 + rate, 0])) ** 2
        assert power[990:1005].sum() > 0.99 * power.sum()
    squeak, rate = used["squeak-1"]
    assert (np.abs(squeak[: rate // 500]).max() > 0.1, len(squeak) / rate) == (True, pytest.approx(1.2, abs=0.06))
    heard, rate = soundfile.read(tmp_path / "heard.wav")
    assert np.abs(np.fft.rfft(heard[:rate, 0])).argmax() == 997


def test_the_real_mixer_takes_up_a_new_pack_while_it_runs(tmp_path, monkeypatch):
    monkeypatch.setattr("cabinet.sound.mixer._RETRY_S", 0.01)
    (tmp_path / "long.wav").write_bytes(tone(3, 0.5))
    (mixer := Mixer(volume=5)).start()

    def squeak_s():
        mixer.mix.play("squeak-1", 0)
        return (sound := pygame.mixer.Channel(2).get_sound()) and sound.get_length()

    try:
        assert mixer.ready.wait(60)
        use_pack({"squeak-1": Recording(tmp_path / "long.wav", 3 * RATE, 0.5)}, {})
        end_s = time.monotonic() + 60
        while squeak_s() != pytest.approx(3, abs=0.01):
            assert time.monotonic() < end_s
            time.sleep(0.01)
    finally:
        mixer.close()
        use_pack({}, {})
