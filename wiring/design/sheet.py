"""Draws KiCad schematics. Coordinates are in grid squares of 2.54 mm, from the top left."""

import uuid
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from pathlib import Path

from design.parts import Part
from design.paths import KICAD
from design.sexpr import Node, child, children, parse, quote, write

Point = tuple[float, float]

GRID_MM = 2.54
_LETTER_WIDTH = 0.47
_POWER_SYMBOLS = {"GND": "power:GND", "0V": "power:GNDPWR", "+3V3": "power:+3V3", "+12V": "power:+12V"}


@cache
def library_symbol(name: str) -> Node:
    """The symbol as a schematic embeds it, with anything that it inherits filled in."""
    library, own_name = name.split(":")
    text = (KICAD / "symbols" / f"{library}.kicad_sym").read_text()
    start = text.index(f'\n\t(symbol "{own_name}"\n')
    symbol = parse(text[start : text.index("\n\t)", start) + 3])
    body = symbol[2:]
    for _, parent in children(symbol, "extends"):
        parent = parent.strip('"')
        inherited = parse(write(library_symbol(f"{library}:{parent}")).replace(f'"{parent}_', f'"{own_name}_'))
        body = children(symbol, "property") + [each for each in inherited[2:] if each[0] != "property"]
    return ["symbol", quote(name), *body]


