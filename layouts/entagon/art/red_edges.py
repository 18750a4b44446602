"""The frame of a gon that scores double."""

from __future__ import annotations

from ....generator.entagon.triangle import OUTWARD
from ....print.page import Shape
from ....print.shapes import filled, polygon
from ...style import WHITE
from .brush import RED
from .triangle import TO_RIM_MM, frame

RED_EDGE_MM = 2.7  # wide
TOOTH_WIDTH_MM = 1.7
TOOTH_PITCH_MM = 3.4
TOOTH_INSET_MM = 0.55  # from each edge of the frame
TEETH_BESIDE_MIDDLE = 8  # to either hand of the middle tooth of a side


def red_edges(reach: float = TO_RIM_MM) -> list[Shape]:
    """A red frame from inside the rim to `reach`. Its white teeth mark it in a grey print too."""
    base = TO_RIM_MM - TOOTH_INSET_MM
    tip = TO_RIM_MM - RED_EDGE_MM + TOOTH_INSET_MM
    tooth = (complex(base, -TOOTH_WIDTH_MM / 2), complex(base, TOOTH_WIDTH_MM / 2), tip)
    teeth = []
    for outward in OUTWARD:
        for place in range(-TEETH_BESIDE_MIDDLE, TEETH_BESIDE_MIDDLE + 1):
            along_side = 1j * TOOTH_PITCH_MM * place
            teeth.append(polygon((point + along_side) * outward for point in tooth))
    return [filled(RED, *frame(reach, TO_RIM_MM - RED_EDGE_MM)), filled(WHITE, *teeth)]
