"""Gons in space, painted with light, a shadow on the table, and the ships on them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from ....generator.entagon import Deck
from ....generator.entagon.gon import STARTING
from ....generator.entagon.play.solid import Vector, centre
from ....generator.entagon.triangle import USUAL_SIDE_MM
from ....print.page import Contour, Group, Moved, Path, Shape, placed
from ....print.shapes import blend, line, polygon, stroked
from ...style import INK, WHITE
from .brush import Brush
from .face import EMBLEMS, art_in_deck, starting_badges
from .occlusion import area, layers, left_of
from .perspective import face_motion, mapped
from .ships import SHIP_MM, SHIPS
from .viewpoint import Lens, dot, normal, stepped, unit

LAMP = (-0.62, 0.42, 0.66)  # the direction to it: right, front and up
TONES = 8  # steps from a face in shadow to one in full light
SHEEN, GLOOM = "#a9c4ff", "#060818"
PALE_GLOOM = "#8d9cc4"  # for line art
BACK = "#c9d2e6"  # of a gon
HOLLOW = "#39425f"  # the inside of an open galaxy
EDGE_SHARE = 0.008  # of a side: the width of a gon's outline
THINNEST_MM = 0.18
SPECK_MM = 0.2  # on the page; smaller things are left out, which halves the file
LARGEST_SPECK_MM = 0.8  # on a real gon

SHADOW = "#1a2140"
SHADOW_DEPTH = 0.24
SHADOW_RINGS = 8
SHADOW_BLUR = 0.2  # of a side
SHADOW_SLANT = 0.22  # to the right, for each unit of height
HATCH_MM = 0.9

SHIP_SCALE = 0.76
SHIP_HEIGHT = 0.04  # of a side
SHIP_LAYERS = 4
# The widths of a ship's dark rim and of the white round that. Black ink has no colour to show it.
SHIP_EDGES_MM, BLACK_SHIP_EDGES_MM = (0.9, 2.6), (5.5, 10.0)
BESIDE_EMBLEM = 0.36  # of the way to a corner, so that the emblem still shows
IN_SIGHT = 0.07  # of a side squared: a ship on a gon that shows less is drawn beside the galaxy
BEHIND_SCALE = 0.8

Corners = Sequence[Vector]  # side k runs from corner k to corner k + 1


class Scene(NamedTuple):
    """What is to be painted. Gons are known by their index in `deck`."""

    deck: Deck
    gons: Mapping[int, Corners]
    ships: Sequence[int | None] = ()  # the gon of each seat's ship
    is_open: bool = False  # the backs of gons can be seen
    loose: Sequence[int] = ()  # gons that are lifted or held, whose backs are in the light


def painted(scene: Scene, lens: Lens, brush: Brush) -> tuple[list[Shape], dict[int, complex]]:
    """The gons and ships, and the middle of each gon whose face is well in sight."""
    seen = {gon: [*map(lens.corner, corners)] for gon, corners in scene.gons.items()}
    outlines = {gon: [corner.at for corner in corners] for gon, corners in seen.items()}
    facing = {gon for gon, outline in outlines.items() if area(outline) > 0}
    found = layers({gon: seen[gon] for gon in seen if scene.is_open or gon in facing})
    in_sight = [gon for gon in found.order if found.visible[gon] > IN_SIGHT * lens.side**2]
    spots = {gon: sum(outlines[gon]) / 3 for gon in in_sight if gon in facing}
    shapes: list[Shape] = []
    for gon in found.order:
        if gon in facing:
            shapes += _face(scene, gon, outlines[gon], lens, brush)
        else:
            shapes += _back(scene, gon, outlines[gon], lens, brush)
    for seat, gon in enumerate(scene.ships):
        if gon in spots:
            shapes += _standing_ship(scene, seat, gon, lens, brush)
        elif gon in outlines:
            shapes[:0] = _ship_behind(seat, outlines, gon, lens.side, brush)
    return shapes, spots


def shadow_points(corners: Iterable[Vector], lens: Lens) -> list[complex]:
    """Where the shadows of `corners` fall."""
    view = lens.viewpoint
    falling = stepped(stepped((0, 0, 0), view.up, -1), view.right, SHADOW_SLANT)
    return [lens.at(stepped(at, falling, dot(at, view.up) - lens.table)) for at in corners]


def shadow(scene: Scene, lens: Lens, brush: Brush, ground: str = WHITE) -> list[Shape]:
    """On a table of the colour `ground`. Pages have no transparency, so rings make it soft."""
    cast = (shadow_points(corners, lens) for corners in scene.gons.values())
    outlines = [each if area(each) > 0 else each[::-1] for each in cast]
    if brush.black:
        return [stroked(INK, THINNEST_MM, *(ray for each in outlines for ray in _hatch(each, 1)))]
    contours = [polygon(outline) for outline in outlines]
    depth = SHADOW_DEPTH / (2 if brush.low_ink else 1)
    shapes: list[Shape] = []
    for ring in range(1, SHADOW_RINGS + 1):
        colour = blend(ground, SHADOW, depth * (ring / SHADOW_RINGS) ** 1.7)
        width = SHADOW_BLUR * lens.side * (1.02 - ring / SHADOW_RINGS)
        shapes.append(stroked(colour, width, *contours, fill=colour))
    return shapes


def ship_marker(seat: int, at: complex, radius: float, brush: Brush) -> list[Shape]:
    """A ship seen squarely, with a white edge that parts it from dark space."""
    ship = SHIPS[seat]
    edge = stroked(INK, 0.5, ship.plate.outline(SHIP_MM), fill=WHITE)
    return placed([edge, *ship.picture(brush)], at, radius / SHIP_MM)


def _light(corners: Corners, lens: Lens, sense: int = 1) -> float:
    """From 0 for a face in shadow to 1 for one that is turned to the lamp."""
    view, outwards = lens.viewpoint, normal(corners)
    facing = dot(outwards, view.right), dot(outwards, view.front), dot(outwards, view.up)
    return round(TONES * max(0, (sense * dot(facing, unit(LAMP)) + 0.3) / 1.3)) / TONES


def _edge(lens: Lens) -> float:
    return max(THINNEST_MM, EDGE_SHARE * lens.side)


def _face(scene: Scene, gon: int, outline: list[complex], lens: Lens, brush: Brush) -> list[Shape]:
    light = _light(scene.gons[gon], lens)
    speck = round(min(LARGEST_SPECK_MM, SPECK_MM * USUAL_SIDE_MM / lens.side), 1)
    art = _art(scene.deck, gon, brush, speck, light)
    card = polygon(outline)
    rim = WHITE if brush.black else blend(WHITE, PALE_GLOOM, (1 - light) ** 1.5 * 0.75)
    shapes: list[Shape] = [Path((card,), fill=rim)]
    if brush.black and light < 0.45:
        along = (outline[1] - outline[0]) / abs(outline[1] - outline[0])
        shapes.append(stroked(INK, THINNEST_MM, *_hatch(outline, along)))
    shapes += mapped(art, outline)
    shapes.append(stroked(INK, _edge(lens) * (1.6 if brush.low_ink else 1), card))
    return [Group(tuple(shapes), classes=f"in-galaxy shows-{gon + 1}")]


def _back(scene: Scene, gon: int, outline: list[complex], lens: Lens, brush: Brush) -> list[Shape]:
    light = _light(scene.gons[gon], lens, sense=-1)
    if gon in scene.loose:
        colour = WHITE if brush.black else blend(BACK, WHITE, 0.6 * light)
    elif brush.black:
        colour = INK
    else:
        colour = blend(PALE_GLOOM if brush.low_ink else HOLLOW, BACK, 0.35 * light)
    return [stroked(INK, _edge(lens), polygon(outline), fill=colour)]


def _hatch(outline: Sequence[complex], along: complex) -> Iterator[Contour]:
    """Lines across a convex `outline`. They lie on one grid, so those of two outlines join up."""
    levels = [(point / along).imag / HATCH_MM for point in outline]
    for step in range(round(min(levels)), round(max(levels)) + 1):
        start = 1j * along * step * HATCH_MM
        cut = left_of(outline, start, start + along)
        ends = [point for point in cut if abs(((point - start) / along).imag) < 1e-6]
        if len(ends) == 2:
            yield line(*ends)


@lru_cache(maxsize=64)
def _art(deck: Deck, gon: int, brush: Brush, speck: float, light: float) -> tuple[Shape, ...]:
    """Kept, since a PDF spells out a path only once for all the pictures on a page."""
    return _lit(_without_specks(_as_printed(deck, gon, brush), speck), light, brush)


@lru_cache(maxsize=64)
def _as_printed(deck: Deck, gon: int, brush: Brush) -> tuple[Shape, ...]:
    badges = starting_badges(deck.gons[gon]) if gon < len(STARTING) else []
    return (*art_in_deck(deck, gon + 1, brush), *badges)


def _without_specks(shapes: Iterable[Shape], speck: float) -> tuple[Shape, ...]:
    def shows(contour: Contour) -> bool:
        return any(abs(step[-1] - contour.start) > speck for step in contour.steps)

    return tuple(
        shape._replace(contours=tuple(filter(shows, shape.contours)))
        if isinstance(shape, Path)
        else shape
        for shape in shapes
    )


def _lit(shapes: Iterable[Shape], light: float, brush: Brush) -> tuple[Shape, ...]:
    lit: list[Shape] = []
    for shape in shapes:
        if isinstance(shape, Group | Moved):
            shape = shape._replace(shapes=_lit(shape.shapes, light, brush))
        elif isinstance(shape, Path) and not brush.low_ink:
            fill, stroke = (each and _tone(each, light) for each in (shape.fill, shape.stroke))
            shape = shape._replace(fill=fill, stroke=stroke)
        lit.append(shape)
    return tuple(lit)


@lru_cache(maxsize=2048)
def _tone(colour: str, light: float) -> str:
    """Dark space can hardly get darker, so the light adds a sheen too."""
    if light > 0.5:
        return blend(colour, SHEEN, 0.4 * (light - 0.5))
    return blend(colour, GLOOM, 0.7 * (0.5 - light))


def _standing_ship(scene: Scene, seat: int, gon: int, lens: Lens, brush: Brush) -> list[Shape]:
    corners, ship = scene.gons[gon], SHIPS[seat]
    outline = [*map(lens.at, corners)]
    middle, by, skew = face_motion(outline)
    by_height = sorted(outline, key=lambda corner: corner.imag)
    sharing = [other for other, at in enumerate(scene.ships) if at == gon]
    if len(sharing) > 1 or scene.deck.gons[gon].kind in EMBLEMS:
        middle += BESIDE_EMBLEM * (by_height[sharing.index(seat) % 3] - middle)
    foot = centre(corners)
    rise = lens.at(stepped(foot, normal(corners), SHIP_HEIGHT)) - lens.at(foot)
    # Nose up, and only half as foreshortened as its gon, so that it can be told at a glance.
    by, skew = SHIP_SCALE * (abs(by) + abs(skew) / 2), SHIP_SCALE * skew * by / abs(by) / 2
    plate = ship.plate.outline(SHIP_MM)
    rim, halo = BLACK_SHIP_EDGES_MM if brush.black else SHIP_EDGES_MM
    flank = stroked(INK, rim, plate, fill=INK if brush.black else blend(ship.colour, INK, 0.4))
    shapes = placed([stroked(WHITE, halo, plate)], middle, by, skew)
    for layer in range(SHIP_LAYERS):
        shapes += placed([flank], middle + rise * layer / SHIP_LAYERS, by, skew)
    shapes += placed(ship_marker(seat, 0, SHIP_MM, brush), middle + rise, by, skew)
    return [Group(tuple(shapes), classes=f"standing seat-{seat + 1}")]


def _ship_behind(
    seat: int, outlines: Mapping[int, Sequence[complex]], gon: int, side: float, brush: Brush
) -> list[Shape]:
    """Beside the galaxy, on a dotted line that runs behind it to the hidden gon."""
    spot = sum(outlines[gon]) / 3
    radius = BEHIND_SCALE * SHIP_MM * side / USUAL_SIDE_MM
    corners = [corner for outline in outlines.values() for corner in outline]
    edge = (max if seat % 2 else min)(corner.real for corner in corners)
    top = min(corner.imag for corner in corners)
    at = complex(edge + (-radius if seat % 2 else radius) / 4, top + radius * (1 + seat // 2 * 2.6))
    leader = Path((line(at, spot),), stroke=INK, width=0.35, dash=(0.1, 0.9))
    return [Group((leader, *ship_marker(seat, at, radius, brush)), classes="behind")]
