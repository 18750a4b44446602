"""A page as a DXF in millimetres, always at its true size: polylines on named layers."""

from __future__ import annotations

import io
import re
from collections.abc import Collection, Iterable, Sequence

import numpy as np
from ezdxf.filemanagement import new
from ezdxf.units import MM

from .engraving import engraved
from .flat import Points, flat_art
from .hidden_lines import visible_lines
from .layers import LASER, LAYERS, PALETTE, USUAL_LAYERS, layers_of
from .page import Page, Shape
from .printer import uncorrected

# For programs that read no true colours.
COLOUR_NUMBERS = {"#ff0000": 1, "#00e000": 3, "#0000ff": 5, "#000000": 7}
# Without a cutter the holes lie on CUT, which leaves their colour to the magnets' places.
PLAIN_PALETTE = PALETTE | {"magnets": PALETTE["holes"]}
ENTITIES = "  2\nENTITIES\n"
POLYLINE = (
    "  0\nLWPOLYLINE\n  5\n{handle:X}\n330\n{owner}\n100\nAcDbEntity\n  8\n{layer}\n"
    " 62\n{number}\n420\n{colour}\n100\nAcDbPolyline\n 90\n{count}\n 70\n{is_closed:d}\n"
)
VERTEX = " 10\n%.3f\n 20\n%.3f\n"


def dxf_bytes(page: Page, layers: Collection[str] = (), cutter: str | None = None) -> bytes:
    """The file for `page`, the same on every run."""
    page = uncorrected(page)
    names = layers or USUAL_LAYERS[cutter]
    if cutter == LASER and "engrave" in names:
        page = engraved(page)
    palette = PALETTE if cutter else PLAIN_PALETTE
    drawing = new("R2010", units=MM)
    for name in (name for name in LAYERS if name in names):
        colour = palette[name]
        drawing.layers.add(name.upper(), color=COLOUR_NUMBERS[colour], true_color=_rgb(colour))
    space = drawing.modelspace()
    space.dxf.limmax = (page.width, page.height)
    # ezdxf writes the frame alone: its entities take ten times as long as these lines of text.
    entities = []
    for name, shapes in layers_of(page, names, cutter).items():
        colour = palette[name]
        for line in _lines(shapes, may_overlap=name == "engrave" and cutter != LASER):
            is_closed = len(line) > 3 and line[0] == line[-1]
            points = line[:-1] if is_closed else line
            head = POLYLINE.format(
                handle=int(drawing.entitydb.next_handle(), 16),
                owner=space.layout_key,
                layer=name.upper(),
                number=COLOUR_NUMBERS[colour],
                colour=_rgb(colour),
                count=len(points),
                is_closed=bool(is_closed),
            )
            from_below = np.conj(points) + 1j * page.height
            entities.append(head + VERTEX * len(points) % tuple(from_below.view(float).tolist()))
    # ezdxf adds these in the order of a set, which differs from run to run.
    for name in sorted(drawing.entitydb.dxf_types_in_use()):
        drawing.classes.add_class(name)
    file = io.StringIO()
    drawing.write(file)
    return _timeless(file.getvalue()).replace(ENTITIES, ENTITIES + "".join(entities)).encode()


def _lines(shapes: Sequence[Shape], may_overlap: bool) -> Iterable[Points]:
    if may_overlap:
        return visible_lines(shapes)
    return (line for flat in flat_art(shapes) for line in flat.lines)


def _rgb(colour: str) -> int:
    return int(colour[1:], 16)


def _timeless(text: str) -> str:
    """Without the dates and random ids that would make the same page give different bytes."""
    text = re.sub(r"(\$TDU?(?:CREATE|UPDATE)\n 40\n).*", r"\g<1>2451545.0", text)
    text = re.sub(r"(GUID\n  2\n).*", r"\g<1>{00000000-0000-0000-0000-000000000000}", text)
    return re.sub(r" @ \d{4}-\d\d-\d\dT.*", "", text)
