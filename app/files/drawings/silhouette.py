"""The area that a person sees as the figure in an SVG file."""

from __future__ import annotations

import numpy as np
from shapely.affinity import scale

from ....generator.i18n import N_
from .areas import Area
from .coordinates import Box, length, view_box
from .document import Document, Element
from .figures import Picture
from .limits import DrawingError
from .paper import box_of, papers_in
from .rendering import View, rendered
from .tracing import figure_in, is_rectangle, outline_of

SMALL_ON_PAGE = 0.6  # of the view; a smaller drawing is drawn again, from closer
MARGIN = 0.25  # of a drawing's size, for its markers and the like
SMALLEST_SIZE = 1e-12


def silhouette_of(document: Document, picture: Picture) -> Area:
    """The shapely area of what shows, without its paper, small holes or gaps."""
    photos = _photos(document, picture)
    figure, view = _seen(document, picture, papers_in(picture) | photos)
    if view is None or (photos and is_rectangle(figure)):
        raise picture.blank()
    area = outline_of(figure)
    if area is None:
        way_out = N_("Close its outline all the way round, or fill it with a colour.")
        raise DrawingError(N_("{name} has no area to fill, only lines."), way_out)
    unit = view.box.size / max(figure.shape)
    return scale(area, unit, unit)


def _photos(document: Document, picture: Picture) -> set[Element]:
    """Its embedded pictures, unless they are cut out. A photo is there to be drawn over."""
    views = _views(document.root, picture)
    if not (picture.images and views):
        return picture.images
    drawn = {figure.element for figure in picture.figures} - picture.images
    is_painted = rendered(document, views[0], drawn)[..., 3] > 0
    return picture.images if is_rectangle(is_painted) or not is_painted.any() else set()


def _seen(
    document: Document, picture: Picture, left_out: set[Element]
) -> tuple[np.ndarray, View | None]:
    """The figure's pixels in the first view that shows any."""
    for view in _views(document.root, picture):
        pixels = rendered(document, view, left_out)
        figure, has_background = figure_in(pixels, is_page=view.is_cut_to_page)
        if not figure.any():
            continue
        closer = view._replace(box=_box_round(figure, view.box))
        if closer.box.size > SMALL_ON_PAGE * view.box.size:
            return figure, view
        enlarged, _ = figure_in(rendered(document, closer, left_out), is_page=has_background)
        return (enlarged, closer) if enlarged.any() else (figure, view)
    return np.zeros((1, 1), bool), None


def _views(root: Element, picture: Picture) -> list[View]:
    """The page, if the file states one. Then the drawing, wherever it lies."""
    views = []
    if size := _page_size(root):
        views.append(View(Box(0, 0, size.real, size.imag), size, is_cut_to_page=True))
    if picture.figures:
        page, box = picture.page, box_of(picture.figures)
        margin = MARGIN * box.size + max(figure.stroke_width for figure in picture.figures)
        corner = complex(page.left, page.top)
        first, last = box.corners
        box = Box.around([first - corner - margin * (1 + 1j), last - corner + margin * (1 + 1j)])
        views.append(View(box, complex(page.width, page.height), is_cut_to_page=False))
    return [view for view in views if view.box.size > SMALLEST_SIZE]


def _page_size(root: Element) -> complex | None:
    """In the units of the drawing, so that the outline has those too."""
    width, height = (length(root.attributes.get(side), 0) for side in ("width", "height"))
    view = view_box(root.attributes)
    if min(width, height) <= 0:
        return view and complex(view.width, view.height)
    return complex(width, height) * (max(view.width / width, view.height / height) if view else 1)


def _box_round(figure: np.ndarray, box: Box) -> Box:
    """The part of `box` that holds the figure, with a rim of its background."""
    rows, columns = np.nonzero(figure)
    first, last = complex(columns.min(), rows.min()), complex(columns.max() + 1, rows.max() + 1)
    rim = (1 + 1j) * (2 + abs(last - first) / 20)
    across, down = box.width / figure.shape[1], box.height / figure.shape[0]
    return Box.around(
        complex(box.left + corner.real * across, box.top + corner.imag * down)
        for corner in (first - rim, last + rim)
    )
