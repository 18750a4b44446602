"""Tells the user where something lies in their drawing, in words and with a picture."""

import io
from collections.abc import Sequence
from typing import Any

import numpy as np

from ...i18n import phrase
from ..curve.plane import xy

REGIONS = (
    (phrase("at the top left"), phrase("at the top"), phrase("at the top right")),
    (phrase("on the left"), phrase("in the middle"), phrase("on the right")),
    (phrase("at the bottom left"), phrase("at the bottom"), phrase("at the bottom right")),
)
PICTURE_PIXELS = 800
RING_PIXELS = 40
FINER = 2  # it is drawn larger and then reduced, for smooth lines
MOST_LINES_SHOWN = 5_000


def place_in(point: complex, points: np.ndarray) -> str:
    """Such as "at the top left (20% across, 10% down)", in the box round `points`, with y down."""
    across = _share(point.real, np.real(points))
    down = _share(point.imag, np.imag(points))
    region = REGIONS[min(int(3 * down), 2)][min(int(3 * across), 2)]
    where = {"region": region, "across": across, "down": down}
    return phrase("{region} ({across:.0%} across, {down:.0%} down)", **where)


def _share(value: float, values: np.ndarray) -> float:
    low, high = values.min(), values.max()
    return float(np.clip((value - low) / (high - low), 0, 1)) if high > low else 0.5


def picture_of(lines: Sequence[np.ndarray], *spots: complex) -> bytes:
    """A PNG of the drawing's `lines`, with a red ring round each of the `spots`."""
    from PIL import Image, ImageDraw

    points = xy(np.concatenate([*lines, spots]))
    corner, size = complex(*points.min(axis=0)), complex(*np.ptp(points, axis=0))
    scale = FINER * PICTURE_PIXELS / (max(size.real, size.imag) or 1)
    radius = FINER * RING_PIXELS
    margin = 1.2 * radius * (1 + 1j)
    far = size * scale + 2 * margin
    picture = Image.new("RGB", (round(far.real), round(far.imag)), "white")
    pen = ImageDraw.Draw(picture)
    centres = xy((np.array(spots) - corner) * scale + margin).tolist()
    for x, y in centres:
        box = (x - radius, y - radius, x + radius, y + radius)
        pen.ellipse(box, fill="#fff0a8", outline="#d81e1e", width=5 * FINER)
    for line in lines[:MOST_LINES_SHOWN]:
        pen.line(xy((line - corner) * scale + margin).ravel().tolist(), "#1b2140", 2 * FINER)
    file = io.BytesIO()
    picture.reduce(FINER).save(file, "PNG")
    return file.getvalue()


def shown(lines: Sequence[np.ndarray], spot: complex) -> dict[str, Any]:
    """The values of a `Problem` that names a `{place}`, and shows it on a picture."""
    return {"place": place_in(spot, np.concatenate(lines)), "picture": picture_of(lines, spot)}
