"""Where the log goes while a command runs."""

import logging
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from logging.handlers import RotatingFileHandler
from pathlib import Path

import click

from cabinet.support.output import BackgroundOutput

log = logging.getLogger("cabinet")

_LOG_BYTES = 1_000_000


def keep_log(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(folder / "cabinet.log", "a", _LOG_BYTES, backupCount=1, encoding="utf-8")
    except OSError as error:
        log.warning("Playing without a log: %s: %s. Choose another --data-dir.", folder, error.strerror)
    else:
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        add_log_handler(click.get_current_context(), handler)


def add_log_handler(ctx: click.Context, handler: logging.Handler) -> None:
    log.setLevel(logging.INFO)
    ctx.call_on_close(lambda: log.setLevel(logging.NOTSET))
    log.addHandler(handler)
    ctx.call_on_close(handler.close)
    ctx.call_on_close(lambda: log.removeHandler(handler))


def log_to_terminal(ctx: click.Context) -> None:
    add_log_handler(ctx, handler := logging.StreamHandler(sys.stderr))
    ctx.meta["terminal_log"] = handler


@contextmanager
def unblocked_log() -> Iterator[None]:
    """Meanwhile, a terminal or a pipe that stops reading the log cannot stop the game."""
    handler = click.get_current_context().meta["terminal_log"]
    with closing(BackgroundOutput(handler.stream)) as output:
        stream = handler.setStream(output)
        try:
            yield
        finally:
            handler.setStream(stream)
