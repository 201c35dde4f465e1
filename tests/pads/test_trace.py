import json
import re

import pytest
from helpers import DATA, pigasus, refusal

from cabinet.pads.recorder import Recorder
from cabinet.pads.trace import read_trace
from cabinet.timing.edges import Edge
from cabinet.timing.schedule import bouncing_press
from cabinet.timing.units import MS, NEVER, US

WORN = (DATA / "worn-buttons.csv").read_text()
EXPECTED = (DATA / "worn-buttons.jsonl").read_text()
HEADER = "time_ns,seat,button,closed\n"


def presses(path):
    return pigasus("pads", "--json", "--trace", path).stdout


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(WORN.encode(), id="clean"),
        pytest.param(WORN.replace("\n", "\r\n").encode("utf-8-sig"), id="windows"),
        pytest.param(WORN.replace(",", "\t").encode("utf-16"), id="unicode text"),
        pytest.param(("sep=;\n" + WORN.replace(",", ";") + ";;;\n").encode(), id="semicolons"),
        pytest.param(WORN.upper().replace(",", " , ").encode(), id="capitals and spaces"),
        pytest.param(("Bench test\n\n" + WORN.replace("\n", "\n\n").strip()).encode(), id="title and gaps"),
        pytest.param(re.sub(r"(\w+)", r'"\1"', WORN).encode(), id="quoted"),
        pytest.param(re.sub(r"(\d+)", r"\1.0", WORN).encode(), id="floats"),
        pytest.param(WORN.replace(",1\n", ",TRUE\n").replace(",0\n", ",FALSE\n").encode(), id="booleans"),
        pytest.param(re.sub(r"(?m)^(\w+),(.*)", r"\2,note,\1", WORN).encode(), id="other columns"),
    ],
)
def test_worn_buttons_give_their_presses_however_saved(saved, tmp_path):
    (tmp_path / "t.csv").write_bytes(saved)
    assert presses(tmp_path / "t.csv") == EXPECTED


def test_people_get_the_gaps():
    assert "seat 1  slap  1 µs after seat 7" in pigasus("pads", "--trace", DATA / "worn-buttons.csv").stdout


def test_a_long_trace_whose_rows_are_up_to_5_ms_out_of_order(tmp_path):
    truth = [(seat, round_ * 100 * MS + seat * US) for round_ in range(300) for seat in range(1, 9)]
    edges = [edge for seat, at_ns in truth for edge in bouncing_press(seat, "slap", at_ns)]
    edges.sort(key=lambda edge: edge.time_ns + edge.seat % 2 * 5 * MS)
    rows = "".join(f"{edge.time_ns},{edge.seat},slap,{edge.closed:d}\n" for edge in edges)
    (tmp_path / "t.csv").write_text(HEADER + rows)
    found = map(json.loads, presses(tmp_path / "t.csv").splitlines())
    assert [(press["seat"], press["time_ns"]) for press in found] == truth


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("1.0E+08,1,slap,1", "time_ns is '1.0e+08'"),
        ("-5,1,slap,1", "time_ns is '-5'"),
        ("9" * 30 + ",1,slap,1", "below 2^62"),
        ("9000000,9,slap,1", "seat is '9'. Use 1 to 8"),
        ("9000000,1,start,1", "button is 'start'. Use slap or pick"),
        ("9000000,1,slap,maybe", "closed is 'maybe'"),
        ("9000000,1,slap", "the row has 3 values"),
        ("9,000,000,1,slap,1", "the row has 6 values"),
        ("8999999,1,slap,0", "before the previous row"),
        ("3999999,2,slap,1", "over 5 ms out of order"),
        pytest.param("1" * 5000, "over 1000 characters", id="long"),
    ],
)
def test_a_bad_row_is_named(row, message, tmp_path):
    (tmp_path / "t.csv").write_text(f"{HEADER}9000000,1,slap,1\n{row}\n")
    said = refusal("pads", "--trace", tmp_path / "t.csv")
    assert "t.csv, line 3: " in said
    assert message in said


@pytest.mark.parametrize("content", [b"", b"time_ns,seat,closed\n1,2,1\n", bytes(range(128))])
def test_a_file_with_no_header_is_told_which_to_have(content, tmp_path):
    (tmp_path / "t.csv").write_bytes(content)
    assert HEADER in refusal("pads", "--trace", tmp_path / "t.csv")


