"""`pigasus bench`."""

import json
import platform
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import click

import cabinet.screen  # noqa: F401  It comes before pygame, whose greeting would spoil the JSON.
from cabinet.commands.bench.frames import measure_cup, measure_cup_in_software, measure_game
from cabinet.commands.bench.latency import measure_attract, measure_lamp, measure_latency
from cabinet.commands.bench.memory import measure_memory
from cabinet.commands.bench.stage import Figures
from cabinet.commands.bench.startup import measure_startup
from cabinet.commands.tables import print_table

PARTS = (
    measure_game,
    measure_cup,
    measure_cup_in_software,
    measure_latency,
    measure_lamp,
    measure_attract,
    measure_startup,
    measure_memory,
)
RATIOS: dict[str, tuple[str, str, float | None]] = {
    "frame_cpu_median": ("frame_cpu_median_ms", "plain_redraw_ms", 0.15),
    "frame_cpu_p99": ("frame_cpu_p99_ms", "plain_redraw_ms", None),
    "frame_cpu_max": ("cup_frame_cpu_most_ms", "cup_plain_redraw_ms", None),
    "cup_frame_cpu_p99": ("cup_frame_cpu_p99_ms", "cup_plain_redraw_ms", 0.5),
    "cup_frame_cpu_p999": ("cup_frame_cpu_p999_ms", "cup_plain_redraw_ms", 1.0),
    "whole_frame_median": ("software_frame_cpu_median_ms", "software_plain_redraw_ms", 0.35),
    "whole_frame_p99": ("software_frame_cpu_p99_ms", "software_plain_redraw_ms", 2.0),
    "overdraw": ("painted_screens", "one_screen", 1.5),
    "attract_title": ("attract_cpu_share_in_software", "one_core", 0.15),
    "slap_to_frame_p99": ("slap_to_frame_p99_ms", "one_frame_ms", 1.2),
    "contact_to_lamp_median": ("contact_to_lamp_median_ms", "debounce_ms", 1.3),
    "startup": ("startup_s", "bare_window_s", 5),
    "memory_growth": ("memory_after_100_mb", "memory_after_10_mb", 1.05),
}
"""Our figure, its baseline, and the most that their ratio should be, if it has a target."""
_MOST_LATE_SHARE = 0.001
"""A machine holds its refresh rate if no more than this share of a Cup's frames take longer than a refresh."""


@click.command("bench")
@click.option("--json", "as_json", is_flag=True, help='Print JSON, with the ratios under "ratios".')
def command(as_json: bool) -> None:
    """Measure frames, delays, start-up and memory, each beside a baseline. It needs no screen."""
    figures: Figures = {}
    # A process for each, so that none inherits another's caches or memory.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for number, part in enumerate(PARTS, start=1):
            name, start_s = part.__name__.removeprefix("measure_").replace("_", " "), time.monotonic()
            click.echo(f"[{number}/{len(PARTS)}] Measuring {name}… ", err=True, nl=False)
            figures |= pool.submit(part).result()
            click.echo(f"{time.monotonic() - start_s:.0f} s", err=True)
    ratios = {name: figures[ours] / figures[baseline] for name, (ours, baseline, _) in RATIOS.items()}
    if as_json:
        targets = {name: most for name, (_, _, most) in RATIOS.items() if most}
        machine = f"{platform.machine()}, Python {platform.python_version()}"
        report = {"ratios": ratios, "targets": targets, "figures": figures, "machine": machine}
        click.echo(json.dumps(report | {"conclusion": conclusion(figures)}))
        return
    rows = [
        {
            "name": name,
            "ours": _with_unit(ours, figures),
            "baseline": _with_unit(baseline, figures),
            "ratio": f"{ratios[name]:.2f}",
            "target": f"≤ {most}" if most else "",
            "met": "" if most is None else "yes" if ratios[name] <= most else "NO",
        }
        for name, (ours, baseline, most) in RATIOS.items()
    ]
    print_table("Beside their baselines", rows)
    shown = {name for ours, baseline, _ in RATIOS.values() for name in (ours, baseline)}
    print_table(
        "Also", [{"name": name, "figure": f"{value:.5g}"} for name, value in figures.items() if name not in shown]
    )
    if not (figures["cup_finished"] and figures["software_finished"]):
        click.echo("This machine is slow, so a Cup was cut short.")
    click.echo(conclusion(figures))


def conclusion(figures: Figures) -> str:
    with_gpu, in_software = figures["cup_frames_late_share"], figures["software_frames_late_share"]
    if with_gpu > _MOST_LATE_SHARE:
        return f"This machine does not hold 60 Hz at 1080p: {with_gpu:.1%} of frames are late, even with a GPU."
    if in_software > _MOST_LATE_SHARE:
        return (
            f"This machine holds 60 Hz at 1080p only with a GPU. Without one, {in_software:.1%} of frames are late."
        )
    return "This machine holds 60 Hz at 1080p, with a GPU or without."


def _with_unit(name: str, figures: Figures) -> str:
    unit = "cores" if "share" in name else name.rpartition("_")[2].replace("mb", "MB")
    return f"{figures[name]:.3g} {unit}"
