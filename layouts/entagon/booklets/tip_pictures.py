"""Place and Remove in three pictures each: the hinge, the tip, and what the hands do."""

from __future__ import annotations

import math
from collections.abc import Sequence

from ....generator.entagon.builds.method import TETRAHEDRON_ANGLE
from ....generator.entagon.play.lessons import DECK, Tip, first_placing, first_removal
from ....generator.entagon.play.solid import Vector, centre, cross, minus
from ....print.page import Shape, degrees, placed
from ....print.shapes import line, stroked
from ...fitting import usual_width
from ...flow import STEP_INDENT, column_width, columns_that_fit, grid, numbered, prose, stack
from ...i18n import tr
from ...style import BOLD, INK, SMALL
from ...typeset import Block, label, scaled_later
from ..art import marks
from ..art.brush import Brush
from ..art.galaxy import lying_flat, scene_of
from ..art.posing import corners_in_use
from ..art.scene import Scene, painted, shadow
from ..art.tokens import token
from ..art.viewpoint import Lens, Viewpoint, normal, stepped, turned, unit

# Each picture is drawn in this frame, and then scaled to its column.
WIDTH_MM, HEIGHT_MM = 58.0, 56.0
SIDE_MM = 25.0
HINGE_AT = 21 + 24j  # its middle
SPIN, TILT = 13, 32  # degrees: both gons of the pair show, and the lid opens like a chest's
HELD = (0.9, 0.0, 0.0)  # where the pair is held, in sides: right, front and up
HELD_TURN = 26  # degrees, so that both of its gons still face the reader
CAPTION_EMS = 11  # the narrowest column
SCALE = column_width(3) / WIDTH_MM


def placing_pictures(brush: Brush) -> list[Block]:
    """Lift a gon, bring two more, close the hole."""
    chest = _Chest(first_placing(), brush)
    lifting = [
        *chest.shut(),
        chest.lid_outline(),
        *chest.hinge(),
        *chest.swing(opening=True),
        *marks.hand(chest.at(chest.latch), 0.85 * degrees(8), brush),
    ]
    bringing = [*chest.open(), *chest.hinge(), *chest.carrying(inwards=True)]
    closed = placed([*chest.with_tip(), *chest.counted(), *chest.tip_mark()], WIDTH_MM / 6)
    return _strip(
        (lifting, tr("Free two sides of a gon, and swing it up. Its third side is the *hinge.*")),
        (bringing, tr("Join two gons from your hand, and bring them to the hole.")),
        (closed, tr("Close the hole with them. The three make a new *tip.*")),
    )


def removal_pictures(brush: Brush, cost: int) -> list[Block]:
    """Find a tip and pay `cost` energy, take two gons, close the hole."""
    chest = _Chest(first_removal(), brush)
    finding = [*chest.with_tip(), *chest.counted(), *chest.tip_mark(), *chest.from_above(47 + 17j)]
    for count in range(cost):
        finding += placed(token("energy", 1, brush), 52 + 33j - 7.5 * count, 0.52)
    taking = [*chest.open(), *chest.hinge(), *chest.carrying(inwards=False)]
    closing = [
        *chest.shut(),
        chest.lid_outline(),
        *chest.hinge(),
        *chest.swing(opening=False),
        *marks.hand(chest.at(chest.peak) + 0.5, 0.85 * degrees(20), brush),
    ]
    for gon, at, turn in zip(chest.tip.pair, (43 + 42j, 51.5 + 38j), (1, -1), strict=True):
        closing += lying_flat(DECK, gon, brush, at, 13, turn)
    return _strip(
        (finding, tr("Find a *tip,* where just three gons meet, and pay.")),
        (taking, tr("Pull two of the three away. The third stays on its *hinge.*")),
        (closing, tr("Swing it down to close the hole. The two are your points.")),
    )


