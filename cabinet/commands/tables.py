"""Rows as a table on the terminal."""

from collections.abc import Mapping, Sequence

import click
from rich.cells import cell_len


def print_table(title: str, rows: Sequence[Mapping[str, object]]) -> None:
    """The columns are padded by hand, because rich's own table takes seconds over a year's rows."""
    if not rows:
        return
    lines = [[name.replace("_", " ") for name in rows[0]]]
    lines += [["" if value is None else str(value) for value in row.values()] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    head, *body = (
        "  ".join(cell + " " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True)).rstrip()
        for line in lines
    )
    rule = "  ".join("-" * width for width in widths)
    click.echo("\n".join([click.style(title, bold=True), "", head, rule, *body, ""]))
