"""docs/board.md and docs/building.md, in the real program, with a stand-in for the board on its mock pins."""

import os
import shutil

import pytest
from helpers import ROOT
from program import PATIENCE_S, Program

pytestmark = pytest.mark.system

PRICED = "[credits]\nprice = 1\n"


def start(folder, config, eeprom=None):
    site = folder / "site"
    (info := site / "mock_board-1.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text("Name: mock-board\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[pigasus.listeners]\nmock_board = mock_board:MockBoard\n")
    shutil.copy(ROOT / "tests" / "wiring" / "mock_board.py", site)
    if eeprom:
        (product := folder / "product").write_bytes(eeprom)
        patch = f"import pathlib, cabinet.pads.board as b\nb.HAT_PRODUCT = pathlib.Path({str(product)!r})\n"
        (site / "sitecustomize.py").write_text(patch)
    (folder / "data").mkdir()
    env = os.environ | {"PYTHONPATH": str(site), "GPIOZERO_PIN_FACTORY": "mock"}
    return Program(folder, config, "--pads", "gpiozero", env=env)


def act(program, name):
    (program.data / name).touch()
    outcomes = (program.data / "taken", program.data / "returned")
    outcome = program.wait_for(lambda: next((path for path in outcomes if path.exists()), None), name)
    outcome.unlink()
    return outcome.name


@pytest.mark.parametrize(
    ("config", "eeprom"),
    [
        ("[gpio]\nboard = true", None),
        ("", b"Pigasus board\0"),
        ("[gpio]\ncoin_pin = 4\ncoin_enable_pin = 19\nservice_pin = 5", None),
    ],
    ids=["one line", "eeprom", "hand-wired"],
)
def test_a_coin_buys_a_credit_and_the_button_opens_the_service_menu(tmp_path, config, eeprom):
    with start(tmp_path, PRICED + config, eeprom) as program:
        assert act(program, "coin") == "taken"
        assert program.until("credit", cause="coin")["credits"] == 1
        act(program, "service")
        program.until("act", act="service")
        assert [event["kind"] for event in program.events].count("credit") == 1


@pytest.mark.parametrize("config", [PRICED, "[gpio]\nboard = true"], ids=["no board", "free play"])
def test_the_acceptor_is_left_without_power(tmp_path, config):
    with start(tmp_path, config) as program:
        assert act(program, "coin") == "returned"


def test_coins_are_taken_when_only_the_cup_has_a_price(tmp_path):
    with start(tmp_path, "[credits]\ncup_price = 2\n[gpio]\nboard = true") as program:
        assert act(program, "coin") == "taken"
        assert program.until("credit", cause="coin")["credits"] == 1


def test_a_script_does_not_put_real_pads_on_mock_pins(tmp_path):
    env = os.environ | {"GPIOZERO_PIN_FACTORY": "missing"}
    with Program(tmp_path, "", "--pads", "gpiozero", env=env) as program:
        assert program.process.wait(PATIENCE_S) == 2
    assert "cannot reach any pins" in program.log
