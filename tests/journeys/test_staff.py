"""docs/staff.md, in the real program."""

import pytest
from helpers import pigasus
from owner_page import SEATS, tapped
from program import Program

from cabinet.config.reading import load_config


@pytest.mark.system
def test_staff_tap_out_the_code_test_the_acceptor_give_a_credit_and_pull_the_plug(tmp_path):
    with Program(
        tmp_path, f"[service]\ncode = 2513\n[credits]\nprice = 1\n[gpio]\ncoin_pin = 14\n{SEATS}"
    ) as cabinet:
        cabinet.do(*tapped("2513"))
        # The button test is first. It gives way to the menu after ten quiet seconds.
        cabinet.do("slap 2", "wait 300", "coin", "wait 11000")
        steps = ("1", "2", "1", "1", "2", "2", "1")  # Give a credit. Then Sound, Volume, and one step less.
        cabinet.do(*(line for pad in steps for line in (f"slap {pad}", "wait 300")))
        credit = cabinet.until("credit")
        assert (credit["cause"], credit["credits"]) == ("given", 1)
        cabinet.wait_for(lambda: load_config(cabinet.config).sound.volume == 6, "a lower volume")
        cabinet.wait_for(
            lambda: "takings" in pigasus("stats", "--json", "--data-dir", cabinet.data).stdout, "takings"
        )
        cabinet.cut_power()
    with Program(tmp_path) as cabinet:
        cabinet.do("coin")
        assert cabinet.until("credit")["credits"] == 2
