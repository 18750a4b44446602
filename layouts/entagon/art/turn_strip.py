"""A whole turn in four signs, for the cards and the rulebook."""

from __future__ import annotations

from ....generator.entagon.rules import Rules
from ....print.page import Shape
from ....print.shapes import circle, filled, rectangle, stroked
from ...fitting import usual_width
from ...i18n import tr, translatable
from ...style import ACCENT, BLACK, BOLD, RULE, WASH, WHITE
from ...typeset import Block, centred, label, smallest
from .action_icons import action_icon
from .brush import Brush

ACTION_NAMES = {
    "place": translatable("Place"),
    "move": translatable("Move"),
    "remove": translatable("Remove"),
    "draw": translatable("Draw"),
}
STEPS = (("place",), ("move", "remove"), ("draw",))
CHOICES = (("place", "move", "remove", "draw"),)
APART_MM = 1.2  # two steps


def turn_strip(
    rules: Rules, brush: Brush, width: float, icon: float, size: float, seat: int = 0
) -> Block:
    """A tile for each step, with signs of `icon` mm over names of `size`. "Or" parts choices."""
    steps = STEPS if rules.has_steps else CHOICES
    size = max(size, smallest().label)
    cell = (width - APART_MM * (len(steps) - 1)) / len(ACTION_NAMES)
    icon = min(icon, 0.8 * cell)
    height = icon + 2 * size
    shapes: list[Shape] = []
    left = 0.0
    for number, actions in enumerate(steps, 1):
        tile = rectangle(left, cell * len(actions), height, 1.6)
        shapes.append(stroked(RULE, 0.2, tile) if brush.low_ink else filled(WASH, tile))
        for place, action in enumerate(actions):
            middle = left + cell * (place + 0.5)
            shapes.append(
                action_icon(action, complex(middle, (icon + size) / 2), icon, brush, seat)
            )
            at = complex(middle, height - 0.45 * size)
            name = tr(ACTION_NAMES[action])
            shapes.append(label(name, at, size, BLACK, align="centre", width=cell - 1))
            if place:
                shapes += _disc(tr("or"), complex(middle - cell / 2, 0.3 * icon), 0.8 * size)
        if rules.has_steps:
            shapes += _disc(str(number), complex(left + 0.65 * size, 0.65 * size), 0.8 * size)
        left += cell * len(actions) + APART_MM
    return Block(shapes, height, width)


def _disc(text: str, at: complex, size: float) -> list[Shape]:
    word = centred(text, at, size, BOLD, WHITE)
    radius = 0.66 * word.size
    half = usual_width(text, size, BOLD) / 2 + 0.25 * word.size
    if half <= radius:
        return [filled(ACCENT, circle(at, radius)), word]
    return [
        filled(ACCENT, rectangle(at - complex(half, radius), 2 * half, 2 * radius, radius)),
        word,
    ]
