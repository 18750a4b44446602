"""Letters without overlaps, since an engraver burns an overlap twice or leaves it as a hole."""

from __future__ import annotations

import numpy as np
import shapely

from ..page import Path, Text, outlined
from ..shapes import flattened, polygon

CHORD_EMS = 0.02
TOLERANCE_EMS = 0.0004


def merged(text: Text) -> Path:
    """The outline of the ink of `text`. Where no contours meet, they stay Béziers."""
    path = outlined(text)
    rings = [np.array(flattened(contour, CHORD_EMS * text.size)) for contour in path.contours]
    rings = [np.append(ring, ring[0]).round(6) for ring in rings if len(ring) > 2]
    lines = shapely.MultiLineString(
        [np.column_stack((np.real(ring), np.imag(ring))) for ring in rings]
    )
    if not rings or lines.is_simple:
        return path
    starts = np.concatenate([ring[:-1] for ring in rings])
    ends = np.concatenate([ring[1:] for ring in rings])

    def is_inked(area: shapely.Geometry) -> bool:
        """By the non-zero rule."""
        inside = complex(*shapely.point_on_surface(area).coords[0])
        return abs(np.angle((ends - inside) * np.conj(starts - inside)).sum()) > np.pi

    areas = shapely.get_parts(shapely.polygonize([shapely.union_all(lines)]))
    ink = shapely.union_all([area for area in areas if is_inked(area)])
    ink = shapely.orient_polygons(ink.simplify(TOLERANCE_EMS * text.size))
    edges = shapely.get_rings(shapely.get_parts(ink))
    contours = (polygon(complex(x, y) for x, y in edge.coords[:-1]) for edge in edges)
    return path._replace(contours=tuple(contours))
