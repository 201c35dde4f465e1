"""The real program on a worn switch, as docs/pads.md describes it. tests/system has the USB journey."""

import json
import subprocess

import pytest
from program import PIGASUS, Program


def presses(trace):
    said = subprocess.check_output([PIGASUS, "pads", "--json", "--trace", trace], text=True)
    return [json.loads(line)["time_ns"] // 1_000_000 for line in said.splitlines()]


def test_a_trace_of_a_switch_that_drops_out_late_is_one_slap_and_quick_taps_are_two(tmp_path):
    edges_ms = (0, 200, 230, 236, 1000, 1070, 1140, 1210)
    rows = [f"{at_ms}000000,1,slap,{1 - turn % 2}\n" for turn, at_ms in enumerate(edges_ms)]
    (tmp_path / "race.csv").write_text("time_ns,seat,button,closed\n" + "".join(rows))
    assert presses(tmp_path / "race.csv") == [0, 1000, 1140]


@pytest.mark.system
def test_a_slap_that_drops_out_late_costs_one_penalty_in_a_real_game(tmp_path):
    with Program(tmp_path, '[table]\ngame = "oink"\nfill_to = 2\n[seats.1]\n[seats.2]') as program:
        program.do("slap 1", "slap 2", "until shown")
        program.do("down 1", "wait 200", "up 1", "wait 30", "down 1", "wait 6", "up 1", "wait 1500")
    assert [event["seat"] for event in program.events if event["kind"] == "penalty"] == [1]