@dataclass
class Symbol:
    part: Part
    role: str
    """What the part does on its sheet. The layout and the simulations find it by this."""
    at: Point
    angle: int = 0
    mirror: str = ""
    caption_at: Point = (0, 0)

    @property
    def pins(self) -> dict[str, Point]:
        return {number: at for number, _, at in self._pins()}

    def __getitem__(self, pin: int | str) -> Point:
        """Where a pin is, by its number or by one of its names."""
        return next(at for number, name, at in self._pins() if str(pin) in (number, *name.split("/")))

    def _pins(self) -> Iterator[tuple[str, str, Point]]:
        for unit in children(library_symbol(self.part.symbol), "symbol"):
            for pin in children(unit, "pin"):
                x, y = (round(float(each) / GRID_MM, 2) for each in child(pin, "at")[1:3])
                for _ in range(self.angle // 90):
                    x, y = -y, x
                x, y = -x if self.mirror == "y" else x, y if self.mirror == "x" else -y
                number, name = (child(pin, key)[1].strip('"') for key in ("number", "name"))
                yield number, name, (self.at[0] + x, self.at[1] + y)


@dataclass
class Subsheet:
    sheet: "Sheet"
    name: str
    at: Point
    ports: Sequence[str]


@dataclass
class Sheet:
    name: str
    title: str
    size: Point
    symbols: list[Symbol] = field(default_factory=list)
    subsheets: list[Subsheet] = field(default_factory=list)
    _wires: list[tuple[Point, Point]] = field(default_factory=list)
    _items: list[str] = field(default_factory=list)

    def put(self, part: Part, role: str, at: Point, caption: Point, *, angle: int = 0, mirror: str = "") -> Symbol:
        """`caption` is the offset of the reference and value from the symbol."""
        self.symbols.append(Symbol(part, role, at, angle, mirror, (at[0] + caption[0], at[1] + caption[1])))
        return self.symbols[-1]

    def between(self, part: Part, role: str, first: Point, second: Point) -> None:
        """Wire a two-pin part between two points in line. Pin 1, which is a diode's cathode, goes to the first."""
        middle = ((first[0] + second[0]) / 2, (first[1] + second[1]) / 2)
        upright = first[0] == second[0]
        caption = (1.2 + max(len(part.value), 4) * _LETTER_WIDTH / 2, 0) if upright else (0, -1.8)
        symbol = self.put(part, role, middle, caption)
        symbol.angle = min((0, 90, 180, 270), key=lambda a: _distance(Symbol(part, role, middle, a)[1], first))
        self.wire(first, symbol[1])
        self.wire(symbol[2], second)

    def wire(self, *points: Point) -> None:
        """Between two points that are not in line, the wire goes across first and then up or down."""
        for start, end in pairwise(points):
            corner = (end[0], start[1])
            self._wires += [leg for leg in ((start, corner), (corner, end)) if leg[0] != leg[1]]

    def power(self, net: str, at: Point) -> None:
        self.put(Part(_POWER_SYMBOLS[net], net), "", at, (0, -1.5 if net[0] == "+" else 1.6))

    def power_flag(self, at: Point) -> None:
        """Tell ERC that a supply comes in here."""
        self.put(Part("power:PWR_FLAG", "PWR_FLAG"), "", at, (0, -1.5))

    def label(self, net: str, at: Point, side: str = "left") -> None:
        """`side` is the end of the text that touches the wire."""
        self._items.append(f"(label {quote(net)} {_at(at, 180 * (side == 'right'))} {_font(f'{side} bottom')}")

    def port(self, net: str, at: Point) -> None:
        self._items.append(f"(hierarchical_label {quote(net)} (shape passive) {_at(at, 180)} {_font('right')}")

    def unused(self, *points: Point) -> None:
        self._items += [f"(no_connect (at {_mm(point)})" for point in points]

    def note(self, text: str, at: Point, size_mm: float = 1.4) -> None:
        self._items.append(f"(text {quote(text)} {_at(at)} {_font('left top', size_mm)}")

    def heading(self, text: str, at: Point) -> None:
        self.note(text, at, 2.4)

    def dashes(self, start: Point, end: Point) -> None:
        stroke = "(stroke (width 0.3) (type dash) (color 216 67 107 1))"
        self._items.append(f"(polyline (pts (xy {_mm(start)}) (xy {_mm(end)})) {stroke}")

    def include(self, sheet: "Sheet", name: str, at: Point, nets: dict[str, str]) -> None:
        """Place one use of a sheet, with the net on each of its ports."""
        self.subsheets.append(Subsheet(sheet, name, at, list(nets)))
        for row, net in enumerate(nets.values(), 1):
            self.wire((at[0] - 5, at[1] + row), (at[0], at[1] + row))
            self.label(net, (at[0] - 5, at[1] + row))

    def save(self, folder: Path) -> None:
        """Write this sheet as a project's root, and its subsheets beside it."""
        root = f"/{_uuid(self.name)}"
        self._save(folder, self.name, {root: 0})
        uses = [(use.sheet, f"{root}/{_uuid(use.name)}", page) for page, use in enumerate(self.subsheets, 1)]
        for sheet in {sheet.name: sheet for sheet, _, _ in uses}.values():
            sheet._save(folder, self.name, {path: 100 * page for each, path, page in uses if each is sheet})

    def _save(self, folder: Path, project: str, first_numbers: dict[str, int]) -> None:
        used = sorted({symbol.part.symbol for symbol in self.symbols})
        items = [*self._items, *self._wiring(), *self._symbols(project, first_numbers)]
        lines = [
            f'(kicad_sch (version 20250114) (generator "pigasus") (uuid "{_uuid(self.name)}")',
            f'(paper "User" {_mm(self.size)}) (title_block (title {quote(self.title)}) (rev "1"))',
            "(lib_symbols",
            *(write(library_symbol(name)) for name in used),
            ")",
            *(f'{item} (uuid "{_uuid(f"{self.name} {index}")}"))' for index, item in enumerate(items)),
            *(self._subsheet(use, page) for page, use in enumerate(self.subsheets, 2)),
            '(sheet_instances (path "/" (page "1")))' if project == self.name else "",
            ")\n",
        ]
        (folder / f"{self.name}.kicad_sch").write_text("\n".join(lines))

    def _wiring(self) -> Iterator[str]:
        """Split each wire where something ends on it, and put a dot where three things meet."""
        ends = {end for wire in self._wires for end in wire}
        meetings = Counter(at for symbol in self.symbols for at in set(symbol.pins.values()))
        for start, end in self._wires:
            on_it = [at for at in ends if _distance(start, at) + _distance(at, end) == _distance(start, end)]
            for piece in pairwise(sorted(on_it)):
                meetings.update(piece)
                yield f"(wire (pts (xy {_mm(piece[0])}) (xy {_mm(piece[1])}))"
        yield from (f"(junction (at {_mm(at)})" for at, count in meetings.items() if count > 2)

    def _symbols(self, project: str, first_numbers: dict[str, int]) -> Iterator[str]:
        counts: Counter[str] = Counter()
        for symbol in self.symbols:
            part, (x, y) = symbol.part, symbol.caption_at
            prefix = child(library_symbol(part.symbol), "property")[2].strip('"')
            counts[prefix] += 1
            references = {path: f"{prefix}{first + counts[prefix]}" for path, first in first_numbers.items()}
            is_power = prefix.startswith("#")
            shown = {"Value": y} if is_power else {"Reference": y - 0.4, "Value": y + 0.4}
            fields = {"Reference": next(iter(references.values())), "Value": part.value}
            if not is_power:
                fields |= {"Footprint": part.footprint, "Role": symbol.role, "Manufacturer": part.maker}
                fields |= {"MPN": part.number, "LCSC": part.lcsc}
            properties = "".join(
                f"\n (property {quote(name)} {quote(text)} {_at((x, shown.get(name, y)), symbol.angle % 180)} "
                f"{_font(hidden=name not in shown)})"
                for name, text in fields.items()
            )
            paths = "".join(
                f'\n (path "{path}" (reference "{each}") (unit 1))' for path, each in references.items()
            )
            mirror = f" (mirror {symbol.mirror})" if symbol.mirror else ""
            yield (
                f"(symbol (lib_id {quote(part.symbol)}) {_at(symbol.at, symbol.angle)}{mirror} (unit 1) "
                f"(in_bom {'yes' if part.number else 'no'}) (on_board yes){properties}\n"
                f" (instances (project {quote(project)}{paths}))"
            )

    def _subsheet(self, use: Subsheet, page: int) -> str:
        (x, y), height = use.at, len(use.ports) + 1
        pins = "".join(
            f'\n (pin "{port}" passive {_at((x, y + row), 180)} {_font("left")} (uuid "{_uuid(use.name + port)}"))'
            for row, port in enumerate(use.ports, 1)
        )
        return (
            f'(sheet (at {_mm(use.at)}) (size {_mm((9, height))}) (uuid "{_uuid(use.name)}")\n'
            f' (property "Sheetname" {quote(use.name)} {_at((x, y - 0.2))} {_font("left bottom")})\n'
            f' (property "Sheetfile" "{use.sheet.name}.kicad_sch" {_at((x, y + height + 0.2))} {_font("left top")})'
            f'{pins}\n (instances (project "{self.name}" (path "/{_uuid(self.name)}" (page "{page}")))))'
        )


def _uuid(name: str) -> uuid.UUID:
    return uuid.uuid5(uuid.NAMESPACE_OID, f"pigasus {name}")


def _distance(one: Point, other: Point) -> float:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _mm(point: Point) -> str:
    return " ".join(f"{each * GRID_MM:g}" for each in point)


def _at(point: Point, angle: int = 0) -> str:
    return f"(at {_mm(point)} {angle})"


def _font(justify: str = "", size_mm: float = 1.27, *, hidden: bool = False) -> str:
    extras = (f" (justify {justify})" if justify else "") + (" (hide yes)" if hidden else "")
    return f"(effects (font (size {size_mm} {size_mm})){extras})"
