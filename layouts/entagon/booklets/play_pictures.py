"""Pictures of the set-up and of what a ship can do. Each fills `width` by `height` mm."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from ....generator.entagon.play import lessons
from ....generator.entagon.play.galaxy import Galaxy
from ....generator.entagon.play.lessons import DECK, FAR, FAR_GATE, FIELD, GATE, STATION
from ....generator.entagon.play.solid import Vector, centre, cross, minus
from ....print.page import Shape, placed
from ...flow import arrow
from ...style import BLACK, GOLD, HEADING
from ...typeset import Block, centred
from ..art import marks
from ..art.brush import Brush
from ..art.galaxy import Picture, extent, galaxy_picture, lying_flat, scene_of
from ..art.posing import best_viewpoint
from ..art.scene import Scene, painted, shadow, ship_marker
from ..art.tokens import TOKEN_MM, token
from ..art.viewpoint import Lens, Viewpoint, normal, stepped, turned, unit

FOLD_DEGREES = 109.47  # from lying flat to closing a tetrahedron
BETWEEN_MM = 7.0  # two stages, with an arrow
TOKENS_MM = 10.0  # the width of a column of tokens
ROUND_SHIP = 0.16  # of a side: arrows keep this far from a ship's middle
GROWN = 5  # placings, after which one gon and its three neighbours can all be seen


def universe_picture(brush: Brush, width: float = 82, height: float = 50) -> Block:
    """A game under way."""
    ships = [gon for gon in _neighbours() if gon != STATION]
    return _round_field(brush, width, height, ships).block


def set_up_picture(brush: Brush, width: float = 82, height: float = 34) -> Block:
    """The four starting gons lying joined, folding, and closed."""
    galaxy = lessons.after(2).galaxy_of(GATE)
    whole = scene_of(DECK, galaxy).gons
    base = lessons.EMPTY
    up = stepped((0, 0, 0), normal(whole[base]), -1)
    (top,) = set(whole[GATE]) - set(whole[base])
    (seam,) = set(whole[GATE]) & set(whole[STATION]) - {top}
    front = turned(unit(minus(seam, centre(whole[base]))), up, 17)

    def opened(angle: float) -> Scene:
        gons = {gon: _unfolded(each, whole[base], angle) for gon, each in whole.items()}
        return Scene(DECK, gons, is_open=True, loose=tuple(gons))

    # The net lies face up, so it is seen from what will be the underside.
    net = Viewpoint(normal(whole[base]), turned(front, up, 43), 90)
    standing = Viewpoint(up, front, 24)
    stages = [(opened(FOLD_DEGREES), net), (opened(24), standing), (opened(0), standing)]
    return _stages(stages, brush, width, height)


def flat_galaxy_picture(brush: Brush, width: float = 82, height: float = 28) -> Block:
    """A warp gate and another gon, apart and then back to back."""
    galaxy = lessons.after(len(lessons.PLACINGS)).galaxy_of(FAR_GATE)
    view, shut = best_viewpoint(galaxy, [FAR_GATE]), scene_of(DECK, galaxy)
    raised = [stepped(corner, view.up, 0.42) for corner in shut.gons[FAR_GATE]]
    apart = shut._replace(gons={FAR: shut.gons[FAR], FAR_GATE: raised})
    return _stages([(apart, view), (shut, view)], brush, width, height)


def moving_picture(brush: Brush, width: float = 58, height: float = 46) -> Block:
    """A ship, and its three ways."""
    picture = _round_field(brush, width, height, ships=[FIELD])
    ways = [flight_arrow(picture, FIELD, gon, brush) for gon in _neighbours()]
    return _over(picture.block, *ways)


def mining_picture(brush: Brush, width: float = 70, height: float = 46) -> Block:
    """A ship has come to a field. Each belt that meets its own is marked, beside what it mines."""
    universe = lessons.after(GROWN)
    picture = _round_field(brush, width - TOKENS_MM, height, ships=[FIELD])
    badges = [
        marks.badge("+1", picture.sides[FIELD][side], GOLD)
        for side, (gon, its_side) in enumerate(universe.galaxy_of(FIELD).across(FIELD))
        if its_side in DECK.gons[gon].asteroid_sides
    ]
    mined = _tokens(
        "raw", universe.fields[FIELD], complex(width - TOKENS_MM / 2, height / 2), brush
    )
    flight = flight_arrow(picture, STATION, FIELD, brush, stops_short=True)
    return _over(picture.block._replace(width=width), flight, *badges, mined)


def converting_picture(brush: Brush, width: float = 82, height: float = 46) -> Block:
    """A ship has come to the station, and two raw material become energy."""
    left = width - 2 * TOKENS_MM - BETWEEN_MM
    picture = _round_field(brush, left, height, ships=[STATION])
    middle = complex(left + TOKENS_MM + BETWEEN_MM / 2, height / 2)
    apart = (TOKENS_MM + BETWEEN_MM) / 2
    return _over(
        picture.block._replace(width=width),
        flight_arrow(picture, FIELD, STATION, brush, stops_short=True),
        _tokens("raw", 2, middle - apart, brush),
        _onward(middle),
        _tokens("energy", 2, middle + apart, brush),
    )


def jump_picture(brush: Brush, width: float = 70, height: float = 38) -> Block:
    """From the gate of one galaxy to that of another."""
    galaxies = [lessons.after(3).galaxy_of(GATE), Galaxy(FAR_GATE, FAR)]
    picture = galaxy_picture(DECK, galaxies, brush, width, height, ships=[GATE], facing=[FAR_GATE])
    start, end = picture.spots[GATE], picture.spots[FAR_GATE]
    way = marks.bow(start, end, 0.4, clear=ROUND_SHIP * picture.side)
    return _over(picture.block, marks.movement(way, brush))


def clash_picture(brush: Brush, width: float = 110, height: float = 44) -> Block:
    """One ship moves onto another, and both are put elsewhere."""
    half = (width - BETWEEN_MM) / 2
    first, second = (gon for gon in _neighbours() if gon != STATION)
    before = _round_field(brush, half, height, ships=[STATION])
    spot = before.spots[FIELD]
    meeting = _over(
        before.block,
        [marks.burst(spot, 0.25 * before.side), *ship_marker(1, spot, 0.11 * before.side, brush)],
        flight_arrow(before, STATION, FIELD, brush, stops_short=True),
    )
    after = _round_field(brush, half, height, ships=[first, second])
    ways = [flight_arrow(after, FIELD, gon, brush, stops_short=True) for gon in (first, second)]
    parted = placed(
        _over(after.block, *ways, [marks.burst(spot, 0.09 * after.side)]).shapes, half + BETWEEN_MM
    )
    return Block([*meeting.shapes, *_onward(complex(width, height) / 2), *parted], height, width)


def score_picture(brush: Brush, width: float = 75, height: float = 26) -> Block:
    """A score pile of two pairs, with each gon's points and their sum."""
    pile = (lessons.EMPTY, FIELD, STATION, lessons.RED_EDGED)
    points = [1 + DECK.gons[gon].red for gon in pile]
    step, level = width / (len(pile) + 0.6), height - HEADING
    shapes: list[Shape] = []
    for place, gon in enumerate(pile):
        middle = step * (place + 0.5)
        shapes += lying_flat(DECK, gon, brush, complex(middle, 0.65 * step), 0.96 * step)
        sign = "=" if gon == pile[-1] else "+"
        shapes.append(centred(str(points[place]), complex(middle, level), HEADING))
        shapes.append(centred(sign, complex(middle + step / 2, level), HEADING))
    total = centred(str(sum(points)), complex(width - step / 5, level), 1.4 * HEADING, BLACK)
    return Block([*shapes, total], height, width)


