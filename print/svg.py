"""A page as an SVG in true millimetres, with a layer for each role and text as outlines."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from xml.etree.ElementTree import Element, SubElement, tostring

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

NAMESPACES = {
    "xmlns": "http://www.w3.org/2000/svg",
    "xmlns:ev": "http://www.w3.org/2001/xml-events",
    "xmlns:inkscape": "http://www.inkscape.org/namespaces/inkscape",
    "xmlns:xlink": "http://www.w3.org/1999/xlink",
}
ROUND = {"stroke-linecap": "round", "stroke-linejoin": "round"}
# inkscape-silhouette cuts every layer but those whose labels hold "print" or "regmark".
MARKS_LAYER = "regmark"
SILHOUETTE_LABELS = {MARKS_LAYER: "Regmarks", "engrave": "Print"}
LABELS_BESIDE_CUTS = {"magnets": "magnets (print only)", "fold": "fold (print only)"}


def svg_bytes(page: Page, layers: Collection[str] = (), cutter: str | None = None) -> bytes:
    """The file for `page`. A layer with nothing on it is left out."""
    width, height = plain(page.width), plain(page.height)
    size = {"width": f"{width}mm", "height": f"{height}mm", "viewBox": f"0 0 {width} {height}"}
    root = Element("svg", _attributes(baseProfile="full", version="1.1", **size, **NAMESPACES))
    for tag, text in (("title", page.bookmark), ("desc", page.command)):
        if text:
            SubElement(root, tag).text = text
    SubElement(root, "defs")
    contents = _contents(page, layers, cutter)
    labels = _silhouette_labels(contents) if cutter == SILHOUETTE else {}
    for name, shapes in contents.items():
        as_layer = {"inkscape:groupmode": "layer", "inkscape:label": labels.get(name, name)}
        _add_art(SubElement(root, "g", _attributes(id=name, **as_layer, **ROUND)), shapes, STILL)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, "unicode")}\n'.encode()


def _silhouette_labels(layers: Collection[str]) -> dict[str, str]:
    """One job has one pressure, so lines to score are sent only from a file without cuts."""
    has_cuts = "cut" in layers or "holes" in layers
    return SILHOUETTE_LABELS | LABELS_BESIDE_CUTS if has_cuts else SILHOUETTE_LABELS


def _attributes(**values: str | None) -> dict[str, str]:
    """Those that have a value, in the order of their names."""
    return {name: value for name, value in sorted(values.items()) if value}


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


def _add_art(parent: Element, shapes: Iterable[Shape], motion: Motion) -> None:
    """Motions go into the numbers, since not every cutter's software follows a transform."""
    for shape in shapes:
        if isinstance(shape, Moved):
            _add_art(parent, shape.shapes, motion.after(shape.motion))
        elif isinstance(shape, Group):
            group = SubElement(parent, "g", _attributes(id=shape.id, **{"class": shape.classes}))
            _add_art(group, shape.shapes, motion)
        elif role_of(shape) == "art":
            label = {"aria-label": shape.text} if isinstance(shape, Text) else {}
            SubElement(parent, "path", _attributes(**_ink(settled(shape, motion)), **label))


def _ink(shape: Path | Text) -> dict[str, str | None]:
    if isinstance(shape, Text):
        return {"d": _text_data(shape), "fill": shape.fill}
    ink = {"id": shape.id, "d": path_data(shape), "fill": shape.fill or "none"}
    if shape.stroke:
        ink["stroke"] = shape.stroke
        ink["stroke-width"] = plain(shape.width)
        ink["stroke-dasharray"] = " ".join(map(plain, shape.dash))
    return ink


@lru_cache(maxsize=512)  # the sheets of a batch share most of their lines
def _text_data(text: Text) -> str:
    if text.font.is_plain(text.text):
        return path_data(outlined(text))
    from .text.merging import merged

    return path_data(merged(text))


def path_data(path: Path) -> str:
    """The `d` attribute of `path`."""
    return spelled(path, "M%.3f,%.3f", "L%.3f,%.3f", "C%.3f,%.3f %.3f,%.3f %.3f,%.3f", "Z")
