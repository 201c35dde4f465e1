"""The commands behind enclosure/Makefile."""

from collections.abc import Callable
from dataclasses import replace
from math import isfinite
from pathlib import Path
from typing import Any

import click

from enclosure import checks, cutting, pictures, printing
from enclosure.bought import Button, Screen
from enclosure.model import Furniture, Stock
from enclosure.pad import LASER_SHEET, PadSize, build_pad
from enclosure.shapes import X, Y, Z, extent
from enclosure.sizes import TABLES
from enclosure.table import FULL_SHEET, TableSize, build_table

HERE = Path(__file__).parent
Command = Callable[..., None]


class Length(click.FloatRange):
    name = "number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        if not isfinite(length := float(super().convert(value, param, ctx))):
            self.fail(f"{value} is not a number.", param, ctx)
        return length


def shared_options(stock: Stock, thickness: Length, name: str) -> Callable[[Command], Command]:
    sheet, button = (stock.length, stock.width), Button()
    options = [
        click.option("--sheet", type=Length(200, 5000), nargs=2, default=sheet, help="Its length and width."),
        click.option("--thickness", type=thickness, default=stock.thickness, help="The sheet's, as measured."),
        click.option(
            "--cutter", type=Length(0, 6.5), default=stock.cutter, help="The bit's diameter; 0 is a laser."
        ),
        click.option(
            "--play", type=Length(0, 1), default=stock.play, help="How much wider a slot is than its tab."
        ),
        click.option("--button-hole", "hole", type=Length(16, 92), default=button.hole),
        click.option("--button-depth", "depth", type=Length(50, 200), default=button.depth),
        click.option("--button-clamp", "clamp", type=Length(4, 30), default=button.clamp),
        click.option("--out", type=click.Path(file_okay=False, path_type=Path), default=Path("build", name)),
    ]

    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


@click.group(context_settings={"show_default": True})
def main() -> None:
    """Make and check the furniture. Lengths are in millimetres."""


@main.command()
@shared_options(LASER_SHEET, Length(4, 12), "pad")
def pad(out: Path, sheet: tuple[float, float], hole: float, depth: float, clamp: float, **cut: float) -> None:
    """Make a slap pad to your own sizes."""
    stock = Stock(length=sheet[0], width=sheet[1], **cut)
    furniture = build_pad(PadSize(stock=stock, button=Button(hole=hole, depth=depth, clamp=clamp)))
    _cut(furniture, checks.pad_faults, out)
    pictures.draw_pad(furniture, out / "pad.jpg")


@main.command()
@click.option("--pads", type=click.IntRange(4, 8), default=6)
@click.option("--screen", "inches", type=Length(20, 55), default=32, help="The diagonal, in inches.")
@click.option(
    "--screen-size", type=Length(10, 1500), nargs=3, help="Width, height and depth, in place of --screen."
)
@click.option("--pitch", type=Length(300, 700), default=TableSize.pitch, help="From one pad to the next.")
@shared_options(FULL_SHEET, Length(9, 25), "table")
def table(
    pads: int,
    inches: float,
    screen_size: tuple[float, float, float] | None,
    pitch: float,
    out: Path,
    sheet: tuple[float, float],
    hole: float,
    depth: float,
    clamp: float,
    **cut: float,
) -> None:
    """Make a café table to your own sizes."""
    screen = Screen(*screen_size) if screen_size else Screen.of_diagonal(inches)
    if screen.width < 440 or not 280 <= screen.height <= screen.width:
        raise click.UsageError("Give the screen's width first. It must be at least 440 mm wide and 280 mm high.")
    size = TableSize(pads=pads, screen=screen, pitch=pitch, button=Button(hole=hole, depth=depth, clamp=clamp))
    furniture = build_table(replace(size, stock=Stock(length=sheet[0], width=sheet[1], **cut)))
    _cut(furniture, checks.table_faults, out)
    pictures.draw_table(furniture, out / "table.jpg")


@main.command("all")
def everything() -> None:
    """Check and remake every committed file."""
    folder = HERE / "pictures"
    folder.mkdir(exist_ok=True)
    usual_pad = build_pad(PadSize())
    _cut(usual_pad, checks.pad_faults, HERE / "cut" / "pad")
    pictures.draw_pad(usual_pad, folder / "pad.jpg")
    pictures.draw_steps(usual_pad, pictures.PAD_STEPS, folder, "pad")
    for name, size in TABLES.items():
        usual_table = build_table(size)
        _cut(usual_table, checks.table_faults, HERE / "cut" / name)
        pictures.draw_table(usual_table, folder / f"{name}.jpg")
    pictures.draw_steps(build_table(TABLES["table-6"]), pictures.TABLE_STEPS, folder, "table")
    printing.write_all(HERE / "print")
    pictures.draw_printed_matter(folder / "printed.jpg")


def _cut(furniture: Furniture, check: Callable[[Furniture, list[cutting.Sheet]], list[str]], out: Path) -> None:
    layout = cutting.lay_out(furniture)
    if faults := check(furniture, layout):
        raise click.ClickException(
            "\n".join([f"{out.name} fails its checks, so it was not written.", *dict.fromkeys(faults)])
        )
    cutting.write(layout, furniture.stock, out)
    length, width = (2 * extent(furniture.solid, axis)[1] for axis in (X, Y))
    height = extent(furniture.panel("top").solid, Z)[1]
    kg = sum(piece.kg for piece in furniture.pieces)
    click.echo(f"{out}: {length:.0f} by {width:.0f} mm, {height:.0f} mm high, {kg:.1f} kg, sheets: {len(layout)}")
    for part in furniture.parts:
        if part.name == "glass":
            click.echo(
                f"  The glass is {2 * extent(part.solid, X)[1]:.0f} by {2 * extent(part.solid, Y)[1]:.0f} mm."
            )


if __name__ == "__main__":
    main()
