"""The rulebook's pictures."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from random import Random

from ....generator.entagon import Gon
from ....generator.entagon.builds.build import OUTWARD
from ....generator.entagon.deck import STARTING
from ....generator.entagon.play.galaxy import Galaxy
from ....generator.entagon.play.solid import centre, minus
from ....print.page import Shape, degrees, placed
from ....print.shapes import circle, polygon, stroked
from ...flow import arrow, column_width, columns, prose, stack
from ...style import ALERT, BLACK, BODY, GOLD, INK, SMALL, SOFT_INK, WHITE
from ...typeset import Block, centred, label
from ..art.brush import Brush
from ..art.face import face_art
from ..art.perspective import CORNERS, Facet, facets, shifted, view
from ..art.pieces import ship, token

CAST = (*STARTING, Gon("asteroids", (0, 1)), Gon("empty"))  # the gons that act in the pictures
WARP, STATION, EMPTY, RED_EDGED, FIELD, SPARE = range(6)


@cache
def _cast(brush: Brush) -> list[list[Shape]]:
    return [face_art(gon, brush, Random(index)) for index, gon in enumerate(CAST)]


class Diagrams:
    def __init__(self, brush: Brush) -> None:
        self.brush = brush
        self.arts = _cast(brush)

    def flat(
        self, art: Sequence[Shape], at: complex, side: float, turn: complex = 1
    ) -> list[Shape]:
        return placed(
            [stroked(SOFT_INK, 0.3, polygon(CORNERS), fill=WHITE), *art], at, turn * side / 70
        )

    def kinds(self) -> Block:
        captions = (
            (WARP, "*Warp gate.* All gates neighbour each other."),
            (STATION, "*Station.* Turns raw material into energy."),
            (FIELD, "*Asteroid field.* A belt to one, two or three sides."),
            (EMPTY, "*Empty sector.* Only there to be taken."),
            (RED_EDGED, "*Red edges,* with white teeth. Scores double."),
        )
        width = column_width(len(captions))
        cells = (
            (Block(self.flat(self.arts[gon], width / 2 + 18.8j, 32), 28), text)
            for gon, text in captions
        )
        return columns(
            *(
                stack(picture, prose(text, width=width, size=SMALL), gap=1.5)
                for picture, text in cells
            )
        )

    def tetrahedron(self, at: complex, side: float) -> list[Shape]:
        return placed(
            view(facets(_tetrahedron(), self.arts).values(), side, 38, 24, closed=True)[0], at
        )

    def set_up(self) -> Block:
        rise, net = 22 / 12**0.5, []
        for gon, out in zip((WARP, STATION, RED_EDGED), OUTWARD, strict=True):
            net += self.flat(self.arts[gon], 23 + 26.5j - 2 * rise * out, 22)
        net += self.flat(self.arts[EMPTY], 23 + 26.5j, 22, -1)
        return Block([*net, arrow(40 + 20j, 48 + 20j), *self.tetrahedron(66 + 21j, 30)], 40)

    def placing(self, backwards: bool = False) -> Block:
        """A removal is a placing played backwards."""
        galaxy = _tetrahedron()
        before = facets(galaxy, self.arts)
        galaxy.grow(STATION, 2, (FIELD, SPARE), (0, 0))
        after = facets(galaxy, self.arts)
        lifted = before[STATION].corners
        away = minus(
            centre([*after[FIELD].corners, *after[SPARE].corners]),
            centre([*lifted, *after[STATION].corners]),
        )
        apart = (1.7 * away[0], 1.7 * away[1], 1.7 * away[2])
        between = [
            shifted(facet, apart) if gon in (FIELD, SPARE) else facet
            for gon, facet in after.items()
        ]
        stages: list[tuple[list[Facet], str]] = [
            (
                list(before.values()),
                "Swing the third gon down to close the hole."
                if backwards
                else "Choose a gon, and free two of its sides.",
            ),
            (
                between,
                "Take two of the three away."
                if backwards
                else "Swing it up. Join two gons from your hand.",
            ),
            (
                list(after.values()),
                "Find a tip where just three gons meet."
                if backwards
                else "Close the hole with them: a new tip.",
            ),
        ]
        width, cells = column_width(3), []
        for index, (solid, text) in enumerate(stages[::-1] if backwards else stages):
            picture = placed(view(solid, 33, spin=283, tilt=-18)[0], width / 2 + 20.5j)
            onward = [arrow(width - 1 + 21j, width + 6 + 21j)] if index < 2 else []
            cells.append(
                Block(
                    [
                        *picture,
                        *onward,
                        label(text, width / 2 + 45j, SMALL, colour=SOFT_INK, align="centre"),
                    ],
                    47,
                )
            )
        return columns(*cells)

    def flat_galaxy(self) -> Block:
        galaxy = facets(Galaxy(WARP, SPARE), self.arts)
        apart = view([shifted(galaxy[WARP], (0, 0, 0.42)), galaxy[SPARE]], 28, 20, 38)[0]
        shut = view([shifted(galaxy[WARP], (0, 0, 0.05)), galaxy[SPARE]], 28, 20, 38)[0]
        return Block(
            [*placed(apart, 18 + 14j), arrow(37 + 14j, 45 + 14j), *placed(shut, 64 + 14j)], 28
        )

    def mining(self) -> Block:
        """The middle belt reaches three sides, and two of the three neighbours' belts meet it."""
        side, middle = 27.0, 28 + 32j
        rise, rng = side / 12**0.5, Random(7)
        shapes = self.flat(face_art(Gon("asteroids", (0, 1, 2)), self.brush, rng), middle, side, -1)
        for index, (out, sides) in enumerate(zip(OUTWARD, ((0,), (0, 1), (2,)), strict=True)):
            art = face_art(Gon("asteroids", sides), self.brush, rng)
            shapes += self.flat(art, middle - 2 * rise * out, side, degrees(120 * index))
        for out in OUTWARD[:2]:
            at = middle - rise * out
            shapes += [
                stroked(INK, 0.25, circle(at, 2.4), fill=GOLD),
                centred("+1", at, SMALL, BLACK),
            ]
        shapes += placed(ship(0, self.brush), middle, 0.36)
        for count in range(3):
            shapes += placed(token("raw", 1, self.brush), 57 + 8.5 * count + 12j, 0.6)
        shapes.append(label("1 + 1 + 1", 65.5 + 21j, BODY, BLACK, ALERT, "centre"))
        return Block(shapes, 48.5)


def _tetrahedron() -> Galaxy:
    galaxy = Galaxy(RED_EDGED, EMPTY)
    galaxy.grow(RED_EDGED, 0, (STATION, WARP), (0, 0))
    return galaxy
