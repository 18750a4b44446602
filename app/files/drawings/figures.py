"""The shapes that show in a document, in the order of painting, with every transform applied.

svgelements has such a walk too, in `SVG.parse`, but it draws markers, masks, unused symbols and
hidden shapes, gives a symbol no viewport, and makes copies without limit.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from svgelements import Matrix

from ....generator.i18n import N_
from .coordinates import Box, fitting, length, transform_from, view_box
from .decoding import KINDS_READ
from .document import Document, Element
from .limits import LARGEST_NUMBER, DrawingError, check_counts
from .paths import LISTED_SHAPES, SHAPES, Subpath, count_points, subpaths_of
from .styles import BLACK, INHERITED, Style, Stylesheet, is_zero, paint_of

GROUPS = ("svg", "g", "a", "switch", "symbol")
DRAWN = {*SHAPES, *GROUPS, "use", "image", "text"} - {"symbol"}
UNSTATED_PAGE = 1000 + 1000j


@dataclass(eq=False, slots=True)
class Figure:
    """One painted shape."""

    element: Element
    subpaths: list[Subpath]
    fill: str | None
    stroke: str | None
    stroke_width: float
    is_even_odd: bool
    is_bare: bool  # the file says nothing of its fill, so it may be meant as a line


@dataclass
class Picture:
    """The figures and their page, and what else is on it."""

    page: Box
    figures: list[Figure] = field(default_factory=list)
    images: set[Element] = field(default_factory=set)
    has_text: bool = False

    def blank(self) -> DrawingError:
        """The error for a picture in which nothing was found."""
        if self.images:
            cause = N_("{name} holds only a photo or scan, with no drawn lines.")
            return DrawingError(cause, KINDS_READ)
        if self.has_text:
            way_out = N_(
                "Turn the text into paths (in Inkscape: Path, Object to Path), and save it."
            )
            return DrawingError(N_("{name} holds only text, with no drawn lines."), way_out)
        way_out = N_("Check that the drawing isn't on a hidden layer, and save it again.")
        return DrawingError(N_("{name} shows no drawing."), way_out)


def picture_in(document: Document) -> Picture:
    """What `document` shows. Its size is checked before any copy is made."""
    return _Walk(document).picture()


class _Setting(NamedTuple):
    """What an element takes from those that hold it."""

    transform: Matrix
    viewport: complex
    style: Style


class _Size(NamedTuple):
    points: int
    elements: int
    levels: int


class _Walk:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.stylesheet = Stylesheet(document.css)
        self.sizes: dict[Element, _Size | None] = {}  # None while it is being measured
        self.listed: dict[Element, list[Subpath]] = {}  # read once, however often it is copied
        self.segments = 0
        self.images: set[Element] = set()
        self.has_text = False

    def picture(self) -> Picture:
        root = self.document.root
        self._size(root, level=0)
        page = view_box(root.attributes) or _stated_page(root)
        figures = self._figures(root, _Setting(Matrix(), complex(page.width, page.height), {}))
        return Picture(page, figures, self.images, self.has_text)

    def _children(self, element: Element) -> list[Element]:
        if element.tag == "use":
            original = self.document.original_of(element)
            is_drawn = original and (original.tag in DRAWN or original.tag == "symbol")
            return [original] if original and is_drawn else []
        if element.tag not in GROUPS:
            return []
        children = [child for child in element.children if child.tag in DRAWN]
        if element.tag == "switch":
            return [each for each in children if "requiredExtensions" not in each.attributes][:1]
        return children

    def _is_hidden(self, element: Element) -> bool:
        style = self.stylesheet.style_of(element)
        return style.get("display") == "none" or is_zero(style.get("opacity"))

    def _size(self, element: Element, level: int) -> _Size:
        """How much `element` holds, with its copies counted but not made."""
        check_counts(levels=level)
        if element not in self.sizes:
            self.sizes[element] = None
            self.sizes[element] = self._measured(element, level)
        size = self.sizes[element]
        if size is None:
            cause = N_("{name} has a part that holds a copy of itself (line {line}).")
            raise DrawingError(cause, N_("Remove that copy, and save it again."), line=element.line)
        check_counts(levels=level + size.levels)
        return size

    def _measured(self, element: Element, level: int) -> _Size:
        if self._is_hidden(element):
            return _Size(0, 1, 0)
        points, elements, levels = count_points(element), 1, 0
        for child in self._children(element):
            size = self._size(child, level + 1)
            points += size.points
            elements += size.elements
            levels = max(levels, size.levels + 1)
            check_counts(points=points, elements=elements)
        return _Size(points, elements, levels)

    def _figures(
        self, element: Element, outer: _Setting, use: Element | None = None
    ) -> list[Figure]:
        if self._is_hidden(element):
            return []
        if element.tag == "image":
            self.images.add(element)
        self.has_text |= element.tag == "text"
        try:
            setting = self._setting(element, outer, use)
            if setting.transform.determinant == 0:
                return []
            if element.tag in SHAPES:
                return self._shape(element, setting)
        except (ValueError, ArithmeticError):
            raise element.damaged() from None
        copier = element if element.tag == "use" else None
        children = self._children(element)
        return [figure for child in children for figure in self._figures(child, setting, copier)]

    def _setting(self, element: Element, outer: _Setting, use: Element | None) -> _Setting:
        own = self.stylesheet.style_of(element)
        style = outer.style | {key: value for key, value in own.items() if key in INHERITED}
        transform, viewport = outer.transform, outer.viewport
        if "transform" in own:
            transform = transform_from(own["transform"]) * transform
        is_viewport = element.tag in ("svg", "symbol") and element is not self.document.root
        if is_viewport or element.tag == "use":
            left = length(element.attributes.get("x"), viewport.real)
            top = length(element.attributes.get("y"), viewport.imag)
            transform = Matrix.translate(left, top) * transform
        if is_viewport:
            inner, viewport = _viewport(element, use, viewport)
            transform = inner * transform
        return _Setting(transform, viewport, style)

    def _linked(self, link: str) -> Element | None:
        return self.document.by_id.get(link.partition("#")[2].partition(")")[0].strip("'\" "))

    def _shape(self, element: Element, setting: _Setting) -> list[Figure]:
        style = setting.style
        if style.get("visibility") in ("hidden", "collapse"):
            return []
        fill = paint_of(style, "fill", BLACK)
        width = length(style.get("stroke-width"), abs(setting.viewport), default=1)
        stroke = paint_of(style, "stroke", "none") if width > 0 else None
        if fill and fill.startswith("url") and self._is_photo(style.get("fill", "")):
            self.images.add(element)
            fill = None
        if not (fill or stroke):
            return []
        subpaths = self._subpaths(element, setting.viewport)
        self.segments += sum(len(subpath.segments) for subpath in subpaths)
        check_counts(segments=self.segments)
        if not setting.transform.is_identity():
            subpaths = [subpath.mapped(setting.transform) for subpath in subpaths]
        if not all(abs(point) <= LARGEST_NUMBER for each in subpaths for point in each.points):
            raise element.damaged()
        figure = Figure(
            element,
            subpaths,
            fill,
            stroke,
            stroke_width=width * math.sqrt(abs(setting.transform.determinant)),
            is_even_odd=style.get("fill-rule") == "evenodd",
            is_bare="fill" not in style,
        )
        return [figure] if subpaths else []

    def _subpaths(self, element: Element, viewport: complex) -> list[Subpath]:
        if element.tag not in LISTED_SHAPES:  # its lengths may be shares of the viewport
            return subpaths_of(element, viewport)
        if element not in self.listed:
            self.listed[element] = subpaths_of(element, viewport)
        return self.listed[element]

    def _is_photo(self, fill: str) -> bool:
        """Figma saves a photo as a rectangle, filled with a pattern that holds the image."""
        pattern = self._linked(fill)
        if not (pattern and len(pattern.children) == 1):
            return False
        tile = pattern.children[0]
        return (self.document.original_of(tile) or tile).tag == "image"


def _stated_page(root: Element) -> Box:
    width = length(root.attributes.get("width"), UNSTATED_PAGE.real)
    height = length(root.attributes.get("height"), UNSTATED_PAGE.imag)
    size = complex(width, height) if min(width, height) > 0 else UNSTATED_PAGE
    return Box(0, 0, size.real, size.imag)


def _viewport(element: Element, use: Element | None, outer: complex) -> tuple[Matrix, complex]:
    """The map into a nested `svg` or a `symbol`, and the size that its percentages go by."""

    def side(key: str, whole: float) -> float:
        stated = (use and use.attributes.get(key)) or element.attributes.get(key)
        return length(stated, whole, default=whole)

    size = complex(side("width", outer.real), side("height", outer.imag))
    view = view_box(element.attributes)
    if view is None:
        return Matrix(), size
    aspect = element.attributes.get("preserveAspectRatio")
    return fitting(view, size, aspect), complex(view.width, view.height)
