"""`pigasus bench`, cut short. It judges the report, never the speed."""

import json
import subprocess
import sys
from concurrent.futures import Executor, Future

import pytest
from helpers import pigasus

from cabinet.commands import bench
from cabinet.commands.bench import room
from cabinet.commands.bench.stage import NO_DEVICES
from cabinet.support.errors import CabinetError
from cabinet.timing.units import MS

SHORT = {
    "frames._MOST_WORK_S": 0.5,
    "stage._LESSON_FRAMES": 3,
    "latency._SLAPS": 8,
    "latency._LAMP_SLAPS": 8,
    "latency._ATTRACT_NS": 100 * MS,
    "startup._RUNS": 1,
    "memory._READINGS": {1: "memory_after_10_mb", 3: "memory_after_100_mb"},
}


class InThisProcess(Executor):
    def submit(self, part):
        (future := Future()).set_result(part())
        return future


@pytest.mark.system
def test_each_ratio_is_its_figure_over_its_baseline_as_json_and_as_a_table(monkeypatch):
    for name, value in SHORT.items():
        monkeypatch.setattr(f"cabinet.commands.bench.{name}", value)
    monkeypatch.setattr(bench, "ProcessPoolExecutor", lambda *_, **__: InThisProcess())
    for name, value in NO_DEVICES.items():  # So that they are put back afterwards.
        monkeypatch.setenv(name, value)
    done = pigasus("bench", "--json")
    assert "[8/8] Measuring memory" in done.stderr
    report = json.loads(done.stdout)
    figures = report["figures"]
    assert report["ratios"] == {
        "frame_cpu_median": figures["frame_cpu_median_ms"] / figures["plain_redraw_ms"],
        "frame_cpu_p99": figures["frame_cpu_p99_ms"] / figures["plain_redraw_ms"],
        "frame_cpu_max": figures["cup_frame_cpu_most_ms"] / figures["cup_plain_redraw_ms"],
        "whole_frame_median": figures["software_frame_cpu_median_ms"] / figures["software_plain_redraw_ms"],
        "whole_frame_p99": figures["software_frame_cpu_p99_ms"] / figures["software_plain_redraw_ms"],
        "cup_frame_cpu_p99": figures["cup_frame_cpu_p99_ms"] / figures["cup_plain_redraw_ms"],
        "cup_frame_cpu_p999": figures["cup_frame_cpu_p999_ms"] / figures["cup_plain_redraw_ms"],
        "overdraw": figures["painted_screens"],
        "attract_title": figures["attract_cpu_share_in_software"],
        "contact_to_lamp_median": figures["contact_to_lamp_median_ms"] / figures["debounce_ms"],
        "slap_to_frame_p99": figures["slap_to_frame_p99_ms"] / figures["one_frame_ms"],
        "startup": figures["startup_s"] / figures["bare_window_s"],
        "memory_growth": figures["memory_after_100_mb"] / figures["memory_after_10_mb"],
    }
    assert min(report["ratios"].values()) > 0
    assert min(figures["frames_with_music_share"], figures["cup_frames_with_music_share"]) > 0
    assert 1920 <= figures["largest_texture_px"] <= 2048
    assert figures["textures_total_mb"] > 3 * 1920 * 1080 * 4 / 1e6, "two pictures and a backdrop, at least"
    assert report["targets"].keys() == report["ratios"].keys() - {"frame_cpu_p99", "frame_cpu_max"}

    monkeypatch.setattr(bench, "PARTS", [lambda: figures | {"startup_s": 11, "bare_window_s": 2}])
    lines = pigasus("bench").stdout.splitlines()
    row = next(line for line in lines if "startup" in line)
    assert row.split() == ["startup", "11", "s", "2", "s", "5.50", "≤", "5", "NO"]
    assert lines[-2:] == ["This machine is slow, so a Cup was cut short.", report["conclusion"]]


@pytest.mark.parametrize(
    ("with_gpu", "in_software", "line"),
    [
        (0, 0.001, "This machine holds 60 Hz at 1080p, with a GPU or without."),
        (0.001, 0.04, "This machine holds 60 Hz at 1080p only with a GPU. Without one, 4.0% of frames are late."),
        (0.002, 0.5, "This machine does not hold 60 Hz at 1080p: 0.2% of frames are late, even with a GPU."),
    ],
)
def test_the_last_line_says_whether_the_machine_holds_its_refresh_rate(with_gpu, in_software, line):
    assert bench.conclusion({"cup_frames_late_share": with_gpu, "software_frames_late_share": in_software}) == line


def test_it_refuses_to_report_if_the_lights_and_mqtt_were_not_at_work(monkeypatch):
    monkeypatch.setattr(room, "_HEARD_WITHIN_S", 0)
    with pytest.raises(CabinetError, match="did not reach"), room.light_and_broker():
        pass


def test_a_start_loads_no_library_of_a_feature_that_is_not_in_use():
    code = "import sys, cabinet.commands.play, cabinet.screen.draw.window; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "pygame" in loaded
    assert not {"aiohttp", "babel.messages", "cryptography", "jinja2", "paho", "PIL", "segno"} & set(loaded)
