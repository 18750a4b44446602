"""A page as an SVG in true millimetres, with a layer for each role and text as outlines."""

from __future__ import annotations

from typing import Any

import svgwrite

from .lengths import plain
from .page import ROLE_PENS, Group, Page, Path, Shape, Text, is_art, marks, outlined

LAYERS = {"art": "engrave", "magnet": "magnets", "fold": "fold", "cut": "cut"}
INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"


def svg_bytes(page: Page) -> bytes:
    width, height = plain(page.width), plain(page.height)
    # Validation is off because it rejects Inkscape's attributes.
    drawing = svgwrite.Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False)
    drawing.update({"xmlns:inkscape": INKSCAPE})
    drawing.set_desc(title=page.bookmark or None, desc=page.command or None)
    layers = {"art": page.shapes} | {role: marks(page.shapes, role) for role in ROLE_PENS}
    for role, shapes in layers.items():
        if shapes:
            layer = drawing.add(drawing.g(id=LAYERS[role], stroke_linecap="round", stroke_linejoin="round"))
            layer.update({"inkscape:groupmode": "layer", "inkscape:label": LAYERS[role]})
            for shape in filter(is_art, shapes) if role == "art" else shapes:
                layer.add(_element(drawing, shape))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{drawing.tostring()}\n'.encode()


def _element(drawing: Any, shape: Shape) -> Any:
    if isinstance(shape, Group):
        group = drawing.g(id=shape.id, class_=shape.classes)
        for child in filter(is_art, shape.shapes):
            group.add(_element(drawing, child))
        return group
    if isinstance(shape, Text):
        return drawing.path(path_data(outlined(shape)), fill=shape.fill, aria_label=shape.text)
    element = drawing.path(path_data(shape), fill=shape.fill or "none", id=shape.id)
    if shape.stroke:
        element.stroke(shape.stroke, plain(shape.width))
        element["stroke-dasharray"] = " ".join(map(plain, shape.dash)) or None
    return element


def path_data(path: Path) -> str:
    parts = []
    for start, steps, closed in path.contours:
        parts.append(f"M{start.real:.3f},{start.imag:.3f}")
        for step in steps:
            if len(step) == 3:
                a, b, c = step
                parts.append(f"C{a.real:.3f},{a.imag:.3f} {b.real:.3f},{b.imag:.3f} {c.real:.3f},{c.imag:.3f}")
            else:
                parts.append(f"L{step[0].real:.3f},{step[0].imag:.3f}")
        if closed:
            parts.append("Z")
    return "".join(parts)
