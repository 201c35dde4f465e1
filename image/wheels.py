"""Downloads the locked libraries for another machine.

usage: wheels.py FOLDER PYTHON_VERSION MACHINE [EXTRA]...
"""

import subprocess
import sys
from pathlib import Path

from packaging.requirements import Requirement

PROJECT = Path(__file__).resolve().parent.parent
LOCKED = PROJECT / "requirements" / "pi.txt"
PIP = (sys.executable, "-m", "pip", "--quiet")


def for_machine(python: str, machine: str) -> list[str]:
    """pip's arguments. It would judge each line's marker by this Python, so that is done here."""
    there = {
        "python_version": python,
        "python_full_version": f"{python}.0",
        "platform_machine": machine,
        "sys_platform": "linux",
    }
    lines = (line for line in LOCKED.read_text().splitlines() if line.partition("#")[0].strip())
    needs = [need for need in map(Requirement, lines) if need.marker is None or need.marker.evaluate(there)]
    platforms = ("manylinux2014", *(f"manylinux_2_{glibc}" for glibc in range(17, 37)))  # Up to Bookworm's.
    return [
        *("--only-binary", ":all:", "--python-version", python),
        *(f"--platform={platform}_{machine}" for platform in platforms),
        *(f"{need.name}{need.specifier}" for need in needs),
    ]


if __name__ == "__main__":
    folder, python, machine, *extras = sys.argv[1:]
    sys.exit(
        subprocess.run([*PIP, "download", "--dest", folder, *for_machine(python, machine), *extras]).returncode
    )
