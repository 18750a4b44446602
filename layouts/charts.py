"""Small charts for the playtest reports."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence

from ..print.page import Path, Shape
from ..print.shapes import filled, line, rectangle, stroked
from .style import ACCENT, BOLD, FINE, INK, RULE, SEAT_COLOURS, SMALL, SOFT_INK
from .typeset import Block, label
from .words import percent, tr

PLOT_MM = 30.0  # high

# Levels, in millimetres from the top of a chart.
TITLE_BASELINE = 3.0
PLOT_TOP = 6.0
AXIS = PLOT_TOP + PLOT_MM
FIRST_BASELINE = AXIS + 3.4
SECOND_BASELINE = AXIS + 6.3
CHART_BOTTOM = AXIS + 7.5

WHISKER_CAP_MM = 1.2  # to either side
MOST_BINS = 30
MOST_NUMBERS = 6  # under a histogram


def win_chart(title: str, rates: Sequence[float], margins: Sequence[float], width: float) -> Block:
    """A bar for each seat with its 95% interval, against a dashed line at an equal share."""
    seats = list(zip(rates, margins, strict=True))
    highest = max(1.2 / len(seats), *(rate + margin for rate, margin in seats))
    ceiling = 1.15 * highest

    def level(rate: float) -> float:
        return PLOT_TOP + PLOT_MM * (1 - max(rate, 0) / ceiling)

    shapes = _frame(title, width)
    step = width / len(seats)
    for seat, (rate, margin) in enumerate(seats):
        middle = step * (seat + 0.5)
        corner = complex(middle - 0.3 * step, level(rate))
        name = tr("seat {number}", number=seat + 1)
        shapes += [
            filled(SEAT_COLOURS[seat], rectangle(corner, 0.6 * step, PLOT_MM * rate / ceiling)),
            _whisker(complex(middle, level(rate - margin)), complex(middle, level(rate + margin))),
            label(percent(rate), complex(middle, FIRST_BASELINE), SMALL, BOLD, align="centre"),
            label(name, complex(middle, SECOND_BASELINE), FINE, colour=SOFT_INK, align="centre"),
        ]
    equal_share = 1j * level(1 / len(seats))
    dashed = Path((line(equal_share, equal_share + width),), None, SOFT_INK, 0.2, dash=(1, 1))
    return Block([*shapes, dashed], CHART_BOTTOM)


def histogram(title: str, counts: dict[int, int], width: float) -> Block:
    """How often each whole number came up. Without any, only the title and the axis."""
    shapes = _frame(title, width)
    if not counts:
        return Block(shapes, CHART_BOTTOM)
    lowest = min(counts)
    bin_size = math.ceil((max(counts) - lowest + 1) / MOST_BINS)
    bins = Counter[int]()
    for value, count in counts.items():
        bins[(value - lowest) // bin_size] += count
    last = max(bins)
    step = width / (last + 1)
    for index, count in sorted(bins.items()):
        height = max(0.2, PLOT_MM * count / max(bins.values()))
        corner = complex(step * (index + 0.08), AXIS - height)
        shapes.append(filled(ACCENT, rectangle(corner, 0.84 * step, height)))
    for index in range(0, last + 1, last // MOST_NUMBERS + 1):
        under_bar = complex(step * (index + 0.5), FIRST_BASELINE)
        number = str(lowest + index * bin_size)
        shapes.append(label(number, under_bar, FINE, colour=SOFT_INK, align="centre"))
    return Block(shapes, CHART_BOTTOM)


def _frame(title: str, width: float) -> list[Shape]:
    return [
        label(title, 1j * TITLE_BASELINE, SMALL, BOLD, width=width),
        stroked(RULE, 0.25, line(1j * AXIS, complex(width, AXIS))),
    ]


def _whisker(low: complex, high: complex) -> Shape:
    caps = (line(end - WHISKER_CAP_MM, end + WHISKER_CAP_MM) for end in (low, high))
    return stroked(INK, 0.3, line(low, high), *caps)
