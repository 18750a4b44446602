"""Finds the pixels that the pen drew, whatever its colour, the light and the table."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage
from skimage.morphology import skeletonize

from .rules import without_rules

FAINTEST = 0.035  # darkness: the share of the paper's light that ink takes
NOISE_MARGIN = 4.5  # deviations
EDGE = 0.5  # of the darkness in the middle of the line nearby
DEEPEST_SHADOW = 0.35  # of the paper's brightness
MOST_TINT = 0.25  # by which the shares of red and blue in paper differ, as a logarithm
MOST_INK = 0.25  # of the picture
GRAIN = 0.25  # of the pen's width: the blur that evens out a crayon
GRAIN_HOLE = 0.3  # of the pen's width squared
# In pixels:
WIDEST_INK = 50  # where two strokes of a thick marker cross
LEAST_BLUR = 0.8
ROUGH_BLUR = 1.5
SMALLEST_DRAWING = 100
SURROUNDINGS = 60  # of the largest piece of ink, in which the rest of the line may lie


class _Look(NamedTuple):
    blur: float  # as a factor
    lightest: float  # touch of the pen that counts, as a share of its usual darkness


LOOKS = (_Look(1, 0.3), _Look(1.8, 0.22))


class Ink(NamedTuple):
    """The part of a picture that holds the drawing."""

    mask: np.ndarray
    corner: complex  # of that part
    width: float  # of the pen
    size: float  # the longer side of the drawing


def inks_in(image: Image.Image, pixels: int) -> Iterator[Ink]:
    """Ways to see the ink, the likeliest first.

    A closer look comes before a softer one, which mends a grainy pencil's line. The paper's rules
    are left in at last, since the line itself may have been drawn with a ruler.
    """
    scale = pixels / max(image.size)
    width, height = (round(side * scale) for side in image.size)
    if min(width, height) < SMALLEST_DRAWING:
        return
    darkness, is_paper = _darkness(image.convert("RGB").resize((width, height)))
    if not is_paper.any():
        return
    for planes in (without_rules(darkness, is_paper), darkness):
        if planes is not None:
            yield from _inks(planes, is_paper)


def _darkness(image: Image.Image) -> tuple[np.ndarray, np.ndarray]:
    """For red, green and blue, how much darker each pixel is than the paper; and where that is."""
    planes, papers = [], []
    for band in image.split():
        half = ndimage.uniform_filter(np.asarray(band.reduce(2), np.float32), 3)
        paper = ndimage.grey_closing(half, WIDEST_INK // 2).clip(8)
        light = np.asarray(Image.fromarray(paper).resize(image.size, Image.Resampling.BILINEAR))
        planes.append(1 - np.asarray(band, np.float32) / light)
        papers.append(paper[::2, ::2])
    is_paper = np.asarray(Image.fromarray(_is_paper(np.array(papers))).resize(image.size))
    darkness = np.array(planes)
    if is_paper.any():  # a closing rides on the peaks of the noise
        darkness -= np.median(darkness[:, ::5, ::5][:, is_paper[::5, ::5]], axis=1)[:, None, None]
    return darkness, is_paper


def _is_paper(colours: np.ndarray) -> np.ndarray:
    """Where the colour is that of the bright middle of the picture, in the light or in shadow."""
    brightness = colours.min(axis=0)
    tint = np.log(colours[0] / colours[2])
    middle = tuple(slice(side // 4, side - side // 4) for side in tint.shape)
    bright = np.quantile(brightness[middle], 0.8)
    usual_tint = np.median(tint[middle][brightness[middle] >= bright])
    is_like = (brightness > DEEPEST_SHADOW * bright) & (abs(tint - usual_tint) < MOST_TINT)
    return ndimage.minimum_filter(ndimage.binary_fill_holes(is_like), 5)


def _inks(darkness: np.ndarray, is_paper: np.ndarray) -> Iterator[Ink]:
    rough = ndimage.gaussian_filter(darkness.max(axis=0), ROUGH_BLUR, truncate=3)
    rough -= np.median(rough[::5, ::5][is_paper[::5, ::5]])
    is_marked = (rough > _floor(rough, is_paper)) & is_paper
    if not is_marked.any() or is_marked.mean() > MOST_INK:
        return
    piece = _largest_piece(is_marked, rough)
    # What is left of rules and print is fainter than the pen.
    piece = _largest_piece(is_marked & (rough > 0.4 * np.quantile(rough[piece], 0.9)), rough)
    rows, columns = np.nonzero(piece)
    size = float(max(np.ptp(rows), np.ptp(columns)))
    if size < SMALLEST_DRAWING:
        return
    colour = darkness[:, rows, columns].mean(axis=1).clip(1e-6)
    # Gaps may have cut a large part off this piece.
    is_near = _grown(piece, SURROUNDINGS)
    pieces = _numbered(is_marked)
    rows, columns = np.nonzero(np.isin(pieces, np.unique(pieces[is_near & is_marked])) | is_near)
    box = np.s_[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    weights = colour * colour.max() / (colour @ colour)
    pen = np.einsum("c,cyx->yx", weights, darkness[:, *box])
    for look in LOOKS:
        mask, width = _line_in(pen, piece[box], is_paper[box], look)
        if mask.any():
            yield Ink(mask, complex(columns.min(), rows.min()), width, size)


def _floor(darkness: np.ndarray, is_paper: np.ndarray) -> float:
    """The darkness that the paper's noise doesn't reach."""
    low, middle = np.quantile(darkness[::3, ::3][is_paper[::3, ::3]], (0.16, 0.5))
    return max(FAINTEST, middle + NOISE_MARGIN * (middle - low))


def _largest_piece(is_marked: np.ndarray, darkness: np.ndarray) -> np.ndarray:
    """The piece with much ink, spread in both directions: no line of writing, and no edge."""
    pieces = _numbered(_grown(is_marked, 3))
    amounts = np.bincount(pieces[is_marked], darkness[is_marked])[1:]
    spans = [min(side.stop - side.start for side in box) for box in ndimage.find_objects(pieces)]
    return is_marked & (pieces == 1 + (amounts * spans).argmax())


def _line_in(
    pen: np.ndarray, piece: np.ndarray, is_paper: np.ndarray, look: _Look
) -> tuple[np.ndarray, float]:
    """The mask of all that is as dark as `piece`, and the width of its line."""
    rough = ndimage.gaussian_filter(pen, ROUGH_BLUR, truncate=3)
    middle = skeletonize(_grown(piece, 1))
    body = _grown(piece, 2) & (rough > EDGE * np.median(rough[middle]))
    blurred_width = body.sum() / middle.sum()
    width = np.sqrt(max(1, blurred_width**2 - (2.35 * ROUGH_BLUR) ** 2))
    smooth = ndimage.gaussian_filter(pen, look.blur * max(LEAST_BLUR, GRAIN * width), truncate=3)
    peaks = ndimage.maximum_filter(smooth, 2 * round(width / 2) + 3)
    usual = np.median(peaks[middle])
    floor = max(_floor(smooth, is_paper), look.lightest * usual)
    mask = smooth > np.maximum(floor, EDGE * np.minimum(peaks, usual))
    pieces = _numbered(mask)
    is_kept = (
        np.bincount(pieces[mask & is_paper & (smooth > 0.6 * usual)], minlength=pieces.max() + 1)
        > 3
    )
    mask = is_kept[pieces]
    width = max(2, (mask & _grown(piece, 2)).sum() / middle.sum() / 1.1)
    holes = _numbered(~mask, by_corners=False)
    return mask | (np.bincount(holes.ravel()) < 3 + GRAIN_HOLE * width**2)[holes], float(width)


def _grown(mask: np.ndarray, pixels: int) -> np.ndarray:
    return ndimage.maximum_filter(mask, 2 * pixels + 1)


def _numbered(mask: np.ndarray, by_corners: bool = True) -> np.ndarray:
    """For each pixel, the number of its piece, from 1. Pieces may hang together `by_corners`."""
    labelled: Any = ndimage.label(mask, np.ones((3, 3)) if by_corners else None)
    return labelled[0]