def _neighbours() -> tuple[int, ...]:
    return lessons.after(GROWN).neighbours[FIELD]


@cache
def _view_of_field() -> Viewpoint:
    return best_viewpoint(lessons.after(GROWN).galaxy_of(FIELD), [FIELD, *_neighbours()])


def _round_field(brush: Brush, width: float, height: float, ships: Sequence[int]) -> Picture:
    galaxy = lessons.after(GROWN).galaxy_of(FIELD)
    view = _view_of_field()
    return galaxy_picture(DECK, [galaxy], brush, width, height, ships=ships, viewpoint=view)


def flight_arrow(
    picture: Picture, start: int, end: int, brush: Brush, stops_short: bool = False
) -> list[Shape]:
    """An arrow from gon to gon. It `stops_short` of a ship that has arrived, or else leaves one."""
    clear, spots = ROUND_SHIP * picture.side, picture.spots
    if stops_short:
        way = marks.bow(spots[end], spots[start], -0.1, clear)[::-1]
    else:
        way = marks.bow(spots[start], spots[end], 0.1, clear)
    return marks.movement(way, brush, width=0.04 * picture.side)


def _tokens(kind: str, count: int, middle: complex, brush: Brush) -> list[Shape]:
    art, shapes = token(kind, 1, brush), []
    for index in range(count):
        at = middle + 1j * TOKENS_MM * (index - (count - 1) / 2)
        shapes += placed(art, at, TOKENS_MM / TOKEN_MM)
    return shapes


def _onward(middle: complex) -> list[Shape]:
    return [arrow(middle - 0.35 * BETWEEN_MM, middle + 0.35 * BETWEEN_MM)]


def _over(block: Block, *layers: Sequence[Shape]) -> Block:
    return block._replace(shapes=[*block.shapes, *(shape for layer in layers for shape in layer)])


def _unfolded(corners: Sequence[Vector], base: Sequence[Vector], angle: float) -> list[Vector]:
    """A gon of a tetrahedron, swung outwards by `angle` degrees on its side along `base`."""
    pivot = centre([corner for corner in corners if corner in base])

    def swung(corner: Vector) -> Vector:
        arm = minus(corner, pivot)
        return stepped(pivot, turned(arm, unit(cross(arm, normal(corners))), angle))

    return [corner if corner in base else swung(corner) for corner in corners]


def _stages(
    stages: Sequence[tuple[Scene, Viewpoint]], brush: Brush, width: float, height: float
) -> Block:
    """Scenes in a row at one scale, with an arrow from each to the next."""
    points = [[at for corners in scene.gons.values() for at in corners] for scene, _ in stages]
    lenses = [Lens(view, each) for (_, view), each in zip(stages, points, strict=True)]
    frames = [extent(map(lens.at, each), 0.08) for lens, each in zip(lenses, points, strict=True)]
    room, across = width - BETWEEN_MM * (len(stages) - 1), sum(each.size.real for each in frames)
    side = min(room / across, height / max(each.size.imag for each in frames))
    shapes: list[Shape] = []
    left = (room - side * across) / 2
    for (scene, view), each, frame in zip(stages, points, frames, strict=True):
        if shapes:
            shapes += _onward(complex(left - BETWEEN_MM / 2, height / 2))
        lens = Lens(view, each, side)
        corner = complex(left, (height - side * frame.size.imag) / 2)
        ground = shadow(scene, lens, brush) if view.tilt < 90 else []
        shapes += placed([*ground, *painted(scene, lens, brush)[0]], corner - side * frame.corner)
        left += side * frame.size.real + BETWEEN_MM
    return Block(shapes, height, width)
