"""Small charts for the playtest reports."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence

from ..print.page import Path, Shape
from ..print.shapes import filled, line, rectangle, stroked
from .style import ACCENT, BOLD, FINE, INK, RULE, SEAT_COLOURS, SMALL, SOFT_INK
from .typeset import Block, label

HEIGHT = 30.0  # of the plot itself
TOP = 6.0


def _frame(title: str, width: float) -> list[Shape]:
    return [
        label(title, 3j, SMALL, BOLD, width=width),
        stroked(RULE, 0.25, line(1j * (TOP + HEIGHT), complex(width, TOP + HEIGHT))),
    ]


def win_chart(title: str, rates: Sequence[float], margins: Sequence[float], width: float) -> Block:
    """A bar for each seat with its 95% interval, against a dashed line at an equal share."""
    ceiling = 1.15 * max(
        1.2 / len(rates), *(rate + margin for rate, margin in zip(rates, margins, strict=True))
    )

    def level(rate: float) -> complex:
        return 1j * (TOP + HEIGHT * (1 - max(rate, 0) / ceiling))

    shapes, step = _frame(title, width), width / len(rates)
    for seat, (rate, margin) in enumerate(zip(rates, margins, strict=True)):
        x, low, high = step * (seat + 0.5), level(rate - margin), level(rate + margin)
        shapes += [
            filled(
                SEAT_COLOURS[seat],
                rectangle(x - 0.3 * step + level(rate), 0.6 * step, HEIGHT * rate / ceiling),
            ),
            stroked(
                INK,
                0.3,
                line(x + low, x + high),
                *(line(x - 1.2 + end, x + 1.2 + end) for end in (low, high)),
            ),
            label(f"{rate:.1%}", x + level(0) + 3.4j, SMALL, BOLD, align="centre"),
            label(f"seat {seat + 1}", x + level(0) + 6.3j, FINE, colour=SOFT_INK, align="centre"),
        ]
    share = level(1 / len(rates))
    return Block(
        [*shapes, Path((line(share, share + width),), None, SOFT_INK, 0.2, (1, 1))],
        TOP + HEIGHT + 7.5,
    )


def histogram(title: str, counts: dict[int, int], width: float) -> Block:
    shapes = _frame(title, width)
    if counts:
        low, size = min(counts), math.ceil((max(counts) - min(counts) + 1) / 30)
        bins = Counter[int]()
        for value, count in counts.items():
            bins[(value - low) // size] += count
        step = width / (max(bins) + 1)
        for index, count in sorted(bins.items()):
            height = max(0.2, HEIGHT * count / max(bins.values()))
            shapes.append(
                filled(
                    ACCENT,
                    rectangle(
                        complex(step * (index + 0.08), TOP + HEIGHT - height), 0.84 * step, height
                    ),
                )
            )
        for index in range(0, max(bins) + 1, max(bins) // 6 + 1):
            at = complex(step * (index + 0.5), TOP + HEIGHT + 3.4)
            shapes.append(label(str(low + index * size), at, FINE, colour=SOFT_INK, align="centre"))
    return Block(shapes, TOP + HEIGHT + 7.5)
