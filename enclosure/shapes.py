"""Flat shapes and simple solids."""

from collections.abc import Iterable

import numpy as np
from manifold3d import CrossSection, Manifold, OpType

Range = tuple[float, float]
Point = tuple[float, float, float]
X, Y, Z = 0, 1, 2


def around(centre: float, length: float) -> Range:
    return centre - length / 2, centre + length / 2


def mirrored(side: int, start: float, end: float) -> Range:
    """The range as given when `side` is 1, and its mirror image when it is -1."""
    return (start, end) if side > 0 else (-end, -start)


def circle(u: float, v: float, diameter: float) -> CrossSection:
    return CrossSection.circle(diameter / 2, 16 if diameter <= 12 else 64).translate((u, v))


def rectangle(us: Range, vs: Range, radius: float = 0) -> CrossSection:
    if not radius:
        return CrossSection.square((us[1] - us[0], vs[1] - vs[0])).translate((us[0], vs[0]))
    corners = [(u, v) for u in (us[0] + radius, us[1] - radius) for v in (vs[0] + radius, vs[1] - radius)]
    return CrossSection.batch_hull([circle(u, v, 2 * radius) for u, v in corners])


def union(shapes: Iterable[CrossSection]) -> CrossSection:
    return CrossSection.batch_boolean(list(shapes), OpType.Add)


def holes_in(shape: CrossSection) -> list[CrossSection]:
    filled = union(CrossSection([ring]) for ring in shape.to_polygons())  # A hole runs clockwise, and is empty.
    return list((filled - shape).decompose())


def extruded(shape: CrossSection, axis: int, extent: Range) -> Manifold:
    """The shape's own two axes are the two other than `axis`, in the order X, Y, Z."""
    matrix = np.zeros((3, 4))
    matrix[[*(other for other in (X, Y, Z) if other != axis), axis], [0, 1, 2]] = 1
    matrix[axis, 3] = extent[0]
    return shape.extrude(extent[1] - extent[0]).transform(matrix)


def block(xs: Range, ys: Range, zs: Range) -> Manifold:
    return extruded(rectangle(xs, ys), Z, zs)


def extent(solid: Manifold, axis: int) -> Range:
    bounds = solid.bounding_box()
    return bounds[axis], bounds[axis + 3]


def centre(solid: Manifold) -> Point:
    x, y, z = (sum(extent(solid, axis)) / 2 for axis in (X, Y, Z))
    return x, y, z
