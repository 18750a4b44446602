"""Takes the paper's own lines out of a picture: rules, squares, a margin and the page's edges.

They are long, nearly straight and even. What such a line has all along it is taken away, so ink
that crosses it, or runs on it for a while, stays, whatever its colour.
"""

from __future__ import annotations

import numpy as np
from numpy.polynomial import Polynomial
from scipy import ndimage

MOST_TRIED = 250  # for each of the two directions; a page has 60 rows of squares
MOST_VOTERS = 40_000
SLOPES = np.linspace(-1.05, 1.05, 421)
FAINTEST = 0.012  # darkness, above that of the paper on both sides
LEAST_COVER = 0.45  # the share of the shortest rule that must vote for a straight line
UNEVEN = 1.25  # a rule is nowhere darker than usual by more than this factor
# In pixels:
SHORTEST = 480
FLANK = 3  # from the middle of a rule to clean paper
MOST_BEND = 7  # of a rule on a page that doesn't lie flat
BLOCK = 24  # a stretch that is measured as one
ACROSS = np.arange(-5, 6)
EVEN_BLOCKS = 13  # ink that runs on a rule for half as many is taken for part of it


def without_rules(darkness: np.ndarray, is_paper: np.ndarray) -> np.ndarray | None:
    """`darkness`, which has a plane for each colour, without rules. None if it has none."""
    cleaned = darkness.copy()
    count = _erase_level_rules(cleaned, is_paper)
    count += _erase_level_rules(cleaned.transpose(0, 2, 1), is_paper.T)
    return cleaned if count else None


def _erase_level_rules(darkness: np.ndarray, is_paper: np.ndarray) -> int:
    """Erases those that run more across than down, and counts them."""
    if darkness.shape[2] < SHORTEST:
        return 0
    grey = ndimage.uniform_filter1d(darkness.mean(axis=0), 5, axis=1)
    ridges = grey - np.maximum(np.roll(grey, FLANK, axis=0), np.roll(grey, -FLANK, axis=0))
    is_crest = (grey >= np.roll(grey, 1, axis=0)) & (grey > np.roll(grey, -1, axis=0))
    is_crest &= (ridges > FAINTEST) & is_paper
    columns = np.arange(grey.shape[1])
    count = 0
    for height, slope in _straight_lines(is_crest):
        rows = _followed(ridges, height + slope * columns)
        if rows is not None:
            _erase(darkness, rows)
            ridges[_strip(rows, np.arange(-2, 3), len(grey)), columns] = 0
            count += 1
    return count


def _straight_lines(is_crest: np.ndarray) -> list[tuple[float, float]]:
    """The height at the left and the slope of lines with many crests, by a Hough transform."""
    height, width = is_crest.shape
    stride = 1 + int(is_crest.sum()) // MOST_VOTERS
    rows, columns = np.nonzero(is_crest[:, ::stride])
    columns = columns * stride - width / 2
    bins = height + 2 * width
    votes = np.array(
        [
            np.bincount((rows + width + 0.5 - slope * columns).astype(int), minlength=bins)
            for slope in SLOPES
        ],
        np.int32,
    )
    votes = votes + np.roll(votes, 1, axis=1) + np.roll(votes, -1, axis=1)
    is_peak = votes == ndimage.maximum_filter(votes, 7)
    slopes, middles = np.nonzero(is_peak & (votes * stride > LEAST_COVER * SHORTEST))
    best = np.argsort(-votes[slopes, middles], kind="stable")[:MOST_TRIED]
    slopes, middles = SLOPES[slopes[best]], middles[best] - width
    return list(zip(middles - slopes * width / 2, slopes, strict=True))


def _followed(ridges: np.ndarray, rows: np.ndarray) -> np.ndarray | None:
    """In each column, the row of the rule that lies near `rows`. None if there is no rule."""
    columns = np.arange(len(rows))
    offsets = np.arange(-MOST_BEND, MOST_BEND + 1)
    blocks = _medians(ridges[_strip(rows, offsets, len(ridges)), columns])
    middles = (np.arange(blocks.shape[1]) + 0.5) * BLOCK
    is_seen = blocks.max(axis=0) > FAINTEST
    is_seen &= abs(np.interp(middles, columns, rows) - len(ridges) / 2) < len(ridges) / 2
    peaks = blocks.argmax(axis=0)
    weights = blocks.clip(1e-6) * (abs(offsets[:, None] - offsets[peaks]) <= 1)
    found = offsets @ weights / weights.sum(axis=0)
    bend = Polynomial([0])
    for slack, degree in ((2.5, 2), (1.5, 3), (1, 3), (0.8, 4)):
        fits = is_seen & (abs(found - bend(middles)) < slack)
        if fits.sum() * BLOCK < SHORTEST * (0.6 if degree == 2 else 1):
            return None
        bend = Polynomial.fit(middles[fits], found[fits], degree)
        first, last = middles[fits][[0, -1]]
    return rows + bend(columns.clip(first - BLOCK, last + BLOCK))


def _erase(darkness: np.ndarray, rows: np.ndarray) -> None:
    columns = np.flatnonzero((rows >= 0) & (rows < darkness.shape[1]))
    if len(columns) < BLOCK:
        return
    rows = rows[columns]
    strip = _strip(rows, ACROSS, darkness.shape[1])
    pixels = darkness[:, strip, columns]
    shift = (rows - np.rint(rows)).astype(np.float32)
    blocks = _medians(_shifted(pixels, shift))
    even = ndimage.median_filter(blocks, (1, 1, EVEN_BLOCKS), mode="mirror").clip(0)
    is_there = even[:, len(ACROSS) // 2].mean(axis=0) > FAINTEST
    if is_there.any():
        even = np.minimum(even, UNEVEN * np.median(even[..., is_there], axis=2, keepdims=True))
        block = np.minimum(np.arange(len(columns)) // BLOCK, even.shape[2] - 1)
        rule = _shifted(even[..., block], -shift).clip(0, 0.9)
        darkness[:, strip, columns] = (pixels - rule) / (1 - rule)


def _strip(rows: np.ndarray, offsets: np.ndarray, height: int) -> np.ndarray:
    return (np.rint(rows).astype(int) + offsets[:, None]).clip(0, height - 1)


def _shifted(strip: np.ndarray, shift: np.ndarray) -> np.ndarray:
    """Each column moved up by its part of a pixel, along a parabola that keeps it sharp."""
    above, below = np.roll(strip, 1, axis=1), np.roll(strip, -1, axis=1)
    return strip + shift * (below - above) / 2 + shift**2 * ((below + above) / 2 - strip)


def _medians(strip: np.ndarray) -> np.ndarray:
    """Of each block of columns."""
    count = strip.shape[-1] // BLOCK
    blocks = strip[..., : count * BLOCK].reshape(*strip.shape[:-1], count, BLOCK)
    return np.sort(blocks)[..., BLOCK // 2]
