"""What a DXF shows of art that overlaps, and what a laser burns of it."""

import io

import ezdxf
import pytest
import shapely
from kitgen.print import Page, Printer, to_dxf
from kitgen.print.page import Group
from kitgen.print.shapes import filled, line, rectangle, stroked

RED, WHITE, NAVY = "#ee2f3a", "#ffffff", "#0f1533"


def square(colour, corner, side):
    return filled(colour, rectangle(corner, side, side))


def lines(*shapes, printer=None, **how):
    page = (printer or Printer()).corrected(Page(100, 100, shapes))
    space = ezdxf.read(io.StringIO(to_dxf(page, **how).decode())).modelspace()
    kinds = {True: shapely.LinearRing, False: shapely.LineString}
    return [kinds[each.closed](each.get_points("xy")) for each in space]


@pytest.mark.parametrize(
    ("shapes", "length"),
    [
        ([stroked(NAVY, 0.2, line(15j, 40 + 15j)), square(WHITE, 10 + 10j, 10)], 30),
        ([square(RED, 0, 30), square(WHITE, 10 + 10j, 5)], 120 + 20),  # a tooth
        ([square(RED, 0, 30), square(WHITE, 25 + 10j, 10)], 120 + 10),  # a bite
        ([square(RED, 10 + 10j, 5), square(NAVY, 0, 30)], 120),
        ([square(RED, 0, 10), square(NAVY, 10, 10)], 70),  # their shared side once
        ([square(NAVY, 0, 30), square("#141a3a", 0, 10)], 120),  # shading
        ([filled(RED, rectangle(0, 10, 10), rectangle(5, 10, 10))], 50),
    ],
)
def test_a_dxf_has_the_lines_that_show(shapes, length):
    assert sum(each.length for each in lines(*shapes)) == pytest.approx(length, abs=0.15)


def test_a_dxf_is_not_corrected_for_a_printer():
    [outline] = lines(square(RED, 0, 70), printer=Printer(scale=(98, 98)))
    assert outline.bounds == (0, 30, 70, 100)


def test_a_laser_burns_overlaps_once_and_spares_what_is_white():
    piece = Group((square(NAVY, 0, 20), square(RED, 10, 20), square(WHITE, 12 + 5j, 4)))
    outlines = lines(piece, cutter="laser")
    assert sorted(shapely.Polygon(each).area for each in outlines) == pytest.approx([16, 600])
