"""Where something lies in a drawing, in words for whoever holds it."""

import numpy as np

from ...words import phrase

REGIONS = (
    ("at the top left", "at the top", "at the top right"),
    ("on the left", "in the middle", "on the right"),
    ("at the bottom left", "at the bottom", "at the bottom right"),
)


def place_in(point: complex, points: np.ndarray) -> str:
    """Such as "at the top left (20% across, 10% down)", in the box round `points`, with y down."""
    across = _share(point.real, np.real(points))
    down = _share(point.imag, np.imag(points))
    region = REGIONS[min(int(3 * down), 2)][min(int(3 * across), 2)]
    where = {"region": phrase(region), "across": across, "down": down}
    return phrase("{region} ({across:.0%} across, {down:.0%} down)", **where)


def _share(value: float, values: np.ndarray) -> float:
    low, high = values.min(), values.max()
    return float(np.clip((value - low) / (high - low), 0, 1)) if high > low else 0.5
