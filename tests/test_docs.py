"""The examples in the docs and in each release's docs work, the links lead somewhere, and no option is left out."""

import re
import shlex
import subprocess
import sys

import click
import pytest
from helpers import DATA, ROOT, need, pigasus

from cabinet.cli import main
from cabinet.config.reading import read_config
from cabinet.config.schema import Config
from cabinet.support.structs import fields

PAGES = {page: page.read_text() for page in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])}
TEXT = "\n".join(PAGES.values())
RELEASED = {path.parent.name: path.read_text() for path in sorted(DATA.glob("released/*/examples.md"))}
EVERY_TEXT = "\n".join([TEXT, *RELEASED.values()])


def examples(language, text=EVERY_TEXT):
    found = re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)
    assert found
    return list(dict.fromkeys(found))


def command_lines(program):
    lines = "".join(examples("sh")).splitlines() + re.findall(r"`([^`\n]+)`", TEXT)
    found = (re.match(rf"(?:sudo (?:-u \w+ )?|\w+=\w+ )?(?:\.venv/bin/)?{program} (.*)", line) for line in lines)
    return sorted({tuple(shlex.split(match[1], comments=True)) for match in found if match})


def commands(group=main):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        yield from commands(command) if isinstance(command, click.Group) else [command]


@pytest.mark.parametrize("release", ["today", *RELEASED])
def test_the_python_runs_with_no_display(tmp_path, release):
    program = "\n".join(examples("python", RELEASED.get(release, TEXT)))
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, env={}, check=True)
    assert (tmp_path / "round.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("text", examples("toml"))
def test_each_config_reads_and_changes_something(text):
    assert read_config(text) != Config()


def test_the_trace_reads(tmp_path):
    (trace := tmp_path / "trace.csv").write_text(examples("csv")[0])
    result = pigasus("pads", "--trace", trace)
    assert (result.exit_code, "seat 7  slap" in result.stdout) == (0, True)


@pytest.mark.parametrize("words", command_lines("pigasus"), ids=" ".join)
def test_each_command_is_understood_and_those_that_need_no_device_run(words):
    if words[0] in ("simulate", "stats") or words == ("replay",):
        result = pigasus(*words, *(("--games", 2, "--jobs", 1) if words[0] == "simulate" else ()))
        assert (result.exit_code, bool(result.stdout)) == (0, True)
    else:
        command, arguments = main, list(words)
        while isinstance(command, click.Group):
            command = command.get_command(click.Context(command), arguments.pop(0))
        assert command.make_context("pigasus", arguments).args == []


def test_each_make_target_exists():
    need("make")
    for words in command_lines("make"):
        assert subprocess.run(["make", "-n", *words], cwd=ROOT, capture_output=True).returncode == 0, words


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    assert page.name == "README.md" or f"({page.relative_to(ROOT).as_posix()})" in PAGES[ROOT / "README.md"]
    for path, anchor in re.findall(r"\]\((?!https://)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (page.parent / path).resolve() if path else page
        assert target.exists()
        headings = re.findall(r"(?m)^#+ (.*)", PAGES[target.resolve()]) if anchor else [""]
        assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_every_option_and_config_key_is_written_down():
    options = {name for command in commands() for option in command.params for name in option.opts}
    assert [name for name in options if name.startswith("--") and not re.search(rf"{name}\b", TEXT)] == []
    example, config = (ROOT / "config.example.toml").read_text(), Config()
    sections = [
        getattr(config, section.name)
        for section in fields(config)
        if section.name not in ("outputs", "seats", "plugins")
    ]
    keys = {key.name for section in (*sections, config.seats[1]) for key in fields(section)}
    assert keys - set(re.findall(r"(?m)^(?:# )*(\w+) = ", example)) == set()
