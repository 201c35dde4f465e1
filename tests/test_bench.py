"""`pigasus bench`, cut short. It judges the report, never the speed."""

import json
from concurrent.futures import Executor, Future

import pytest
from helpers import pigasus

from cabinet.commands import bench
from cabinet.commands.bench.stage import NO_DEVICES
from cabinet.timing.units import MS

pytestmark = pytest.mark.system

SHORT = {
    "frames._LONGEST_S": 1.5,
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
        "whole_frame_median": figures["software_frame_ms"] / figures["plain_redraw_beside_it_ms"],
        "overdraw": figures["painted_screens"],
        "attract_title": figures["attract_cpu_share_in_software"],
        "contact_to_lamp_median": figures["contact_to_lamp_median_ms"] / figures["debounce_ms"],
        "slap_to_frame_p99": figures["slap_to_frame_p99_ms"] / figures["one_frame_ms"],
        "startup": figures["startup_s"] / figures["bare_window_s"],
        "memory_growth": figures["memory_after_100_mb"] / figures["memory_after_10_mb"],
    }
    assert min(report["ratios"].values()) > 0
    assert min(figures["frames_with_music_share"], figures["cup_frames_with_music_share"]) > 0

    monkeypatch.setattr(bench, "PARTS", [lambda: figures | {"startup_s": 9, "bare_window_s": 2}])
    row = next(line for line in pigasus("bench").stdout.splitlines() if "startup" in line)
    assert row.split() == ["startup", "9", "s", "2", "s", "4.50", "≤", "4", "NO"]
