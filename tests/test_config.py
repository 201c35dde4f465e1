import random
import re

import pytest
from helpers import DATA, ROOT, refusal
from whole import Whole

from cabinet.arcade.settings.owner import Choice
from cabinet.arcade.settings.specs import SETTINGS
from cabinet.config.example import example
from cabinet.config.reading import load_config, read_config
from cabinet.config.saving import LAST_GOOD, change_config, changes_between, load_for_kiosk
from cabinet.config.schema import Config
from cabinet.pads.seats import DEFAULT_SEATS, button_pins
from cabinet.support.errors import CabinetError
from cabinet.support.structs import replace

EXAMPLE = ROOT / "config.example.toml"


def test_the_example_is_the_one_that_the_declarations_give():
    assert EXAMPLE.read_text("utf-8") == example(), "Run: python -m cabinet.config.example > config.example.toml"


def test_a_copy_of_the_example_gives_the_defaults_and_so_do_its_commented_keys():
    assert load_config(EXAMPLE) == Config()
    uncommented = read_config(re.sub(r"(?m)^# (?=\[seats\.1|\w+ = (?!\.\.\.))", "", EXAMPLE.read_text()))
    assert uncommented == replace(Config(), seats={1: replace(DEFAULT_SEATS[1], lamp_pin=None)})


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
        lambda text: ("# Café\n" + text).encode(),
        lambda text: text.replace(" = ", "\xa0= ").encode(),
        lambda text: re.sub(r"(?m)^[^=#\n]+", lambda key: key[0].upper(), text).replace('"tv"', '"TV"').encode(),
        lambda text: text.replace("fill_to", "fill-to").replace("= 7 ", '= "7" ').encode(),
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
        ("[credits]\nprice=-1", ["price cannot be -1", ">= 0 and <= 20"]),
        ("[service]\ncode='1203'", ["[service] code", "1 to 9"]),
        (f"[cafe]\nname='{'x' * 41}'", ["[cafe] name", "at most 40"]),
        ('[cafe]\nline="a\\nb"', ["[cafe] line", "one line"]),
        ("[screen]\nlanguage='klingon'", ["klingon", "en, de"]),
        ("[table]\ngames=[]", ["games is empty"]),
        ("[plugins]\nhorn=1", ["[plugins.horn]"]),
        ("[gpio]\ncoin_pin = ...", ["line 2", "three dots"]),
        ("version = 2", ["version is 2", "Upgrade"]),
        ("[rules]\nlength=\u201cquick\u201d", ["line 2", "straight quotes"]),
        ("```toml\n[rules]\n```", ["line 1", "Remove the lines"]),
        ("[rules", ["not valid TOML"]),
        pytest.param("#" * 70_000, ["64 KiB"], id="huge"),
        pytest.param("a = " + "[" * 5000, ["right file"], id="deep"),
        pytest.param("[plugins.a]\nb = " + "[" * 99 + "]" * 99, ["16 deep"], id="deep plugin"),
        pytest.param("[sound]\nvolume = " + "9" * 5000, ["18 digits"], id="long number"),
        pytest.param("[cafe]\nname = 0x" + "f" * 5000, ["18 digits"], id="long hex"),
        pytest.param("a." * 30_000 + "a = 1", ["line 1", "50 dots"], id="dotted key"),
        pytest.param("[" + '"".' * 20_000 + "a]", ["line 1", "50 dots"], id="dotted heading"),
        pytest.param("a" * 60_000 + " = 1", ["unknown key"], id="long key"),
    ],
)
def test_a_mistake_is_named_with_its_remedy(text, words, tmp_path):
    (tmp_path / "c.toml").write_text(text, encoding="utf-8")
    message = refusal("pads", "--trace", DATA / "worn-buttons.csv", "--config", tmp_path / "c.toml")
    assert [word for word in ["c.toml", *words] if word not in message] == []
    assert (message.count("\n"), len(message) < 600) == (1, True)


def test_a_plugins_table_is_kept_as_typed_and_outlasts_a_change(tmp_path):
    (path := tmp_path / "c.toml").write_text('[Plugins.My-Horn]\nURL = "Loud"\nnotes = [1, {High = true}]\n')
    change_config(path, {("sound", "volume"): 3})
    assert load_config(path).plugins == {"My-Horn": {"URL": "Loud", "notes": [1, {"High": True}]}}