class _Chest:
    """A galaxy that is held with the gon that swings on top, and its hinge at the back."""

    def __init__(self, tip: Tip, brush: Brush) -> None:
        self.tip, self.brush = tip, brush
        self.small, self.large = scene_of(DECK, tip.without), scene_of(DECK, tip.grown)
        down, raised = self.small.gons[tip.lid], self.large.gons[tip.lid]
        self.ends = [corner for corner in down if corner in raised]  # of the hinge
        (self.latch,) = (corner for corner in down if corner not in raised)
        (self.peak,) = (corner for corner in raised if corner not in down)
        self.pivot = centre(self.ends)
        up = normal(down)
        front = turned(unit(minus(self.latch, self.pivot)), up, SPIN)
        self.lens = Lens(Viewpoint(up, front, TILT), corners_in_use(tip.grown), SIDE_MM)
        self.origin = HINGE_AT - self.lens.at(self.pivot)

    def at(self, point: Vector) -> complex:
        return self.origin + self.lens.at(point)

    def shut(self) -> list[Shape]:
        return self._drawn(self.small)

    def with_tip(self) -> list[Shape]:
        return self._drawn(self.large)

    def open(self) -> list[Shape]:
        """With the lid up, and the pair held beside the hole."""
        held = {gon: [*map(self._held, self.large.gons[gon])] for gon in self.tip.pair}
        gons = {**self.large.gons, **held}
        return self._drawn(Scene(DECK, gons, is_open=True, loose=(self.tip.lid, *self.tip.pair)))

    def carrying(self, inwards: bool) -> list[Shape]:
        """The hand on the pair, and its way."""
        hole = self.at(centre([*self.ends, self.latch]))
        pair = self.at(self._held(centre([self.latch, self.peak]))) - 8.5
        way = marks.bow(pair, hole, -0.25) if inwards else marks.bow(hole, pair, 0.25)
        grip = self.at(self._held(self.latch)) - 1.5j
        hand = marks.hand(grip, 0.8 * degrees(80), self.brush)
        return [*marks.movement(way, self.brush), *hand, *self.counted(are_held=True)]

    def lid_outline(self) -> Shape:
        return marks.dashed(*map(self.at, (self.ends[0], self.peak, self.ends[1])))

    def swing(self, opening: bool) -> list[Shape]:
        """An arrow along the way of the lid's free corner."""
        arm = minus(self.latch, self.pivot)
        axis = unit(cross(arm, minus(self.peak, self.pivot)))
        whole = math.degrees(TETRAHEDRON_ANGLE)
        arms = (turned(arm, axis, whole * step / 24) for step in range(4, 24))
        way = [self.at(stepped(self.pivot, each, 1.04)) for each in arms]
        return marks.movement(way if opening else way[::-1], self.brush)

    def hinge(self) -> list[Shape]:
        left, right = sorted(map(self.at, self.ends), key=lambda end: end.real)
        name = _named(tr("Hinge"), left + 0.24 * (right - left) - 1.4j, 7 + 11j)
        return [*name, *marks.hinge(left, right, self.brush)]

    def tip_mark(self) -> list[Shape]:
        peak = self.at(self.peak)
        name = _named(tr("Tip"), peak - 3 + 0.5j, peak - 11 + 0.5j)
        return [*name, *marks.tip_ring(peak, self.brush)]

    def counted(self, are_held: bool = False) -> list[Shape]:
        """A number on each gon of the pair."""
        points = [centre(self.large.gons[gon]) for gon in self.tip.pair]
        middles = [self.at(self._held(point) if are_held else point) for point in points]
        return _numbers(sorted(middles, key=lambda middle: middle.real))

    def from_above(self, at: complex) -> list[Shape]:
        """Only the three gons of the tip, so that all of them show."""
        base = [*self.ends, self.latch]
        view = self.lens.viewpoint._replace(tilt=88)
        lens = Lens(view, [*base, self.peak], 0.8 * SIDE_MM)
        three = {gon: self.large.gons[gon] for gon in (*self.tip.pair, self.tip.lid)}
        shapes, spots = painted(Scene(DECK, three), lens, self.brush)
        pair = sorted((spots[gon] for gon in self.tip.pair), key=lambda spot: spot.real)
        ring = marks.tip_ring(lens.at(self.peak), self.brush, radius=1.3)
        numbers = _numbers([1.5 * spot for spot in (*pair, spots[self.tip.lid])])
        return placed([*shapes, *ring, *numbers], at)

    def _held(self, point: Vector) -> Vector:
        view, seam = self.lens.viewpoint, centre([self.latch, self.peak])
        point = stepped(seam, turned(minus(point, seam), view.up, HELD_TURN))
        for direction, times in zip((view.right, view.front, view.up), HELD, strict=True):
            point = stepped(point, direction, times)
        return point

    def _drawn(self, scene: Scene) -> list[Shape]:
        solid, _ = painted(scene, self.lens, self.brush)
        return placed([*shadow(self.small, self.lens, self.brush), *solid], self.origin)


def _numbers(places: Sequence[complex]) -> list[Shape]:
    with scaled_later(SCALE):
        return [shape for n, at in enumerate(places, 1) for shape in marks.badge(str(n), at)]


def _named(name: str, thing: complex, at: complex) -> list[Shape]:
    """`name` above `at`, and a line from there to the `thing`."""
    with scaled_later(SCALE):
        left = max(0, at.real - usual_width(name, SMALL * 1.15, BOLD) / 2)
        word = label(name, complex(left, at.imag - 1.8), SMALL * 1.15, BOLD)
    return [stroked(INK, 0.25, line(at, thing)), word]


def _strip(*stages: tuple[list[Shape], str]) -> list[Block]:
    """Numbered pictures with captions: in one row, or in several where the type is large."""
    across = columns_that_fit(len(stages), CAPTION_EMS)
    width = column_width(across) - STEP_INDENT
    cells = [
        stack(
            Block(placed(shapes, by=SCALE), SCALE * HEIGHT_MM),
            numbered(number, prose(text, width=width, size=SMALL)),
            gap=1,
        )
        for number, (shapes, text) in enumerate(stages, 1)
    ]
    return grid(cells, across)
