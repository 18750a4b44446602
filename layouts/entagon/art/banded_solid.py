"""Gons with their tabs and elastic bands in perspective, whether they close a solid or not."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from ....generator.entagon.builds.method import Method
from ....generator.entagon.play.galaxy import Galaxy
from ....generator.entagon.play.solid import Vector, centre, minus
from ....print.page import Shape
from ....print.shapes import line, polygon, stroked
from ...style import SOFT_INK, WHITE
from .brush import RUBBER, STEEL
from .perspective import INSIDE, Camera, faces_camera, facets, mapped
from .tabs import tab_outline
from .viewpoint import normal, unit

OUTLINE_MM = 0.2
BAND_MM = 0.45
MARKED_BAND_MM = 1.1
BAND_ABOVE_ROOT = 0.2  # of a tab's height

Joint = frozenset[int]  # the two gons that it joins


class BandedView(NamedTuple):
    """A picture, and the middle of the top of each pair of tabs in it."""

    shapes: list[Shape]
    joints: dict[Joint, complex]


class _Tabs(NamedTuple):
    """One loose tab, or two that lie back to back."""

    gons: Joint
    middle: Vector
    along: Vector
    upwards: Vector


def banded_view(
    method: Method,
    galaxy: Galaxy,
    arts: Mapping[int, list[Shape]],
    side: float,
    camera: Camera,
    *,
    gons: Collection[int] = (),
    marked: Collection[Joint] = (),
) -> BandedView:
    """Those `gons` of `galaxy`, or all, with sides of `side` mm. The `marked` bands are drawn bold.

    A tab whose partner isn't drawn hangs loose. The galaxy must be convex, or parts that should be
    hidden will show.
    """
    tab = method.tab
    assert tab
    seen = {gon: camera.sees(each) for gon, each in facets(galaxy, arts).items()}
    seen = {gon: facet for gon, facet in seen.items() if gon in (gons or seen)}
    facing = {gon for gon, facet in seen.items() if faces_camera(facet)}
    behind, insides, faces, before, joints = [], [], [], [], {}
    for gon, facet in seen.items():
        corners = [side * complex(x, y) for x, y, _ in facet.corners]
        if gon in facing:
            faces.append(stroked(SOFT_INK, OUTLINE_MM, polygon(corners), fill=WHITE))
            faces += mapped(facet.art, corners)
        else:  # a gon that hangs by one side is in the light
            is_lid = sum(other in seen for other, _ in galaxy.across(gon)) == 1
            shade = INSIDE if is_lid else STEEL
            insides.append(stroked(SOFT_INK, OUTLINE_MM, polygon(corners), fill=shade))

    def on_page(tabs: _Tabs, at: complex) -> complex:
        middle, along, upwards = (
            complex(x, y) for x, y, _ in (tabs.middle, tabs.along, tabs.upwards)
        )
        return side * (middle + (at.real * along + at.imag * upwards) / method.side)

    corners_of = {gon: facet.corners for gon, facet in seen.items()}
    for tabs in sorted(_tabs(galaxy, corners_of), key=lambda each: -each.middle[2]):
        outline = polygon(on_page(tabs, at) for at in tab_outline(tab, inradius=0))
        shapes = [stroked(SOFT_INK, OUTLINE_MM, outline, fill=WHITE)]
        if len(tabs.gons) == 2:
            ends = (complex(end * tab.span / 2, BAND_ABOVE_ROOT * tab.height) for end in (-1, 1))
            width = MARKED_BAND_MM if tabs.gons in marked else BAND_MM
            shapes.append(stroked(RUBBER, width, line(*(on_page(tabs, at) for at in ends))))
            joints[tabs.gons] = on_page(tabs, 1j * tab.height)
        (before if tabs.gons & facing else behind).extend(shapes)
    return BandedView([*behind, *insides, *faces, *before], joints)


def _tabs(galaxy: Galaxy, corners_of: Mapping[int, Sequence[Vector]]) -> Iterator[_Tabs]:
    for gon, corners in corners_of.items():
        for number, (other, _) in enumerate(galaxy.across(gon)):
            start, end = corners[number], corners[(number + 1) % 3]
            middle, along = centre((start, end)), minus(end, start)
            if other not in corners_of:  # a folded tab springs about half way back
                outwards = unit(minus(middle, centre(corners)))
                upwards = unit(centre((outwards, _normal(corners))))
                yield _Tabs(frozenset({gon}), middle, along, upwards)
            elif gon < other:
                upwards = unit(centre((_normal(corners), _normal(corners_of[other]))))
                yield _Tabs(frozenset({gon, other}), middle, along, upwards)


def _normal(corners: Sequence[Vector]) -> Vector:
    """The camera turns x round, and with it the order of the corners."""
    return normal(corners[::-1])