@pytest.mark.parametrize(
    ("table", "offered"),
    [
        ("game = 'snap'\ngames = ['snap', 'oink']", ("oink",)),
        ("games = ['snap']", ("pigasus", "oink", "run-piggy-run")),
        ("game = 'snap'", ("pigasus", "oink", "run-piggy-run")),
    ],
)
def test_a_cabinet_plays_on_with_a_notice_when_the_config_names_a_game_that_has_gone(tmp_path, table, offered):
    with Whole(tmp_path, f"[table]\n{table}") as cab:
        assert [notice.partition(", which")[0] for notice in cab.notices()] == ['The config names the game "snap"']
        assert cab.arcade.owner_settings.games == offered
        cab.begin(1, 2)
        assert cab.journal().setup.game == offered[0]
        cab.arcade.settings = cab.arcade.settings.set("pigasus", True).set("oink", False)
        cab.advance(1)
    assert cab.path.read_text().count("snap") == table.count("snap")


@pytest.mark.parametrize(("usual", "offer"), [(Choice("oink", ("speedy",)), "oink"), (Choice("cup"), "cup")])
def test_the_usual_game_comes_back_when_it_is_offered_again(usual, offer):
    settings = Config().settings.set("usual", usual).set(offer, False)
    assert (settings.reading("usual"), settings.owner_settings.options.speedy) == (Choice("pigasus"), False)
    assert settings.set(offer, True).reading("usual") == usual


@pytest.mark.parametrize("key", ["[service]\ncode", "[phones]\nwifi_password", "[phones]\ncafe_wifi_password"])
def test_a_bad_password_is_not_quoted_since_a_kiosk_shows_the_error_to_the_room(key):
    with pytest.raises(CabinetError, match="cannot be that") as error:
        read_config(f"{key} = 'hush'")
    assert "hush" not in str(error.value)


def test_names_and_passwords_keep_their_capitals(tmp_path):
    text = "[cafe]\nname='Café Rosa'\n[phones]\nwifi_name='Rosa Guests'\nwifi_password=' Oink Oink '"
    (tmp_path / "c.toml").write_text(text, encoding="utf-8")
    config = load_config(tmp_path / "c.toml")
    assert (config.cafe.name, config.phones.wifi_name) == ("Café Rosa", "Rosa Guests")
    assert config.phones.wifi_password == " Oink Oink "


def test_valid_utf8_is_never_taken_for_anything_else_and_a_code_page_is_refused(tmp_path):
    chance, path = random.Random(11), tmp_path / "c.toml"
    for _ in range(300):
        name = "".join(chr(chance.choice([chance.randrange(0xA1, 0x2000), 97, 98])) for _ in range(8))
        path.write_text(f"[cafe]\nname\xa0= '{name}'", encoding="utf-8")
        assert load_config(path).cafe.name == name
        path.write_bytes(b"# %b\n[sound]\nvolume\xa0= 3" % bytes(chance.choices(range(128, 256), k=9)))
        with pytest.raises(ValueError, match="Save it again as UTF-8"):
            load_config(path)


@pytest.mark.parametrize("seed", range(4))
def test_whatever_the_settings_are_turned_to_is_saved_as_a_config_that_means_the_same(seed, tmp_path):
    chance, path = random.Random(seed), tmp_path / "c.toml"
    path.write_text("")
    settings = Config().settings
    # Those that bear on each other are turned most.
    names = [name for name, spec in SETTINGS.items() if spec.kind != "text" and name != "hotspot"]
    for name in chance.sample(names + 4 * ["usual", "cup", "pigasus", "oink", "fill_to"], 45):
        turned = settings.set(name, chance.choice(settings.values(name)))
        change_config(path, changes_between(settings, turned))
        settings = turned
        assert load_config(path).settings == settings


@pytest.mark.parametrize("left", [b"", b"\0" * 4096, b"\n\n", b"# Our cabi", b"\xef\xbb\xbf"])
def test_an_emptied_config_gives_way_to_the_last_good_one_with_a_notice(left, tmp_path):
    (path := tmp_path / "c.toml").write_text(good := "# Our cabinet\n[credits]\nprice = 2\n")
    assert load_for_kiosk(path, tmp_path)[1] == ""
    path.write_bytes(left)
    config, notice = load_for_kiosk(path, tmp_path)
    assert (config.credits.price, notice) == (2, "The config was found empty, so the last good one is in use.")
    assert path.read_text() == (tmp_path / LAST_GOOD).read_text() == good


def test_the_last_good_config_has_what_the_menu_set_since_the_start(tmp_path):
    with Whole(tmp_path) as cab:
        cab.arcade.settings = cab.arcade.settings.set("price", 3)
        cab.advance(1)
    cab.path.write_text("")
    assert load_for_kiosk(cab.path, tmp_path / "data")[0].credits.price == 3
