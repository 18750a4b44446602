"""Any position of the engine as a picture of solid galaxies."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from ....generator.entagon import Deck
from ....generator.entagon.gon import STARTING
from ....generator.entagon.play.galaxy import Galaxy
from ....generator.entagon.play.showpiece import GATE, PLACES, STATION, showpiece
from ....generator.entagon.triangle import USUAL_SIDE_MM
from ....print.monochrome import is_dark
from ....print.page import Shape, placed
from ....print.shapes import polygon, stroked
from ...style import INK, WHITE
from ...typeset import Block
from .brush import Brush
from .face import EMBLEMS, art_in_deck
from .perspective import CORNERS
from .posing import best_viewpoint
from .scene import SHADOW_BLUR, Scene, painted, shadow, shadow_points
from .viewpoint import Lens, Viewpoint, dot, normal, stepped

FLAT_GAP = 0.07  # of a side, between the two gons of a flat galaxy
CLEARANCE = 0.6 * SHADOW_BLUR  # of a side, round each galaxy


class Picture(NamedTuple):
    """Galaxies in a frame that hangs down and right from the origin."""

    block: Block
    spots: dict[int, complex]  # the middle of each gon that is well in sight
    sides: dict[int, list[complex]]  # the middles of those gons' sides
    side: float  # of a gon, in millimetres


class Extent(NamedTuple):
    """A rectangle on the page."""

    corner: complex  # top left
    size: complex


def galaxy_picture(
    deck: Deck,
    galaxies: Sequence[Galaxy],
    brush: Brush,
    width: float,
    height: float,
    *,
    ships: Sequence[int | None] = (),
    facing: Sequence[int] = (),
    viewpoint: Viewpoint | None = None,
    longest_side: float = 1000,
    ground: str = WHITE,
) -> Picture:
    """`galaxies` at one scale, as large as fits `width` by `height` mm, on the colour `ground`.

    For a game, give its `universe.galaxies` and its `ships`. Each galaxy is turned to show the gons
    in `facing` and those with ships. A `viewpoint` fixes the largest one's view instead, so that a
    series of pictures can keep it.
    """
    wanted = [*facing, *(gon for gon in ships if gon is not None)]
    staged = []
    for galaxy in sorted(galaxies, key=lambda each: (-len(each.faces), min(each.faces))):
        own = [gon for gon in wanted if gon in galaxy.faces]
        view = viewpoint if viewpoint and not staged else best_viewpoint(galaxy, own)
        scene = scene_of(deck, galaxy)._replace(ships=ships)
        points = [corner for corners in scene.gons.values() for corner in corners]
        staged.append((scene, view, list(dict.fromkeys(points))))
    has_table = not is_dark(ground)  # in dark space a galaxy floats
    extents = []
    for _, view, points in staged:
        lens = Lens(view, points)
        cast = shadow_points(points, lens) if has_table else []
        extents.append(extent([*map(lens.at, points), *cast], CLEARANCE))
    places, side = _arranged([each.size for each in extents], complex(width, height), longest_side)
    shapes: list[Shape] = []
    spots, sides = {}, {}
    for (scene, view, points), frame, place in zip(staged, extents, places, strict=True):
        lens, origin = Lens(view, points, side), place - side * frame.corner
        solid, own_spots = painted(scene, lens, brush)
        below = shadow(scene, lens, brush, ground) if has_table else []
        shapes += placed([*below, *solid], origin)
        for gon, spot in own_spots.items():
            a, b, c = (origin + lens.at(corner) for corner in scene.gons[gon])
            spots[gon], sides[gon] = origin + spot, [(a + b) / 2, (b + c) / 2, (c + a) / 2]
    return Picture(Block(shapes, height, width), spots, sides, side)


def showpiece_picture(
    deck: Deck, brush: Brush, width: float, height: float, ground: str = WHITE
) -> Block:
    """A star of the deck's own gons with two ships, for a cover or a box."""
    galaxy = showpiece(deck)
    is_whole = len(galaxy.faces) == len(STARTING) + len(PLACES)
    view = best_viewpoint(galaxy, () if is_whole else (GATE, STATION))
    gons = scene_of(deck, galaxy).gons
    plain = [gon for gon in gons if deck.gons[gon].kind not in EMBLEMS]
    plain.sort(key=lambda gon: -dot(normal(gons[gon]), view.to_eye))
    picture = partial(galaxy_picture, deck, [galaxy], brush, width, height, viewpoint=view)
    in_sight = picture().spots
    return picture(ships=[gon for gon in plain if gon in in_sight][:2], ground=ground).block


def lying_flat(
    deck: Deck, gon: int, brush: Brush, at: complex, side: float, turn: complex = 1
) -> list[Shape]:
    """One gon seen squarely, about `at`."""
    card = stroked(INK, 0.2 * USUAL_SIDE_MM / side, polygon(CORNERS), fill=WHITE)
    return placed([card, *art_in_deck(deck, gon + 1, brush)], at, turn * side / USUAL_SIDE_MM)


def scene_of(deck: Deck, galaxy: Galaxy) -> Scene:
    """The gons of `galaxy` in their places. Those of a flat one are parted, so that both show."""
    gons = {gon: [galaxy.points[k] for k in face] for gon, face in galaxy.faces.items()}
    if not galaxy.is_flat:
        return Scene(deck, gons)
    parted = {
        gon: [stepped(corner, normal(corners), FLAT_GAP / 2) for corner in corners]
        for gon, corners in gons.items()
    }
    return Scene(deck, parted, is_open=True, loose=tuple(gons))


def extent(points: Iterable[complex], clearance: float = 0) -> Extent:
    """The rectangle round `points`, with `clearance` on every side."""
    xs, ys = zip(*((point.real, point.imag) for point in points), strict=True)
    corner = complex(min(xs) - clearance, min(ys) - clearance)
    return Extent(corner, complex(max(xs) + clearance, max(ys) + clearance) - corner)


def _arranged(sizes: Sequence[complex], frame: complex, most: float) -> tuple[list[complex], float]:
    """Top left corners for `sizes` in centred rows, and the largest scale at which they fit."""
    if not sizes:
        return [], most

    def rows_within(width: float) -> list[list[complex]]:
        rows: list[list[complex]] = [[]]
        for size in sizes:
            if rows[-1] and sum(rows[-1]).real + size.real > width + 1e-9:
                rows.append([])
            rows[-1].append(size)
        return rows

    def height_of(rows: list[list[complex]]) -> float:
        return sum(max(size.imag for size in row) for row in rows)

    def scale_of(rows: list[list[complex]]) -> float:
        widest = max(sum(row).real for row in rows)
        return min(most, frame.real / widest, frame.imag / height_of(rows))

    widths = (sum(sizes[:count]).real for count in range(len(sizes), 0, -1))
    rows = max(map(rows_within, widths), key=scale_of)
    scale = scale_of(rows)
    places, foot = [], (frame.imag - scale * height_of(rows)) / 2
    for row in rows:
        left = (frame.real - scale * sum(row).real) / 2
        foot += scale * height_of([row])
        for size in row:
            places.append(complex(left, foot - scale * size.imag))
            left += scale * size.real
    return places, scale
