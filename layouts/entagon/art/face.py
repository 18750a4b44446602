"""The face of one gon, centred on the origin with side 0 at the bottom."""

from __future__ import annotations

import math
from random import Random

from ....generator.entagon import Gon
from ....print.page import Group, Shape, placed
from ....print.shapes import circle, filled, line, polygon, star, stroked
from ...style import BOLD, GOLD, INK, WHITE
from ...typeset import centred
from . import emblems, starfield
from .brush import NEBULAE, SPACE, Brush

RIM_MM = 1.5  # stays plain, so that a cut that is 1 mm off spoils nothing
BESIDE_BELT = 0.86  # an emblem shrinks to this, to let its belt show


def face_art(gon: Gon, brush: Brush, rng: Random) -> list[Shape]:
    """The picture inside the rim of a 70 mm gon."""
    emblem = {"warp": emblems.warp_gate, "station": emblems.station}.get(gon.kind)
    tint = {"warp": "#5b35b0", "station": "#1c6f9c"}.get(gon.kind) or rng.choice(NEBULAE)
    shapes = starfield.nebula(brush, rng, tint, centred=bool(emblem)) + starfield.stars(
        brush, rng, 4 if gon.kind == "empty" else 2
    )
    if gon.kind == "empty":
        shapes += starfield.constellation(brush, rng)
    if gon.red:
        shapes += starfield.red_edges()
    if gon.asteroid_sides:
        shapes += starfield.belt(brush, rng, gon.asteroid_sides, hub=10.5 if emblem else 0)
    if emblem:
        shapes += placed(emblem(brush, rng), 0, BESIDE_BELT if gon.asteroid_sides else 1)
    return shapes


def face(gon: Gon, number: int, starting: bool, side: float, brush: Brush, seed: int) -> Group:
    """The art depends on the seed and the number alone, so a reprinted gon is the same gon."""
    art = face_art(gon, brush, Random(seed << 8 | number))
    corners = starfield.triangle(starfield.REACH - (starfield.RED_MM if gon.red else 0) - 3.3)
    if starting:
        for corner in corners:
            art += [
                stroked(SPACE, 0.25, circle(corner, 2.6), fill=GOLD),
                filled(
                    SPACE,
                    star(corner, 2.1, 0.85, 5, math.degrees(math.atan2(corner.imag, corner.real))),
                ),
            ]
    at = corners[2] + (6 + 1.3j if starting else 0.6 + 0.9j)
    ink, ground = (INK, WHITE) if brush.low_ink else ("#d5def5", SPACE)
    art += [filled(ground, circle(at, 1.7)), centred(str(number), at, 2.0, BOLD, ink)]
    if set(str(number)) <= set("0689") and number != 8:
        art.append(
            stroked(ink, 0.14, line(at - 0.6 + 1.05j, at + 0.6 + 1.05j))
        )  # it might be read upside down
    inradius = side / math.sqrt(12)
    ground = filled(WHITE, polygon(starfield.triangle(inradius)))
    return Group(
        (ground, *placed(art, 0, (inradius - RIM_MM) / starfield.REACH)),
        f"gon-{number}",
        f"gon {gon.kind}",
    )
