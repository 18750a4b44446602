"""The rulebook's pictures."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from random import Random

from ....generator.entagon import Deck, Gon
from ....generator.entagon.gon import STARTING
from ....generator.entagon.play.galaxy import Galaxy
from ....generator.entagon.play.solid import centre, minus
from ....generator.entagon.triangle import OUTWARD, USUAL_SIDE_MM, inradius_of
from ....print.page import Shape, degrees, placed
from ....print.shapes import circle, polygon, stroked
from ...flow import arrow, column_width, columns, columns_that_fit, grid, prose, stack
from ...i18n import tr, tr_plural
from ...style import ALERT, BLACK, BODY, GOLD, INK, SMALL, SOFT_INK, WHITE
from ...typeset import Block, caption, centred, label, smallest
from ..art.brush import Brush
from ..art.face import face_art, starting_badges
from ..art.perspective import CORNERS, Camera, Facet, facets, view
from ..art.ships import SHIPS
from ..art.tokens import token

# The gons that the pictures show, and their indices.
EXAMPLES = (*STARTING, Gon("asteroids", (0, 1)), Gon("empty"))
WARP, STATION, EMPTY, RED_EDGED, FIELD, SPARE = range(len(EXAMPLES))

POINTING_DOWN = -1
KIND_EMS = 7.5  # the narrowest column for the caption of a kind

Stage = tuple[list[Facet], str]  # a solid and its caption


@cache
def _example_arts(brush: Brush) -> dict[int, list[Shape]]:
    """The art of the gons in the pictures. It has no words, so one cache serves all languages."""
    return {index: face_art(gon, brush, Random(index)) for index, gon in enumerate(EXAMPLES)}


class Diagrams:
    """The pictures in one ink."""

    def __init__(self, brush: Brush) -> None:
        self.brush = brush
        self.arts = _example_arts(brush)
        self.starting_arts = {
            index: [*self.arts[index], *starting_badges(gon)] for index, gon in enumerate(STARTING)
        }

    def kinds(self, deck: Deck) -> list[Block]:
        """Rows of the kinds of gon, each with its number in `deck`."""
        red = sum(gon.red for gon in deck.gons)
        captions = {
            WARP: tr_plural(
                "*{count} warp gate.* Ships jump from gate to gate.",
                "*{count} warp gates.* Ships jump from gate to gate.",
                deck.count("warp"),
            ),
            STATION: tr_plural(
                "*{count} station.* Turns raw material into energy.",
                "*{count} stations.* They turn raw material into energy.",
                deck.count("station"),
            ),
            FIELD: tr_plural(
                "*{count} asteroid field.* A belt to one, two or three sides.",
                "*{count} asteroid fields.* A belt to one, two or three sides.",
                deck.count("asteroids"),
            ),
            EMPTY: tr_plural(
                "*{count} empty sector.* Only there to be taken.",
                "*{count} empty sectors.* Only there to be taken.",
                deck.count("empty"),
            ),
            RED_EDGED: tr_plural(
                "*{count} of all these has red edges,* with white teeth. It scores double.",
                "*{count} of all these have red edges,* with white teeth. They score double.",
                red,
            ),
        }
        across = columns_that_fit(len(captions), KIND_EMS)
        width = column_width(across)
        gon_at = complex(width / 2, 18.8)
        cells = []
        for gon, text in captions.items():
            picture = Block(_lying_flat(self.arts[gon], gon_at, side=32), height=28)
            cells.append(stack(picture, prose(text, width=width, size=SMALL), gap=1.5))
        return grid(cells, across)

    def tokens(self) -> Block:
        """The two kinds of token, with their names."""
        names = {
            "raw": tr("*Raw material.* You mine it."),
            "energy": tr("*Energy.* You pay with it. A plain token is 1."),
        }
        cells = []
        for kind, name in names.items():
            picture = placed(token(kind, 1, self.brush), 3.2 + 2.2j, by=0.45)
            words = prose(name, width=column_width(2) - 8, size=SMALL)
            cells.append(Block([*picture, *placed(words.shapes, 8 + 0.5j)], words.height + 2))
        return columns(*cells)

    def tetrahedron(self, at: complex, side: float) -> list[Shape]:
        """The first galaxy, centred on `at`."""
        solid = facets(_tetrahedron(), self.starting_arts).values()
        return placed(view(solid, side, Camera(spin=38, tilt=24), closed=True).shapes, at)

    def set_up(self) -> Block:
        """The four starting gons lying flat, and folded up."""
        side = 22
        net_at = 23 + 26.5j
        solid_at = 66 + 21j
        arts = self.starting_arts
        shapes: list[Shape] = []
        for gon, outward in zip((WARP, STATION, RED_EDGED), OUTWARD, strict=True):
            shapes += _lying_flat(arts[gon], net_at - 2 * inradius_of(side) * outward, side)
        shapes += _lying_flat(arts[EMPTY], net_at, side, POINTING_DOWN)
        shapes.append(arrow(start=40 + 20j, end=48 + 20j))
        shapes += self.tetrahedron(solid_at, side=30)
        return Block(shapes, height=40)

    def placing(self) -> Block:
        """Two gons added to a tetrahedron, in three stages."""
        before, between, after = self._solids_of_a_placing()
        return _stages(
            (before, tr("Choose a gon, and free two of its sides.")),
            (between, tr("Swing it up. Join two gons from your hand.")),
            (after, tr("Close the hole with them: a new tip.")),
        )

    def removal(self) -> Block:
        """A placing played backwards."""
        after, between, before = self._solids_of_a_placing()
        return _stages(
            (before, tr("Find a tip where just three gons meet.")),
            (between, tr("Take two of the three away.")),
            (after, tr("Swing the third gon down to close the hole.")),
        )

    def flat_galaxy(self) -> Block:
        """Two gons apart, and back to back."""
        galaxy = facets(Galaxy(WARP, SPARE), self.arts)

        def pair(gap: float, at: complex) -> list[Shape]:
            solid = [galaxy[WARP].shifted((0, 0, gap)), galaxy[SPARE]]
            return placed(view(solid, side=28, camera=Camera(spin=20, tilt=38)).shapes, at)

        apart = pair(gap=0.42, at=18 + 14j)
        shut = pair(gap=0.05, at=64 + 14j)
        return Block([*apart, arrow(start=37 + 14j, end=45 + 14j), *shut], height=28)

    def mining(self) -> Block:
        """The middle belt reaches three sides, and two of the three neighbours' belts meet it."""
        side = 27.0
        middle = 28 + 32j
        first_token = 57 + 12j
        next_token = 8.5
        sum_at = complex(61.2, 18.6 + 0.7 * max(BODY, smallest().label))
        neighbouring_belts = ((0,), (0, 1), (2,))  # each touches the middle gon with its side 0
        rng = Random(7)
        art = face_art(Gon("asteroids", (0, 1, 2)), self.brush, rng)
        shapes = _lying_flat(art, middle, side, POINTING_DOWN)
        for index, belt in enumerate(neighbouring_belts):
            art = face_art(Gon("asteroids", belt), self.brush, rng)
            at = middle - 2 * inradius_of(side) * OUTWARD[index]
            shapes += _lying_flat(art, at, side, degrees(120 * index))
        for outward in OUTWARD[:2]:
            where_belts_meet = middle - inradius_of(side) * outward
            badge = circle(where_belts_meet, radius=0.86 * max(SMALL, smallest().label))
            shapes.append(stroked(INK, 0.25, badge, fill=GOLD))
            shapes.append(centred("+1", where_belts_meet, SMALL, BLACK))
        shapes += placed(SHIPS[0].picture(self.brush), middle, by=0.36)
        for count in range(2):
            shapes += placed(token("raw", 1, self.brush), first_token + next_token * count, by=0.6)
        shapes.append(label("1 + 1", sum_at, BODY, BLACK, ALERT, "centre"))
        return Block(shapes, height=48.5)

    def _solids_of_a_placing(self) -> tuple[list[Facet], list[Facet], list[Facet]]:
        """Before it, with the new gons held a little way off, and after it."""
        galaxy = _tetrahedron()
        before = facets(galaxy, self.arts)
        galaxy = galaxy.grown(STATION, hinge=2, gons=(FIELD, SPARE), turns=(0, 0))
        after = facets(galaxy, self.arts)
        new_gons = centre([*after[FIELD].corners, *after[SPARE].corners])
        opening = centre([*before[STATION].corners, *after[STATION].corners])
        x, y, z = (1.7 * part for part in minus(new_gons, opening))
        between = after | {gon: after[gon].shifted((x, y, z)) for gon in (FIELD, SPARE)}
        return list(before.values()), list(between.values()), list(after.values())


def _lying_flat(art: Sequence[Shape], at: complex, side: float, turn: complex = 1) -> list[Shape]:
    card = stroked(SOFT_INK, 0.3, polygon(CORNERS), fill=WHITE)
    return placed([card, *art], at, turn * side / USUAL_SIDE_MM)


def _stages(*stages: Stage) -> Block:
    """Solids in a row, with an arrow from each to the next."""
    width = column_width(len(stages))
    camera = Camera(spin=283, tilt=-18)
    solid_at = complex(width / 2, 20.5)
    size = max(SMALL, smallest().prose)
    onward = arrow(start=width - 1 + 21j, end=width + 6 + 21j)
    cells = []
    for number, (solid, text) in enumerate(stages, 1):
        shapes = placed(view(solid, side=33, camera=camera).shapes, solid_at)
        if number < len(stages):
            shapes.append(onward)
        cells.append(stack(Block(shapes, height=42), caption(text, width, size, SOFT_INK), gap=0.5))
    return columns(*cells)


def _tetrahedron() -> Galaxy:
    return Galaxy(RED_EDGED, EMPTY).grown(RED_EDGED, hinge=0, gons=(STATION, WARP), turns=(0, 0))