def test_a_recording_reads_back_and_is_never_overwritten(tmp_path):
    command = ("pads", "--trace", DATA / "worn-buttons.csv", "--record", tmp_path / "copy.csv")
    assert pigasus(*command).exit_code == 0
    assert "already exists" in refusal(*command)
    assert presses(tmp_path / "copy.csv") == EXPECTED
    assert "Cannot record" in refusal(*command[:-1], tmp_path / "absent" / "copy.csv")


def test_a_very_late_edge_does_not_spoil_a_recording(tmp_path):
    recorder = Recorder(tmp_path / "t.csv")
    for edge in (Edge(90 * MS, 1, "slap", True), Edge(10 * MS, 2, "pick", True)):
        recorder.add([edge])
        recorder.write(NEVER)
    assert [edge.seat for report in read_trace(tmp_path / "t.csv", {}, ()) for edge in report.edges] == [1, 2]


@pytest.mark.parametrize("line", ['"GPIO{}"', "GPIO{}", "gpiochip0 {}", 'gpiochip4 {0} "GPIO{0}"'])
def test_what_gpiomon_prints_is_read_through_the_configs_pins(line, tmp_path):
    rows = [("000100000", "falling", 5), ("000200000", "falling", 9), ("000600000", "rising", 21)]
    printed = "".join(f"812.{fraction}\t{edge}\t{line.format(pin)}\n" for fraction, edge, pin in rows)
    (tmp_path / "t.txt").write_text(printed)
    (tmp_path / "c.toml").write_text("[seats.2]\nnormally_closed = true\n[seats.7]\nslap_pin = 5")
    said = pigasus("pads", "--json", "--trace", tmp_path / "t.txt", "--config", tmp_path / "c.toml").stdout
    assert list(map(json.loads, said.splitlines())) == [
        {"seat": seat, "button": "slap", "time_ns": time_ns, "tolerance_ns": 0}
        for seat, time_ns in ((7, 812_000_100_000), (2, 812_000_600_000))
    ]


@pytest.mark.parametrize(("row", "message"), [('2.0\trising\t"ID_SDA"', "ID_SDA"), ("oops", "gpiomon prints")])
def test_a_bad_line_from_gpiomon_is_named(row, message, tmp_path):
    (tmp_path / "t.txt").write_text(f'1.000000000\tfalling\t"GPIO21"\n{row}\n')
    assert re.search(f"line 2: .*{message}", refusal("pads", "--trace", tmp_path / "t.txt"))


def test_a_pasted_command_may_stand_above_what_gpiomon_printed(tmp_path):
    (trace := tmp_path / "t.txt").write_text('$ gpiomon --edges=falling GPIO21\n\n1.5\tfalling\t"GPIO21"\n')
    assert json.loads(pigasus("pads", "--json", "--trace", trace).stdout)["time_ns"] == 1500 * MS


@pytest.mark.parametrize("text", ['#DIV/0!\tfalling\t"GPIO21"\n', f"{HEADER}#N/A,1,slap,1\n"])
def test_a_spreadsheets_error_is_not_taken_for_a_comment(text, tmp_path):
    (trace := tmp_path / "t.txt").write_text(text)
    assert re.search("(?i)#DIV/0!|#N/A", refusal("pads", "--trace", trace))


def test_the_times_that_calibrating_suggests_make_one_press_of_each_slap_of_a_poor_switch(tmp_path):
    slaps = [(0, 0.3, 7, 50, 72, 75) if turn % 7 == 0 else (0, 150) for turn in range(55)]
    edges = [
        (turn * 500 + at_ms, 1 - place % 2) for turn, slap in enumerate(slaps) for place, at_ms in enumerate(slap)
    ]
    (trace := tmp_path / "t.csv").write_text(
        HEADER + "".join(f"{round(ms * MS)},1,slap,{on}\n" for ms, on in edges)
    )
    assert len(presses(trace).splitlines()) == 63
    said = pigasus("pads", "--calibrate", "--trace", trace).stdout
    (tmp_path / "c.toml").write_text(said[said.index("[debounce]") :])
    heard = pigasus("pads", "--json", "--trace", trace, "--config", tmp_path / "c.toml").stdout
    assert [json.loads(line)["time_ns"] for line in heard.splitlines()] == [turn * 500 * MS for turn in range(55)]
