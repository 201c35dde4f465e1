"""Draws solids as an outlined illustration with a shadow. It needs no display and no graphics driver."""

from dataclasses import dataclass
from math import cos, radians, sin
from typing import Any

import numpy as np
from manifold3d import Manifold
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from enclosure.shapes import Point

Array = NDArray[Any]
Colour = tuple[int, int, int]

OUTLINE = np.array((43, 18, 51))
SUPERSAMPLING = 2
_LIGHT = (24.0, 52.0)
"""The sun's azimuth, counted from the camera's, and its elevation."""
_INDEX_BITS = 22


@dataclass(frozen=True)
class Decal:
    """A picture on a flat face. `right` and `up` are its full width and height, as vectors."""

    image: Image.Image
    centre: Point
    right: Point
    up: Point


@dataclass(frozen=True)
class Item:
    solid: Manifold
    colour: Colour
    paint: tuple[int, Colour] | None = None
    """An axis, and the colour of the faces that look along it."""
    gloss: float = 0


class _Camera:
    """Looks at some points from an azimuth and an elevation, and fits them into a picture."""

    def __init__(self, points: Array, view: tuple[float, float], size: tuple[int, int], distance: float) -> None:
        azimuth, elevation = map(radians, view)
        self.back = np.array((sin(azimuth) * cos(elevation), -cos(azimuth) * cos(elevation), sin(elevation)))
        right = np.array((cos(azimuth), sin(azimuth), 0))
        self.axes = np.array((right, np.cross(right, self.back), -self.back))
        low, high = points.min(axis=0), points.max(axis=0)
        self.eye = (low + high) / 2 + self.back * np.linalg.norm(high - low) * distance
        self.size, self.scale, self.shift = size, 1.0, np.zeros(2)
        flat = self.project(points)[:, :2]
        self.scale = 0.9 * min(size / np.ptp(flat, axis=0))
        self.shift = np.array(size) / 2 - self.scale * (flat.min(axis=0) + flat.max(axis=0)) / 2

    def project(self, points: Array) -> Array:
        """Each point's column, row and nearness, which is one over its depth."""
        seen = (points - self.eye) @ self.axes.T
        nearness = 1 / seen[..., 2:]
        return np.concatenate((seen[..., :2] * nearness * self.scale + self.shift, nearness), axis=-1)

    def rays(self) -> Array:
        """For each pixel, the step from the eye that goes one unit deeper."""
        flat = (np.stack(np.meshgrid(*map(np.arange, self.size)), axis=-1) + 0.5 - self.shift) / self.scale
        return np.asarray(flat @ self.axes[:2] + self.axes[2])

    def rasterise(self, triangles: Array, normals: Array) -> tuple[Array, Array]:
        """For each pixel, the index of the nearest triangle or -1, and its nearness or 0."""
        width, height = self.size
        facing = np.flatnonzero(((self.eye - triangles[:, 0]) * normals).sum(axis=1) > 1e-6)
        corners = self.project(triangles[facing])
        owner, row = _spread(corners[..., 1].min(axis=1), corners[..., 1].max(axis=1))

        # Each row of a triangle runs between the two of its edges that cross that row.
        start, end = corners[owner], np.roll(corners, 1, axis=1)[owner]
        with np.errstate(divide="ignore", invalid="ignore"):
            along = (row[:, None] + 0.5 - start[..., 1]) / (end[..., 1] - start[..., 1])
            crossings = np.where((along >= 0) & (along <= 1), start[..., 0] + along * (end - start)[..., 0], np.nan)
        span, column = _spread(np.nanmin(crossings, axis=1), np.nanmax(crossings, axis=1))
        owner, row = owner[span], row[span]

        # Nearness is linear across the picture of a flat face.
        slopes = normals[facing] @ self.axes.T
        slopes /= ((triangles[facing, 0] - self.eye) * normals[facing]).sum(axis=1, keepdims=True)
        across, down = (column + 0.5 - self.shift[0]) / self.scale, (row + 0.5 - self.shift[1]) / self.scale
        nearness = slopes[owner, 0] * across + slopes[owner, 1] * down + slopes[owner, 2]

        # With the nearness above the index in one integer, the largest in each pixel names the nearest triangle.
        unit = corners[..., 2].max() / 2**36
        nearest: Array = np.zeros(width * height, np.int64)
        np.maximum.at(
            nearest, row * width + column, (nearness / unit).astype(np.int64) << _INDEX_BITS | facing[owner] + 1
        )
        nearest = nearest.reshape(height, width)
        return (nearest & (1 << _INDEX_BITS) - 1) - 1, (nearest >> _INDEX_BITS) * unit


