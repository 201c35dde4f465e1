"""Installed away from the checkout, the cabinet still has its art."""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from helpers import ROOT, need, next_event, running

pytestmark = pytest.mark.system

MOST_WHEEL_BYTES = 25_000_000

LOOK = """
import cabinet.support.resources, cabinet.sim
with cabinet.sim.SimulatedCabinet() as cab:
    cab.run_until("shown")
    cab.screenshot("shot.png")
print(cabinet.support.resources.ASSETS)
"""


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def wheel(folder):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder / "dist", ROOT)
    built = next((folder / "dist").glob("*.whl"))
    assert built.stat().st_size < MOST_WHEEL_BYTES
    return built


def git_url(folder):
    need("git")
    copy = shutil.copytree(ROOT, folder / "repo", ignore=shutil.ignore_patterns(".*", "__pycache__", "tests"))
    git = ("git", "-C", copy, "-c", "user.name=Test", "-c", "user.email=test@example.org")
    for arguments in (("init",), ("add", "."), ("commit", "--no-gpg-sign", "-m", "Copy")):
        run(*git, *arguments)
    return f"git+{copy.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_it_plays_with_its_assets(source, tmp_path):
    home = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", home)
    python = home / "bin" / "python"
    # The locked dependencies are borrowed, so no network is needed. The editable checkout is not.
    (next(home.glob("lib/*/site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    run(python, "-m", "pip", "install", "--no-index", "--no-build-isolation", "--no-deps", "-I", source(tmp_path))
    plays(home, tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("version", ["3.11", "3.13"])
@pytest.mark.parametrize("source", [wheel, git_url])
def test_it_plays_with_the_libraries_that_pip_finds_for_it(source, version, tmp_path):
    """It needs a network. In CI, the boot lab installs and plays on Python 3.13."""
    need(f"python{version}")
    run(f"python{version}", "-m", "venv", home := tmp_path / "venv")
    run(home / "bin" / "pip", "install", "--quiet", source(tmp_path))
    plays(home, tmp_path)


def plays(home, tmp_path):
    python = home / "bin" / "python"
    package = Path(run(python, "-c", LOOK, cwd=tmp_path).strip()).parent
    assert package.is_relative_to(home)
    for pattern in ("assets/**/*.*", "systemd/*", "firmware/*.hex", "config.example.toml"):
        shipped, wanted = (
            {path.name for path in top.glob(pattern) if path.suffix != ".pyc"} for top in (package, ROOT)
        )
        assert shipped == wanted != set()
    assert "config.toml" in run(home / "bin" / "pigasus", "kiosk", "install", "--dry-run", "--root", tmp_path)
    assert (tmp_path / "shot.png").stat().st_size > 50_000
    with running("--pads", "sim", "--json", command=[home / "bin" / "pigasus"], cwd=tmp_path) as process:
        assert next_event(process, "shown")["cards"]
