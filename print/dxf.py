"""A page as a DXF in millimetres: polylines on the layers CUT, FOLD, MAGNETS and ENGRAVE."""

from __future__ import annotations

import io
import re

from ezdxf.filemanagement import new
from ezdxf.units import MM

from .page import Page, Text, leaves
from .shapes import flattened
from .text.merging import merged

LAYERS = {
    "cut": ("CUT", 1),
    "fold": ("FOLD", 5),
    "magnet": ("MAGNETS", 3),
    "art": ("ENGRAVE", 7),
}  # name, colour
GROUND = "#ffffff"
CHORD_MM = 0.4  # strays 0.008 mm from the round of a 5 mm magnet


def dxf_bytes(page: Page) -> bytes:
    """The file for `page`, the same on every run."""
    drawing = new("R2010", units=MM)
    for name, colour in LAYERS.values():
        drawing.layers.add(name, color=colour)
    space = drawing.modelspace()
    for shape in leaves(page.shapes):
        path = merged(shape) if isinstance(shape, Text) else shape
        if path.role == "art" and path.stroke is None and path.fill == GROUND:
            continue  # engraved, a tile's white ground would double its cuts
        for contour in path.contours:
            points = flattened(contour, CHORD_MM)
            if contour.closed and abs(points[-1] - points[0]) < 1e-6:
                points.pop()
            layer, _colour = LAYERS[path.role]
            polyline = space.add_lwpolyline((), close=contour.closed, dxfattribs={"layer": layer})
            # All at once: added one by one, each point would copy all before it.
            polyline.lwpoints.extend([_vertex(point, page) for point in points])
    space.dxf.limmax = (page.width, page.height)
    # ezdxf adds these in the order of a set, which differs from run to run.
    for name in sorted(drawing.entitydb.dxf_types_in_use()):
        drawing.classes.add_class(name)
    file = io.StringIO()
    drawing.write(file)
    return _timeless(file.getvalue()).encode()


def _vertex(point: complex, page: Page) -> tuple[float, ...]:
    """x, y from the bottom, two widths and a bulge."""
    return round(point.real, 3), round(page.height - point.imag, 3), 0, 0, 0


def _timeless(text: str) -> str:
    """Without the dates and random ids that would make the same page give different bytes."""
    text = re.sub(r"(\$TDU?(?:CREATE|UPDATE)\n 40\n).*", r"\g<1>2451545.0", text)
    text = re.sub(r"(GUID\n  2\n).*", r"\g<1>{00000000-0000-0000-0000-000000000000}", text)
    return re.sub(r" @ \d{4}-\d\d-\d\dT.*", "", text)
