"""Runs kicad-cli."""

import re
import subprocess
import sys
from pathlib import Path

from design.paths import BUILD


def kicad(command: str, source: Path, output: Path, *options: str) -> None:
    subprocess.run(["kicad-cli", *command.split(), *options, "-o", output, source], check=True, stdout=sys.stderr)


def check_rules(command: str, source: Path, *options: str) -> None:
    """Run ERC or DRC. Even a warning stops the build."""
    report = BUILD / f"{command.split()[1]}.txt"
    try:
        kicad(command, source, report, "--severity-all", "--exit-code-violations", *options)
    except subprocess.CalledProcessError:
        sys.exit(f"{source.name} breaks KiCad's rules. See {report}.")


def publish(drawing: Path, folder: Path) -> None:
    """Copy an SVG or a PDF with its date blanked, so that an unchanged design gives an unchanged file."""
    dates = rb"(?<= date )[-/:T \d]{19}|(?<=/CreationDate \(D:)[\d:]+"
    undated = re.sub(dates, lambda date: re.sub(rb"\d", b"1", date[0]), drawing.read_bytes())
    (folder / drawing.name).write_bytes(undated)
