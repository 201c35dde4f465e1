"""The `pigasus` command. Bad usage or bad input exits 2 with one message and no traceback."""

import sys
from importlib import import_module
from typing import Any

import click

from cabinet.commands.logs import log_to_terminal
from cabinet.commands.stdout import OutputLost, watched_stdout
from cabinet.support.errors import CabinetError

_COMMANDS = (
    "play",
    "pads",
    "simulate",
    "bench",
    "stats",
    "replay",
    "backup",
    "restore",
    "doctor",
    "flash",
    "kiosk",
)


class _Commands(click.Group):
    """A command is imported when it is asked for, so that the cabinet starts at once."""

    def main(self, *args: Any, **options: Any) -> Any:
        try:
            with watched_stdout():
                return super().main(*args, **options)
        except OutputLost as cause:
            click.echo(f"pigasus: Cannot write to standard output: {cause}.", err=True)
            sys.exit(2)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"cabinet.commands.{cmd_name}").command if cmd_name in _COMMANDS else None

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
            args = ["play", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        log_to_terminal(ctx)
        try:
            return super().invoke(ctx)
        except CabinetError as error:
            click.echo(f"pigasus: {error}", err=True)
            ctx.exit(2)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="pigasus-cabinet")
def main() -> None:
    """The Pigasus cabinet. With no command, it plays."""
