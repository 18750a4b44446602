"""A page as an SVG in true millimetres, with a layer for each role and text as outlines."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

import svgwrite

from .layers import LASER, REGISTRATION, SILHOUETTE, layers_of
from .lengths import plain
from .page import (
    STILL,
    Group,
    Motion,
    Moved,
    Page,
    Path,
    Shape,
    Text,
    outlined,
    role_of,
    settled,
    spelled,
)
from .printer import uncorrected

INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"
# inkscape-silhouette cuts every layer but those whose labels hold "print" or "regmark".
MARKS_LAYER = "regmark"
SILHOUETTE_LABELS = {MARKS_LAYER: "Regmarks", "engrave": "Print"}


def svg_bytes(page: Page, layers: Collection[str] = (), cutter: str | None = None) -> bytes:
    """The file for `page`. A layer with nothing on it is left out."""
    width, height = plain(page.width), plain(page.height)
    # Validation is off because it rejects Inkscape's attributes.
    drawing = svgwrite.Drawing(
        size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False
    )
    drawing.update({"xmlns:inkscape": INKSCAPE})
    drawing.set_desc(title=page.bookmark or None, desc=page.command or None)
    labels = SILHOUETTE_LABELS if cutter == SILHOUETTE else {}
    for name, shapes in _contents(page, layers, cutter).items():
        layer = drawing.add(drawing.g(id=name, stroke_linecap="round", stroke_linejoin="round"))
        layer.update({"inkscape:groupmode": "layer", "inkscape:label": labels.get(name, name)})
        _add_art(drawing, layer, shapes, STILL)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{drawing.tostring()}\n'.encode()


def _contents(
    page: Page, layers: Collection[str], cutter: str | None
) -> dict[str, Sequence[Shape]]:
    if layers or cutter:
        page = uncorrected(page)
    if cutter == LASER and (not layers or "engrave" in layers):
        from .engraving import engraved

        page = engraved(page)
    marks = [each for each in page.shapes if isinstance(each, Group) and each.id == REGISTRATION]
    if cutter != SILHOUETTE or not marks:
        return layers_of(page, layers, cutter)
    page = replace(page, shapes=tuple(each for each in page.shapes if each is not marks[0]))
    return {MARKS_LAYER: marks, **layers_of(page, layers, cutter)}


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
