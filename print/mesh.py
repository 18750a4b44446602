"""The solid model that the STL and 3MF writers render: millimetres, with z up from the bed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from .checks import expect, instance, is_number, require

Point = tuple[float, float, float]
Triangle = tuple[int, int, int]  # indices of points, anticlockwise as seen from outside

DECIMALS = 4  # of a millimetre: finer than any printer, and within an STL's single precision


@dataclass(frozen=True)
class Mesh:
    """One named part. It raises `PrintError` unless its surface is closed."""

    name: str
    points: tuple[Point, ...]
    triangles: tuple[Triangle, ...]

    def __post_init__(self) -> None:
        has_name = isinstance(self.name, str) and self.name.isprintable() and self.name
        has_points = _are_triples(self.points) and all(
            is_number(value) for point in self.points for value in point
        )
        require(
            expect(has_name, "name", self.name, "Use one line of text."),
            expect(has_points, "points", self.points, "Use a tuple of points of three numbers."),
        )
        is_closed = _are_triples(self.triangles) and _is_closed(self.triangles, len(self.points))
        way_out = "Use a tuple of triangles in which every edge is met once in each direction."
        require(expect(is_closed, "triangles", self.triangles, way_out))

    @classmethod
    def in_normal_form(
        cls, name: str, points: Iterable[Sequence[float]], triangles: Iterable[Sequence[int]]
    ) -> Self:
        """The mesh with rounded points, in an order that doesn't depend on the one given."""
        rounded = [(_rounded(x), _rounded(y), _rounded(z)) for x, y, z in points]
        ordered = sorted(set(rounded))
        index = {point: place for place, point in enumerate(ordered)}
        renumbered = ([index[rounded[corner]] for corner in triangle] for triangle in triangles)
        turned = (min((a, b, c), (b, c, a), (c, a, b)) for a, b, c in renumbered)
        return cls(name, tuple(ordered), tuple(sorted(turned)))


class Place(NamedTuple):
    """Where a part lies on the bed, whose front left corner is the origin."""

    at: complex  # the part's own origin
    is_turned: bool = False  # by half a turn


@dataclass(frozen=True)
class Model:
    """Parts that are printed together, on a square bed with sides of `bed` mm.

    A mesh may be listed several times. Without `places`, the parts are laid out when it is written.
    """

    title: str
    meshes: tuple[Mesh, ...]
    bed: float
    command: str = ""  # makes this model again
    pauses: tuple[float, ...] = ()  # the printer stops before the first layer that reaches each
    pause_texts: tuple[str, ...] = ()  # what its display says at each pause
    places: tuple[Place, ...] = ()  # of each mesh

    def __post_init__(self) -> None:
        has_meshes = _all(self.meshes, lambda mesh: isinstance(mesh, Mesh)) and self.meshes
        length = "Use a length in millimetres, above 0."
        require(
            instance("title", self.title, str),
            expect(has_meshes, "meshes", self.meshes, "Use a tuple of one mesh or more."),
            expect(is_number(self.bed) and self.bed > 0, "bed", self.bed, length),
            instance("command", self.command, str),
            expect(_all(self.pauses, is_number), "pauses", self.pauses, "Use a tuple of heights."),
        )
        has_texts = _none_or_one_each(self.pause_texts, str, self.pauses)
        has_places = _none_or_one_each(self.places, Place, self.meshes)
        require(
            expect(has_texts, "pause_texts", self.pause_texts, "Give a text for each pause."),
            expect(has_places, "places", self.places, "Give a Place for each mesh."),
        )


def _rounded(value: float) -> float:
    return round(float(value), DECIMALS) + 0.0  # adding 0 turns -0 into 0


def _all(items: Any, holds: Any) -> bool:
    return isinstance(items, tuple) and all(map(holds, items))


def _none_or_one_each(items: Any, kind: type, owners: Sequence[object]) -> bool:
    return _all(items, lambda item: isinstance(item, kind)) and len(items) in (0, len(owners))


def _are_triples(items: Any) -> bool:
    return _all(items, lambda item: isinstance(item, tuple) and len(item) == 3)


def _is_closed(triangles: Sequence[Triangle], points: int) -> bool:
    corners = (corner for triangle in triangles for corner in triangle)
    if not all(type(corner) is int and 0 <= corner < points for corner in corners):
        return False
    edges = Counter(edge for a, b, c in triangles for edge in ((a, b), (b, c), (c, a)))
    return bool(edges) and all(a != b and edges[a, b] == edges[b, a] == 1 for a, b in edges)
