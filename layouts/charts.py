"""Small charts for the playtest reports."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..print.page import Path, Shape, placed
from ..print.shapes import filled, line, rectangle, stroked
from .fitting import usual_width, whole_label, whole_rows
from .i18n import percent, tr
from .style import ACCENT, BOLD, FINE, INK, REGULAR, RULE, SEAT_COLOURS, SMALL, SOFT_INK, WHITE
from .typeset import Block, label, smallest

PLOT_MM = 30.0  # high

LABEL_STEP = 1.2  # ems from one line of a chart's labels to the next

WHISKER_CAP_MM = 1.2  # to either side
MOST_BINS = 30
MOST_NUMBERS = 6  # under a histogram


class _Levels(NamedTuple):
    """The heights of a chart's parts, in millimetres from its top."""

    title: float
    axis: float
    first_baseline: float
    second_baseline: float
    bottom: float


def _levels() -> _Levels:
    """The levels for the current type size, which is larger on small paper."""
    size = max(SMALL, smallest().label)
    axis = size + 3.2 + PLOT_MM
    first = axis + LABEL_STEP * size
    second = first + LABEL_STEP * max(FINE, smallest().label)
    return _Levels(size + 0.2, axis, first, second, second + size / 2)


def win_chart(title: str, rates: Sequence[float], margins: Sequence[float], width: float) -> Block:
    """A bar for each seat with its 95% interval, against a dashed line at an equal share."""
    seats = list(zip(rates, margins, strict=True))
    highest = max(1.2 / len(seats), *(rate + margin for rate, margin in seats))
    ceiling = 1.15 * highest
    levels = _levels()

    def level(rate: float) -> float:
        return levels.axis - PLOT_MM * max(rate, 0) / ceiling

    shapes = [_axis(width)]
    step = width / len(seats)
    names = [tr("seat {number}", number=seat + 1) for seat in range(len(seats))]
    # Where one name is too long for its bar, all take the smallest type and wrap.
    is_tight = any(usual_width(name, FINE) > step for name in names)
    name_size = smallest().label if is_tight else FINE
    name_rows = [whole_rows(name, step) for name in names]
    row_step = LABEL_STEP * name_size
    # Figures that are wider than their bars stand on two levels by turns.
    figure_size = max(SMALL, smallest().label)
    widest = max(figure_size * BOLD.width(f"{percent(rate)} ") for rate in rates)
    drop = LABEL_STEP * figure_size if widest > step else 0
    for seat, (rate, margin) in enumerate(seats):
        middle = step * (seat + 0.5)
        corner = complex(middle - 0.3 * step, level(rate))
        across = min(max(middle, widest / 2), width - widest / 2)
        under_bar = complex(across, levels.first_baseline + drop * (seat % 2))
        shapes += [
            filled(SEAT_COLOURS[seat], rectangle(corner, 0.6 * step, PLOT_MM * rate / ceiling)),
            *_whisker(complex(middle, level(rate - margin)), complex(middle, level(rate + margin))),
            label(percent(rate), under_bar, SMALL, BOLD, align="centre"),
        ]
        for index, row in enumerate(name_rows[seat]):
            at = complex(middle, levels.second_baseline + drop + index * row_step)
            shapes.append(label(row, at, name_size, colour=SOFT_INK, align="centre"))
    equal_share = 1j * level(1 / len(seats))
    dashed = Path((line(equal_share, equal_share + width),), None, SOFT_INK, 0.2, dash=(1, 1))
    chart = _titled(title, [*shapes, dashed], width)
    return chart._replace(height=chart.height + drop + row_step * (max(map(len, name_rows)) - 1))


def histogram(title: str, counts: dict[int, int], width: float) -> Block:
    """How often each whole number came up. Without any, only the title and the axis."""
    shapes = [_axis(width)]
    levels = _levels()
    if not counts:
        return _titled(title, shapes, width)
    lowest = min(counts)
    bin_size = math.ceil((max(counts) - lowest + 1) / MOST_BINS)
    bins = Counter[int]()
    for value, count in counts.items():
        bins[(value - lowest) // bin_size] += count
    last = max(bins)
    step = width / (last + 1)
    for index, count in sorted(bins.items()):
        height = max(0.2, PLOT_MM * count / max(bins.values()))
        corner = complex(step * (index + 0.08), levels.axis - height)
        shapes.append(filled(ACCENT, rectangle(corner, 0.84 * step, height)))
    widest = max(FINE, smallest().label) * REGULAR.width(f"{max(counts)} ")
    every = max(last // MOST_NUMBERS + 1, math.ceil(1.5 * widest / step))
    for index in range(0, last + 1, every):
        middle = min(max(step * (index + 0.5), widest / 2), width - widest / 2)
        under_bar = complex(middle, levels.first_baseline)
        number = str(lowest + index * bin_size)
        shapes.append(label(number, under_bar, FINE, colour=SOFT_INK, align="centre"))
    return _titled(title, shapes, width)


def _titled(title: str, chart: list[Shape], width: float) -> Block:
    """`chart` under its `title`. A title of several rows pushes it down."""
    levels = _levels()
    words = whole_label(title, 1j * levels.title, SMALL, BOLD, width)
    return Block([*words.shapes, *placed(chart, 1j * words.height)], levels.bottom + words.height)


def _axis(width: float) -> Shape:
    level = 1j * _levels().axis
    return stroked(RULE, 0.25, line(level, level + width))


def _whisker(low: complex, high: complex) -> list[Shape]:
    """An error bar. Its white edge makes it show on a dark bar."""
    caps = [line(end - WHISKER_CAP_MM, end + WHISKER_CAP_MM) for end in (low, high)]
    return [stroked(WHITE, 0.8, line(low, high), *caps), stroked(INK, 0.3, line(low, high), *caps)]
