"""Files that an owner puts on the card's boot partition, as laptops really save them."""

import os
import shutil
import subprocess
from io import BytesIO
from zipfile import ZipFile

import pytest
from helpers import DATA, ROOT, pigasus

from cabinet.arcade.scene import Scene, Tick
from cabinet.backup import restoring
from cabinet.backup.archive import make_backup
from cabinet.config.reading import load_config
from cabinet.machine.boot_partition import backup as backup_on_card
from cabinet.machine.boot_partition.config import REPLACED
from cabinet.machine.boot_partition.reading import CardNotices, read_boot_partition
from cabinet.storage.queries import reading
from cabinet.support import packs
from cabinet.timing.units import SECOND

OWN = '[sound]\nvolume = 1\n[credits]\nprice = 2\n[service]\ncode = "7777"\n'


class Card:
    def __init__(self, folder):
        self.boot, self.data = folder / "boot", folder / "data"
        self.path = self.data / "config.toml"
        self.data.mkdir()
        self.path.write_text(OWN)
        for name in ("config.txt", "config.example.toml", "custom.toml", "._config.toml", "overlays/README"):
            self.drop(name, "The Pi's own")

    def drop(self, name, content):
        (path := self.boot / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def start(self):
        return " | ".join(read_boot_partition(self.path, self.data).notices)

    @property
    def config(self):
        return load_config(self.path)

    @property
    def code(self):
        return pigasus("kiosk", "code", "--data-dir", self.data).stdout.split()[-1].strip(".")

    @property
    def plays(self):
        with reading(self.data) as queries:
            return queries.records().plays.total() if queries else 0


@pytest.fixture
def card(tmp_path, monkeypatch):
    monkeypatch.setenv("PIGASUS_BOOT_FOLDER", str(tmp_path / "boot"))
    return Card(tmp_path)


@pytest.fixture(scope="module")
def backup(tmp_path_factory):
    shutil.copy(DATA / "released/0f2bcb0/cabinet.db", old := tmp_path_factory.mktemp("old"))
    (old / "config.toml").write_text('[sound]\nvolume = 9\n[service]\ncode = "9999"')
    make_backup(old / "config.toml", old, file := BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "encoding"), [("config.toml", "utf-8-sig"), ("CONFIG.TOML", "utf-16"), ("config.toml.txt", "utf-8")]
)
def test_a_config_is_taken_once_for_each_change_and_the_screen_says_so(card, name, encoding):
    assert card.start() == ""
    card.drop(name, "# Café\r\n[sound]\r\nvolume = 2\r\n".encode(encoding))
    assert (card.start(), card.config.sound.volume) == (f"The settings were taken from {name} on the card.", 2)
    assert (card.data / REPLACED).read_text() == OWN
    card.path.write_text("[sound]\nvolume = 3")
    assert (card.start(), card.config.sound.volume) == ("", 3)
    card.drop(name, "[sound]\nvolume = 4")
    card.start()
    assert card.config.sound.volume == 4


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("config.toml", "[sound]\nvolum = 2", '"volume"'),
        pytest.param("config.toml", "#" * 200_000, "at most", id="long"),
        ("config.toml.txt", "# Café".encode("cp1252"), "UTF-8"),
        ("config.toml.rtf", "{\\rtf1", "plain text, named config.toml"),
        ("config.example copy.toml", "", "named config.toml"),
        ("config (1).toml", "", "named config.toml"),
        ("code.txt", "1234567", "4 to 6 digits"),
        ("code.txt", "1204", "4 to 6 digits"),
        ("code.txt", "12\n34", "just a code"),
        ("code.txt", "3142", "Choose another"),
        ("code.rtf", "{\\rtf1 1234}", "plain text"),
        ("backup.zip", "<html>", "not a cabinet's backup"),
        ("packs/anna.jpg", "", "a folder of its own"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_at_every_start_and_changes_nothing(card, name, content, cause):
    card.drop(name, content)
    said = card.start()
    assert (said.startswith(f"{name} on the card is not in use"), cause in said) == (True, True), said
    assert (card.start(), card.path.read_text(), "1204" in said) == (said, OWN, False)


def test_a_second_config_beside_the_first_is_pointed_out(card):
    card.drop("config.toml", "[sound]\nvolume = 2")
    card.drop("config.toml.txt", "[sound]\nvolume = 3")
    assert "both config.toml and config.toml.txt" in card.start()


@pytest.mark.parametrize(
    ("name", "text"),
    [("code.txt", "5813"), ("Code.TXT.txt", "\ufeff5 8 1 3\r\n\r\n"), ("code", '# It was 7777.\ncode = "5813"')],
)
def test_a_code_replaces_just_the_code_and_only_once(card, name, text):
    path = card.drop(name, text)
    assert card.start() == f"The service code is now the one in {name} on the card."
    assert (card.code, card.config.sound.volume, card.config.credits.price) == ("5813", 1, 2)
    card.path.write_text(OWN)
    assert (card.start(), card.path.read_text()) == ("", OWN)
    os.utime(path, (1, 1))
    card.start()
    assert card.code == "5813"


@pytest.mark.parametrize("empty", ["", "\r\n", "\ufeff"])
def test_an_empty_code_file_is_filled_in_with_the_code_and_never_sets_it(card, empty):
    def tell_code():
        script = (ROOT / "systemd/service").read_text().replace("/boot/firmware", str(card.boot))
        as_the_cabinet = f"setpriv() {{ echo 'The service code is {card.code}.'; }}\n"
        subprocess.run(["sh", "-c", as_the_cabinet + script, "service", "tell-code"], check=True)

    path = card.drop("Code.txt", empty)
    assert card.start() == ""
    tell_code()
    card.path.write_text(OWN.replace("7777", "8888"))
    assert (card.start(), card.code) == ("", "8888")
    tell_code()
    assert path.read_text() == "# The service code is 7777.\n"


@pytest.mark.parametrize("unzipped", [False, True])
def test_a_backup_restores_a_new_card_once(card, backup, unzipped):
    if unzipped:
        ZipFile(BytesIO(backup)).extractall(card.boot / "backup-2027-03-01")
    else:
        card.drop("backup-2027-03-01.zip", backup)
    assert card.start().startswith("The cabinet was restored from backup-2027-03-01")
    assert (card.plays > 0, card.config.sound.volume) == (True, 9)
    card.path.write_text(OWN)
    for database in card.data.glob("*.db"):
        database.unlink()
    assert (card.start(), card.plays, card.path.read_text()) == ("", 0, OWN)


def test_a_backup_never_replaces_stored_play_and_two_are_not_guessed_between(card, backup):
    card.drop("one.zip", backup)
    other = card.drop("two.zip", backup)
    assert ("several backups" in card.start(), card.plays) == (True, 0)
    other.unlink()
    shutil.copy(DATA / "released/0f2bcb0/cabinet.db", card.data)
    assert ("has games of its own" in card.start(), card.path.read_text()) == (True, OWN)


def test_a_new_code_outlasts_a_backup_that_came_with_it_even_through_a_power_cut(card, backup, monkeypatch):
    card.drop("backup.zip", backup)
    card.drop("code.txt", "5813")
    with monkeypatch.context() as patch, pytest.raises(SystemExit):  # noqa: PT012
        patch.setattr(backup_on_card, "finish_restore", lambda *_: exit())
        card.start()
    card.start()
    assert (card.plays > 0, card.config.sound.volume, card.code) == (True, 9, "5813")


def test_a_restore_that_failed_is_tried_again_at_the_next_start(card, backup, monkeypatch):
    def full(*_):
        raise OSError("The disk is full.")

    card.drop("backup.zip", backup)
    with monkeypatch.context() as patch:
        patch.setattr(restoring, "write_together", full)
        assert "The disk is full." in card.start()
    assert "was restored" in card.start()


def test_a_pack_is_copied_whole_once_for_each_change(card, monkeypatch):
    def copied():
        return sorted(str(path.relative_to(card.data)) for path in card.data.glob("packs/**/*") if path.is_file())

    for name in ("cards/Anna.JPG", "cards/._Anna.JPG", "cards/Thumbs.db", "music/waltz.ogg"):
        card.drop(f"Packs/party/{name}", name)
    assert card.start() == "The pack party was copied from the card."
    assert copied() == ["packs/party/cards/Anna.JPG", "packs/party/music/waltz.ogg"]
    (card.boot / "Packs/party/music/waltz.ogg").unlink()
    card.start()
    assert copied() == ["packs/party/cards/Anna.JPG"]
    shutil.rmtree(card.data / "packs/party")
    assert (card.start(), copied()) == ("", [])
    monkeypatch.setattr(packs, "MOST_FILES", 1)
    card.drop("Packs/party/cards/Ben.jpg", "")
    assert ("at most 1 files" in card.start(), copied()) == (True, [])


def test_news_goes_after_two_minutes_and_a_fault_stays():
    notices, shown = CardNotices(["news"], ["fault"]), []
    for second in (50, 169, 170):
        notices.on_tick(Tick(Scene(second * SECOND, None, {}), (), ()))
        shown.append(notices.notices)
    assert shown == [("fault", "news"), ("fault", "news"), ("fault",)]
