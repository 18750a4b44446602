"""From a picture to an `Outline`, by the way that suits the kind of picture."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
import shapely
from PIL import Image
from scipy import ndimage
from shapely.affinity import translate

from ....generator.entanglement.outline import Outline
from ....generator.i18n import N_
from ..drawings.areas import Area
from ..drawings.limits import DrawingError
from ..drawings.masks import Mask, cropped, filled, hull_of, without_lines
from ..drawings.tracing import FAINTEST, OPAQUE, RECTANGLE_SHARE, TOLERANCE, outline_of
from ..photo_lines import WORKING_PIXELS
from ..photo_lines.ink import inks_in
from .figure import figure_among, without_wording
from .surface import Surface, corners_of, surface_in

PIXELS = WORKING_PIXELS // 2  # once the lines are found
FEWEST_PIXELS = 16  # along the shorter side
MOST_CLEAR = 0.98  # of the pixels are opaque in a cut-out

# A graphic has a background of one colour, with no noise.
FLAT = 3  # levels
FLAT_RIM = 0.55  # of the picture's rim; a bust may reach it
FLAT_BACKGROUND = 0.8  # of what is near that colour
SOLID_SHARE = 0.5  # of its marks are no lines, or else it is read as a drawing
WIDEST_LINE = 0.015  # of the picture's size
SMALLEST_FIGURE = 0.02  # likewise
GROUND_RIM = 0.07  # of an icon's size, which takes off its round corners
MAIN_PART = 0.8  # of a drawn figure; with less, there are several
FULLER = 1.1  # times the area, from which a second reading of the lines is another figure
THINNEST_PART = 0.012  # of a drawn figure's size; less is a stray end of the line


def outline_in(image: Image.Image) -> Outline:
    """The figure that a person sees in `image`, which may be transparent."""
    area = _area_in(image) if min(image.size) >= FEWEST_PIXELS else None
    if area is None or area.is_empty:
        raise DrawingError(
            N_("{name} shows no clear shape."),
            N_(
                "Use one figure on a plain background, or draw its outline with a dark pen and "
                "take a photo of the whole page."
            ),
        )
    return Outline.around(area)


def _area_in(image: Image.Image) -> Area | None:
    if image.has_transparency_data:
        image = image.convert("RGBA")
        opacity = np.asarray(_scaled(image.getchannel("A")))
        painted = opacity > opacity.max() / 2
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
        if (opacity > OPAQUE).mean() < MOST_CLEAR:
            return _graphic(image, painted) if _is_solid(painted) else _drawing(painted)
    image = image.convert("RGB")
    colours = np.asarray(_scaled(image), np.float32)
    marks, is_on_white = _marks_on_flat(colours)
    if marks is not None:
        if not marks.any():
            return None
        is_page = not is_on_white and _is_page(marks, colours)
        if _is_solid(marks) and not is_page:
            return _graphic(image, marks)
        if not (is_on_white or is_page):
            return _drawing(marks)
    surface = surface_in(colours)
    return surface and _photographed(image, surface)


def _scaled(image: Image.Image) -> Image.Image:
    scale = PIXELS / max(image.size)
    return image.resize((round(image.width * scale) or 1, round(image.height * scale) or 1))


def _marks_on_flat(colours: np.ndarray) -> tuple[Mask | None, bool]:
    """What differs from a background of one colour, if there is one, and whether that is pale."""
    rim = np.concatenate([colours[0], colours[-1], colours[:, 0], colours[:, -1]])
    background = np.median(rim, axis=0)
    contrast = abs(colours - background).max(axis=2)
    is_flat = (abs(rim - background).max(axis=1) <= FLAT).mean() > FLAT_RIM
    if not is_flat or (contrast <= FLAT).sum() < FLAT_BACKGROUND * (contrast < 2 * FAINTEST).sum():
        return None, False
    # Half of the contrast nearby is the true edge, whatever blur and JPEG have added.
    nearby = ndimage.maximum_filter(contrast, 5)
    is_inner = ndimage.minimum_filter(contrast, 5) > FAINTEST
    marks = is_inner | (contrast > np.maximum(FAINTEST, nearby / 2))
    return marks, bool(background.min() > 200)


def _is_solid(marks: Mask) -> bool:
    return bool(without_lines(marks, WIDEST_LINE * PIXELS / 2).sum() > SOLID_SHARE * marks.sum())


def _is_page(marks: Mask, colours: np.ndarray) -> bool:
    """Whether they are white paper on a darker ground, as under a scanner's open lid."""
    return np.median(colours[marks].min(axis=1)) > 150 and len(corners_of(filled(marks))) == 4


def _graphic(image: Image.Image, marks: Mask) -> Area | None:
    """All that is painted, as in an SVG. A rectangle is only the ground of an icon or a photo."""
    marks = without_wording(marks)
    body = without_lines(filled(marks), WIDEST_LINE * PIXELS / 2)
    if not body.any() or max(cropped(body).shape) < SMALLEST_FIGURE * PIXELS:
        return None
    if cropped(body).mean() < RECTANGLE_SHARE:
        return outline_of(marks)
    box = np.reshape(hull_of(body).bounds, (2, 2)) * max(image.size) / PIXELS
    inset = GROUND_RIM * np.ptp(box, axis=0).min()
    inner = image.crop((*(box[0] + inset), *(box[1] - inset)))
    return _area_in(inner) if min(inner.size) >= FEWEST_PIXELS else None


def _drawing(lines: Mask, solids: Mask | None = None) -> Area | None:
    figure = figure_among(lines, np.zeros_like(lines) if solids is None else solids)
    if figure is None or (area := outline_of(figure)) is None:
        return None
    # The outline has its own origin, and the slant of a view depends on the place.
    rows, columns = np.nonzero(figure)
    area = translate(area, columns.min() - area.bounds[0], rows.min() - area.bounds[1])
    reach = THINNEST_PART * max(cropped(figure).shape) / 2
    for distance in (-reach, 2 * reach, -reach):  # which also evens out the grain of a crayon
        area = area.buffer(distance, quad_segs=4)
    main = max(shapely.get_parts(area), key=lambda part: part.area, default=area)
    return main.simplify(TOLERANCE) if main.area > MAIN_PART * area.area else None


def _photographed(image: Image.Image, surface: Surface) -> Area | None:
    """Sides that were drawn with a ruler pass for the paper's rules, so both readings count."""
    best = None
    for lines in _lines_in(image, surface):
        area = _drawing(lines, surface.solids)
        least = FULLER * best.area if best else 0
        if area and area.area > least and not surface.may_be(area):
            best = area
    return best and surface.from_above(best)


def _lines_in(image: Image.Image, surface: Surface) -> Iterator[Mask]:
    """Each way to read the pen's lines, in the pixels of the `surface`."""
    height, width = surface.mask.shape
    is_drawn_on = False
    for ink in inks_in(image, WORKING_PIXELS) if surface.is_paper else ():
        lines = np.zeros_like(surface.mask)
        rows, columns = np.nonzero(ink.mask)
        rows = np.minimum((rows + int(ink.corner.imag)) // 2, height - 1)
        columns = np.minimum((columns + int(ink.corner.real)) // 2, width - 1)
        lines[rows, columns] = True
        is_drawn_on = True
        yield lines & surface.mask
    if not is_drawn_on:
        yield np.zeros_like(surface.mask)
