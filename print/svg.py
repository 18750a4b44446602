"""A page as an SVG in true millimetres, with a layer for each role and text as outlines."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import svgwrite

from .lengths import plain
from .page import (
    ROLE_PENS,
    STILL,
    Group,
    Motion,
    Moved,
    Page,
    Path,
    Shape,
    Text,
    marks,
    outlined,
    role_of,
    settled,
    spelled,
)

LAYERS = {"art": "engrave", "magnet": "magnets", "fold": "fold", "cut": "cut"}
INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"


def svg_bytes(page: Page) -> bytes:
    """The file for `page`. A layer with nothing on it is left out."""
    width, height = plain(page.width), plain(page.height)
    # Validation is off because it rejects Inkscape's attributes.
    drawing = svgwrite.Drawing(
        size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False
    )
    drawing.update({"xmlns:inkscape": INKSCAPE})
    drawing.set_desc(title=page.bookmark or None, desc=page.command or None)
    layers: dict[str, Sequence[Shape]] = {"art": page.shapes}
    for role in ROLE_PENS:
        layers[role] = [path._replace(role="art") for path in marks(page, role)]
    for role, shapes in layers.items():
        if shapes:
            layer = drawing.add(
                drawing.g(id=LAYERS[role], stroke_linecap="round", stroke_linejoin="round")
            )
            layer.update({"inkscape:groupmode": "layer", "inkscape:label": LAYERS[role]})
            _add_art(drawing, layer, shapes, STILL)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{drawing.tostring()}\n'.encode()


def _add_art(drawing: Any, parent: Any, shapes: Iterable[Shape], motion: Motion) -> None:
    """Motions go into the numbers, since not every cutter's software follows a transform."""
    for shape in shapes:
        if isinstance(shape, Moved):
            _add_art(drawing, parent, shape.shapes, motion.after(shape.motion))
        elif isinstance(shape, Group):
            _add_art(
                drawing,
                parent.add(drawing.g(id=shape.id, class_=shape.classes)),
                shape.shapes,
                motion,
            )
        elif role_of(shape) == "art":
            final = settled(shape, motion)
            path = Path((), final.fill) if isinstance(final, Text) else final
            data = _text_data(final) if isinstance(final, Text) else path_data(path)
            element = parent.add(drawing.path(data, fill=path.fill or "none", id=path.id))
            if isinstance(shape, Text):
                element["aria-label"] = shape.text
            if path.stroke:
                element.stroke(path.stroke, plain(path.width))
                element["stroke-dasharray"] = " ".join(map(plain, path.dash)) or None


@lru_cache(maxsize=512)  # the sheets of a batch share most of their lines
def _text_data(text: Text) -> str:
    if text.font.is_plain(text.text):
        return path_data(outlined(text))
    from .text.merging import merged

    return path_data(merged(text))


def path_data(path: Path) -> str:
    """The `d` attribute of `path`."""
    return spelled(path, "M%.3f,%.3f", "L%.3f,%.3f", "C%.3f,%.3f %.3f,%.3f %.3f,%.3f", "Z")
