import re
import runpy
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from screen.looking import shown
from screen.tour import hud_for, tour

from cabinet.pads.keyboard import KeyboardPads
from cabinet.screen.draw.camera import open_camera
from cabinet.sim import SimulatedCabinet
from cabinet.support.errors import CabinetError
from cabinet.support.phrases import joined, phrase
from cabinet.timing.units import US
from cabinet.words import choice, duration, listed, ordinal, say, translated
from cabinet.words.choice import find_language, languages, speaking
from cabinet.words.countries import country_names


@pytest.mark.parametrize(
    ("code", "texts"),
    [
        ("en", ["0 presses", "1 press", "12,345 presses", "12.3 ms", "1st", "2nd", "1, 2 and 3"]),
        ("de", ["0-mal gedrückt", "1 Druck", "12.345-mal gedrückt", "12,3 ms", "1.", "2.", "1, 2 und 3"]),
        ("es", ["0 pulsaciones", "1 pulsación", "12.345 pulsaciones", "12,3 ms", "1.º", "2.º", "1, 2 y 3"]),
        ("fr", ["0 appui", "1 appui", "12\N{NO-BREAK SPACE}345 appuis", "12,3 ms", "1er", "2e", "1, 2 et 3"]),
    ],
)
def test_plurals_numbers_places_and_lists(code, texts):
    with speaking(code):
        presses = [say("owner.pad.presses", count=count) for count in (0, 1, 12_345)]
        assert [*presses, duration(12_345 * US, 0), ordinal(1), ordinal(2), listed((1, 2, 3))] == texts


def test_a_notice_is_english_in_the_log_and_translated_on_screen_with_all_its_parts():
    button = phrase("Pad {seat}'s slap button", seat=3)
    notice = joined(" ", [phrase("{button} is stuck, and is out of play.", button=button), KeyboardPads.name])
    assert notice == "Pad 3's slap button is stuck, and is out of play. keyboard, up to a frame late"
    with speaking("de"):
        assert translated(notice) == "Buzzer 3 klemmt und ist aus dem Spiel. Tastatur, bis zu ein Bild verspätet"
        assert translated(CabinetError(button)) == "Buzzer 3"
        assert (translated("{as it is}"), translated(joined(" ", []))) == ("{as it is}", "")


def test_one_thread_does_not_change_anothers_language():
    with speaking("fr"), ThreadPoolExecutor(1) as other:
        assert (say("service.back"), other.submit(say, "service.back").result()) == ("Retour", "Back")


def test_a_language_is_named_as_people_name_it_or_refused_with_the_choices():
    assert {find_language(typed) for typed in ("de", " DE", "de-AT", "de_DE.UTF-8")} == {"de"}
    with pytest.raises(CabinetError, match=r"language cannot be 'klingon'.*de"):
        SimulatedCabinet(language="klingon")


def test_the_simulated_cabinet_draws_in_its_language(tmp_path):
    for code in languages():
        with SimulatedCabinet(language=code, size=(426, 240)) as cab:
            cab.screenshot(tmp_path / f"{code}.png")
    assert len({path.read_bytes() for path in tmp_path.iterdir()}) == len(languages())


@pytest.fixture
def new_language(tmp_path, monkeypatch):
    """Follows docs/languages.md in a copy of the folder. `translate` stands in for the translator."""
    folder = shutil.copytree(choice.FOLDER, tmp_path / "languages")
    monkeypatch.setattr(choice, "FOLDER", folder)

    def add(code, translate):
        update = runpy.run_path(str(folder / "update.py"))
        update["main"]([code])
        for message in (catalog := update["read"](code)):
            if message.id:
                texts = tuple(translate(text) or "" for text in update["forms"](message.id))
                message.string = texts if message.pluralizable else texts[0]
        update["save"](code, catalog)
        languages.cache_clear()
        choice._load.cache_clear()
        return folder / f"{code}.po"

    yield add
    languages.cache_clear()
    choice._load.cache_clear()


def test_a_new_language_is_one_file_and_no_word_on_any_screen_escapes_it(new_language):
    """In this one every letter is an x, so any other word has not come through the translation."""
    new_language("nl", lambda text: re.sub(r"\{.*?\}|(\w)", lambda found: "x" if found[1] else found[0], text))
    assert "nl" in languages()
    with open_camera((320, 180)) as camera:
        texts = [
            text
            for name, scene in tour(8).items()
            if name.rpartition("-")[2] not in ("notice", "caption", "cafe", "fault")
            for text in shown(camera, scene, hud=hud_for(name, "nl"))
        ]
    # What the tour itself supplies: codes to scan, the pads' description, initials, and the spelled words.
    given = r"^(?:https?://|WIFI:).*|GPIO \(.*\)|\b[A-Z]{3}\b|\bPIG[A-Z]*|English"
    # Babel names the countries and the time zones.
    given += "".join(f"|^{re.escape(name)}$" for name in (*country_names("en").values(), "Los Angeles"))
    words = {word for text in texts for word in re.findall(r"[A-Za-z]{3,}", re.sub(given, "", str(text)))}
    words = {word for word in words if word.lower().strip("x")}
    assert len(texts) > 1000
    assert sorted(words) == []


def test_a_file_saved_on_windows_reads_and_a_broken_one_gives_way_to_english(new_language, caplog):
    path = new_language("nl", {"Back": "Terug", "Player {seat}": "Speler {stoel}"}.get)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    with speaking("nl"):
        assert (say("service.back"), say("player", seat=2), say("service.yes")) == ("Terug", "Player 2", "Yes")
        path.write_text('msgid "a"\nnonsense')
        choice._load.cache_clear()
        assert say("service.back") == "Back"
    assert "nl.po cannot be read" in caplog.text
