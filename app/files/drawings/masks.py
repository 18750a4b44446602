"""Geometry on pixels that are set or not."""

from __future__ import annotations

from typing import Any

import numpy as np
import shapely
from scipy import ndimage

Mask = np.ndarray  # of rows of booleans


def labels(mask: Mask) -> tuple[Any, int]:
    """A number for each connected part, with 0 for the rest, and how many parts there are."""
    return ndimage.label(mask)  # pyright: ignore[reportReturnType]


def cropped(mask: Mask) -> Mask:
    """The box round what is set, of which there must be some."""
    return mask[ndimage.find_objects(mask.astype(np.uint8))[0]]


def filled(mask: Mask) -> Mask:
    """Without holes."""
    spaces, _ = labels(np.pad(~mask, 1, constant_values=True))
    return spaces[1:-1, 1:-1] != spaces[0, 0]


def depth(mask: Mask) -> np.ndarray:
    """How far each pixel is from the nearest that isn't set."""
    return np.asarray(ndimage.distance_transform_edt(mask))


def nearest_in(mask: Mask) -> tuple[np.ndarray, tuple[np.ndarray, ...]]:
    """How far each pixel is from the nearest that is set, and the index of that one."""
    found: Any = ndimage.distance_transform_edt(~mask, return_indices=True)
    distances, indexes = found
    return distances, tuple(indexes)


def grown(mask: Mask, reach: float) -> Mask:
    """With all that is within `reach` of it."""
    return depth(~mask) <= reach if mask.any() else mask


def closed(mask: Mask, reach: float) -> Mask:
    """With all filled that a disc of this radius can't get into."""
    return mask | ~grown(~grown(mask, reach), reach)


def without_lines(mask: Mask, reach: float) -> Mask:
    """What discs of this radius can cover within it."""
    return grown(depth(mask) > reach, reach + 1)


def hull_of(mask: Mask) -> Any:
    """The convex shapely polygon round it, in x and y."""
    (rows,) = np.nonzero(mask.any(axis=1))
    lefts, rights = mask[rows].argmax(axis=1), mask.shape[1] - 1 - mask[rows, ::-1].argmax(axis=1)
    ends = np.column_stack([np.r_[lefts, rights], np.r_[rows, rows]])
    return shapely.convex_hull(shapely.multipoints(ends))
