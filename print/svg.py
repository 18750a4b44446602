"""A page as an SVG in true millimetres, with a layer for each role and text as outlines."""

from __future__ import annotations

import base64
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from svgwrite import Drawing
from svgwrite.container import Group as GroupElement
from svgwrite.path import Path as PathElement

from .fonts import Font
from .layers import LASER, REGISTRATION, SILHOUETTE, layers_of
from .lengths import plain
from .page import (
    STILL,
    Group,
    Motion,
    Moved,
    Page,
    Path,
    Picture,
    Shape,
    Text,
    filled_in,
    outlined,
    role_of,
    settled,
    spelled,
    template_of,
)
from .printer import uncorrected

INKSCAPE = {"xmlns:inkscape": "http://www.inkscape.org/namespaces/inkscape"}
COMMANDS = "M%.3f,%.3f", "L%.3f,%.3f", "C%.3f,%.3f %.3f,%.3f %.3f,%.3f", "Z"
ROUND = {"stroke-linecap": "round", "stroke-linejoin": "round"}
# inkscape-silhouette cuts every layer but those whose labels hold "print" or "regmark".
MARKS_LAYER = "regmark"
SILHOUETTE_LABELS = {MARKS_LAYER: "Regmarks", "engrave": "Print"}
LABELS_BESIDE_CUTS = {"magnets": "magnets (print only)", "fold": "fold (print only)"}


def svg_bytes(page: Page, layers: Collection[str] = (), cutter: str | None = None) -> bytes:
    """The file for `page`. A layer with nothing on it is left out."""
    width, height = plain(page.width), plain(page.height)
    # Without `debug`, svgwrite lets Inkscape's attributes pass.
    drawing = Drawing(size=(f"{width}mm", f"{height}mm"), debug=False)
    drawing.update({"viewBox": f"0 0 {width} {height}", **INKSCAPE})
    drawing.set_desc(page.bookmark or None, page.command or None)
    contents = _contents(page, layers, cutter)
    labels = _silhouette_labels(contents) if cutter == SILHOUETTE else {}
    for name, shapes in contents.items():
        as_layer = {"inkscape:groupmode": "layer", "inkscape:label": labels.get(name, name)}
        layer = drawing.add(GroupElement(id=name, **as_layer, **ROUND, factory=drawing))
        _add_art(drawing, layer, shapes, STILL)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{drawing.tostring()}\n'.encode()


def _silhouette_labels(layers: Collection[str]) -> dict[str, str]:
    """One job has one pressure, so lines to score are sent only from a file without cuts."""
    has_cuts = "cut" in layers or "holes" in layers
    return SILHOUETTE_LABELS | LABELS_BESIDE_CUTS if has_cuts else SILHOUETTE_LABELS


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


def _add_art(
    drawing: Drawing, parent: GroupElement, shapes: Iterable[Shape], motion: Motion
) -> None:
    """Motions go into the numbers, since not every cutter's software follows a transform."""
    for shape in shapes:
        if isinstance(shape, Moved):
            _add_art(drawing, parent, shape.shapes, motion.after(shape.motion))
        elif isinstance(shape, Group):
            group = parent.add(GroupElement(id=shape.id, class_=shape.classes, factory=parent))
            _add_art(drawing, group, shape.shapes, motion)
        elif role_of(shape) == "art":
            label = {"aria-label": shape.text} if isinstance(shape, Text) else {}
            final = settled(shape, motion)
            if isinstance(final, Path) and final.picture:
                _add_picture(drawing, parent, final, final.picture)
            else:
                parent.add(PathElement(**_ink(final), **label, factory=parent))


def _add_picture(drawing: Drawing, parent: GroupElement, outline: Path, picture: Picture) -> None:
    """A bitmap is embedded when it is first shown, and only then."""
    bitmap, defined = picture.bitmap, drawing.defs
    name = f"picture-{bitmap.key}"
    if all(each["id"] != name for each in defined.elements):
        kind = "png" if bitmap.is_black else "jpeg"
        address = f"data:image/{kind};base64,{base64.b64encode(bitmap.data).decode()}"
        defined.add(drawing.image(address, size=(bitmap.width, bitmap.height), id=name))
    clip = defined.add(drawing.clipPath(id=f"outline-{len(defined.elements)}"))
    clip.add(PathElement(d=path_data(outline), factory=parent))
    from_pixels = f"scale({1 / bitmap.width:.10f} {1 / bitmap.height:.10f})"
    clipped = parent.add(GroupElement(clip_path=clip.get_funciri(), factory=parent))
    clipped.add(drawing.use(f"#{name}", transform=f"matrix({picture.motion.matrix}) {from_pixels}"))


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
    if not text.font.is_plain(text.text):
        from .text.merging import merged

        return path_data(merged(text))
    at, by = text.at, text.turn * text.size
    letters = []
    for letter in text.text:
        template, points, advance = _letter(text.font, letter)
        letters.append(filled_in(template, [point * by + at for point in points]))
        at += by * advance
    return "".join(letters)


@cache
def _letter(font: Font, letter: str) -> tuple[str, list[complex], float]:
    """Its commands, its points and its width, in ems. Letters are most of a page's points."""
    template, points = template_of(outlined(Text(0, letter, font, size=1)), *COMMANDS)
    return template, points, font.width(letter)


def path_data(path: Path) -> str:
    """The `d` attribute of `path`."""
    return spelled(path, *COMMANDS)
