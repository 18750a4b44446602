"""The page model that every writer renders.

A point is a complex number: millimetres from the left, plus 1j times millimetres from the top. Moving, turning
and scaling are then one multiplication and one addition. There are no clip paths, gradients or transparency,
because cutter software ignores them.
"""

from __future__ import annotations

import cmath
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from .fonts import Font

Role = Literal["art", "cut", "fold", "magnet"]
Step = tuple[complex, ...]  # one point for a line, three for a cubic Bézier
Mapping = Callable[[complex], complex]


class Contour(NamedTuple):
    start: complex
    steps: tuple[Step, ...]
    closed: bool = False


class Path(NamedTuple):
    """Colours are `#rrggbb`. Fills follow the non-zero rule; strokes have round ends and joins."""

    contours: tuple[Contour, ...]
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.2
    dash: tuple[float, ...] = ()
    role: Role = "art"
    id: str | None = None


class Text(NamedTuple):
    """One line. `at` is the left end of its baseline, and `turn` its direction as a complex number of length 1."""

    at: complex
    text: str
    font: Font
    size: float  # mm
    fill: str = "#000000"
    turn: complex = 1


class Group(NamedTuple):
    shapes: tuple[Shape, ...]
    id: str | None = None
    classes: str | None = None


Shape = Path | Text | Group

# How the roles other than art are drawn: colour, width and dash.
ROLE_PENS: dict[Role, tuple[str, float, tuple[float, ...]]] = {
    "magnet": ("#12708f", 0.25, ()),
    "fold": ("#2456c9", 0.25, (2.5, 1.8)),
    "cut": ("#303030", 0.18, ()),
}


@dataclass(frozen=True)
class Page:
    width: float
    height: float
    shapes: tuple[Shape, ...]
    bookmark: str = ""
    command: str = ""  # makes this page again


@dataclass(frozen=True)
class Document:
    """`pages` may be an iterator, so that a long document never sits in memory; it can then be written once."""

    title: str
    pages: Iterable[Page]
    command: str = ""
    duplex: Literal["long", "short"] | None = None
    creator: str = "kitgen"


def placed(shapes: Iterable[Shape], at: complex = 0, by: complex = 1) -> list[Shape]:
    """`shapes` turned and scaled about the origin by the factor `by`, then moved to `at`."""
    return mapped(shapes, lambda point: point * by + at, by)


def mapped(shapes: Iterable[Shape], move: Mapping, by: complex = 1) -> list[Shape]:
    """`shapes` with every point sent through `move`. Text and line widths are turned and scaled by `by`."""
    scale, result = abs(by), []
    for shape in shapes:
        if isinstance(shape, Group):
            result.append(Group(tuple(mapped(shape.shapes, move, by)), shape.id, shape.classes))
        elif isinstance(shape, Text):
            result.append(shape._replace(at=move(shape.at), size=shape.size * scale, turn=shape.turn * by / scale))
        else:
            contours = tuple(
                Contour(move(start), tuple([tuple(map(move, step)) for step in steps]), closed)
                for start, steps, closed in shape.contours
            )
            dash = tuple(length * scale for length in shape.dash)
            result.append(Path(contours, shape.fill, shape.stroke, shape.width * scale, dash, shape.role, shape.id))
    return result


def leaves(shapes: Iterable[Shape]) -> Iterator[Path | Text]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield from leaves(shape.shapes)
        else:
            yield shape


def marks(shapes: Iterable[Shape], role: Role) -> list[Path]:
    """The paths of a role other than art, with that role's pen. Writers draw them over the art."""
    colour, width, dash = ROLE_PENS[role]
    found = (shape for shape in leaves(shapes) if isinstance(shape, Path) and shape.role == role)
    return [path._replace(fill=None, stroke=colour, width=width, dash=path.dash or dash) for path in found]


def is_art(shape: Shape) -> bool:
    return not isinstance(shape, Path) or shape.role == "art"


def outlined(text: Text) -> Path:
    """`text` as the outlines of its letters."""
    by, at, contours = text.turn * text.size, text.at, []
    for letter in text.text:
        for start, steps in text.font.outline(letter):
            moved = tuple([tuple([point * by + at for point in step]) for step in steps])
            contours.append(Contour(start * by + at, moved, True))
        at += by * text.font.width(letter)
    return Path(tuple(contours), fill=text.fill)


def degrees(angle: float) -> complex:
    """The factor that turns clockwise on the page by `angle`."""
    return cmath.rect(1, angle * cmath.pi / 180)
