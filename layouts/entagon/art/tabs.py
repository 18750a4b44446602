"""The tabs of a gon that is cut from thin card, and the ships that go with them."""

from __future__ import annotations

import math

from ....generator.entagon.builds.method import Method
from ....generator.entagon.builds.parts import Tab
from ....generator.entagon.triangle import SIDES
from ....print.page import Contour, Group, Shape, placed
from ....print.shapes import filled, line, marked, polygon, rectangle
from .brush import Brush
from .ships import SHIP_MM, Ship
from .triangle import on_each_side, turn_to_side

SHIP_CARD_MM = 20  # square, on the usual gon
SHIP_SHARE = 0.8  # of that: the size of the picture's plate, roughly
SLOT_MM = 0.6  # wide: a slit, where a cutter follows only the edge of a picture
STEM_STRIPE_MM = 2.0  # in the ship's colour; shows when only the stem does


def tab_outline(tab: Tab, inradius: float) -> list[complex]:
    """The tab of side 0, lying flat: left root, right root, right top, left top."""
    root = tab.span / 2 + tab.slit
    top = root - tab.height * math.tan(math.pi / 6)
    outside = inradius + tab.height
    return [
        complex(-root, inradius),
        complex(root, inradius),
        complex(top, outside),
        complex(-top, outside),
    ]


def tab_lines(method: Method) -> list[Shape]:
    """The cuts and folds inside the triangle that a gon with tabs is cut from; else nothing."""
    tab = method.tab
    if not tab:
        return []
    left_root, right_root, right_top, left_top = tab_outline(tab, method.inradius)
    on_side_0 = [
        marked("cut", line(left_root, left_root + tab.slit)),
        marked("cut", line(right_root, right_root - tab.slit)),
        marked("fold", line(left_root + tab.slit, right_root - tab.slit)),
        marked("cut", line(left_top, right_top * turn_to_side(1))),  # across the corner
    ]
    return on_each_side(on_side_0)


def outline_with_slots(tab: Tab, inradius: float) -> Contour:
    """All cuts of a gon with tabs as one line, which runs into each slit and out again."""
    left_root, right_root, right_top, left_top = tab_outline(tab, inradius)

    def slot(root: complex, top: complex, inwards: float) -> list[complex]:
        """From the side of the tab's top to that of the gon."""
        aside = (top - root) * SLOT_MM / 2 / tab.height
        end = root + inwards
        return [root + aside, end + 0.5j * SLOT_MM, end - 0.5j * SLOT_MM, root - aside]

    side_0 = [
        *reversed(slot(right_root, right_top, -tab.slit)),
        right_top,
        left_top,
        *slot(left_root, left_top, tab.slit),
    ]
    return polygon(point * turn_to_side(side) for side in SIDES for point in side_0)


def size_with_stem(method: Method) -> complex:
    """The width and height of a ship's card with its stem, which is as high as a tab."""
    assert method.tab
    width = method.shrunk(SHIP_CARD_MM)
    return complex(width, width + method.tab.height)


def ship_with_stem(ship: Ship, method: Method, brush: Brush, bleed: float = 0) -> Group:
    """A ship whose stem folds up, to be tucked under a band. The origin is at its top left."""
    size = size_with_stem(method)
    width = size.real
    scale = SHIP_SHARE * width / (2 * SHIP_MM)
    centre = complex(width / 2, width / 2 + SHIP_MM * scale * (ship.plate.headroom - 1) / 2)
    stripe = rectangle(
        1j * (size.imag - 2 * STEM_STRIPE_MM) - bleed, width + 2 * bleed, STEM_STRIPE_MM
    )
    shapes = [
        *placed(ship.picture(brush), centre, scale),
        filled(ship.colour, stripe),
        marked("fold", line(1j * width, complex(width, width))),
    ]
    return Group(tuple(shapes), classes="ship")