def render(
    items: list[Item], decals: list[Decal], view: tuple[float, float], size: tuple[int, int], paper: Colour
) -> Image.Image:
    """`view` is the camera's azimuth, anticlockwise from the near side, and its elevation, in degrees."""
    meshes = [item.solid.to_mesh64() for item in items]
    triangles = np.concatenate([mesh.vert_properties[:, :3][mesh.tri_verts] for mesh in meshes])
    owners = np.repeat(np.arange(len(items)), [len(mesh.tri_verts) for mesh in meshes])
    normals = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    normals /= np.linalg.norm(normals, axis=1, keepdims=True) + 1e-12

    points = triangles.reshape(-1, 3)
    camera = _Camera(points, view, (size[0] * SUPERSAMPLING, size[1] * SUPERSAMPLING), 2.2)
    sun = _Camera(points, (view[0] + _LIGHT[0], _LIGHT[1]), (1400, 1400), 30)
    index, nearness = camera.rasterise(triangles, normals)
    hit, rays = index >= 0, camera.rays()
    normal = np.where(hit[..., None], normals[index], (0, 0, 1))
    depth = np.divide(1, nearness, out=(points[:, 2].min() - camera.eye[2]) / rays[..., 2], where=hit)
    place = camera.eye + rays * depth[..., None]

    shade = _in_shadow(sun, sun.rasterise(triangles, normals)[1], place, normal)
    facing_sun = np.clip(normal @ sun.back, 0, 1)
    light = 0.66 + 0.12 * (normal @ camera.back) + 0.33 * facing_sun * (1 - _blurred(shade, 2))
    colour = _colours(items, owners, normals)[index]
    for decal in decals:
        _stick(decal, colour, place, normal)
    halfway = (sun.back + camera.back) / np.linalg.norm(sun.back + camera.back)
    shine = np.array([item.gloss for item in items])[owners][index] * np.clip(normal @ halfway, 0, 1) ** 60
    ground = np.array(paper) * (1 - 0.2 * _blurred(shade, size[0] / 70))[..., None]
    pixels = np.where(hit[..., None], colour * light[..., None] + 255 * shine[..., None], ground)

    edges = _edges(np.where(hit, owners[index], -1), normal, place, np.ptp(points, axis=0).max() / 500)
    pixels[edges] = 0.25 * pixels[edges] + 0.75 * OUTLINE
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).resize(size, Image.Resampling.LANCZOS)


def _spread(starts: Array, ends: Array) -> tuple[Array, Array]:
    """Every pixel whose centre is in one of the ranges: the range's index, and the pixel's."""
    first = np.ceil(starts - 0.5).astype(int)
    counts = np.ceil(ends - 0.5).astype(int) - first
    owner = np.repeat(np.arange(len(counts)), counts)
    return owner, np.arange(counts.sum()) + (first - (counts.cumsum() - counts))[owner]


def _colours(items: list[Item], owners: Array, normals: Array) -> Array:
    colours: Array = np.array([item.colour for item in items], float)[owners]
    for number, item in enumerate(items):
        if item.paint:
            axis, paint = item.paint
            colours[(owners == number) & (abs(normals[:, axis]) > 0.99)] = paint
    return colours


def _stick(decal: Decal, colour: Array, place: Array, normal: Array) -> None:
    right, up = np.array(decal.right), np.array(decal.up)
    out = np.cross(right, up) / np.linalg.norm(np.cross(right, up))
    rows, columns = np.nonzero((abs(place @ out - np.dot(decal.centre, out)) < 0.1) & (normal @ out > 0.99))
    offset = place[rows, columns] - decal.centre
    u, v = 0.5 + offset @ right / (right @ right), 0.5 - offset @ up / (up @ up)
    inside = (u >= 0) & (u < 1) & (v >= 0) & (v < 1)
    image = np.asarray(decal.image.convert("RGBA"))
    texels = image[(v[inside] * image.shape[0]).astype(int), (u[inside] * image.shape[1]).astype(int)]
    where = rows[inside], columns[inside]
    colour[where] += (texels[:, :3] - colour[where]) * (texels[:, 3:] / 255)


def _in_shadow(sun: _Camera, nearest: Array, place: Array, normal: Array) -> Array:
    pixel = np.linalg.norm(sun.eye) / sun.scale
    seen = sun.project(place + 2.5 * pixel * normal)  # Without the lift, a face would shadow itself.
    column, row = (seen[..., axis].clip(0, sun.size[axis] - 1).astype(int) for axis in (0, 1))
    return np.asarray(nearest[row, column] > abs(seen[..., 2]))


def _blurred(mask: Array, radius: float) -> Array:
    image = Image.fromarray(mask.astype(np.uint8) * 255).filter(ImageFilter.GaussianBlur(radius))
    return np.asarray(np.array(image) / 255)


def _edges(owner: Array, normal: Array, place: Array, step: float) -> Array:
    """The pixels where one item ends, or where a surface folds or steps."""
    edges = np.zeros(owner.shape, bool)
    for axis in (0, 1):
        folds = (normal * np.roll(normal, 1, axis)).sum(axis=-1) < 0.8
        steps = abs((normal * (place - np.roll(place, 1, axis))).sum(axis=-1)) > step
        edges |= (owner != np.roll(owner, 1, axis)) | (owner >= 0) & (folds | steps)
    return edges
