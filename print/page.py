"""The page model that every writer renders.

A point is a complex number: millimetres from the left, plus 1j times millimetres from the top. Moving, turning
and scaling are then one multiplication and one addition. There are no clip paths, gradients or transparency,
because cutter software ignores them.
"""

from __future__ import annotations

import cmath
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Literal, NamedTuple

from .fonts import Font

Role = Literal["art", "cut", "fold", "magnet"]
Step = tuple[complex, ...]  # one point for a line, three for a cubic Bézier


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


class Motion(NamedTuple):
    """The affine map from z to `at` + `by` z + `skew` conj(z). Without `skew` it keeps shapes and angles."""

    at: complex = 0
    by: complex = 1
    skew: complex = 0

    def of(self, point: complex) -> complex:
        return self.at + self.by * point + self.skew * point.conjugate()

    def after(self, first: Motion) -> Motion:
        by = self.by * first.by + self.skew * first.skew.conjugate()
        return Motion(
            self.of(first.at), by, self.by * first.skew + self.skew * first.by.conjugate()
        )


class Moved(NamedTuple):
    """Shapes in another place. Their points are worked out only by a writer that needs them."""

    shapes: tuple[Shape, ...]
    motion: Motion


Shape = Path | Text | Group | Moved
STILL = Motion()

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


def placed(
    shapes: Iterable[Shape], at: complex = 0, by: complex = 1, skew: complex = 0
) -> list[Shape]:
    """`shapes` turned and scaled about the origin by the factor `by`, then moved to `at`."""
    return [Moved(tuple(shapes), Motion(at, by, skew))]


def settled(shape: Path | Text, motion: Motion) -> Path | Text:
    """`shape` with `motion` worked into its own numbers."""
    at, by, skew = motion
    scale = abs(abs(by) ** 2 - abs(skew) ** 2) ** 0.5
    if isinstance(shape, Text) and not skew:
        return shape._replace(
            at=at + by * shape.at, size=shape.size * scale, turn=shape.turn * by / scale
        )
    path = outlined(shape) if isinstance(shape, Text) else shape
    contours = tuple(
        Contour(
            motion.of(start),
            tuple([tuple([at + by * z + skew * z.conjugate() for z in step]) for step in steps]),
            closed,
        )
        for start, steps, closed in path.contours
    )
    return path._replace(
        contours=contours, width=path.width * scale, dash=tuple(part * scale for part in path.dash)
    )


def role_of(shape: Shape) -> Role:
    return shape.role if isinstance(shape, Path) else "art"


def leaves(
    shapes: Iterable[Shape], role: Role | None = None, motion: Motion = STILL
) -> Iterator[Path | Text]:
    """Every path and text, or those of one role, in its final place."""
    for shape in shapes:
        if isinstance(shape, Moved):
            yield from leaves(shape.shapes, role, motion.after(shape.motion))
        elif isinstance(shape, Group):
            yield from leaves(shape.shapes, role, motion)
        elif role is None or role == role_of(shape):
            yield settled(shape, motion)


def marks(shapes: Iterable[Shape], role: Role) -> list[Path]:
    """The paths of a role other than art, with that role's pen. Writers draw them over the art."""
    colour, width, dash = ROLE_PENS[role]
    found = (shape for shape in leaves(shapes, role) if isinstance(shape, Path))
    return [
        path._replace(fill=None, stroke=colour, width=width, dash=path.dash or dash)
        for path in found
    ]


def outlined(text: Text) -> Path:
    """`text` as the outlines of its letters."""
    by, at, contours = text.turn * text.size, text.at, []
    for letter in text.text:
        for start, steps in text.font.outline(letter):
            moved = tuple([tuple([point * by + at for point in step]) for step in steps])
            contours.append(Contour(start * by + at, moved, True))
        at += by * text.font.width(letter)
    return Path(tuple(contours), fill=text.fill)


def spelled(path: Path, move: str, line: str, curve: str, close: str) -> str:
    """The path in a format's own commands, each a %-template for its points' x and y."""
    template: list[str] = []
    points: list[complex] = []
    for start, steps, closed in path.contours:
        template += [
            move,
            *[line if len(step) == 1 else curve for step in steps],
            close if closed else "",
        ]
        points += chain((start,), *steps)
    return "".join(template) % tuple(
        [part for point in points for part in (point.real, point.imag)]
    )


def degrees(angle: float) -> complex:
    """The factor that turns clockwise on the page by `angle`."""
    return cmath.rect(1, angle * cmath.pi / 180)
