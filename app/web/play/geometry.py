"""What the page needs to draw a board, in units in which one size of pen suits every board."""

from __future__ import annotations

import math
from typing import Any

from ....generator.entanglement import Board, Segment
from ....generator.entanglement.outline import Outline
from ....layouts.entanglement.drawing import USUAL_SPACING_MM
from ....layouts.entanglement.silhouettes import silhouette
from ....print import Page, to_svg

USUAL_SIDE = 230.0  # the longer one, as on A4
USUAL_WEIGHT, HEAVIEST = 1.15, 1.4  # bolder than on paper, for a phone
WEIGHT_GROWTH = 0.7  # the exponent: ink grows more slowly than the spacing
STOPS = 21  # along each segment, evenly spaced: for finding the nearest, and for placing arrows
PER_CUBIC = 8


def geometry(board: Board) -> dict[str, Any]:
    """The frame, each node's place, and each segment's path and stops."""
    scale = _scale(board)
    return {
        "width": board.width * scale,
        "height": board.height * scale,
        "nodes": [_pair(at * scale) for at in board.nodes],
        "segments": [_segment(segment, scale) for segment in board.segments],
    }


def backdrop(outline: Outline) -> str:
    """The silhouette as an SVG that fills the frame."""
    return to_svg(Page(outline.width, outline.height, tuple(silhouette(outline)))).decode()


def _scale(board: Board) -> float:
    to_usual = USUAL_SIDE / max(board.width, board.height)
    area = board.outline.parts[0].area if board.outline else board.width * board.height
    spacing = math.sqrt(area / board.crossings) * to_usual
    return to_usual / min(HEAVIEST, USUAL_WEIGHT * (spacing / USUAL_SPACING_MM) ** WEIGHT_GROWTH)


def _segment(segment: Segment, scale: float) -> dict[str, Any]:
    import numpy as np

    cubics = np.array(segment.cubics) * scale
    t = np.arange(PER_CUBIC) / PER_CUBIC
    weights = np.array([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3])
    line = np.append((cubics @ weights).ravel(), cubics[-1, 3])
    along = np.append(0, np.abs(np.diff(line)).cumsum())
    stops = np.interp(np.linspace(0, along[-1], STOPS), along, line)
    first, *others = (f"{at.real:.2f},{at.imag:.2f}" for at in (line[0], *cubics[:, 1:].ravel()))
    return {
        "start": segment.start,
        "path": f"M{first}C{' '.join(others)}",
        "stops": [_pair(at) for at in stops.tolist()],
    }


def _pair(at: complex) -> tuple[float, float]:
    return round(at.real, 2), round(at.imag, 2)
