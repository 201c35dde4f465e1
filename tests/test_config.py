import pytest
from helpers import DATA, ROOT, refusal

from cabinet.config.reading import load_config
from cabinet.config.whole import Config
from cabinet.pads.seats import button_pins, lamp_pins
from cabinet.support.structs import replace

EXAMPLE = ROOT / "config.example.toml"


def test_the_example_shows_the_defaults():
    config = load_config(EXAMPLE)
    assert replace(config, seats=Config().seats) == Config()
    assert button_pins(config.seats) == {20: (1, "slap"), 5: (1, "pick"), 21: (2, "slap")}
    assert lamp_pins(config.seats) == {1: 9, 2: 10}


def test_with_no_config_seats_1_to_8_are_on_bcm_20_to_27():
    assert button_pins(load_config(None).seats) == {19 + seat: (seat, "slap") for seat in range(1, 9)}


def test_the_users_own_config_is_found(tmp_path, monkeypatch):
    monkeypatch.setattr("cabinet.config.reading.user_config_path", lambda name: tmp_path)
    (tmp_path / "config.toml").write_text('[rules]\nlength = "classic"\n[table]\npads = "sim"')
    config = load_config(None)
    assert (config.rules.length, config.table.pads) == ("classic", ("sim",))


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: ("# Café\n" + text).encode("cp1252"),
        lambda text: text.replace(" = ", "\xa0= ").encode(),
        lambda text: text.upper().replace("FALSE", "false").replace("TRUE", "true").encode(),
        lambda text: text.replace("slap_pin", "slap-pin").replace("= 21", '= "21"').encode(),
    ],
)
def test_it_reads_the_same_however_it_was_saved(saved, tmp_path):
    (tmp_path / "c.toml").write_bytes(saved(EXAMPLE.read_text()))
    assert load_config(tmp_path / "c.toml") == load_config(EXAMPLE)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[seats.1]\nslap_pin=5\n[seats.2]\nlamp_pin=5", ["pin 5 is used twice", "1's slap_pin", "2's lamp_pin"]),
        ("[seats.1]\nslap_pin=21\n[seats.2]", ["pin 21 is used twice", "Give each its own"]),
        ("[seats.1]\nslap_pin=40", ["slap_pin is 40", "0 to 27"]),
        ("[seats.1]\nslap_pin=true", ["slap_pin cannot be True"]),
        ("[seats.1]\nslap_key='p'\n[seats.2]", ['key "p" is used twice']),
        ("[seats.1]\nslap_key='banana'", ["banana", "a letter"]),
        ("[seats.1]\nslp_pin=4", ['[seats.1] has an unknown key "slp_pin"', 'Did you mean "slap_pin"']),
        ("[seats.9]", ['no seat "9"', "[seats.8]"]),
        ("seats = 4", ['"seats" must be a section']),
        ("[sceen]", ['"sceen"', 'Did you mean "screen"']),
        ("[rules]\nlength='epic'", ["epic", "quick, classic"]),
        ("[table]\nfill_to=9", ["fill_to cannot be 9", "<= 8"]),
        ("[table]\npads=['joystick']", ["joystick", "keyboard"]),
        ("[table]\nfill_to=3\nFILL_TO=4", ["set twice"]),
        ("[table]\ngame='run-piggy-run'\nfill_to=2", ["3 to 8 players"]),
        ("[rules]\nspeedy=true", ["speedy is a variant of oink", "Turn it off"]),
        ("[table]\nbots='hardest'", ['Did you mean "hard"']),
        ("version = 2", ["version is 2", "Upgrade"]),
        ("[rules]\nlength=\u201cquick\u201d", ["line 2", "straight quotes"]),
        ("[rules", ["not valid TOML"]),
        pytest.param("#" * 70_000, ["64 KiB"], id="huge"),
        pytest.param("a = " + "[" * 5000, ["right file"], id="deep"),
    ],
)
def test_a_mistake_is_named_with_its_remedy(text, words, tmp_path):
    (tmp_path / "c.toml").write_text(text, encoding="utf-8")
    message = refusal("pads", "--trace", DATA / "worn-buttons.csv", "--config", tmp_path / "c.toml")
    assert [word for word in ["c.toml", *words] if word not in message] == []
    assert message.count("\n") == 1
