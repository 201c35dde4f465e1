"""A two-layer maze router: A* on a grid, one net after another. Lengths are in millimetres."""

import heapq
import math
from collections.abc import Callable, Iterable, Iterator
from itertools import count, groupby, pairwise
from typing import NamedTuple

Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""
Cell = tuple[int, int, int]
"""Column, row and layer."""

FRONT, BACK = LAYERS = (0, 1)
THIN, THICK = 0.25, 0.6
"""The widths of tracks. A via is as wide as a thick track, so one map of free cells serves both."""

_STEP = 0.25
_CLEARANCE = 0.23
"""A little over the design rule, because a diagonal step can pass closer than either of its ends."""
_SHARED = "(shared)"
_MOVES = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
_MOVE_COSTS = {FRONT: (1.3, 1.7, 1.0, 1.7) * 2, BACK: (1.0, 1.7, 1.4, 1.7) * 2}
"""The front favours up and down, and the back favours across, so that tracks do not wall each other in."""
_BEND_COST, _VIA_COST, _HASTE = 3, 14, 1.25


class Track(NamedTuple):
    net: str
    start: Point
    end: Point
    layer: int
    width: float


class Via(NamedTuple):
    net: str
    at: Point


class NoRouteError(Exception):
    pass


def cells_at(point: Point, layers: Iterable[int]) -> list[Cell]:
    return [(round(point[0] / _STEP), round(point[1] / _STEP), layer) for layer in layers]


def cells_along(track: Track) -> list[Cell]:
    """For a track that runs to the right, or down."""
    (left, top, layer), (right, bottom, _) = (cells_at(end, [track.layer])[0] for end in (track.start, track.end))
    return [(column, row, layer) for column in range(left, right + 1) for row in range(top, bottom + 1)]


class Router:
    def __init__(self) -> None:
        self.tracks: list[Track] = []
        self.vias: list[Via] = []
        self._owners: dict[float, dict[Cell, str]] = {THIN: {}, THICK: {}}
        """For each width, the one net that may put a track's centre in a cell. Any net may use a missing cell."""
        self._no_via: set[Cell] = set()

    def add_pad(self, net: str, box: Box, corner: float, layers: Iterable[int]) -> None:
        left, top, right, bottom = box[0] + corner, box[1] + corner, box[2] - corner, box[3] - corner

        def distance(x: float, y: float) -> float:
            return math.hypot(max(left - x, 0, x - right), max(top - y, 0, y - bottom)) - corner

        self._no_via.update(self._claim(net or _SHARED, box, distance, layers))

    def add_track(self, track: Track) -> None:
        self.tracks.append(track)
        (x1, y1), (x2, y2), half = track.start, track.end, track.width / 2
        dx, dy = x2 - x1, y2 - y1

        def distance(x: float, y: float) -> float:
            along = min(max(((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy), 0), 1)
            return math.hypot(x - x1 - along * dx, y - y1 - along * dy) - half

        box = (min(x1, x2) - half, min(y1, y2) - half, max(x1, x2) + half, max(y1, y2) + half)
        self._claim(track.net, box, distance, [track.layer])

    def add_via(self, via: Via) -> None:
        self.vias.append(via)
        (x, y), half = via.at, THICK / 2
        self.add_pad(via.net, (x - half, y - half, x + half, y + half), half, LAYERS)

    def via_fits(self, via: Via) -> bool:
        return self._via_fits(via.net, cells_at(via.at, LAYERS))

    def connect(self, net: str, width: float, pads: list[list[Cell]], laid: list[Cell], within: Box) -> None:
        """Join the pads to each other and to the copper that is already laid, nearest first."""
        waiting = list(pads)
        joined = list(laid or waiting.pop(0))
        while waiting:
            pad = min(waiting, key=lambda each: min(math.dist(each[0], cell) for cell in joined[::4]))
            waiting.remove(pad)
            path = self._search(net, width, joined, pad, within)
            self._lay(net, width, path)
            joined += pad + path

    def _claim(
        self, net: str, box: Box, distance: Callable[[float, float], float], layers: Iterable[int]
    ) -> list[Cell]:
        reach = _CLEARANCE + THICK / 2
        left, top, right, bottom = (round(each / _STEP) for each in box)
        margin, near = math.ceil(reach / _STEP) + 1, []
        for column in range(left - margin, right + margin + 1):
            for row in range(top - margin, bottom + margin + 1):
                if (gap := distance(column * _STEP, row * _STEP)) < reach:
                    near += [((column, row, layer), gap) for layer in layers]
        for width, owners in self._owners.items():
            for cell, gap in near:
                if gap < _CLEARANCE + width / 2 and owners.setdefault(cell, net) != net:
                    owners[cell] = _SHARED
        return [cell for cell, _ in near]

    def _via_fits(self, net: str, cells: list[Cell]) -> bool:
        return all(cell not in self._no_via and self._owners[THICK].get(cell, net) == net for cell in cells)

    def _search(self, net: str, width: float, sources: list[Cell], pad: list[Cell], within: Box) -> list[Cell]:
        goal_column, goal_row, _ = pad[0]
        bounds = tuple(each / _STEP for each in within)

        def estimate(cell: Cell) -> float:
            across, down = abs(cell[0] - goal_column), abs(cell[1] - goal_row)
            return _HASTE * (max(across, down) + 0.7 * min(across, down))

        order = count()
        queue: list[tuple[float, int, float, Cell, Cell | None, int | None]]
        queue = sorted((estimate(cell), next(order), 0.0, cell, None, None) for cell in sources)
        came_from: dict[Cell, Cell | None] = {}
        while queue:
            _, _, cost, cell, previous, heading = heapq.heappop(queue)
            if cell in came_from:
                continue
            came_from[cell] = previous
            if cell in pad:
                path = [cell]
                while before := came_from[path[-1]]:
                    path.append(before)
                return path
            for step, move, price in self._steps(net, width, cell, heading):
                if (
                    step not in came_from
                    and bounds[0] <= step[0] <= bounds[2]
                    and bounds[1] <= step[1] <= bounds[3]
                ):
                    heapq.heappush(
                        queue, (cost + price + estimate(step), next(order), cost + price, step, cell, move)
                    )
        raise NoRouteError(f"{net} cannot reach {_point(pad[0])}. Give the parts there more room.")

    def _steps(
        self, net: str, width: float, cell: Cell, heading: int | None
    ) -> Iterator[tuple[Cell, int | None, float]]:
        column, row, layer = cell
        for move in range(8) if heading is None else (heading, (heading + 1) % 8, (heading - 1) % 8):
            step = (column + _MOVES[move][0], row + _MOVES[move][1], layer)
            if self._owners[width].get(step, net) == net:
                yield step, move, _MOVE_COSTS[layer][move] + _BEND_COST * (heading not in (move, None))
        if self._via_fits(net, [cell, other_side := (column, row, 1 - layer)]):
            yield other_side, None, _VIA_COST

    def _lay(self, net: str, width: float, path: list[Cell]) -> None:
        for change, run in groupby(pairwise(path), lambda pair: [b - a for a, b in zip(*pair, strict=True)]):
            steps = list(run)
            start, end = steps[0][0], steps[-1][1]
            if change[2]:
                self.add_via(Via(net, _point(start)))
            else:
                self.add_track(Track(net, _point(start), _point(end), start[2], width))


def _point(cell: Cell) -> Point:
    return cell[0] * _STEP, cell[1] * _STEP
